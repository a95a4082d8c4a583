"""Collectors that a daemon has blacklisted, after a query to one of several timed out. It then sends them no ads."""

from typing import List, NamedTuple, Optional

from ...condor.addresses import DEFAULT_PORT, parse_endpoint
from ...model.sections.collector import Link
from ...model.sections.node import DaemonStatus
from ..views import Instance


class Blacklisting(NamedTuple):
    # None where the line that began it is no longer in the end of the log.
    until: Optional[float]
    lines: List[str]


def blacklisting_of(instance: Instance, daemon: DaemonStatus, link: Link, interval: float) -> Optional[Blacklisting]:
    """It lives in the daemon's memory, so a restart ends it and a reconfig does not."""
    events = [
        event
        for event in instance.log_events
        if event["kind"] in ("collector_avoided", "update_skipped")
        and event.get("daemon") == daemon["name"]
        and (event["time"] or 0) >= int(daemon["started"] or 0)
        and _is_about(instance, event["address"], link)
    ]
    began = [event for event in events if event["kind"] == "collector_avoided"][-1:]
    skipped = [event for event in events if event["kind"] == "update_skipped"][-1:]
    until = (began[0]["time"] or 0) + int(began[0]["seconds"]) if began else None
    # When it is over, the ad is missing until the next update.
    has_just_skipped = any(instance.now - (event["time"] or 0) <= 2 * interval for event in skipped)
    if not has_just_skipped and (until or 0) < instance.now:
        return None
    return Blacklisting(until, [event["line"] for event in began + skipped])


def _is_about(instance: Instance, address: str, link: Link) -> bool:
    logged = parse_endpoint(address)
    listed = parse_endpoint(link["entry"], int(instance.config().number("COLLECTOR_PORT", DEFAULT_PORT)))
    same_host = logged.host in (*link["addresses"], listed.host) or f"alias={listed.host}" in logged.options.split("&")
    return same_host and logged.port == listed.port and listed.socket_name in ("", logged.socket_name)
