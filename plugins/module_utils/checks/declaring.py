"""What a check is: a pure function, with its id, severity and advice beside it."""

from typing import Any, Callable, Dict, List, NamedTuple, Sequence, Tuple, TypeVar

from ..condor.daemon_names import DAEMON_NAMES
from ..model.findings import SEVERITIES, Outcomes
from ..model.policy import Policy
from ..model.typed import FLEET, HOST, INSTANCE, POOL
from ..system.errors import MISTAKES, require_one_of

Judge = TypeVar("Judge", bound=Callable[[Any, Policy], Outcomes])


class Rule(NamedTuple):
    judge: Callable[[Any, Policy], Outcomes]
    per: str
    needs: Tuple[str, ...]
    uses: Tuple[str, ...]
    daemon: str

    @property
    def place(self) -> str:
        return f"{self.judge.__module__.partition('module_utils.')[2].replace('.', '/')}.py"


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
        return "host" if all(rule.per in (INSTANCE, HOST) for rule in self.rules) else "pool"


CHECKS: Dict[str, Check] = {}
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
        first = _rule(judge, check_id, per, needs, uses, daemon)
        require_one_of(SEVERITIES, severity, f"{first.place}: {check_id} has the severity")
        if check_id in CHECKS:
            MISTAKES.append(f"{first.place}: the id {check_id} is taken by {CHECKS[check_id].rules[0].place}")
        CHECKS[check_id] = Check(check_id, severity, finds, silent_on, advice, upgrade_only, [first])
        return judge

    return register


def rule(
    check_id: str, *, per: str = INSTANCE, needs: Sequence[str] = (), uses: Sequence[str] = (), daemon: str = ""
) -> Callable[[Judge], Judge]:
    """Add another way to find the fault of a check, such as from a log. The first finding with an id wins."""

    def register(judge: Judge) -> Judge:
        EXTRA_RULES.append((check_id, _rule(judge, check_id, per, needs, uses, daemon)))
        return judge

    return register


def _rule(judge: Judge, check_id: str, per: str, needs: Sequence[str], uses: Sequence[str], daemon: str) -> Rule:
    """Sections are held against the model by the catalogue, so that a node need not load all of it."""
    declared = Rule(judge, per, tuple(needs), tuple(uses), daemon)
    if isinstance(needs, str) or isinstance(uses, str):
        MISTAKES.append(f"{declared.place}: {check_id} takes a list for `needs` and `uses`, not a string")
    require_one_of((INSTANCE, HOST, POOL, FLEET), per, f"{declared.place}: {check_id} runs per")
    if daemon:
        require_one_of(DAEMON_NAMES, daemon, f"{declared.place}: {check_id} is for the daemon")
    return declared
