"""What is known of one group of idle jobs, for the rules that look for its obstacle."""

import re
from typing import Dict, Iterable, NamedTuple, Optional, Sequence

from ....condor.config import Config, Knob
from ....model.redaction import redact_setting
from ....model.sections.waiting import Obstacle, UnmetClause
from ...config.settings import stored
from ..queries import Schedd
from .census import Census, IdleGroup, amount, unquoted
from .conditions import Attributes, Condition
from .slot_table import SlotTable

GRID, SCHEDULER, PARALLEL, LOCAL = "9", "7", "11", "12"
_VALUES_SHOWN = 8


class AccessPoint(NamedTuple):
    schedd: Schedd
    census: Census
    # The whole ad of one job of each group that is examined, by its id.
    ads: Dict[str, Attributes]
    # The schedd's own ad, as expressions.
    own_ad: Attributes
    settings: Config
    # Why `settings` is empty, if it is.
    blind_spot: str

    def running(self, universes: Sequence[str] = (), user: str = "") -> int:
        """With no universes, the jobs that have a shadow."""
        return sum(
            jobs
            for (owner, universe), jobs in self.census.running.items()
            if (universe in universes if universes else universe not in (GRID, SCHEDULER, LOCAL))
            and user in ("", owner)
        )


class Case(NamedTuple):
    access_point: AccessPoint
    group: IdleGroup
    job: Attributes

    @property
    def universe(self) -> str:
        return self.group.likeness.universe

    @property
    def user(self) -> str:
        return unquoted(self.group.likeness.user)

    @property
    def submitter(self) -> str:
        """The name under which the negotiator keeps its account, without the domain."""
        return (unquoted(self.group.likeness.accounting_group) or self.user).partition("@")[0].lower()

    @property
    def cores(self) -> int:
        return int(amount(self.job.get("requestcpus", "1"))) or 1


def obstacle(
    kind: str,
    by_site: bool = False,
    machines: Sequence[str] = (),
    clauses: Sequence[UnmetClause] = (),
    settings: Iterable[Optional[Knob]] = (),
    **facts: str,
) -> Obstacle:
    return {
        "kind": kind,
        "by_site": by_site,
        "machines": list(machines),
        "clauses": list(clauses),
        "settings": [stored(knob) for knob in dict.fromkeys(settings) if knob],
        "facts": facts,
    }


def unmet_clause(
    condition: Condition, met_by: int, table: Optional[SlotTable] = None, slot: int = 0, when_empty: bool = True
) -> UnmetClause:
    """With the values that it reads: the job's, and those of one slot of the table."""
    values = dict(condition.job_values)
    if table:
        spelled = {word.lower(): word for word in re.findall(r"\w+", condition.text)}
        names = sorted(table.names_read(condition.question or ""))
        values.update((spelled.get(name, name), table.value(slot, name, when_empty)) for name in names)
    shown = {name: redact_setting(name, value)[:200] for name, value in list(values.items())[:_VALUES_SHOWN]}
    through = [name.upper() for name in condition.within if name != "requirements"]
    text = redact_setting("Requirements", condition.text)[:500]
    return {
        "text": text,
        "values": shown,
        "met_by": met_by,
        "through": through,
        "of_the_job": [name for name in shown if name in condition.job_values],
    }
