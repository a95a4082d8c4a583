"""The `contact_files` section: the file in which the nodes of a parallel job report, in its spooled sandbox."""

import collections
import os
import re
import stat
from typing import Dict, Iterator, List, Optional

from ...condor.classads import Ad, parse_json, projection
from ...condor.instance import LiveInstance
from ...model.sections.jobs import ContactFile, ContactFiles
from ...system.errors import reason_for
from ...system.walking import Budget, Entry, children, entries_in, open_directory
from ..declaring import probe

FILE_NAME = "contact"
MAX_BYTES = 1024 * 1024
MAX_FILES = 500
_MAX_ENTRIES = 2000000
_SANDBOX = re.compile(r"cluster(\d+)\.proc0\.subproc0")
# node host port user directory, and since 7.4 the stamp of the run. The directory may hold spaces.
_REPORT = re.compile(r"(?P<node>\d{1,9})\s+\S+\s+\d+\s+\S+\s+\S.*?(?:\s(?P<stamp>\d{9,11}))?")


@probe(subset="jobs", daemon="SCHEDD")
def collect(instance: LiveInstance) -> ContactFiles:
    files: List[ContactFile] = []
    unread: Dict[str, str] = {}
    for sandbox in sandboxes(instance):
        try:
            text = read_contact(sandbox)
        except OSError as error:
            unread[job_of(sandbox.name)] = f"{sandbox.path}: {error.strerror or reason_for(error)}"
        else:
            files += [describe(f"{sandbox.path}/{FILE_NAME}", text)] if text else []
            if text and len(text.encode()) >= MAX_BYTES:
                unread[job_of(sandbox.name)] = f"only the first MiB of {sandbox.path}/{FILE_NAME} was read"
    # The queue is asked after the files are read, so a run that starts meanwhile cannot look stale.
    jobs = parallel_jobs(instance) if files or unread else {}
    files = [{**file, "status": jobs[file["job"]]["JobStatus"]} for file in files if file["job"] in jobs]
    gaps = [reason for job, reason in unread.items() if job in jobs][:3]
    gaps += [f"only {MAX_FILES} of {len(files):,} contact files were judged"] if len(files) > MAX_FILES else []
    return {"files": files[:MAX_FILES], "gaps": gaps}


def describe(path: str, text: str) -> ContactFile:
    """What a contact file says of its runs. Its text is a user's, and stays on the node."""
    reports = [found for found in (_REPORT.fullmatch(line.strip()[:4096]) for line in text.splitlines()) if found]
    nodes = collections.Counter(int(report["node"]) for report in reports)
    return {
        "path": path,
        "job": job_of(os.path.basename(os.path.dirname(path))),
        "reports": len(reports),
        "repeated_nodes": sorted(node for node, times in nodes.items() if times > 1)[:100],
        "stamps": sorted({int(report["stamp"]) for report in reports if report["stamp"]})[:100],
    }


def job_of(sandbox_name: str) -> str:
    found = _SANDBOX.fullmatch(sandbox_name)
    return f"{found[1]}.0" if found else ""


def parallel_jobs(instance: LiveInstance) -> Dict[str, Ad]:
    attributes = ["ClusterId", "JobStatus", "GlobalJobId", "EnteredCurrentStatus", "NumShadowStarts"]
    output = instance.ask("condor_q", "-allusers", *projection(attributes, "JobUniverse == 11 && ProcId == 0"))
    return {f"{ad['ClusterId']}.0": ad for ad in parse_json(output, "condor_q")}


def sandboxes(instance: LiveInstance) -> Iterator[Entry]:
    """The sandbox of each cluster's first job: SPOOL/N/0/NAME, or SPOOL/NAME before 7.5."""
    path = instance.config("SCHEDD").value("SPOOL")
    budget = Budget(_MAX_ENTRIES, instance.deadline)
    spool = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        for top in children(spool, path, budget):
            for entry in _first_jobs(top, budget) if top.name.isdigit() else [top]:
                if job_of(entry.name) and stat.S_ISDIR(entry.status.st_mode):
                    yield entry
    finally:
        os.close(spool)


def _first_jobs(cluster_folder: Entry, budget: Budget) -> Iterator[Entry]:
    for entry in entries_in(cluster_folder, budget):
        if entry.name == "0":
            yield from entries_in(entry, budget)


def read_contact(sandbox: Entry) -> Optional[str]:
    """None where there is no regular file of that name."""
    try:
        folder = open_directory(sandbox.name, sandbox.parent)
    except FileNotFoundError:
        return None
    try:
        if not stat.S_ISREG(os.lstat(FILE_NAME, dir_fd=folder).st_mode):
            return None
        with open(os.open(FILE_NAME, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder), "rb") as file:
            return (file.read(MAX_BYTES) or b"").decode("utf-8", "replace")
    except FileNotFoundError:
        return None
    finally:
        os.close(folder)
