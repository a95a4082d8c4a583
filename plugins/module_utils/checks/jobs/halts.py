"""Settings whose constant value lets no job run. In a pool without jobs, nothing else shows them."""

from typing import Iterator, List, Tuple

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

# The setting, and what it does.
_Halt = Tuple[Knob, str]


@check(
    "pool.halted",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers"],
    finds="A constant that lets no ordinary job run, also while none waits: MAX_JOBS_RUNNING at 0, a false "
    "START_VANILLA_UNIVERSE, APPEND_REQUIREMENTS or constraint of the negotiator's, a true SYSTEM_PERIODIC_HOLD or "
    "_REMOVE. Where jobs already suffer, it stands under the finding about them.",
    silent_on="An expression; a negotiator beside another that works; a schedd with a job router; a pool without a "
    "negotiator, whose jobs run elsewhere.",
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


def _if_it_is(value: bool, config: Config, name: str, effect: str) -> List[_Halt]:
    knob = config.knob(name)
    return [(knob, effect)] if knob and config.flag(name, not value) is value else []


def _finding(member: Instance, knob: Knob, effect: str) -> Finding:
    return about_setting(knob, f"{knob.name} is {knob.value.strip()}, so {effect}.", [], "")._replace(
        host=member.host.name, instance=member.name, symptom_of=[member.tag("named", plain_name(knob.name))]
    )
