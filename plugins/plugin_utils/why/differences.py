"""What differs between one host and others: settings, what the slots advertise, versions and accounts."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...module_utils.checks.config.outliers import comparable
from ...module_utils.checks.views import Instance, Pool
from ...module_utils.condor.config import Knob, as_written, plain_name
from ...module_utils.model import agent_attributes
from ...module_utils.model.redaction import REMOVED
from ...module_utils.model.sections.why import HostFacts, PoolLookup
from .answer import Difference

# Two hosts that both set one of these differ in it by nature.
_OWN_SETTINGS = re.compile(
    r"FULL_HOSTNAME|NETWORK_HOSTNAME|TCP_FORWARDING_HOST|(?:STARTD|SCHEDD|MASTER)_NAME|\w+_CRON_MEDIC\w*_PERIOD"
)
# The agent's findings follow from the differences.
_OF_THE_AGENT = frozenset(agent_attributes.NAMES) - {"MedicVersion"}
_ADDRESS = re.compile(r"\d+\.\d+\.\d+\.\d+|[0-9a-f]*:[0-9a-f:]+")
# Names and addresses, clocks and counters, measurements, and the state of the moment.
_PASSING_ATTRIBUTES = re.compile(
    r"(?!Has)(?:Name|Machine|UtsnameNodename|\w*Address(?:V1)?|StartdIpAddr|\w*ClaimId\w*|AuthenticatedIdentity"
    r"|(?:Monitor|Update|Recent|Child|Entered|Clock|Expected|TotalTime|TotalClaim|TotalJob|TotalMachineDrain|Last"
    r"|Remote|Assigned|Available|JobBusy|JobDuration|JobStart|DC|Stats|NewDSlot|Preempting|CpuBusy|CpuIs|Used|Global)\w*"
    r"|(?!MaxJobRetirement|MachineMaxVacate)\w*(?-i:Time)(?:Remaining)?|\w*LoadAvg|\w*Idle|\w*Preemptions"
    r"|State|Activity|Cpus|Memory|GPUs|\w*Disk|\w*VirtualMemory|Mips|KFlops|NumDynamicSlots|TotalSlot\w*|ExecuteVolume|NumPids"
    r"|CurrentRank|JobId|JobUniverse|ClientMachine|AccountingGroup|ImageSize|\w+Usage|\w+SetSize|ExecutableSize"
    r"|NiceUser|TimeToLive|CondorVersion|Utsname(?:Release|Version)|OpSysLongName|\w*Uuid)",
    re.IGNORECASE,
)


class Fact(NamedTuple):
    name: str
    shown: str
    # Two facts are the same if they share one of these: a setting has its raw and its expanded value.
    forms: frozenset[str]
    source: str


Facts = dict[str, Fact]


def differences(node: Instance, others: list[Instance], pool: Pool | None) -> list[Difference]:
    """With several others, only where most of them agree."""
    kinds: list[Callable[[Instance], Facts | None]] = [_settings, lambda each: _attributes(each, pool), _of_the_host]
    found: dict[str, Difference] = {}
    for facts_of in kinds:
        own = facts_of(node)
        theirs = {other.host.name: facts for other in others if (facts := facts_of(other)) is not None}
        for difference in _differing(node.host.name, own, theirs) if own is not None and theirs else ():
            # UidDomain in the ad only repeats UID_DOMAIN.
            found.setdefault(difference.name.replace("_", "").lower(), difference)
    return list(found.values())


def what_is_missing(instances: list[Instance], pool: Pool | None) -> Iterator[str]:
    for instance in instances:
        name = instance.host.name
        if _settings(instance) is None:
            yield f"The settings of {name} were not compared: {instance.why_no_section('config')}."
        elif _of_the_host(instance) is None:
            yield f"The accounts and the system of {name} were not compared: {instance.why_missing(HostFacts)}."
        if "STARTD" in instance.daemon_list and _attributes(instance, pool) is None:
            yield f"What {name} advertises was not compared: no slot of it was found in this pool."


def _differing(host: str, own: Facts, theirs: dict[str, Facts]) -> Iterator[Difference]:
    for key in sorted({*own, *(key for facts in theirs.values() for key in facts)}):
        here, there = own.get(key), {name: facts.get(key) for name, facts in theirs.items()}
        votes = Counter({name: sum(_same(a, b) for b in there.values()) for name, a in there.items()})
        witness, agreeing = votes.most_common(1)[0]
        usual, either = there[witness], here or there[witness]
        if either and 2 * agreeing > len(there) and not _same(here, usual):
            places = {name: fact.source for name, fact in ((host, here), (witness, usual)) if fact}
            is_in_files = any("/" in place for place in places.values())
            source = "; ".join(f"{place} on {name}" for name, place in places.items()) if is_in_files else either.source
            yield Difference(either.name, here.shown if here else None, usual.shown if usual else None, source)


def _same(one: Fact | None, other: Fact | None) -> bool:
    return bool(one.forms & other.forms) if one and other else one is other


def _without_own_name(text: str, instance: Instance) -> str:
    names = "|".join(map(re.escape, (instance.machine, instance.machine.partition(".")[0])))
    return re.sub(rf"(?i)(?<![a-z0-9])(?:{names})(?![a-z0-9])", "\0", text)


def _settings(instance: Instance) -> Facts | None:
    if not instance.daemon_list:
        return None
    knobs = as_written(knob for daemon in instance.daemon_list for knob in instance.config(daemon))
    return {knob.name.upper(): _setting(instance, knob) for knob in knobs if knob.value or knob.file}


def _setting(instance: Instance, knob: Knob) -> Fact:
    name = plain_name(knob.name)
    nameless = knob._replace(value=_without_own_name(knob.value, instance))
    forms = {f"raw {comparable(instance, knob, 'raw')}"} if "$" in knob.raw else set()
    forms |= {comparable(instance, knob, "value"), comparable(instance, nameless, "value")}
    is_own = _OWN_SETTINGS.fullmatch(name) or (name.endswith("NETWORK_INTERFACE") and _ADDRESS.fullmatch(knob.value))
    return Fact(knob.name, knob.value, frozenset({"its own"} if is_own else forms), knob.where)


def _attributes(instance: Instance, pool: Pool | None) -> Facts | None:
    lookup = pool.optional(PoolLookup) if pool else None
    advertised = lookup.get("machines", {}).get(instance.machine) if lookup else None
    if not advertised or not advertised["attributes"]:
        return None
    facts = {}
    for name, stored in advertised["attributes"].items():
        shown, _, digest = stored.partition("\0")
        forms = {digest} if REMOVED in shown else {shown, _without_own_name(shown, instance)}
        is_statistic = f"Recent{name}" in advertised["attributes"]
        if not is_statistic and name not in _OF_THE_AGENT and not _PASSING_ATTRIBUTES.fullmatch(name):
            facts[name.lower()] = Fact(name, shown, frozenset(forms), "slot ad")
    return facts


def _of_the_host(instance: Instance) -> Facts | None:
    section = instance.optional(HostFacts)
    if not section:
        return None
    versions = [Fact(name, value, frozenset([value]), "version") for name, value in section["versions"].items()]
    accounts = [Fact(f"account {name}", ids, frozenset([ids]), "passwd") for name, ids in section["accounts"].items()]
    return {fact.name: fact for fact in versions + accounts}
