"""prefer_online: rank offline machines below every free slot, and keep the site's order otherwise."""

from ...condor.daemons import running_config
from ...model.snapshot import Json
from ...repair.change import Change, Repair
from ...state.dropin import EXPRESSION, Entry, Setting
from ..declaring import fix
from .pool_questions import require_running

KNOB = "NEGOTIATOR_PRE_JOB_RANK"
WHY = (
    "Free online slots keep the site's rank. Sleepers go below them, in the site's order, and so do claimed slots: "
    "otherwise a job would be preempted where a sleeper used to be woken."
)
_TWINS = "".join(
    f'MyType = "Machine"\nCpus = 1\nMemory = 1\nRank = 0\nOffline = {offline}\n\n' for offline in ("true", "false")
)


@fix("prefer_online", effect="reconfigures the negotiator; no job is disturbed", order=70)
def prepare(repair: Repair, arguments: Json) -> Change:
    require_running(repair, "NEGOTIATOR")
    name = repair.winning_name("NEGOTIATOR", KNOB)
    setting = Setting(name, offline_last(f"$({name})"), EXPRESSION, "NEGOTIATOR")
    return Change(entries=[Entry(KNOB, WHY, [setting])], verify=_offline_still_ties)


def offline_last(site_rank: str) -> str:
    """The negotiator rounds a rank to 32 bits, so the lower band is scaled: subtracting would erase the order."""
    # A list parses even when the site's rank is empty. Its first item is then an error, which is no real.
    rank = f"real({{{site_rank}}}[0])"
    lower = f"ifThenElse({rank} >= 0, -1.0e24 / (1 + {rank}), -1.0e24 * (1 - {rank}))"
    low = "MY.Offline =?= true || MY.RemoteOwner =!= undefined"
    return f"ifThenElse(isReal({rank}), ifThenElse({low}, {lower}, {rank}), ifThenElse({low}, -3.0e38, -1.0e13))"


def _offline_still_ties(repair: Repair) -> str:
    tools, rank = repair.instance.tools, running_config(repair.instance, "NEGOTIATOR").value(KNOB)
    ranked = tools.run("condor_status", "-ads", tools.scratch_file(_TWINS), "-af", "Offline", f"({rank}) < -1.0e13")
    if sorted(ranked.stdout.split("\n")[:2]) == ["false false", "true true"]:
        return ""
    return f"the negotiator's {KNOB} does not put an offline slot below its online twin"
