"""Do jobs' sandboxes, and the folders that hold them, have the right owners?"""

import re
from typing import Iterator

from ...model.findings import CRITICAL, WARNING, Finding, Remedy
from ...model.policy import Policy
from ...model.sections.files import OwnedPath, Sandboxes, Scratch
from ...model.wording import count
from ..declaring import check, rule
from ..views import Instance


@check(
    "files.sandbox_owner",
    severity=WARNING,
    needs=["sandboxes"],
    daemon="SCHEDD",
    finds="An entry at any depth of a spooled job's sandbox that belongs to neither the job's owner nor condor; "
    "a running job's sandbox with the wrong owner (critical).",
    silent_on="Sandboxes that the job's owner has; condor's sandbox of a job that is not running; sandboxes with "
    "no job.",
    advice="Deal with these entries alone. Never use chown -R: it follows hard links, and holds running jobs.",
)
def sandbox_owner(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for fault in instance.section(Sandboxes)["faults"]:
        first, job = fault["entries"][0], f"job {fault['job']}"
        if fault["locked_out"]:
            summary = f"The sandbox of running {job} belongs to {first['owner']}, not to {fault['job_owner']}."
            consequence = "When the job ends, its output cannot be written back: it is held, and the output is lost."
        else:
            entries = count(fault["count"], "entry that belongs", "entries that belong")
            summary = f"The sandbox of {job} has {entries} to neither {fault['job_owner']} nor condor."
            consequence = "File transfer fails on what it cannot read, and the schedd's chown stops there half done."
        yield Finding(
            subject=first["path"],
            cause=fault["path"].rpartition("/")[2],
            severity=CRITICAL if fault["locked_out"] else WARNING,
            summary=summary,
            details=[*map(_describe, fault["entries"]), consequence],
            evidence=fault,
            fix=None if instance.personal else Remedy("sandbox_owner", {"job": fault["job"], "path": fault["path"]}),
        )


@rule("files.sandbox_owner", needs=["scratch"], daemon="STARTD")
def scratch_owner(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for fault in instance.section(Scratch)["faults"]:
        yield Finding(
            subject=fault["path"],
            severity=CRITICAL,
            summary=f"A running job of {fault['job_owner']} cannot write to its sandbox.",
            details=[_describe(fault), "When the job ends it is held, and its output is lost."],
            evidence=fault,
            advice=f"Give the sandbox back to {fault['job_owner']} before the job ends. A chown -R of EXECUTE "
            "does this harm.",
        )


@rule("files.sandbox_owner", uses=["log_events"])
def refused_chown(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """Only for saved logs. On a live host the sandbox itself is the better witness."""
    if "sandboxes" in instance.document["sections"] or instance.daemon_list:
        return
    for event in instance.log_events:
        job = event["kind"] == "chown_refused" and re.search(r"cluster(\d+)\.proc(\d+)\.subproc0", event["path"])
        if job:
            yield Finding(
                subject=event["path"],
                summary=f"The schedd found an entry of uid {event['uid']} in the sandbox of job "
                f"{'.'.join(job.groups())}.",
                details=[event["line"], "Its chown stopped there half done, so the job's output may not be fetchable."],
                evidence={**event, "job": ".".join(job.groups())},
            )


@rule("files.daemon_path", uses=["sandboxes"], daemon="SCHEDD")
def spool_subdirectory(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.optional(Sandboxes)
    for folder in section["folders"] if section else []:
        arguments = {"path": folder["path"], "kind": "directory", "roles": ["SPOOL subdirectory"]}
        yield Finding(
            subject=folder["path"],
            severity=WARNING,
            summary=f"The condor user cannot write to {folder['path']}, which holds sandboxes.",
            details=[_describe(folder), "The schedd cannot make or remove the sandboxes of jobs whose ids fall there."],
            evidence=folder,
            fix=None if instance.personal else Remedy("path_owner", arguments),
        )


def _describe(entry: OwnedPath) -> str:
    return f"{entry['path']} (owner {entry['owner']}, mode {entry['mode']})"
