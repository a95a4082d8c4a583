"""What the hosts' logs point at. The pool's probes look these up, and leave the other jobs and machines out."""

from ...model.job_thresholds import BLACK_HOLE_WINDOW, CLAIM_GRACE, QUICK_FAILURE
from ...model.policy import Policy
from ...model.sections.jobs import MatchLog, RoosterLog, ScheddLog
from ...model.sections.node import Daemons
from ...model.sections.repairs import Repairs
from ...model.snapshot import Json
from ..views import Pool
from .pool_view import logs_of


def suspects(pool: Pool, policy: Policy) -> Json:
    match_logs, schedd_logs = logs_of(pool, MatchLog), logs_of(pool, ScheddLog)
    sleepers = [each for _, log in match_logs + logs_of(pool, RoosterLog) for each in log["sleepers"].items()]
    claims = [
        [job, machine]
        for _, log in schedd_logs
        for machine, failure in log["claim_failures"].items()
        for job in failure["jobs"]
    ]
    matches = [(member.now, match) for member, log in match_logs for match in reversed(log["matches"])]
    claims += [
        [match["job"], match["machine"]]
        for now, match in matches
        if now - match["latest"][-1] > policy.limit(CLAIM_GRACE)
    ]
    offered = {job for _, each in sleepers for _, job, _ in each.get("jobs", [])} | {each["job"] for _, each in matches}
    return {
        "sleepers": sorted({machine for machine, _ in sleepers}),
        "claims": claims,
        "negotiators": [
            {"Name": member.machine, "MyAddress": daemon["address"]}
            for member in pool.running("NEGOTIATOR")
            for daemon in (member.optional(Daemons) or {}).get("daemons", [])
            if daemon["name"] == "NEGOTIATOR" and daemon["pid"]
        ],
        "jobs": sorted({job for job, _ in claims} | offered),
        "released": [
            [member.machine, section["released_at"]]
            for member, section in logs_of(pool, Repairs)
            if section.get("released_at")
        ],
        "bounces": [
            {**bounce, "access_point": member.machine}
            for member, log in schedd_logs
            for bounce in log["bounces"]
            if bounce["seconds"] <= policy.limit(QUICK_FAILURE)
            and member.now - bounce["at"] <= policy.limit(BLACK_HOLE_WINDOW)
        ],
    }
