"""The `negotiator_waits` section: the schedds that the negotiator gets nothing from, and what it is waiting for now."""

import re
from typing import Dict, Match, Set

from ...condor.addresses import daemon_key
from ...condor.daemons import NotAnswering, NotWaitedFor, daemons, loaded_config
from ...condor.instance import LiveInstance
from ...model.sections.jobs import CycleStep, NegotiatorLogSummary, NegotiatorWaits, ScheddFailure
from ...system.connections import unanswered_connections
from ...system.errors import CannotTell
from ..declaring import probe
from .log_reading import Log, read_summary

_LINE = re.compile(
    r" (?:(?P<finished>-+ Finished Negotiation Cycle)"
    r"|(?P<querying>Phase 1: )|Phase 2: |Prefetch summary|Request \d+\.\d+"
    r"|(?P<prefetching>Starting prefetch negotiation)"
    r"|Negotiating with \S+ at (?P<asked><[^>\s]*>)"
    r"|(?:Matched|Rejected) \d+\.\d+ \S+ (?P<answered><[^>\s]*>)"
    r"|attempt to connect to <[^>\s]*> failed: (?P<reason>[^(.\n]{1,100})"
    r"|Failed to connect to \S+ \((?P<unconnected><[^>\s]*>)"
    r"|Timeout when prefetching from (?P<silent><[^>\s]*>)"
    r"|(?P<ignored>Error: Ignoring submitter for this cycle))"
)


@probe(subset="jobs", daemon="NEGOTIATOR")
def collect(instance: LiveInstance) -> NegotiatorWaits:
    # Asked first, so that the log and the sockets show what kept it from answering.
    is_silent = _is_silent(instance)
    process = daemons(instance)["NEGOTIATOR"].process
    summary = read_summary(instance, "NEGOTIATOR", "NEGOTIATOR_LOG", summarise)
    if process is None or process.stopped:
        return {**summary, "failures": {}, "silent": False, "connecting": []}
    return {**summary, "silent": is_silent, "connecting": unanswered_connections(process.pid)}


def _is_silent(instance: LiveInstance) -> bool:
    try:
        loaded_config(instance, "NEGOTIATOR")
    except CannotTell as error:
        return isinstance(error, (NotAnswering, NotWaitedFor))
    return False


def summarise(text: str, now: float, time_format: str = "") -> NegotiatorLogSummary:
    log = Log(text, now, time_format)
    failures: Dict[str, ScheddFailure] = {}
    failed_in_cycle: Set[str] = set()
    asked, reason, last = "", "", None
    for last in _LINE.finditer(text):
        address = last["unconnected"] or last["silent"] or (last["ignored"] and asked)
        if address:
            key = daemon_key(address)
            failure = failures.setdefault(
                key, {"address": address, "cycles": 0, "no_connection": "", "line": "", "at": 0}
            )
            if key not in failed_in_cycle:
                failure["cycles"] += 1
                failure["no_connection"], log.lines[key] = "", last
            if last["unconnected"]:
                failure["no_connection"], log.lines[key] = reason or "it failed", last
            failed_in_cycle.add(key)
        elif last["answered"] and failures:
            failures.pop(daemon_key(last["answered"]), None)
            failed_in_cycle.discard(daemon_key(last["answered"]))
        elif last["finished"]:
            failures = {key: failures[key] for key in failed_in_cycle}
            failed_in_cycle, asked = set(), ""
        asked, reason = last["asked"] or asked, (last["reason"] or "").strip()
    for key, failure in failures.items():
        failure["at"] = log.time_of(log.lines[key]) or 0
    kept = log.most_recent(failures, lambda failure: failure["at"])
    return {"failures": kept, "step": _step(last, log) if last else {}, **log.extent()}


def _step(last: Match[str], log: Log) -> CycleStep:
    if last["asked"]:
        return {"waits_for": daemon_key(last["asked"]), "since": log.time_of(last) or 0}
    if last["prefetching"] or last["querying"]:
        return {"waits_for": "schedds" if last["prefetching"] else "collector", "since": log.time_of(last) or 0}
    return {}
