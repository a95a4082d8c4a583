"""quarantine: the machine starts no new job, and those that run go on."""

import shlex
from typing import Iterator, Union

from ...checks.views import Pool
from ...condor.classads import quote
from ...condor.identifiers import CLOSED_SLOT, QUARANTINE_ATTRIBUTE, RELEASE_LEAD
from ...model.sections.jobs_of_pool import SuspectMachines
from ...model.snapshot import Json
from ...repair.change import Change, Repair
from ...repair.planning import Refusal, Request, Step, step_for
from ...state.dropin import EXPRESSION, Entry, Setting
from ...system.errors import Refused
from ..closing import Closure, closing_settings, refuse_changed_policy
from ..declaring import fix
from .pool_questions import require_running, slots

WHY = "This machine failed jobs that succeed elsewhere. Delete this entry and run condor_reconfig to release it."


def plan(request: Request) -> Iterator[Union[Step, Refusal]]:
    """The worst first, while the cap allows. Hosts are fixed side by side, so they cannot count each other."""
    findings = sorted(request.findings, key=lambda finding: (-finding["evidence"]["failures"], finding["host"]))
    for pool in request.fleet.pools:
        suspects = pool.optional(SuspectMachines)
        taken = set(suspects["quarantined"] if suspects else ())
        for finding in (finding for finding in findings if finding["evidence"]["pool"] == pool.name):
            machine, share = (finding["fix"]["arguments"][name] for name in ("machine", "share"))
            problem = lack_of_room(len(taken - {machine}), _machines(pool), share)
            yield Refusal(problem, [finding], finding["host"]) if problem else step_for(finding)
            taken.update([] if problem else [machine])


def _machines(pool: Pool) -> int:
    startds = [ad for sample in pool.samples.values() for ad in sample.get("ads", []) if ad["MyType"] == "Machine"]
    return len({str(ad.get("Machine")).lower() for ad in startds if ad.get("Offline") is not True})


@fix(
    "quarantine",
    effect="the node takes no new jobs; running ones finish",
    order=90,
    planner=plan,
    variables=["thresholds"],
    closes_node=True,
    quarantines=True,
)
def prepare(repair: Repair, arguments: Json) -> Change:
    require_running(repair, "STARTD")
    config = repair.instance.config("STARTD")
    if not repair.subjects("quarantine"):
        _refuse_past_cap(repair, float(arguments["share"]))
    delete = f"sed -i '/^# BEGIN quarantine /,/^# END quarantine /d' {shlex.quote(repair.dropin_path)}"
    reason = f"{arguments['reason']}. {RELEASE_LEAD} {delete} && condor_reconfig"
    settings = [
        Setting(QUARANTINE_ATTRIBUTE, quote(reason), EXPRESSION, "STARTD"),
        repair.appending("STARTD", "STARTD_ATTRS", QUARANTINE_ATTRIBUTE),
        *closing_settings(repair, Closure("QUARANTINE")),
    ]
    current = repair.instance
    return Change(
        entries=[Entry("START", WHY, settings)],
        examine=lambda candidate: refuse_changed_policy(current, candidate, "Or use condor_off -peaceful -startd"),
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


def _refuse_past_cap(repair: Repair, share: float) -> None:
    first_slots = "(SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true"
    ads = slots(repair, ["Machine", QUARANTINE_ATTRIBUTE], first_slots)
    taken = {ad.get("Machine") for ad in ads if QUARANTINE_ATTRIBUTE in ad}
    problem = lack_of_room(len(taken), len({ad.get("Machine") for ad in ads}), share)
    if problem:
        raise Refused(problem)


def _still_open(repair: Repair) -> str:
    own = f"Machine == {quote(repair.instance.config('STARTD').value('FULL_HOSTNAME'))} && DynamicSlot =!= true"
    closed = slots(repair, ["Name"], f"{own} && {CLOSED_SLOT} && !isUndefined({QUARANTINE_ATTRIBUTE})")
    still_open = [ad["Name"] for ad in slots(repair, ["Name"], own) if ad not in closed]
    if still_open:
        return f"{still_open[0]} does not advertise that it is closed"
    return "" if closed else "the collector has no slot of this machine"
