"""quarantine: the machine starts no new job, and those that run go on."""

import re
import shlex
from typing import List

from ...condor.classads import quote
from ...condor.installation import Installation
from ...probes.jobs.names import QUARANTINE_ATTRIBUTE
from ...snapshot import Json
from ..base import EXPRESSION, TEXT, Change, Entry, Refused, Setting
from ..site import Site
from .common import require_running, slots

WHY = "This machine failed jobs that succeed elsewhere. Delete this entry and run condor_reconfig to release it."
_ANY_SLOT = r"(?:SLOT(?:_TYPE_)?\d+_)?"
_ENDS_JOBS = "(?:PREEMPT|SUSPEND|KILL|WANT_HOLD|MAXJOBRETIREMENTTIME|DAEMON_SHUTDOWN|DAEMON_SHUTDOWN_FAST)"


def prepare(site: Site, arguments: Json) -> Change:
    require_running(site, "STARTD")
    config = site.installation.config("STARTD")
    if not site.subjects("quarantine"):
        _refuse_past_cap(site, float(arguments["share"]))
    release = f"sed -i '/^# BEGIN quarantine /,/^# END quarantine /d' {shlex.quote(site.dropin_path)}; condor_reconfig"
    reason = f"{arguments['reason']}. To release it, as root on the node: {release}"
    starts = {
        "START",
        *(knob.name.upper().rpartition(".")[2] for knob in config.matching(f"{_ANY_SLOT}START") if knob.value),
    }
    attributes = site.winning_name("STARTD", "STARTD_ATTRS")
    settings = [
        Setting(QUARANTINE_ATTRIBUTE, quote(reason), EXPRESSION, "STARTD"),
        Setting(attributes, f"$({attributes}) {QUARANTINE_ATTRIBUTE}", TEXT, "STARTD"),
        *(
            Setting(name, f"($({name}:true)) && false", EXPRESSION, "STARTD")
            for name in (site.winning_name("STARTD", each) for each in sorted(starts))
        ),
    ]
    current = site.installation
    return Change(
        entries=[Entry("START", WHY, settings)],
        examine=lambda candidate: _refuse_evictions(current, candidate),
        verify=_still_open,
        verify_seconds=30 + config.number("UPDATE_OFFSET", 0) + config.number("UPDATE_SPREAD_TIME", 0),
    )


def lack_of_room(quarantined: int, machines: int, share: float) -> str:
    """Why one more machine may not go into quarantine, if it may not."""
    allowed = min(machines - 1, max(1, int(share * machines + 1e-9))) if share > 0 else 0
    if quarantined < allowed:
        return ""
    return (
        f"at most {max(allowed, 0):,} of the pool's {machines:,} machines may be in quarantine, and earlier steps "
        f"have taken {quarantined:,}. A fault on many nodes is seldom theirs: look for a common cause, release a "
        "repaired node, or raise the threshold quarantine_share"
    )


def _refuse_past_cap(site: Site, share: float) -> None:
    first_slots = "(SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true"
    ads = slots(site, ["Machine", QUARANTINE_ATTRIBUTE], first_slots)
    taken = {ad.get("Machine") for ad in ads if QUARANTINE_ATTRIBUTE in ad}
    problem = lack_of_room(len(taken), len({ad.get("Machine") for ad in ads}), share)
    if problem:
        raise Refused(problem)


def _refuse_evictions(current: Installation, candidate: Installation) -> None:
    before, after = current.config("STARTD"), candidate.config("STARTD")
    for knob in after.matching(_ANY_SLOT + _ENDS_JOBS):
        changed = knob.value.strip() != before.value(knob.name)
        if changed or _reads_start(candidate, knob.value, []):
            raise Refused(
                f"{knob.describe()} depends on START, so closing the node could end its running jobs. "
                "Use condor_off -peaceful -startd"
            )


def _reads_start(installation: Installation, expression: str, seen: List[str]) -> bool:
    """Directly, or through an attribute that the site publishes."""
    config = installation.config("STARTD")
    published = {name.upper() for name in config.items("STARTD_ATTRS")}
    names = set(re.findall(r"(?<![\w.])(?:MY\.)?(\w+)", re.sub(r'"[^"]*"', "", expression.upper())))
    further = sorted(names & published - set(seen))
    return bool(names & {"START", "REQUIREMENTS"}) or any(
        _reads_start(installation, config.value(name), seen + further) for name in further
    )


def _still_open(site: Site) -> str:
    own = f"Machine == {quote(site.installation.config('STARTD').value('FULL_HOSTNAME'))} && DynamicSlot =!= true"
    closed = slots(site, ["Name"], f"{own} && Start =?= false && !isUndefined({QUARANTINE_ATTRIBUTE})")
    still_open = [ad["Name"] for ad in slots(site, ["Name"], own) if ad not in closed]
    if still_open:
        return f"{still_open[0]} does not advertise that it is closed"
    return "" if closed else "the collector has no slot of this machine"
