"""The answer for a machine. Why it is closed is the audit's own word."""

from ...module_utils.checks.config.site_settings import is_written_by_site, quoted
from ...module_utils.checks.jobs.closure_wording import advice_for, commands_for, explain, since_when
from ...module_utils.checks.jobs.cores import MachineAccount, account_of
from ...module_utils.checks.jobs.obstacles import KINDS
from ...module_utils.checks.jobs.pool_view import clock
from ...module_utils.checks.jobs.waiting_account import jobs_account
from ...module_utils.checks.views import Instance, Pool
from ...module_utils.model.findings import CRITICAL, INFO
from ...module_utils.model.policy import Policy
from ...module_utils.model.sections.capacity import BROKEN, SHUTTING_DOWN, STRANDED, Capacity
from ...module_utils.model.sections.waiting import Waiting
from ...module_utils.model.sections.why import PoolLookup
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import RUN, count, listing
from .answer import ADMINISTRATOR, NOTHING_TO_DO, Answer, quote_findings

# These keep a machine's ads from the collectors.
_OF_REACHING = ("collector.", "security.", "node.port", "config.unreadable")
# These say again that the machine is closed.
_OF_CLOSING = ("pool.no_capacity", "pool.closed_node")


def explain_machine(
    label: str, machine: str, node: Instance | None, pool: Pool | None, findings: list[Json], policy: Policy
) -> Answer:
    account = account_of(pool).get(machine) if pool and pool.optional(Capacity) else None
    problems = [finding for finding in findings if finding["severity"] != INFO]
    if pool and account:
        answer = _closed(label, account, pool) if _is_closed(account) else _open(label, account, pool, policy)
        problems = [finding for finding in problems if finding["check"] not in _OF_CLOSING]
    else:
        answer = _absent(label, node, pool)
        # A daemon that someone has stopped is no fault, but it is the cause.
        stopped = [finding for finding in findings if finding["check"] == "node.daemon_down"]
        problems = stopped or sorted(problems, key=lambda finding: not finding["check"].startswith(_OF_REACHING))
    if answer.state in ("free", "busy") and any(finding["severity"] == CRITICAL for finding in problems):
        answer = answer._replace(summary=f"{answer.summary} But it has a critical fault.")
    answer = answer.with_evidence(quote_findings(problems))
    is_explained = answer.state == "closed" and answer.reason not in (BROKEN, SHUTTING_DOWN)
    return answer.advised_by(problems[0]) if problems and not is_explained else answer


def _is_closed(account: MachineAccount) -> bool:
    """Cores that running jobs leave without memory do not close a machine."""
    is_full = account.busy.cores > 0 and all(closure["reason"] == STRANDED for closure in account.closures)
    has_none_to_use = not account.free.cores and not account.busy.cores
    return bool(account.closures) and not is_full and (not account.is_open or has_none_to_use)


def _cores(account: MachineAccount) -> str:
    closed = sum(part["amount"][0] for part in account.closed)
    parts = {"busy": account.busy.cores, "free": account.free.cores, "closed": closed}
    amounts = listing(f"{cores:g} {state}" for state, cores in parts.items() if cores)
    return f"Of its {sum(parts.values()):g} cores: {amounts}." if amounts else ""


def _jobs(account: MachineAccount, pool: Pool) -> list[str]:
    lookup = pool.optional(PoolLookup)
    seen = lookup.get("machines", {}).get(account.machine) if lookup and account.busy.cores else None
    if not seen or not seen["users"]:
        return []
    users = listing(f"{count(jobs, 'job')} of {user}" for user, jobs in sorted(seen["users"].items()))
    return [f"It runs {users}, such as {listing(seen['jobs'][:3])}."]


def _closed(label: str, account: MachineAccount, pool: Pool) -> Answer:
    closure = account.closures[0]
    cause, *sources = explain(account, closure)
    others = [explain(account, other)[0] for other in account.closures[1:3]]
    advice = "It opens again by itself." if closure["passes"] else advice_for(account, closure)
    answer = Answer("closed", closure["reason"], f"{label} is closed, and takes no new jobs. {cause}")
    evidence = [*sources, *since_when(account, closure, clock(pool)), *others, _cores(account), *_jobs(account, pool)]
    who, command = "" if closure["passes"] else ADMINISTRATOR, "".join(commands_for(account, closure)[:1])
    return answer.with_evidence(evidence)._replace(who=who, advice=advice, command=command.removeprefix(RUN))


def _open(label: str, account: MachineAccount, pool: Pool, policy: Policy) -> Answer:
    closed = [f"Some are closed. {explain(account, closure)[0]}" for closure in account.closures[:2]]
    if not account.free.cores:
        answer = Answer("busy", "busy", f"{label} is busy. {_cores(account)}", advice=NOTHING_TO_DO)
        return answer.with_evidence([*_jobs(account, pool), *closed])
    starts = account.node.config("STARTD").matching(r"(?:SLOT_TYPE_\d+_)?START") if account.node else []
    policies = [f"Jobs must meet {quoted(knob)}" for knob in starts if is_written_by_site(knob)]
    answer = Answer("free", "free", f"{label} is open, and has room for jobs. {_cores(account)}")
    return answer.with_evidence(
        [*_jobs(account, pool), *closed, *policies[:3], *_demand(pool, policy, not account.busy.cores)]
    )


def _demand(pool: Pool, policy: Policy, is_empty: bool) -> list[str]:
    """Why the idle jobs do not take its free cores."""
    account = jobs_account(pool, policy)
    if account is None:
        return [f"Whether jobs are waiting could not be told: {pool.why_missing(Waiting)}."]
    lines = [
        f"{count(entry['jobs'], 'idle job')}, such as {entry['host']}:{entry['example']} ({entry['reason']}): "
        f"{entry['detail']}"
        for entry in account["waiting"][:3]
    ]
    if is_empty and any(entry["detail"] == KINDS["busy"].detail for entry in account["waiting"][:3]):
        lines.append("This machine is empty, so it is not one of those. To see why, ask about the job with medic_job.")
    return lines or ["No idle job was seen in the pool."]


def _absent(label: str, node: Instance | None, pool: Pool | None) -> Answer:
    if node and node.daemon_list and "STARTD" not in node.daemon_list:
        summary = f"{label} has no slots, because it is no execute node: it runs {listing(node.daemon_list)}."
        return Answer("absent", "no_startd", summary, advice="To run jobs here, add STARTD to DAEMON_LIST.")
    advice = "Start HTCondor on it, and see that it reaches the collectors."
    if not pool or not pool.optional(Capacity):
        why_not = pool.why_missing(Capacity) if pool else "its configuration names no collector that could be asked"
        summary = f"Whether the pool knows {label} could not be told: {why_not}."
        return Answer("absent", "not_examined", summary, [], ADMINISTRATOR, advice)
    summary = f"{label} is absent: the collectors of {pool.name} have no slot of it, so it gets no jobs."
    return Answer("absent", "not_advertised", summary, [], ADMINISTRATOR, advice)
