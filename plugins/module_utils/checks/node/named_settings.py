"""Which setting a daemon's complaint is about: one that it names, or whose value it quotes."""

import re
from typing import Iterator, List, Optional, Set

from ...condor.addresses import parse_endpoint
from ...condor.complaints import PATH, has_any
from ...condor.config import Config, Knob, plain_name, split_list
from ...model.sections.timeline import Complaint
from ..config import knobs
from ..views import Instance

# Jobs' own files lie under these, and the checks on files judge them.
_FOLDERS = "LOG LOCK RUN SPOOL EXECUTE RELEASE_DIR LOCAL_DIR ETC BIN SBIN LIB LIBEXEC SHARE MOUNT_UNDER_SCRATCH".split()
_OF_A_PEER = r".*_(?:HOSTS?|ADDRESS|TO|POOL|SERVER|URL)"
_ADDRESS = r"[\w-]+(?:(?:\.[\w-]+)+(?::\d+)?|:\d+)(?:\?[\w=&]+)?"
# Each of the router's errors about a submission begins with this, whatever the cause.
_ROUTERS_DESTINATION = r"\(schedd \S+ at pool [^)]*\)"
_REJECTING = ("ignoring", "unknown", "invalid")
_PARENTS = {"STARTER": "STARTD", "SHADOW": "SCHEDD"}


def config_of(instance: Instance, complaint: Complaint) -> Config:
    return instance.config(_PARENTS.get(complaint["daemon"], complaint["daemon"]))


def is_of_a_job(complaint: Complaint) -> bool:
    """Much in such a line is its user's choice."""
    in_job_log = complaint["daemon"] in _PARENTS and not complaint["log"].endswith(".testing")
    return in_job_log or names_a_job(complaint)


def names_a_job(complaint: Complaint) -> bool:
    return bool(re.search(r"(?i)\b(?:job|cluster)\b\D{0,5}\d|for owner", complaint["message"]))


def site_setting(instance: Instance, complaint: Complaint) -> Optional[Knob]:
    config, message = config_of(instance, complaint), complaint["message"]
    by_site = {knob.name.upper() for knob in config.set_by_site()}
    quoting = () if is_of_a_job(complaint) else _quoted(instance, config, message)
    candidates = (*map(config.knob, _names_in(message)), *quoting)
    return next((knob for knob in candidates if knob and knob.name.upper() in by_site), None)


def known_name(complaint: Complaint) -> str:
    """A setting of HTCondor's that the complaint names, whether or not the site has set it."""
    return next((name for name in _names_in(complaint["message"]) if "_" in name and knobs.is_known(name)), "")


def _names_in(message: str) -> List[str]:
    """Messages write a setting in capitals, and an attribute that the site advertises as the site does."""
    words = re.findall(r"(?<![\w/.=-])(?:[A-Z][A-Z0-9]*(?:_\w+)+|[A-Z]{4,}\b|(?<=attribute )\w+(?= = ))", message)
    return [word.upper() for word in words if word not in (*knobs.DAEMONS, *_FOLDERS)]


def _quoted(instance: Instance, config: Config, message: str) -> Iterator[Knob]:
    paths = set(re.findall(PATH, message))
    # In angle brackets is a daemon's own address, which it has from the collector.
    addresses = set(re.findall(_ADDRESS, re.sub(rf"<[^>]*>|{_ROUTERS_DESTINATION}", "", message.lower())))
    for knob in config.set_by_site():
        name, items = plain_name(knob.name), {item.strip("\"'").rstrip("/") for item in split_list(knob.value)}
        is_peer = re.fullmatch(_OF_A_PEER, name) and _names_a_peer(instance, name, items, addresses, message)
        is_file = paths & items and name not in _FOLDERS and not name.endswith(("_EXECUTE", "_ARGS"))
        if (is_peer or is_file or _rejects_an_item(name, items, message)) and (
            knobs.is_known(name) or knobs.fits_a_family(name)
        ):
            yield config.knob(name) or knob


def _rejects_an_item(name: str, items: Set[str], message: str) -> bool:
    """As `ignoring group name b.c` does for GROUP_NAMES."""
    of_what = re.fullmatch(r"(?:\w+_)?([A-Z]+)_(?:NAMES|METHODS|DEVICES|TYPES)", name)
    is_rejection = of_what and has_any([of_what[1].lower()], message) and has_any(_REJECTING, message)
    return bool(is_rejection and any(len(item) > 2 for item in items.intersection(re.findall(r"[\w.-]*\w", message))))


def _names_a_peer(instance: Instance, name: str, items: Set[str], addresses: Set[str], message: str) -> bool:
    """The pool's own collectors have their checks, but for another service on them, as CCBListener's CCB_ADDRESS."""
    collectors = {instance.collector_key(entry) for entry in instance.config().items("COLLECTOR_HOST")}
    # COLLECTOR_HOST may add a port to it, as on a CE.
    if name == "CONDOR_HOST" and {item.lower() for item in items} <= {key.rpartition(":")[0] for key in collectors}:
        return False
    is_own_service = message.upper().startswith(name.partition("_")[0]) and not name.startswith(("CONDOR", "COLLECTOR"))
    return any(
        parse_endpoint(item).host and (is_own_service or instance.collector_key(item) not in collectors)
        for item in items
        if item.lower() in addresses
    )
