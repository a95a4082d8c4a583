"""What a check is: a pure function, with its id, severity and advice beside it."""

from typing import Any, Callable, Dict, Iterable, List, Mapping, NamedTuple, Optional, Sequence, Tuple, TypeVar, Union

CRITICAL, WARNING, INFO = "critical", "warning", "info"
SEVERITIES = (CRITICAL, WARNING, INFO)

# What a rule is called with, once for each: see views.py. The first two are the `host` scope.
INSTANCE, HOST, POOL, FLEET = "instance", "host", "pool", "fleet"


class Remedy(NamedTuple):
    """The fix for a finding. `host` and `instance` say where it runs, if not where the fault is."""

    name: str
    arguments: Mapping[str, Any] = {}
    host: str = ""
    instance: str = ""
    # Other hosts that must be audited for the finding to be seen again.
    witnesses: Sequence[str] = ()


class Finding(NamedTuple):
    subject: str
    summary: str
    details: Sequence[str] = ()
    evidence: Mapping[str, Any] = {}
    fix: Optional[Remedy] = None
    # These default to the check's own, and to the host and instance that the rule was called with.
    severity: str = ""
    advice: str = ""
    host: str = ""
    instance: str = ""
    # What makes the id, if not the subject. Never a count or a list of jobs, and never the host's name.
    cause: str = ""
    blocks_upgrade: bool = False
    # One cause gives one finding: one that `explains` a tag takes in those that are a `symptom_of` it.
    explains: Sequence[str] = ()
    symptom_of: Sequence[str] = ()


class Unknown(NamedTuple):
    reason: str
    host: str = ""


class Threshold(NamedTuple):
    name: str
    default: float
    meaning: str
    # The largest value that means something: 1 for a share, 100 for a percentage.
    most: Optional[float] = None


class Policy(NamedTuple):
    thresholds: Mapping[str, float] = {}
    # The run's `medic_*` variables, validated, without their prefix.
    options: Mapping[str, Any] = {}

    def limit(self, threshold: Threshold) -> float:
        return self.thresholds.get(threshold.name, threshold.default)


Outcomes = Iterable[Union[Finding, Unknown]]
Judge = TypeVar("Judge", bound=Callable[[Any, Policy], Outcomes])


class Rule(NamedTuple):
    judge: Callable[[Any, Policy], Outcomes]
    per: str
    needs: Tuple[str, ...]
    uses: Tuple[str, ...]
    daemon: str


class Check(NamedTuple):
    id: str
    severity: str
    finds: str
    silent_on: str
    advice: str
    upgrade_only: bool
    rules: List[Rule]

    @property
    def scope(self) -> str:
        return "host" if all(each.per in (INSTANCE, HOST) for each in self.rules) else "pool"


CHECKS: Dict[str, Check] = {}
THRESHOLDS: Dict[str, Threshold] = {}
EXTRA_RULES: List[Tuple[str, Rule]] = []


def check(
    check_id: str,
    *,
    severity: str,
    finds: str,
    advice: str,
    silent_on: str = "",
    per: str = INSTANCE,
    needs: Sequence[str] = (),
    uses: Sequence[str] = (),
    daemon: str = "",
    upgrade_only: bool = False,
) -> Callable[[Judge], Judge]:
    """Declare a check.

    It is called only when the sections that it `needs` are present, and is unknown otherwise. It `uses` others if
    they are there. With `daemon`, it applies only to instances that have that daemon.
    """

    def register(judge: Judge) -> Judge:
        first = Rule(judge, per, tuple(needs), tuple(uses), daemon)
        CHECKS[check_id] = Check(check_id, severity, finds, silent_on, advice, upgrade_only, [first])
        return judge

    return register


def rule(
    check_id: str, *, per: str = INSTANCE, needs: Sequence[str] = (), uses: Sequence[str] = (), daemon: str = ""
) -> Callable[[Judge], Judge]:
    """Add another way to find the fault of a check, such as from a log. The first finding with an id wins."""

    def register(judge: Judge) -> Judge:
        EXTRA_RULES.append((check_id, Rule(judge, per, tuple(needs), tuple(uses), daemon)))
        return judge

    return register


def threshold(name: str, default: float, meaning: str, most: Optional[float] = None) -> Threshold:
    """Declare a key of `medic_thresholds`."""
    THRESHOLDS[name] = Threshold(name, default, meaning, most)
    return THRESHOLDS[name]
