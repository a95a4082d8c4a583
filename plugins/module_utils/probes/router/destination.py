"""Finding the schedd that the router submits to, the way that the router finds it."""

import contextlib
import os
import re
from typing import Dict, List, NamedTuple, Optional, Sequence, Tuple

from ...condor.addresses import parse_endpoint
from ...condor.config import Config, parse_summary, queue_file
from ...condor.daemons import NotAnswering, daemons, loaded_config, running_config
from ...condor.instance import LiveInstance
from ...condor.logs import TAIL_BYTES
from ...condor.tools import SILENCE_SECONDS
from ...model.sections.router import DestinationFault
from ...system.commands import TimedOut
from ...system.deadlines import once
from ...system.errors import CannotTell
from ..config.settings import stored
from .offline import RawAd, read_ads, text_of

NAME_KNOB = "JOB_ROUTER_SCHEDD2_NAME"
_ASK_SECONDS = 8.0
# From this version on, the address file in the destination's spool comes before its name.
_ADDRESS_FILE_FIRST = (25, 5)
_NO_CONNECTION = re.compile(r"(?i)CEDAR:6001|failed to connect|unknown host|can't find address")
# The router says this as it starts and at each reconfig. Without a second schedd it watches the first.
_WATCHES = re.compile(r"(?:Following source schedd \(SCHEDD1\)|Watching destination schedd \(SCHEDD2\)): (.*)")
_LOG_BYTES = 24 * 2**20
_SAID_BY_SCHEDD = {
    "destination_transform": r"job_transforms: ERROR applying transform.*",
    "jobs_per_owner": r"MAX_JOBS_PER_OWNER exceeded.*",
    "jobs_submitted": r"MAX_JOBS_SUBMITTED exceeded.*",
    "disabled_user": r"rejecting attempt by disabled user.*",
    "unknown_user": r"no User record for \S+",
    "owner_refused": r"SetEffectiveOwner security violation.*",
    "write_denied": r"PERMISSION DENIED.*QMGMT_WRITE_CMD.*",
    "attribute_refused": r"SetAttribute security violation.*",
}


class Destination(NamedTuple):
    """`instance` is None for a schedd on another host, and `ad` is empty if none was found."""

    instance: Optional[LiveInstance]
    ad: RawAd
    faults: List[DestinationFault]
    gaps: List[str]

    @property
    def name(self) -> str:
        return text_of(self.ad, "name")


@once
def locate(instance: LiveInstance) -> Destination:
    config = running_config(instance, "JOB_ROUTER")
    local = [other for other in (instance, *instance.siblings) if _has_schedd(other)]
    watched = _watched_queue(config)
    by_spool = next((other for other in local if _same_file(watched, _queue_of(other))), None)
    faults: List[DestinationFault] = []
    gaps: List[str] = []
    target, ad = _by_address_file(config, local), {}
    if target is None and _is_own_schedd(instance, config):
        target = instance
    if target is None:
        try:
            ad = _from_collectors(instance, config, faults)
        except CannotTell as error:
            gaps.append(str(error))
        # Where the name leads nowhere, the spool still shows which schedd was meant.
        target = next((other for other in local if _is_ad_of(other, ad)), None) if ad else by_spool
    if target is not None:
        faults = _down_faults(config, target) or faults
    if target is not None or ad:
        faults += _spool_faults_now_or_later(config, watched, target, instance)
    return Destination(target, (_own_ad(target) if target else {}) or ad, faults, gaps)


@once
def destination_config(instance: LiveInstance) -> Config:
    """The settings that the destination schedd works with."""
    destination = locate(instance)
    if destination.instance:
        return running_config(destination.instance, "SCHEDD")
    if not destination.ad:
        reasons = [*(fault["message"] for fault in destination.faults), *destination.gaps]
        raise CannotTell(f"the destination schedd was not found: {reasons[0]}")
    address = text_of(destination.ad, "myaddress")
    try:
        output = instance.ask("condor_config_val", "-address", address, "-summary", "-verbose", seconds=_ASK_SECONDS)
    except TimedOut as error:
        raise NotAnswering(f"the schedd {destination.name} did not answer: {error}") from None
    knobs = parse_summary(output.stdout)
    if output.status or not knobs:
        raise CannotTell(f"the schedd {destination.name} would not tell its settings: {output.complaint()}")
    return Config(knobs, "SCHEDD")


def said_by_schedd(target: LiveInstance) -> Dict[str, str]:
    """The last line of its log for each cause of a failed submission."""
    try:
        text = target.read_log(_schedd_value(target, "SCHEDD_LOG")).text
    except (CannotTell, OSError):
        return {}
    return {cause: line[:300] for cause, pattern in _SAID_BY_SCHEDD.items() for line in re.findall(pattern, text)[-1:]}


def stored_if_set(config: Config, name: str) -> Optional[List[str]]:
    knob = config.knob(name)
    return stored(knob) if knob and knob.value else None


def _fault(router: Config, kind: str, knob: str, message: str, found: Sequence[str] = ()) -> DestinationFault:
    setting = stored_if_set(router, knob)
    return {"kind": kind, "knob": knob, "message": message, "found": list(found), "only_in": "", "setting": setting}


def _has_schedd(instance: LiveInstance) -> bool:
    try:
        return "SCHEDD" in instance.daemon_list()
    except CannotTell:
        return False


def _schedd_value(instance: LiveInstance, name: str) -> str:
    return running_config(instance, "SCHEDD").value(name)


def _queue_of(instance: LiveInstance) -> str:
    return queue_file(running_config(instance, "SCHEDD"))


def _in_spool(config: Config, knob: str, file_name: str, number: int = 2) -> str:
    spool = config.value(f"JOB_ROUTER_SCHEDD{number}_SPOOL")
    return config.value(f"JOB_ROUTER_SCHEDD{number}_{knob}") or (spool and f"{spool}/{file_name}")


def _watched_queue(config: Config) -> str:
    """The file in which the router looks for the jobs that it has submitted."""
    second, first = (_in_spool(config, "JOB_QUEUE_LOG", "job_queue.log", number) for number in (2, 1))
    return second or first or queue_file(config)


def _same_file(one: str, other: str) -> bool:
    with contextlib.suppress(OSError):
        return os.path.samefile(one, other)
    return bool(one) and os.path.realpath(one) == os.path.realpath(other)


def _by_address_file(config: Config, local: List[LiveInstance]) -> Optional[LiveInstance]:
    path = _in_spool(config, "ADDRESS_FILE", ".schedd_address")
    if config.version < _ADDRESS_FILE_FIRST:
        return None
    return next((other for other in local if _same_file(path, _schedd_value(other, "SCHEDD_ADDRESS_FILE"))), None)


def _is_own_schedd(instance: LiveInstance, config: Config) -> bool:
    if config.value("JOB_ROUTER_SCHEDD2_POOL") or not _has_schedd(instance):
        return False
    return config.value(NAME_KNOB).lower() in ("", text_of(_own_ad(instance), "name").lower())


def _from_collectors(instance: LiveInstance, config: Config, faults: List[DestinationFault]) -> RawAd:
    name = config.value(NAME_KNOB) or config.value("FULL_HOSTNAME")
    knob = "JOB_ROUTER_SCHEDD2_POOL" if config.value("JOB_ROUTER_SCHEDD2_POOL") else "COLLECTOR_HOST"
    complaints: List[str] = []
    answered: List[Tuple[str, List[str]]] = []
    collectors = config.items(knob)
    for collector in collectors:
        query = ("condor_status", "-pool", collector, "-schedd")
        is_last_hope = collector == collectors[-1] and not answered
        try:
            output = instance.ask(*query, "-af", "Name", seconds=SILENCE_SECONDS if is_last_hope else _ASK_SECONDS)
        except TimedOut as error:
            complaints.append(f"{collector}: {error}")
            continue
        if output.status and not _NO_CONNECTION.search(output.stderr):
            raise CannotTell(f"{collector} would not say where the destination is: {output.complaint()}")
        if output.status:
            complaints.append(f"{collector}: {output.complaint()}")
            continue
        # The tool completes a short name as the router does. It also takes the machine's name, as the router does not.
        ads = read_ads(instance.ask(*query, name, "-long", seconds=_ASK_SECONDS).stdout)
        named = [ad for ad in ads if ("@" in name) == ("@" in text_of(ad, "name"))]
        if named:
            return named[0]
        if name.lower() in output.stdout.lower().split():
            raise CannotTell(f"condor_status printed no ad for the schedd {name}")
        answered.append((collector, sorted(output.stdout.split())))
    if answered:
        collector, names = answered[0]
        faults.append(_fault(config, "name", NAME_KNOB, f"{collector} knows no schedd named {name}", names[:20]))
    else:
        faults.append(_fault(config, "pool", knob, f"no collector of {config.value(knob)} can be reached", complaints))
    return {}


@once
def _own_ad(instance: LiveInstance) -> RawAd:
    """The schedd writes the ad against which it checks requirements to a file."""
    with contextlib.suppress(CannotTell, OSError):
        return next(iter(read_ads(instance.read_log(_schedd_value(instance, "SCHEDD_DAEMON_AD_FILE")).text)), {})
    return {}


def _is_ad_of(instance: LiveInstance, ad: RawAd) -> bool:
    """A CE's schedd and the batch schedd beside it have one name, so the port tells them apart."""
    own = _own_ad(instance)
    address = text_of(own, "myaddress") or daemons(instance)["SCHEDD"].address
    machine = text_of(own, "machine") or _schedd_value(instance, "FULL_HOSTNAME")
    same_port = parse_endpoint(address).port == parse_endpoint(text_of(ad, "myaddress")).port
    same_name = own.get("name") in (None, ad.get("name"))
    return bool(address) and same_port and same_name and machine.lower() == text_of(ad, "machine").lower()


def _down_faults(config: Config, target: LiveInstance) -> List[DestinationFault]:
    try:
        loaded_config(target, "SCHEDD")
    except CannotTell as error:
        if isinstance(error, NotAnswering) or daemons(target)["SCHEDD"].process is None:
            return [_fault(config, "down", NAME_KNOB, str(error))]
    return []


def _watched_since_start(router: LiveInstance, config: Config) -> str:
    """A reconfig changes the router's settings but not the file that it watches. Empty where its log does not say."""
    with contextlib.suppress(CannotTell, OSError):
        for budget in (TAIL_BYTES, _LOG_BYTES) if daemons(router)["JOB_ROUTER"].process else ():
            paths: List[str] = _WATCHES.findall(router.read_log(config.value("JOB_ROUTER_LOG"), budget).text)
            if paths:
                return paths[-1].strip()
    return ""


def _spool_faults_now_or_later(
    config: Config, configured: str, target: Optional[LiveInstance], router: LiveInstance
) -> List[DestinationFault]:
    watched = _watched_since_start(router, config) or configured
    now, later = (_spool_faults(config, path, target, router) for path in (watched, configured))
    if now:
        return now if later else [{**now[0], "only_in": "running"}]
    message = f"the router will watch {configured} once it restarts"
    return [{**fault, "message": message, "only_in": "settings"} for fault in later]


def _spool_faults(
    config: Config, watched: str, target: Optional[LiveInstance], router: LiveInstance
) -> List[DestinationFault]:
    knob = "JOB_ROUTER_SCHEDD2_JOB_QUEUE_LOG"
    knob = knob if config.value(knob) else "JOB_ROUTER_SCHEDD2_SPOOL"
    actual = [_queue_of(target)] if target else []
    if actual:
        is_wrong = not _same_file(watched, actual[0])
    else:
        watches_own_queue = not config.value(knob) and not config.value("JOB_ROUTER_SCHEDD1_NAME")
        is_wrong = watches_own_queue or (router.privileged and not os.path.exists(watched))
    return [_fault(config, "spool", knob, f"the router watches {watched}", actual)] if is_wrong else []
