"""wake_backoff: offer a machine that does not wake to one job a period, until it has been up again."""

from ...condor.classads import quote
from ...condor.daemons import running_config
from ...condor.identifiers import LAST_UP
from ...model.snapshot import Json
from ...model.steps import Skipped
from ...repair.change import Change, Repair
from ...state.dropin import EXPRESSION, Entry, Setting
from ...system.errors import Refused
from ..declaring import fix
from .pool_questions import any_collector_has, machine_name, require_running

KNOB = "NEGOTIATOR_SLOT_CONSTRAINT"
MAX_MACHINES = 200
_CYCLES_IN_A_WINDOW = 3


@fix(
    "wake_backoff", effect="reconfigures the negotiator; the machine stays wakeable", order=80, variables=["thresholds"]
)
def prepare(repair: Repair, arguments: Json) -> Change:
    require_running(repair, "NEGOTIATOR")
    machine = machine_name(arguments["machine"])
    period, since = max(2, int(arguments["period"])), int(arguments["since"])
    if len({*repair.subjects("wake_backoff"), machine}) > MAX_MACHINES:
        raise Refused(
            f"{MAX_MACHINES} machines have had a back-off, and every cycle pays for each. So many point at the rooster "
            "or the network: repair that, and roll the earlier runs back"
        )
    asleep = f"Machine == {quote(machine)} && Offline =?= true && {LAST_UP} <= {since}"
    if not any_collector_has(repair, asleep):
        raise Skipped(f"{machine} has been up since the audit, or its ad has gone")
    interval = repair.instance.config("NEGOTIATOR").number("NEGOTIATOR_INTERVAL", 60)
    window = int(min(period / 2, max(_CYCLES_IN_A_WINDOW * interval, period / 12)))
    name = repair.winning_name("NEGOTIATOR", KNOB)
    value = f"($({name}:true)) && ({may_be_offered(machine, since, period, window)})"
    why = f"{machine} does not wake. It is offered to one job every {period} s, until it has been up again."

    def still_offered(now: Repair) -> str:
        constraint = running_config(now.instance, "NEGOTIATOR").value(KNOB, "true")
        closed = f"!({_in_window(since, period, window)})"
        offered = any_collector_has(now, f"{asleep} && {closed} && ({constraint})")
        return f"the negotiator's {KNOB} still admits {machine}" if offered else ""

    return Change(entries=[Entry(machine, why, [Setting(name, value, EXPRESSION, "NEGOTIATOR")])], verify=still_offered)


def may_be_offered(machine: str, since: int, period: int, window: int) -> str:
    """The clock opens the window, since advertising the ad again erases MachineLastMatchTime."""
    unmatched = f"time() - (MachineLastMatchTime ?: 0) > {window}"
    return (
        f"Offline =!= true || toLower(Machine) =!= {quote(machine)} || {LAST_UP} > {since}"
        f" || {_in_window(since, period, window)} && {unmatched}"
    )


def _in_window(since: int, period: int, window: int) -> str:
    return f"(time() - {since}) % {period} >= {period - window}"
