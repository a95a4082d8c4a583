"""Security settings that shut an access point's own users out. They are read from the files, before anyone tries."""

import fnmatch
import re
from typing import Iterator, List, Tuple, Union

from ...condor.config import Knob, plain_name, split_list
from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.redaction import REMOVED
from ...model.sections.waiting import Waiting
from ...model.sections.workloads import Workloads
from ...model.typed import POOL
from ...model.wording import listing
from ..changes.change import TELLING
from ..changes.recent import SECTIONS_OF_CHANGES, RecentChanges
from ..config.site_settings import about_setting, quoted
from ..declaring import rule
from ..jobs.pool_view import member_running, schedd_ads
from ..jobs.unqueued_since_change import has_taken_no_job
from ..jobs.workloads import workloads
from ..views import Instance, Pool
from .levels import (
    DAEMON_IDENTITY,
    is_host,
    level_setting,
    lists_that_imply,
    own_addresses,
    security_setting,
    users_and_hosts,
)
from .requirements import ban_on_authentication, clash_between, clash_within

_KEYED = ("ENCRYPTION", "INTEGRITY")
_WITHOUT_A_CREDENTIAL = {"FS", "FS_REMOTE", "MUNGE", "CLAIMTOBE"}
# Older schedds could authenticate a user later, within the conversation.
_SEEN_TO_INSIST = (23, 9)
_UNLESS_EMPTIED = "Unless this access point is being emptied, correct the setting and run condor_reconfig."

# What to report if one of these settings has just been changed.
_Suspect = Tuple[List[Knob], Union[Finding, Unknown]]


@rule("schedd.submit_fails", needs=["config"], daemon="SCHEDD")
def refuses_everyone(instance: Instance, policy: Policy) -> Iterator[Finding]:
    schedd, submit = instance.config("SCHEDD"), instance.config("SUBMIT")
    denial = level_setting(schedd, "DENY_{}", "WRITE")
    if denial and any(user in ("*", "*@*") and host == "*" for user, host in users_and_hosts(denial)):
        yield about_setting(denial, f"Nobody can submit here: {denial.name} denies everyone.", [], _UNLESS_EMPTIED)
    client, server = (submit, "CLIENT"), (schedd, "WRITE")
    # A schedd authenticates whoever writes to its queue, whatever its own setting says.
    clash = clash_within(submit) or clash_between(client, server) or clash_between(server, client, _KEYED)
    ban = ban_on_authentication(submit) if (instance.version or ()) >= _SEEN_TO_INSIST else None
    if clash:
        yield _forbidding(instance, clash.never, f"what {clash.required.name} requires", [quoted(clash.required)])
    elif ban:
        yield _forbidding(instance, ban, "the authentication that a schedd insists on", [])


def _forbidding(instance: Instance, knob: Knob, what: str, details: List[str]) -> Finding:
    summary = f"condor_submit fails here for everyone: {knob.name} forbids {what}."
    finding = about_setting(knob, summary, details, "Set it to OPTIONAL or more, and run condor_reconfig.")
    return finding._replace(symptom_of=[instance.tag("bad-value", plain_name(knob.name))])


@rule("schedd.submit_fails", per=POOL, uses=["workloads", "waiting", "dispatchers", "daemons", *SECTIONS_OF_CHANGES])
def shuts_out_since_change(pool: Pool, policy: Policy) -> Outcomes:
    """A schedd may take its jobs from elsewhere, so this counts only from a change until the next job gets in."""
    changes, ads = RecentChanges([pool], policy), schedd_ads(pool)
    for schedd in workloads(pool) if pool.optional(Workloads) and pool.optional(Waiting) else ():
        member = member_running(pool, "SCHEDD", schedd.machine, ads[schedd.name].get("MyAddress"))
        if not member or member.personal or any("JOB_ROUTER" in each.daemon_list for each in member.host.instances):
            continue
        suspects = [*_bad_lists(member), *_bad_methods(member)]
        telling = (change for change in changes.of(member.whole) if change.weight >= TELLING) if suspects else ()
        untried = {change.name for change in telling if has_taken_no_job(pool, schedd, change.time)}
        yield from (outcome for knobs, outcome in suspects if any(knob.name in untried for knob in knobs))


def _bad_lists(instance: Instance) -> Iterator[_Suspect]:
    config = instance.config("SCHEDD")
    allow, domain = level_setting(config, "ALLOW_{}", "WRITE"), config.knob("UID_DOMAIN")
    if not allow or not domain or REMOVED in allow.value:
        return
    entries = [entry for entry in users_and_hosts(allow) if not re.fullmatch(DAEMON_IDENTITY, entry[0])]
    # An administrator who is named is no stand-in for the users, but a pattern may be.
    greater = lists_that_imply(config, "WRITE")
    entries += (entry for knob in greater for entry in users_and_hosts(knob) if "*" in entry[0].partition("@")[0])
    hosts = [host for user, host in entries if fnmatch.fnmatch(domain.value.lower(), _domain_in(user))]
    if not hosts:
        summary = f"{allow.name} lets no user of this host submit: none of its entries fits NAME@{domain.value}."
        finding = about_setting(allow, summary, [quoted(domain)], _UNLESS_EMPTIED)
        yield [allow, domain], finding._replace(host=instance.host.name, instance=instance.name, severity=WARNING)
    elif not any(_may_be_this_host(instance, host) for host in hosts):
        yield [allow], _untried(instance, f"{allow.name} lets users in from this host only if it names an alias of it")


def _domain_in(user: str) -> str:
    return user.lower().partition("@")[2] or "*"


def _may_be_this_host(instance: Instance, pattern: str) -> bool:
    is_a_netgroup = pattern.startswith("+")
    return is_a_netgroup or any(is_host(instance, pattern.lower(), address) for address in own_addresses(instance))


def _bad_methods(instance: Instance) -> Iterator[_Suspect]:
    ends = ((instance.config("SUBMIT"), "CLIENT"), (instance.config("SCHEDD"), "WRITE"))
    lists = [security_setting(config, level, "AUTHENTICATION_METHODS") for config, level in ends]
    # The default has FS, and a value that is withheld may.
    offers = (split_list(knob.value.upper()) if knob and REMOVED not in knob.value else ["FS"] for knob in lists)
    if not _WITHOUT_A_CREDENTIAL.intersection(*offers):
        knobs = list(filter(None, lists))
        names = listing(dict.fromkeys(knob.name for knob in knobs))
        yield knobs, _untried(instance, f"by {names}, users need a token or another credential of their own")


def _untried(instance: Instance, doubt: str) -> Unknown:
    return Unknown(f"{doubt}, and no job has started since that was changed: submit one as a user", instance.host.name)
