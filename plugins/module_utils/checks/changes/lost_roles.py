"""Edits that quietly take something away. Each would be a site's own choice, had it been so all along."""

from typing import Iterator, Optional

from ...condor.config import Knob, plain_name
from ...model.findings import WARNING, Finding
from ...model.policy import Policy
from ...model.sections.blame import UnopenedPaths
from ...model.typed import POOL
from ...model.wording import date_and_time, listing
from ..config.site_settings import quoted
from ..declaring import rule
from ..views import Instance, Pool
from .change import TELLING, Change
from .recent import SECTIONS_OF_CHANGES, RecentChanges
from .settings import edited_knob


@rule("job.wrong_domain", per=POOL, uses=["unopened_paths", *SECTIONS_OF_CHANGES])
def left_the_uid_domain(pool: Pool, policy: Policy) -> Iterator[Finding]:
    """The jobs run, so nothing fails until one needs its owner's files. The check's first rule then says more."""
    unopened = pool.optional(UnopenedPaths)
    if unopened and any(path["denied"] for path in unopened["paths"]):
        return
    changes = RecentChanges([pool], policy)
    for daemon, other in (("STARTD", "SCHEDD"), ("SCHEDD", "STARTD")):
        others = pool.running(other)
        theirs = {_domain(each, other) for each in others}
        for member in (member for member in pool.running(daemon) if others and _domain(member, daemon) not in theirs):
            knob = edited_knob(member, daemon, "UID_DOMAIN")
            change = _telling(changes, member, knob) if knob else None
            if knob and change:
                whose = "Jobs here" if daemon == "STARTD" else "This access point's jobs"
                yield Finding(
                    host=member.host.name,
                    instance=member.name,
                    subject="UID_DOMAIN",
                    cause="left the domain",
                    severity=WARNING,
                    summary=f"{whose} run under a stranger's account, such as nobody, because of UID_DOMAIN. Its file "
                    f"was written at {date_and_time(change.time)}.",
                    details=[quoted(knob), f"The pool's {other.lower()}s have {listing(sorted(theirs))}."],
                    evidence=knob.evidence(),
                    advice="If jobs should run as their owners, give the hosts one UID_DOMAIN and run condor_reconfig.",
                    symptom_of=[member.tag("named", "UID_DOMAIN")],
                )


@rule("pool.missing_node", per=POOL, uses=SECTIONS_OF_CHANGES)
def left_without_daemons(pool: Pool, policy: Policy) -> Iterator[Finding]:
    changes = RecentChanges([pool], policy)
    for member in (member for member in pool.members if set(member.daemon_list) <= {"MASTER", "SHARED_PORT"}):
        knob = edited_knob(member, "MASTER", "DAEMON_LIST")
        change = _telling(changes, member, knob) if knob and knob.file != member.config_path else None
        if knob and change:
            yield Finding(
                host=member.host.name,
                instance=member.name,
                subject="DAEMON_LIST",
                severity=WARNING,
                summary="DAEMON_LIST leaves the master nothing to run. Its file was written at "
                f"{date_and_time(change.time)}.",
                details=[quoted(knob)],
                evidence=knob.evidence(),
                advice="Unless this host is being retired, list its daemons again and run condor_reconfig.",
                symptom_of=[member.tag("is-down", "MASTER"), member.tag("named", "DAEMON_LIST")],
            )


def _domain(member: Instance, daemon: str) -> str:
    return member.config(daemon).value("UID_DOMAIN", member.machine).lower()


def _telling(changes: RecentChanges, member: Instance, knob: Knob) -> Optional[Change]:
    own = (change for change in changes.of(member.whole) if plain_name(change.name) == plain_name(knob.name))
    return next((change for change in own if change.weight >= TELLING), None)
