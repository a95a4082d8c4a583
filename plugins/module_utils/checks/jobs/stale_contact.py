"""Parallel jobs whose contact file holds lines of an earlier run."""

from typing import Iterator

from ...condor.job_status import HELD, IDLE, RUNNING
from ...model.findings import CRITICAL, WARNING, Finding, Remedy
from ...model.policy import Policy
from ...model.sections.jobs import ContactFiles
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance


@check(
    "job.stale_contact",
    severity=CRITICAL,
    needs=["contact_files"],
    daemon="SCHEDD",
    finds="A parallel job whose contact file holds two generations, or is left from an earlier run while the job is "
    "idle or held (a warning). Five and six columns are understood.",
    silent_on="The file of a running job whose nodes are still reporting; several nodes on one host; another "
    "universe's file of that name.",
    advice="Hold the job, wait until its starters are gone, remove the file, and release the job. A release before "
    "the starters are gone gets the job removed.",
)
def stale_contact(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for file in instance.section(ContactFiles)["files"]:
        status, job = file.get("status"), file["job"]
        whose = f"The contact file of job {job}" if job else "The contact file"
        details = [f"It has the stamps of {len(file['stamps'])} runs."] if len(file["stamps"]) > 1 else []
        repeated = [str(node) for node in file["repeated_nodes"]]
        if repeated:
            details.append(f"{'Nodes' if len(repeated) > 1 else 'Node'} {listing(repeated)} reported more than once.")
        if details and status in (None, IDLE, RUNNING, HELD):
            summary, severity = f"{whose} mixes runs, so its nodes may call peers that are gone.", CRITICAL
        elif file["reports"] and status in (IDLE, HELD):
            summary, severity = f"{whose} is left from an earlier run, and will mislead the next.", WARNING
            details = [
                f"The job is {'idle' if status == IDLE else 'held'}, yet it has {count(file['reports'], 'line')}."
            ]
        else:
            continue
        yield Finding(
            subject=job or file["path"],
            severity=severity,
            summary=summary,
            details=[*details, file["path"]],
            evidence=file,
            fix=Remedy("clear_contact", {"job": job}) if status and not instance.personal else None,
        )
