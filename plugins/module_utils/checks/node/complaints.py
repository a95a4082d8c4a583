"""What do the daemons themselves say is wrong?

That a line sounds bad proves little: a healthy pool writes many, and the next version will write new ones. So a
complaint is a warning only where it points at something that the site has set.
"""

import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence

from ...condor.complaints import HARMLESS, OF_CONNECTIONS, PATH, RETRY, has_any, to_the_point
from ...condor.config import Knob, plain_name
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.timeline import Complaint, Complaints
from ...model.typed import POOL
from ...model.wording import count, date_and_time, listing
from ..declaring import check, rule
from ..views import Instance, Pool
from .named_settings import config_of, is_of_a_job, known_name, names_a_job, site_setting

_RECENT_SECONDS = 3600
# A try that was announced may take this long to fail.
_TRY_SECONDS = 30
_MOST_UNEXPLAINED = 3
_GIST_CHARACTERS = 140
_OF_UPDATES = ("collector update failed",)
_OF_PORTS = ("bind", "listen", "socket")
# Who may do what is judged in denials.py.
_OF_ACCESS = ("permission denied to ", "authenticat")


class Heard(NamedTuple):
    complaint: Complaint
    knob: Optional[Knob]
    # The setting's name, also where the site has not set it.
    name: str


@check(
    "node.complaint",
    severity=WARNING,
    needs=["complaints"],
    uses=["daemons"],
    finds="A complaint in a daemon's log that still recurs, or dates from its present start or reconfig, with the "
    "setting that it names or whose value it quotes. One that points at no setting of the site's is `info`, and so is "
    "one user who is denied.",
    silent_on="What healthy pools write too; a peer that has restarted; a job's own failure; a scan from outside; a "
    "user who tries an administrator's command.",
    advice="Correct the setting, or what it points at, and run condor_reconfig.",
)
def complaints(instance: Instance, policy: Policy) -> Iterator[Finding]:
    heard = _heard(instance)
    standing = [each for each in heard if not _is_of_connection(each) and _stands(instance, each)]
    # Where there is a pool, it knows whether the other side has just restarted.
    if not instance.config().items("COLLECTOR_HOST"):
        standing += [each for each in heard if _is_of_connection(each) and _goes_on(instance, each, 0)]
    return _findings(instance, standing)


@rule("node.complaint", per=POOL, uses=["complaints", "daemon_ads"])
def failing_connections(pool: Pool, policy: Policy) -> Iterator[Finding]:
    starts = [sample["clock"] - (sample["uptime"] or 0) for sample in pool.samples.values() if "uptime" in sample]
    for member in (member for member in pool.members if member.optional(Complaints)):
        up_since = max(starts) + _ahead(member) if starts else None
        failing = [each for each in _heard(member) if _is_of_connection(each) and _goes_on(member, each, up_since)]
        for finding in _findings(member, failing):
            yield finding._replace(host=member.host.name, instance=member.name)


def _ahead(instance: Instance) -> float:
    """Seconds by which a host's clock is surely ahead of the controller's."""
    return max(instance.now - instance.host.document.get("answered_at", instance.now), 0)


def current(instance: Instance) -> List[Complaint]:
    section = instance.section(Complaints)
    return [each for each in section["complaints"] if each["at_load"] or each["last"] >= section["since"]]


def _heard(instance: Instance) -> List[Heard]:
    own = [complaint for complaint in current(instance) if not has_any(_OF_ACCESS, complaint["message"])]
    knobs = [site_setting(instance, complaint) for complaint in own]
    return [Heard(each, knob, plain_name(knob.name) if knob else known_name(each)) for each, knob in zip(own, knobs)]


def _is_of_connection(heard: Heard) -> bool:
    message = re.sub(PATH + r"|\b[A-Z]+(?:_\w+)+", "", heard.complaint["message"])
    quotes_a_file = heard.knob and any(
        path in heard.knob.value for path in re.findall(PATH, heard.complaint["message"])
    )
    return has_any(OF_CONNECTIONS, message) and not quotes_a_file


def recurs(instance: Instance, complaint: Complaint, times: int, span: float, at_least: float) -> bool:
    """It was said so often, over so long, and has not been silent for longer than is usual for it."""
    length = complaint["last"] - complaint["first"]
    usual_pause = length / max(complaint["count"] - 1, 1)
    is_recent = instance.now - complaint["last"] <= max(3 * usual_pause, at_least)
    return complaint["count"] >= times and length >= span and is_recent


def _stands(instance: Instance, heard: Heard) -> bool:
    complaint = heard.complaint
    is_verbose, is_users_affair = (
        _is_verbose(instance, complaint),
        bool(instance.daemon_list) and is_of_a_job(complaint),
    )
    if heard.knob or (heard.name and not is_users_affair and not is_verbose):
        return complaint["at_load"] or recurs(instance, complaint, 1, 0, _RECENT_SECONDS)
    # The router's log has checks of its own.
    if is_of_a_job(complaint) or complaint["daemon"] == "JOB_ROUTER" or is_verbose:
        return False
    is_about_a_peer = "<" in complaint["message"]
    return (complaint["at_load"] and not is_about_a_peer) or recurs(instance, complaint, 3, 10, 120)


def _goes_on(instance: Instance, heard: Heard, collectors_up_since: Optional[float]) -> bool:
    complaint = heard.complaint
    if is_of_a_job(complaint) or complaint["last"] < (collectors_up_since or 0) + 2:
        return False
    # router.destination says why. The line has the names of several hosts, none of which need be wrong.
    if complaint["daemon"] == "JOB_ROUTER" and "schedd" in complaint["message"]:
        return False
    retry = re.search(RETRY, complaint["message"])
    if retry:
        has_never_worked = complaint["at_load"] and collectors_up_since is not None
        is_awaited = instance.now - complaint["last"] <= int(retry[1]) + _TRY_SECONDS
        return is_awaited and (complaint["count"] > 1 or has_never_worked)
    if heard.name:
        return recurs(instance, complaint, 3, 10, _TRY_SECONDS)
    return not _is_verbose(instance, complaint) and recurs(instance, complaint, 5, 120, _TRY_SECONDS)


def _is_verbose(instance: Instance, complaint: Complaint) -> bool:
    """At higher levels a daemon tells of each thing that it tries."""
    config = config_of(instance, complaint)
    levels = f"{config.value('ALL_DEBUG')} {config.value(complaint['daemon'] + '_DEBUG')}".upper()
    return bool(re.search(r"FULLDEBUG|:2|D_ALL\b|D_ANY|D_SECURITY|D_NETWORK|D_HOSTNAME", levels))


def _findings(instance: Instance, standing: List[Heard]) -> Iterator[Finding]:
    by_subject: Dict[str, List[Heard]] = {}
    for each in sorted(standing, key=lambda each: -each.complaint["count"]):
        by_subject.setdefault(each.name or each.complaint["text"], []).append(each)
    # A line that names no setting often goes with one that does.
    explained = {(each.complaint["log"], each.complaint["last"]) for each in standing if each.name}
    unexplained = 0
    for subject, group in by_subject.items():
        first = group[0].complaint
        if group[0].name or _is_warning(instance, group):
            yield _finding(instance, subject, group)
        elif (first["log"], first["last"]) not in explained and unexplained < _MOST_UNEXPLAINED:
            unexplained += 1
            yield _finding(instance, subject, group)


def _is_warning(instance: Instance, group: List[Heard]) -> bool:
    """Saved logs do not say what the site has set."""
    is_saved = not instance.daemon_list
    serious = [
        each.complaint
        for each in group
        if each.knob or (is_saved and (each.name or _keeps_trying(each.complaint)))
        if not has_any(HARMLESS, re.sub(r"\w*_\w*", "", each.complaint["message"]))
    ]
    is_repeated = sum(each["count"] for each in serious) > 1
    about_one_job = all(map(names_a_job, serious))
    # A job may fail in the very seconds in which its daemon reads the configuration.
    return any(each["at_load"] and not names_a_job(each) for each in serious) or (is_repeated and not about_one_job)


def _keeps_trying(complaint: Complaint) -> bool:
    return complaint["count"] > 1 and bool(re.search(RETRY, complaint["message"]))


def _finding(instance: Instance, subject: str, group: List[Heard]) -> Finding:
    said, knob, name = [each.complaint for each in group], group[0].knob, group[0].name
    paths = [path for each in said for path in re.findall(PATH, each["message"])]
    is_of_connection = _is_of_connection(group[0])
    verb = "complains" if len({each["daemon"] for each in said}) == 1 else "complain"
    about = f" about {knob.name if knob else name}" if name else f': "{_gist(said[0])}"'
    return finding_of(instance, subject, said, knob)._replace(
        summary=f"{speakers(said)} {verb}{about}.",
        severity=WARNING if _is_warning(instance, group) else INFO,
        advice="" if name else "The line names none of your settings, and may be harmless. If so, waive it.",
        explains=[instance.tag("connection"), instance.tag("connection", name)] if is_of_connection and name else [],
        symptom_of=[
            *(instance.tag("named", word) for word in filter(None, [name, *paths])),
            *(instance.tag("program", path) for path in paths),
            *(instance.tag("path", path) for path in paths),
            *(instance.tag("is-down", each["daemon"]) for each in said),
            *([instance.tag("cannot-start-jobs")] if is_of_a_job(said[0]) else []),
            *([instance.tag("absent")] if is_of_connection or has_any(_OF_UPDATES, said[0]["message"]) else []),
            *([instance.tag("port")] if is_of_connection or has_any(_OF_PORTS, said[0]["message"]) else []),
            *([instance.tag("connection")] if is_of_connection and not name else []),
        ],
    )


def speakers(said: Sequence[Complaint]) -> str:
    names = (each["daemon"].lower().replace("shared_port", "shared port daemon").replace("_", " ") for each in said)
    return f"The {listing(dict.fromkeys(names))}"


def finding_of(instance: Instance, subject: str, said: Sequence[Complaint], knob: Optional[Knob]) -> Finding:
    """The evidence, to which the caller adds a summary."""
    distinct = list({each["text"]: each for each in reversed(said)}.values())[::-1]
    times = sum(each["count"] for each in said)
    when = f"Said {count(times, 'time')}, first at {date_and_time(min(each['first'] for each in said))}."
    if all(
        each["at_load"] and each["last"] - each["first"] < 2 and not has_any(_OF_ACCESS, each["message"])
        for each in said
    ):
        when = "It dates from the present start or reconfig."
    quotes = [f"{each['log']}: {to_the_point(each['line'])}" for each in distinct[:2]]
    return Finding(
        subject=subject,
        summary="",
        details=[*([knob.describe()] if knob else []), *quotes, when],
        evidence={**(knob.evidence() if knob else {}), "complaints": distinct[:10]},
    )


def _gist(complaint: Complaint) -> str:
    message = to_the_point(complaint["message"]).rstrip(".")
    return message if len(message) <= _GIST_CHARACTERS else f"{message[:_GIST_CHARACTERS].rpartition(' ')[0]} ..."
