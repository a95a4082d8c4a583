"""The timeline as lines of text."""

from collections.abc import Iterator

from ...module_utils.model.sections.timeline import CONFIG, CRASH, FIRST_START, REBOOT, VANISHED, VERSION
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count
from .entries import day_and_minute
from .text import name_hosts

# A healthy audit is read at a glance.
LINES_IF_QUIET, LINES_IF_EVENTFUL, LINES_IN_A_FILE = 3, 15, 200
_GRAVE = (CRASH, REBOOT, VANISHED, VERSION)
# The others are rotated within hours on any busy pool.
_TELLING_LOGS = ("MasterLog", "StartLog")
_MOST_CUTS = 3


def timeline_blocks(report: Json, whole: bool = False) -> Iterator[list[str]]:
    """Unless it is `whole`, only as much as a terminal has room for."""
    if not whole and report["playbook"] not in ("audit", "merge"):
        return
    events, cuts = report.get("events", []), report.get("window", {}).get("cuts", [])
    is_quiet = report["verdict"] == "healthy" and not any(map(is_grave, events))
    room = LINES_IN_A_FILE if whole else LINES_IF_QUIET if is_quiet else LINES_IF_EVENTFUL
    if not whole:
        events = [event for event in events if not event["what"].endswith(FIRST_START)]
        cuts = [cut for cut in cuts if cut["log"] in _TELLING_LOGS or not is_quiet]
    if not events and not cuts:
        return
    by_weight = sorted(events, key=lambda event: (is_grave(event), event["kind"] != CONFIG, event["time"]))
    shown = sorted(by_weight[-room:], key=lambda event: event["time"])
    more = f" ({len(shown)} of {len(events):,} events; see report.{'json' if whole else 'md'})"
    title = f"What happened since {day_and_minute(report['window']['since'])}"
    lines = [*map(_line, shown), *cut_lines(cuts, LINES_IN_A_FILE if whole else 1 if is_quiet else _MOST_CUTS)]
    yield [title + (more if len(shown) < len(events) else ""), *(f"  {line}" for line in lines)]


def is_grave(event: Json) -> bool:
    return event["kind"] in _GRAVE or bool(event["jobs"])


def cost_of(event: Json) -> str:
    jobs = count(event["jobs"], "job") if event["jobs"] else "no job"
    if not event["jobs_known"]:
        return f" Cost at least {jobs}." if event["jobs"] else " What it cost is not known."
    return f" Cost {jobs}." if event["jobs"] or event["kind"] in (CRASH, REBOOT) else ""


def _line(event: Json) -> str:
    cost = cost_of(event)
    until = f" Until {_minute(event['until'])}." if event["until"][:16] != event["time"][:16] else ""
    return f"{_minute(event['time'])}  {event['kind']:8}  {name_hosts(event['hosts'])}  {event['summary']}{until}{cost}"


def cut_lines(cuts: list[Json], room: int) -> Iterator[str]:
    groups: dict[tuple[str, bool], list[Json]] = {}
    for cut in sorted(cuts, key=lambda cut: cut["log"] != "MasterLog"):
        groups.setdefault((cut["log"], cut["rotated"]), []).append(cut)
    for (log, rotated), group in list(groups.items())[:room]:
        why = "was rotated" if rotated else "is longer than what is read"
        begins = _minute(max(cut["begins"] for cut in group))
        yield f"{log} on {name_hosts(cut['host'] for cut in group)} {why}, which hides what happened before {begins}."


def _minute(stamp: str) -> str:
    return day_and_minute(stamp).removesuffix(" UTC")
