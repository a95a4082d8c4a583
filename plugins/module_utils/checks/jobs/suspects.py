"""What the hosts' logs point at. The pool's probes look these up, and leave the other jobs and machines out."""

from typing import Dict

from ...model.job_thresholds import BLACK_HOLE_WINDOW, CLAIM_GRACE, QUICK_FAILURE
from ...model.policy import Policy
from ...model.sections.hints import NodeAtWork, Suspects
from ...model.sections.jobs import MatchLog, RoosterLog, ScheddLog
from ...model.sections.repairs import Repairs
from ...model.sections.waiting import Starters
from ..views import Instance, Pool
from .pool_view import sections_of


def suspects(pool: Pool, policy: Policy) -> Suspects:
    match_logs, schedd_logs = sections_of(pool, MatchLog), sections_of(pool, ScheddLog)
    matched_offline = [matches for _, log in match_logs for matches in log["sleepers"].items()]
    called = {machine for _, log in sections_of(pool, RoosterLog) for machine in log["sleepers"]}
    failures = [failure for _, log in schedd_logs for failure in log["claim_failures"].items()]
    claims = [(job, machine) for machine, failure in failures for job in failure["jobs"]]
    matches = [
        (member.now - match["latest"][-1], match) for member, log in match_logs for match in reversed(log["matches"])
    ]
    claims += [(match["job"], match["machine"]) for age, match in matches if age > policy.limit(CLAIM_GRACE)]
    offered = {job for _, logged in matched_offline for _, job, _ in logged["jobs"]}
    return {
        "sleepers": sorted(called | {machine for machine, _ in matched_offline}),
        "claims": claims,
        "negotiators": [
            {"Name": member.machine, "MyAddress": daemon["address"]}
            for member in pool.running("NEGOTIATOR")
            for daemon in member.daemons
            if daemon["name"] == "NEGOTIATOR" and daemon["pid"]
        ],
        "jobs": sorted({job for job, _ in claims} | {match["job"] for _, match in matches} | offered),
        "released": [
            (member.machine, section["released_at"])
            for member, section in sections_of(pool, Repairs)
            if section.get("released_at")
        ],
        "bounces": [
            {**bounce, "access_point": member.machine, "schedd_address": _among_several(member)}
            for member, log in schedd_logs
            for bounce in log["bounces"]
            if bounce["seconds"] <= policy.limit(QUICK_FAILURE)
            and member.now - bounce["at"] <= policy.limit(BLACK_HOLE_WINDOW)
        ],
    }


def starters(pool: Pool) -> Dict[str, NodeAtWork]:
    return {member.machine: {**section, "at": member.now} for member, section in sections_of(pool, Starters)}


def _among_several(member: Instance) -> str:
    own = (daemon["address"] for daemon in member.daemons if daemon["name"] == "SCHEDD")
    return next(own, "") if member.whole.subsystems else ""
