"""Job attributes that are removed."""

from typing import Iterator

from ...condor.removed_attributes import TOE
from ...model.findings import Finding
from ..views import Instance
from .changes import Move, about_jobs, about_mentions, about_scripts, change

_INSTEAD = "Use VacateReason, VacateReasonCode and VacateReasonSubCode, or ExitCode for a job that ended by itself."


@change(
    "upgrade.toe",
    (24, 8),
    needs=["upgrade_scripts"],
    finds="A setting, hook or job wrapper that reads the job attribute ToE.",
    advice=_INSTEAD,
)
def toe(instance: Instance, move: Move) -> Iterator[Finding]:
    what = "reads the job attribute ToE, which is removed"
    yield from about_scripts(instance, "toe", what)
    yield from about_mentions(instance, TOE, what)


@change(
    "upgrade.queued_toe",
    (24, 8),
    daemon="SCHEDD",
    needs=["upgrade_queue"],
    habit="toe",
    finds="Jobs whose policy or requirements read the job attribute ToE.",
    advice=f"Tell their owners. {_INSTEAD}",
)
def queued_toe(instance: Instance, move: Move) -> Iterator[Finding]:
    yield from about_jobs(instance, "toe", "Jobs' expressions read ToE, which is then always undefined.")
