"""Settings whose constant value lets no job run. In a pool without jobs, nothing else shows them."""

from typing import Iterator, List, Optional, Tuple

from ...condor.config import Config, Knob, plain_name
from ...model.findings import WARNING, Finding
from ...model.policy import Policy
from ...model.sections.jobs_of_pool import Dispatchers
from ...model.typed import POOL
from ..config.site_settings import about_setting
from ..declaring import check
from ..views import Instance, Pool

_CONSTRAINTS = {"SLOT": "sees no slot", "SUBMITTER": "sees no user", "JOB": "sees no job"}
_POLICIES = {"SYSTEM_PERIODIC_HOLD": "holds", "SYSTEM_PERIODIC_REMOVE": "removes"}
_POLICY_OF_SOME_SLOTS = r"SLOT\w+_(?:PREEMPT|SUSPEND|CONTINUE|WANT_SUSPEND|MAXJOBRETIREMENTTIME)(?:_VANILLA)?"

# The setting, and what it does.
_Halt = Tuple[Knob, str]


@check(
    "pool.halted",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers"],
    finds="A constant that lets no ordinary job run, also while none waits: MAX_JOBS_RUNNING at 0, a false "
    "START_VANILLA_UNIVERSE, APPEND_REQUIREMENTS or constraint of the negotiator's, a true SYSTEM_PERIODIC_HOLD or "
    "_REMOVE; on a node, a PREEMPT or SUSPEND that ends or freezes every job. Where jobs already suffer, it "
    "stands under the finding about them.",
    silent_on="An expression; a negotiator beside another that works; a schedd with a job router; a pool without a "
    "negotiator, whose jobs run elsewhere; a node with a retirement time, a false START, or a policy for some of its "
    "slots.",
    advice="If the pause is over, take the setting out and run condor_reconfig.",
)
def halted(pool: Pool, policy: Policy) -> Iterator[Finding]:
    advertised = pool.section(Dispatchers)["negotiators"]
    negotiators = [(member, list(_of_negotiator(member.config("NEGOTIATOR")))) for member in pool.running("NEGOTIATOR")]
    if all(halts for _, halts in negotiators) and len(negotiators) >= len(advertised):
        yield from (_finding(member, *halt) for member, halts in negotiators for halt in halts)
    for member in pool.running("SCHEDD") if advertised else ():
        if "JOB_ROUTER" not in member.daemon_list:
            yield from (_finding(member, *halt) for halt in _of_access_point(member))
    for member in pool.running("STARTD"):
        yield from (_finding(member, *halt) for halt in _of_node(member.config("STARTD")))


def _of_negotiator(config: Config) -> Iterator[_Halt]:
    for kind, effect in _CONSTRAINTS.items():
        yield from _if_it_is(False, config, f"NEGOTIATOR_{kind}_CONSTRAINT", f"the negotiator {effect}")


def _of_access_point(member: Instance) -> Iterator[_Halt]:
    schedd, submit = member.config("SCHEDD"), member.config("SUBMIT")
    yield from _if_it_is(False, schedd, "MAX_JOBS_RUNNING", "the schedd starts no job on any node")
    yield from _if_it_is(False, schedd, "START_VANILLA_UNIVERSE", "the schedd starts no vanilla job")
    # The one for a universe takes the place of the general one.
    appended = "APPEND_REQ_VANILLA" if submit.value("APPEND_REQ_VANILLA") else "APPEND_REQUIREMENTS"
    yield from _if_it_is(False, submit, appended, "no slot matches a vanilla job that is submitted here")
    for policy, verb in _POLICIES.items():
        for name in [policy, *(f"{policy}_{each}" for each in schedd.items(f"{policy}_NAMES"))]:
            yield from _if_it_is(True, schedd, name, f"the schedd {verb} every job")


def _of_node(config: Config) -> List[_Halt]:
    halts = _of_eviction(config) or _of_suspension(config)
    is_harmless = halts and (config.flag("START", True) is False or config.matching(_POLICY_OF_SOME_SLOTS))
    return [] if is_harmless else halts


def _of_eviction(config: Config) -> List[_Halt]:
    # Where suspension is wanted, the startd asks PREEMPT only about a job that it has suspended.
    is_asked = _constant(config, "WANT_SUSPEND") is False or _suspends_all(config)
    if not is_asked or config.value("MAXJOBRETIREMENTTIME", "0") != "0":
        return []
    return _if_it_is(True, config, _for_vanilla(config, "PREEMPT"), "the node evicts every job soon after its start")


def _of_suspension(config: Config) -> List[_Halt]:
    if not _suspends_all(config) or _constant(config, "CONTINUE", True) is not False:
        return []
    effect = "the node suspends every job, and a false CONTINUE lets none go on"
    return _if_it_is(True, config, _for_vanilla(config, "SUSPEND"), effect)


def _suspends_all(config: Config) -> bool:
    return all(_constant(config, name) for name in ("WANT_SUSPEND", "SUSPEND"))


def _constant(config: Config, policy: str, default: bool = False) -> Optional[bool]:
    return config.flag(_for_vanilla(config, policy), default)


def _for_vanilla(config: Config, policy: str) -> str:
    return f"{policy}_VANILLA" if config.value(f"{policy}_VANILLA") else policy


def _if_it_is(value: bool, config: Config, name: str, effect: str) -> List[_Halt]:
    knob = config.knob(name)
    return [(knob, effect)] if knob and config.flag(name, not value) is value else []


def _finding(member: Instance, knob: Knob, effect: str) -> Finding:
    return about_setting(knob, f"{knob.name} is {knob.value.strip()}, so {effect}.", [], "")._replace(
        host=member.host.name, instance=member.name, symptom_of=[member.tag("named", plain_name(knob.name))]
    )
