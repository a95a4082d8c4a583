"""Does the pool take work, and has a closed node been forgotten?"""

from typing import Dict, Iterator, List, Optional

from ...model.findings import CRITICAL, INFO, WARNING, Finding
from ...model.policy import Policy, threshold
from ...model.sections import capacity
from ...model.sections.capacity import ClosedPart, Closure
from ...model.sections.node import OFF
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ..config.site_settings import quoted
from ..declaring import check
from ..node.daemon_down import daemon_down
from ..node.turned_off import switch_of
from ..views import Instance, Pool
from .broken_slots import OF_BROKEN_SLOTS
from .closure_wording import (
    advice_for,
    closed_since,
    commands_for,
    explain,
    is_set_in_files,
    is_unmatchable,
    since_when,
)
from .cores import STALE, MachineAccount, account_of, hosts_without_a_daemon, startds_of
from .pool_view import clock
from .start_sources import clause_knobs, publishers

FORGOTTEN_AFTER = threshold("closed_after", 86400, "Seconds after which a drained or self-closed node is a warning.")
_IF_MEANT = "If it is meant to be closed, name it in medic_maintenance."


def no_work_tag(pool: Pool) -> str:
    """For findings that follow from a pool that takes no work at all."""
    return f"{pool.name}/no-work"


def closed_tag(host: str) -> str:
    return f"{host}/closed"


@check(
    "pool.no_capacity",
    severity=CRITICAL,
    per=POOL,
    needs=["capacity"],
    uses=["daemon_ads", "daemons", "collectors", "negotiator_waits", "start_inputs"],
    finds="A pool whose execute nodes are all stopped, all lack STARTD in DAEMON_LIST, or all take no work for a "
    "reason that will not pass by itself, whether or not a job waits. A warning while jobs still run on nodes that may "
    "open again once they are empty.",
    silent_on="A full pool; one open node; desktops in use; a START that admits only some jobs; condor_defrag; "
    "sleeping machines; a CE; a glidein or cloud pool that has no slots just now.",
    advice="Open or start the execute nodes.",
)
def no_capacity(pool: Pool, policy: Policy) -> Iterator[Finding]:
    findings = _without_capacity(pool, policy)
    tags = [no_work_tag(pool)]
    for finding in findings:
        yield finding._replace(explains=[*finding.explains, *tags, closed_tag(finding.host)])
    # A run of the servers alone must not look healthy. Where the nodes are in it too, this is their symptom.
    servers = pool.running("COLLECTOR") or pool.running("SCHEDD")
    if findings and servers and not startds_of(pool) and account_of(pool):
        summary = f"The pool takes no work: its {count(len(findings), 'execute node')} cannot start a job."
        host, severity = servers[0].host.name, findings[0].severity
        yield Finding("capacity", summary, findings[0].details, severity=severity, host=host, symptom_of=tags)


def _without_capacity(pool: Pool, policy: Policy) -> List[Finding]:
    """One for each execute node, or none if any of them takes work or will again."""
    accounts = account_of(pool)
    if any(account.is_open or _will_open(pool, account) for account in accounts.values()):
        return []
    stopped: Dict[str, Finding] = {}
    for machine, startds in startds_of(pool).items():
        account = accounts.get(machine)
        if account is None or account.closures[0].get("remark") == STALE:
            faults = [_why_stopped(startd, policy) for startd in startds]
            if faults[0] is None or not all(faults):
                return []
            stopped[machine] = _stopped(startds[0], faults[0])
    if not accounts:
        stopped.update((node.machine, _not_listed(node)) for node in hosts_without_a_daemon(pool))
    closed = [_shut(pool, account) for machine, account in accounts.items() if machine not in stopped]
    nodes = len(stopped) + len(closed)
    which = "its only execute node is" if nodes == 1 else f"all its {nodes:,} execute nodes are"
    how = " or ".join(word for word, found in (("closed", closed), ("stopped", stopped)) if found)
    summary = f"The pool has no slot that takes work: {which} {how}."
    return [finding._replace(summary=summary) for finding in (*closed, *stopped.values())]


def _will_open(pool: Pool, account: MachineAccount) -> bool:
    """What should pass is not waited for without end. Only the Owner state tells how long START has been false."""

    def is_overdue(closure: Closure) -> bool:
        is_dated = "clause" in closure and not account.advertised.get("pilot")
        return is_dated and clock(pool) - (closure["since"] or clock(pool)) >= capacity.LONGEST_USE

    return any(closure["passes"] and not is_overdue(closure) for closure in account.closures)


def _why_stopped(node: Instance, policy: Policy) -> Optional[Finding]:
    """None for a startd that runs, or that is between two runs."""
    if not any(daemon["name"] == "STARTD" and daemon["pid"] is None for daemon in node.daemons):
        return None
    return next((fault for fault in daemon_down(node, policy) if isinstance(fault, Finding) and _stops(fault)), None)


def _stops(fault: Finding) -> bool:
    return fault.subject in ("MASTER", "STARTD", "SHARED_PORT")


def _stopped(node: Instance, fault: Finding) -> Finding:
    """A crash is the cause, and has a fix. That somebody stopped a daemon is a fault only in this light."""
    on_purpose = fault.severity == INFO
    return Finding(
        host=node.host.name,
        subject="stopped",
        summary="",
        details=[fault.summary, *fault.details],
        evidence={"machine": node.machine, "reason": "stopped"},
        advice=fault.advice,
        explains=[node.tag("down", fault.subject)] if on_purpose else [],
        symptom_of=[] if on_purpose else [node.tag("is-down", "STARTD")],
    )


def _not_listed(node: Instance) -> Finding:
    knob = node.config().knob("DAEMON_LIST")
    return Finding(
        host=node.host.name,
        subject="DAEMON_LIST",
        summary="",
        details=["STARTD is not in DAEMON_LIST, so its master starts no startd.", *([quoted(knob)] if knob else [])],
        evidence={"machine": node.machine, "reason": "stopped", **(knob.evidence() if knob else {})},
        advice="Add STARTD, as in DAEMON_LIST = $(DAEMON_LIST) STARTD, then run condor_reconfig there.",
    )


def _shut(pool: Pool, account: MachineAccount) -> Finding:
    closure = account.closures[0]
    # An ad does not say whether a drain will resume, or a shutdown is a restart.
    is_emptying = closure["reason"] in (capacity.DRAINING, capacity.SHUTTING_DOWN) and account.busy.cores > 0
    is_switched_off = account.node is not None and switch_of(account.node)["state"] == OFF
    return _about(pool, account, closure)._replace(
        severity=WARNING if is_emptying and not is_switched_off else CRITICAL
    )


def _about(pool: Pool, account: MachineAccount, closure: Closure) -> Finding:
    node, clause = account.node, closure.get("clause")
    knobs = clause_knobs(node, clause) if node and clause else []
    values = clause["values"] if clause else {}
    cron_jobs = [job["name"] for name in values for job in publishers(node, name)] if node else []
    evidence = {"machine": account.machine, "reason": closure["reason"]}
    in_detail = {"clause": clause["text"], "values": values, "cron_jobs": cron_jobs} if clause else {}
    # Where nothing was published, a cron job that cannot run is the cause.
    is_unpublished = "undefined" in values.values()
    return Finding(
        host=account.host,
        subject=clause["through"][0] if clause and clause["through"] else closure["reason"],
        cause=clause["text"] if clause else closure["reason"],
        summary="",
        details=[
            *explain(account, closure),
            *since_when(account, closure, clock(pool)),
            *commands_for(account, closure),
        ],
        evidence={**evidence, **in_detail, **(knobs[-1].evidence() if knobs else {})},
        advice=advice_for(account, closure),
        quotes=[OF_BROKEN_SLOTS] if closure["reason"] == capacity.BROKEN and not is_unmatchable(closure) else [],
        symptom_of=[node.tag("cron-attributes")] if node and is_unpublished else [],
    )


@check(
    "pool.closed_node",
    severity=WARNING,
    per=POOL,
    needs=["capacity"],
    uses=["daemon_ads", "daemons", "collectors", "negotiator_waits", "start_inputs"],
    finds="A node that was drained more than a day ago, or that has closed itself and run no job for as long. One "
    "that closed itself since is `info`, and so is one that its settings have kept closed for a day. A node whose "
    "WithinResourceLimits is an error to the central manager is a warning at once, and so is one with a slot that has "
    "too little memory for any job.",
    silent_on="A recent drain; condor_defrag; a desktop in use; a START that admits only some jobs; a pilot; a node "
    "in quarantine, behind its gate or closed by maintain.yml, which have findings of their own.",
    advice=_IF_MEANT,
)
def closed_node(pool: Pool, policy: Policy) -> Iterator[Finding]:
    if _without_capacity(pool, policy):
        return
    for account in account_of(pool).values():
        too_small = next(filter(_is_too_small, account.closed), None)
        if too_small:
            yield _with_useless_slots(pool, account, too_small)
        elif account.closures and not account.is_open and not account.advertised.get("pilot"):
            finding = _forgotten(pool, account, policy.limit(FORGOTTEN_AFTER))
            if finding:
                yield finding._replace(advice=f"{finding.advice} {_IF_MEANT}", explains=[closed_tag(account.host)])


def _is_too_small(part: ClosedPart) -> bool:
    """An empty slot has all the memory that it will ever get."""
    closure = part["closure"]
    return closure["reason"] == capacity.STRANDED and closure.get("remark") == "memory" and not closure["passes"]


def _with_useless_slots(pool: Pool, account: MachineAccount, part: ClosedPart) -> Finding:
    return _about(pool, account, part["closure"])._replace(
        summary=f"{'Some' if account.is_open else 'The'} slots of this node are too small for any job.",
        advice="Correct MEMORY, RESERVED_MEMORY or the slot types, in which memory is in MiB or a share. Then run "
        "condor_restart -peaceful.",
        explains=[] if account.is_open else [closed_tag(account.host)],
    )


def _forgotten(pool: Pool, account: MachineAccount, after: float) -> Optional[Finding]:
    closure, now = account.closures[0], clock(pool)
    if any(other["passes"] for other in account.closures):
        return None
    since = closed_since(account, closure) or account.advertised.get("empty_since")
    is_old = bool(since and now - since >= after)
    if is_unmatchable(closure):
        summary, severity = "This node looks open, but the central manager can give it no job.", WARNING
    elif closure["reason"] == capacity.DRAINING and is_old:
        summary, severity = f"This node was drained more than {duration(after)} ago, and is still closed.", WARNING
    elif is_set_in_files(account, closure) and is_old:
        summary, severity = f"This node's settings have kept it closed for more than {duration(after)}.", INFO
    elif closure["reason"] in (capacity.POLICY, capacity.STRANDED) and not is_set_in_files(account, closure):
        by = listing(closure["clause"]["values"]) if "clause" in closure else f"its lack of {closure.get('remark')}"
        summary = f"This node has closed itself{f', by {by}' if by else ''}, and takes no new jobs."
        severity = WARNING if is_old else INFO
    else:
        return None
    return _about(pool, account, closure)._replace(summary=summary, severity=severity)
