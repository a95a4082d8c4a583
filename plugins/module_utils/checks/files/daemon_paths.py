"""Can the condor user work in the daemons' directories and files?"""

from typing import Iterator, List, Optional, Set, Union

from ...condor.config import Knob
from ...model.findings import CRITICAL, WARNING, Finding, Remedy
from ...model.policy import Policy
from ...model.sections.files import CondorAccount, DaemonPath, OwnedPath, Paths
from ...model.wording import listing
from ...system.absences import MISSING, NOR_ITS_FOLDER
from ...system.shared_paths import is_shared, is_the_systems
from ..config.site_settings import is_written_by_site
from ..declaring import check
from ..jobs.failure_tags import cannot_start_jobs_tag
from ..views import Instance

# A daemon goes on without these, and loses only what it would have recorded there.
_RECORDS = {
    "HISTORY",
    "JOB_EPOCH_HISTORY",
    "STARTD_HISTORY",
    "EVENT_LOG",
    "SHADOW_STATS_LOG",
    "STARTER_STATS_LOG",
    "STARTD_CLAIM_ID_FILE",
}
_JOB_LOGS = {"SHADOW_LOG", "SHADOW_LOCK", "STARTER_LOG"}


@check(
    "files.daemon_path",
    severity=CRITICAL,
    needs=["paths"],
    finds="SPOOL, EXECUTE, each `SLOT<N>_EXECUTE`, LOG, LOCK, RUN, or a daemon's own file, that is missing or that "
    "the condor user cannot use; an EXECUTE that the condor user does not own.",
    silent_on="ProcLog, live sandboxes, a personal pool, and any owner, group or access list that works.",
    advice="Give this one path to the condor user. Never use chown -R: it holds running jobs and loses their output.",
)
def daemon_path(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(Paths)
    account = section["account"]
    reported: Set[str] = set()
    for path in sorted(section["paths"], key=lambda path: (path["real_path"], path["kind"] != "directory")):
        barrier = path["barrier"]["path"] if "barrier" in path else None
        if path["real_path"] in reported or barrier in reported:
            continue
        finding = _barrier(path, account) if barrier else _fault(instance, path, account)
        if finding:
            reported.add(barrier or path["real_path"])
            fatal = finding.severity == CRITICAL and not set(path["roles"]) <= _JOB_LOGS
            lost_folder = path.get("absence", "").partition(f"{NOR_ITS_FOLDER} ")[2]
            lost_together = [instance.tag("lost-folder", lost_folder)] if lost_folder else []
            yield finding._replace(
                details=[*finding.details, *_settings(instance, path)],
                evidence={**path, "knob": Knob(*path["knob"]).evidence(), "condor_user": account["name"]},
                explains=[*_effects(instance, path, finding.severity, fatal), *lost_together],
                symptom_of=lost_together,
                blocks_upgrade=fatal,
                # Root does not act on paths that a user's own configuration names.
                fix=None if instance.personal else finding.fix,
            )


def _effects(instance: Instance, path: DaemonPath, severity: str, fatal: bool) -> List[str]:
    master_needs_it = "MASTER" in path["daemons"] and "SPOOL" not in path["roles"]
    stopped = [*instance.daemon_list, "SHARED_PORT"] if master_needs_it else path["daemons"]
    stops_jobs = severity == CRITICAL and {"EXECUTE", *_JOB_LOGS}.intersection(path["roles"])
    return [
        *(instance.tag("path", path[spelling]) for spelling in ("path", "real_path")),
        *([instance.tag("starter-log")] if "STARTER_LOG" in path["roles"] else []),
        *([cannot_start_jobs_tag(instance.machine)] if stops_jobs else []),
        *(instance.tag("down", name) for name in stopped if fatal),
    ]


def _barrier(path: DaemonPath, account: CondorAccount) -> Finding:
    barrier = path["barrier"]
    return Finding(
        subject=path["path"],
        cause=barrier["path"],
        severity=_severity(path),
        summary=f"{account['name']} cannot reach {_label(path)}: {barrier['path']} is {_state(barrier)}.",
        details=[_consequence(path)],
        advice=f"Let {account['name']} pass through {barrier['path']}, or move the path.",
    )


def _fault(instance: Instance, path: DaemonPath, account: CondorAccount) -> Optional[Finding]:
    user, is_directory = account["name"], path["kind"] != "file"
    severity, consequence, advice = _severity(path), _consequence(path), ""
    mode = int(path.get("mode", "0"), 8)
    fix: Optional[Remedy] = Remedy("path_owner", {"path": path["path"], "kind": path["kind"], "roles": path["roles"]})
    if path["type"] == "missing":
        problem = path.get("absence", MISSING)
        advice = f"If it belongs on another file system, mount that. Otherwise create it for {user}, with mode 0755."
    elif (path["type"] == "directory") != is_directory:
        problem, fix = ("is not a directory" if is_directory else "is a directory"), None
        advice = "Move it out of the way, or correct the setting."
    elif not path["usable"]:
        problem = f"is {_state(path)}, so {user} cannot write to it"
    elif instance.personal:
        return None
    elif "EXECUTE" in path["roles"] and path["uid"] != account["uid"]:
        problem = f"is {_state(path)}, but must belong to {user}"
        if mode == 0o1777 and (instance.version or ()) < (24, 4):
            severity = WARNING
            consequence = "This version puts up with that. From 24.4 on, the startd offers no usable slot."
    elif "EXECUTE" in path["roles"] and not mode & 0o001:
        problem, consequence = f"is {_state(path)}, so jobs cannot enter it", "Jobs that start on this node fail."
    elif "SPOOL" in path["roles"] and "SCHEDD" in path["daemons"] and not mode & 0o011:
        problem = f"is {_state(path)}, so users cannot enter it"
        consequence = (
            'Their tools fail with "Can\'t find address of local schedd", and spooled jobs cannot reach their files.'
        )
    else:
        return None
    if path["type"] != "missing" and _is_not_ours(path):
        fix = None
        advice = (
            f"Correct the setting, and leave {path['real_path']} as it is: a shared system directory or file is never "
            f"given to {user}."
        )
    return Finding(
        subject=path["path"],
        severity=severity,
        summary=f"{_label(path)} {problem}.",
        details=[consequence],
        advice=advice,
        fix=fix,
    )


def _is_not_ours(path: DaemonPath) -> bool:
    return is_shared(path["real_path"]) or is_the_systems(path["real_path"])


def _settings(instance: Instance, path: DaemonPath) -> List[str]:
    """The path's own, and the site's that it is made of: a file's default follows a wrong folder."""
    knob, config = Knob(*path["knob"]), instance.config(path["daemons"][0])
    macros = knob.macros if path["type"] == "missing" or _is_not_ours(path) else []
    parts = (part for part in map(config.knob, macros) if part and is_written_by_site(part))
    return list(dict.fromkeys(map(Knob.describe, (knob, *parts))))


def _label(path: DaemonPath) -> str:
    role = listing(path["roles"])
    return f"The folder of {role}, {path['path']}," if path["kind"] == "parent" else f"{role} {path['path']}"


def _state(path: Union[DaemonPath, OwnedPath]) -> str:
    return f"owned by {path['owner']} with mode {path['mode']}"


def _severity(path: DaemonPath) -> str:
    spare_spool = path["roles"] == ["SPOOL"] and path["daemons"] == ["MASTER"]
    return WARNING if spare_spool or set(path["roles"]) <= _RECORDS else CRITICAL


def _consequence(path: DaemonPath) -> str:
    daemons = listing(name.lower() for name in path["daemons"])
    if _severity(path) == WARNING:
        return "The daemons keep running, but lose what they would record there."
    if set(path["roles"]) <= _JOB_LOGS:
        return "Jobs that need it fail as they start."
    return f"The {daemons} cannot work without it, and may not survive the next start."
