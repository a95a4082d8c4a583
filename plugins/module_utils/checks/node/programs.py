"""Can every program that the configuration names be run, and does every account of a job exist?"""

import re
from collections import Counter
from typing import Iterator, List

from ...condor.config import Knob, plain_name
from ...condor.programs import DAEMON, EVERY_JOB, FEATURE
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.programs import JobAccounts, ProgramFault, Programs
from ...model.sections.timeline import Complaints
from ...model.wording import listing
from ...system.absences import NOR_ITS_FOLDER
from ...system.grouping import grouped
from ..declaring import check, rule
from ..jobs.failure_tags import black_hole_tag, cannot_start_jobs_tag
from ..views import Instance

_MANY = 3
_FAILED_TEST = re.compile(r'"(/\S+) -classad" did not produce any output')


def cannot_start_jobs(instance: Instance) -> List[str]:
    """The tags of a fault that keeps jobs from starting here."""
    return [instance.tag("cannot-start-jobs"), cannot_start_jobs_tag(instance.machine)]


@check(
    "node.program",
    severity=CRITICAL,
    needs=["programs"],
    finds="A program that the configuration will run and that its account cannot: a daemon, the shadow or the "
    "starter, a wrapper, hook, cron job or transfer plug-in, a credential helper of condor_submit, a container "
    "runtime. Its interpreter, the folders on the way and `noexec` count too. A warning if only a feature is lost.",
    silent_on="Optional programs that a stock installation lacks, such as Docker, Java and mail; a cron job with a "
    "CONDITION; a program behind an automount that is not mounted.",
    advice="Install or mend the program, or correct the setting.",
)
def program(instance: Instance, policy: Policy) -> Iterator[Finding]:
    by_path = grouped(instance.section(Programs)["faults"], lambda fault: fault["path"])
    alike = Counter(_common_cause(instance, faults[0]) for faults in by_path.values())
    for path, faults in by_path.items():
        worst = min(faults, key=lambda fault: fault["stake"] == FEATURE)
        knob = Knob(*worst["knob"])
        of_mount = [f"{instance.host.name}/mount/{worst['mount']}"] if worst["mount"] else []
        # A black hole names this fault itself, and offers the quarantine.
        of_black_hole = [black_hole_tag(instance.machine)] if stops_every_job(worst) else []
        cause = _common_cause(instance, worst)
        common = [instance.tag("programs", cause)] if cause and alike[cause] >= _MANY else []
        settings = [*(Knob(*fault["knob"]) for fault in faults), *_wrong_folders(instance, worst)]
        effects = [tag for fault in faults for tag in _effects(instance, fault)]
        yield Finding(
            subject=path,
            severity=WARNING if worst["stake"] == FEATURE else CRITICAL,
            summary=f"{path} {worst['problem']}.",
            details=[worst["consequence"], *dict.fromkeys(map(Knob.describe, settings))],
            evidence={**worst, "knob": knob.evidence()},
            explains=[instance.tag("program", path), *effects, *common],
            symptom_of=[*of_mount, *of_black_hole, *common],
        )


def _common_cause(instance: Instance, fault: ProgramFault) -> str:
    """A folder's setting, or a problem that names another path, such as an interpreter, takes many programs with it."""
    folders = _wrong_folders(instance, fault)
    return fault["problem"] if " /" in fault["problem"] else folders[-1].name if folders else ""


def _wrong_folders(instance: Instance, fault: ProgramFault) -> List[Knob]:
    """Where more than the program is missing: the site's settings with which its path begins, the longest first."""
    knob, config = Knob(*fault["knob"]), instance.config(fault["daemon"])
    # An empty setting leaves the program in the root folder.
    has_a_folder = fault["path"].startswith("/") and fault["path"].count("/") > 1
    if not knob.macros or (has_a_folder and NOR_ITS_FOLDER not in fault["problem"]):
        return []
    # A snapshot lacks the defaults by which SBIN and its like lead to RELEASE_DIR.
    folders = filter(None, map(config.knob, dict.fromkeys([*knob.macros, "RELEASE_DIR"])))
    leading = (folder for folder in folders if folder.file and fault["path"].startswith(f"{folder.value.rstrip('/')}/"))
    return sorted(leading, key=lambda folder: -len(folder.value))


@rule("node.program", uses=["complaints"], daemon="STARTD")
def starter_fails_its_test(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """Whatever the cause, the startd goes on, and offers slots that can do nothing."""
    section = instance.optional(Complaints)
    for complaint in section["complaints"] if section else []:
        failed = _FAILED_TEST.search(complaint["message"])
        if failed and complaint["at_load"]:
            yield Finding(
                subject=failed[1],
                summary=f"{failed[1]} failed when the startd asked it what it can do.",
                details=[
                    "The slots lack HasFileTransfer and the rest, so hardly a job matches them.",
                    complaint["line"],
                ],
                evidence={"cause_known": False},
                advice=f"See why it fails: {failed[1]} -classad. Remove the cause, and reconfigure.",
                explains=[cannot_start_jobs_tag(instance.machine)],
                symptom_of=[instance.tag("starter-log"), instance.tag("cannot-start-jobs")],
            )


def stops_every_job(fault: ProgramFault) -> bool:
    return fault["stake"] == EVERY_JOB and fault["daemon"] == "STARTD"


def _effects(instance: Instance, fault: ProgramFault) -> List[str]:
    name = plain_name(Knob(*fault["knob"]).name)
    if fault["stake"] == EVERY_JOB:
        return cannot_start_jobs(instance)
    if fault["stake"] == DAEMON:
        return [instance.tag("down", name if fault["daemon"] == "MASTER" and name != "PROCD" else fault["daemon"])]
    return [instance.tag("cron-attributes")] if name.startswith("STARTD_CRON_") else []


@check(
    "node.job_account",
    severity=WARNING,
    needs=["job_accounts"],
    daemon="STARTD",
    finds="A user whose job the starter refused within a day because the node does not know the account, and still "
    "does not; a `SLOT<N>_USER` that does not exist.",
    silent_on="A user who has not sent a job to the node: only smoke.yml can show that.",
    advice="Create the account, or mend the node's source of accounts: `getent passwd NAME` must find it.",
)
def job_account(instance: Instance, policy: Policy) -> Iterator[Finding]:
    missing = instance.section(JobAccounts)["missing"]
    if missing:
        names = sorted({account["name"] for account in missing})
        shown = [Knob(*account["knob"]).describe() if "knob" in account else account["line"] for account in missing]
        yield Finding(
            subject=listing(names),
            cause="unknown user",
            summary=f"This node has no account for {listing(names)}, so jobs that would run as such cannot start.",
            details=shown[:3],
            evidence={"accounts": names},
            explains=cannot_start_jobs(instance),
        )
