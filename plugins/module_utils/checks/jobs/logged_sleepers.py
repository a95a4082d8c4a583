"""A machine that will not wake, as a saved MatchLog or NegotiatorLog shows it."""

from typing import Iterator

from ...model.findings import Finding
from ...model.job_thresholds import WAKE_GRACE
from ...model.policy import Policy
from ...model.sections.jobs import MatchLog
from ...model.wording import duration, listing
from ..declaring import rule
from ..views import Instance

# More than two of the negotiator's usual cycles without a match: the machine may have been up in between.
_PAUSE_SECONDS = 150


@rule("pool.wake_failure", uses=["match_log"])
def matched_while_offline(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """Only for saved logs. In a live pool, the machine's ad is the better witness."""
    log = None if instance.daemon_list else instance.optional(MatchLog)
    for machine, sleeper in (log or {}).get("sleepers", {}).items():
        since, until = sleeper["spells"][-1]
        for first, last in reversed(sleeper["spells"][:-1]):
            if since - last > _PAUSE_SECONDS:
                break
            since = first
        if until - since > policy.limit(WAKE_GRACE):
            jobs = [job for _, job, _ in sleeper["jobs"]]
            yield Finding(
                host=machine,
                subject=machine,
                cause="wake",
                summary=f"{machine} was matched while offline for {duration(until - since)}, and did not wake.",
                details=[f"Jobs matched to it: {listing(jobs)}.", sleeper["line"]],
                evidence={"machine": machine, "since": since, "until": until, "jobs": jobs},
            )
