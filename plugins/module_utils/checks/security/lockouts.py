"""Security settings that shut an access point's own users out. They are read from the files, before anyone tries."""

import fnmatch
import re
from typing import Iterator, List, Optional

from ...condor.config import Config, Knob, plain_name, split_list
from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.redaction import REMOVED
from ...model.sections.workloads import Workloads
from ...model.typed import POOL
from ..changes.change import TELLING
from ..changes.recent import SECTIONS_OF_CHANGES, RecentChanges
from ..config.site_settings import about_setting, quoted
from ..declaring import rule
from ..jobs.workloads import workloads
from ..views import Instance, Pool
from .levels import DAEMON_IDENTITY, IMPLIED_BY, level_setting, users_and_hosts
from .requirements import ban_on_authentication, clash_between, clash_within

_METHODS = "SEC_{}_AUTHENTICATION_METHODS"
_KEYED = ("ENCRYPTION", "INTEGRITY")
_WITHOUT_A_CREDENTIAL = {"FS", "FS_REMOTE", "MUNGE", "CLAIMTOBE"}
# Older schedds could authenticate a user later, within the conversation.
_SEEN_TO_INSIST = (23, 9)
_UNLESS_EMPTIED = "Unless this access point is being emptied, correct the setting and run condor_reconfig."


@rule("schedd.submit_fails", needs=["config"], daemon="SCHEDD")
def refuses_everyone(instance: Instance, policy: Policy) -> Iterator[Finding]:
    schedd, submit = instance.config("SCHEDD"), _of_condor_submit(instance)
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


@rule("schedd.submit_fails", per=POOL, uses=["workloads", "dispatchers", *SECTIONS_OF_CHANGES])
def shuts_out_since_change(pool: Pool, policy: Policy) -> Outcomes:
    """A schedd may take its jobs from elsewhere, so this counts only from a change until the next job gets in."""
    changes = RecentChanges([pool], policy)
    for member in (member for member in pool.running("SCHEDD") if not member.personal):
        allow, methods = _list_without_users(member), _methods_that_need_a_credential(member)
        if not (allow or methods) or any("JOB_ROUTER" in each.daemon_list for each in member.host.instances):
            continue
        telling = (change for change in changes.of(member.whole) if change.weight >= TELLING)
        untried = {change.name for change in telling if not _has_taken_a_job(pool, member, change.time)}
        domain = member.config("SCHEDD").knob("UID_DOMAIN")
        if allow and domain and not untried.isdisjoint([allow.name, domain.name]):
            summary = f"{allow.name} lets no user of this host submit: none of its entries fits NAME@{domain.value}."
            finding = about_setting(allow, summary, [quoted(domain)], _UNLESS_EMPTIED)
            yield finding._replace(host=member.host.name, instance=member.name, severity=WARNING)
        for knob in [knob for knob in methods if knob.name in untried][:1]:
            yield Unknown(
                f"no job has got in since {knob.name} was changed, and users now need a token or another credential "
                "of their own: submit one as a user, or run smoke.yml",
                member.host.name,
            )


def _of_condor_submit(instance: Instance) -> Config:
    return Config(instance.config(), "SUBMIT")


def _list_without_users(instance: Instance) -> Optional[Knob]:
    """The hosts in it are not judged, since any name may be an alias of this one."""
    config = instance.config("SCHEDD")
    allow, domain = level_setting(config, "ALLOW_{}", "WRITE"), config.value("UID_DOMAIN").lower()
    greater = [level_setting(config, "ALLOW_{}", level) for level in IMPLIED_BY["WRITE"]]
    if not allow or REMOVED in allow.value:
        return None
    users = [user for user, _ in users_and_hosts(allow) if not re.fullmatch(DAEMON_IDENTITY, user)]
    # An administrator who is named is no stand-in for the users, but a pattern may be.
    users += (user for knob in greater for user, _ in users_and_hosts(knob) if "*" in user.partition("@")[0])
    return None if any(fnmatch.fnmatchcase(domain, user.lower().partition("@")[2] or "*") for user in users) else allow


def _methods_that_need_a_credential(instance: Instance) -> List[Knob]:
    """The lists of condor_submit and the schedd, if they share no method that every account has. The default has FS."""
    ends = ((_of_condor_submit(instance), "CLIENT"), (instance.config("SCHEDD"), "WRITE"))
    lists = [level_setting(config, _METHODS, level) for config, level in ends]
    offers = (split_list(knob.value.upper()) if knob and REMOVED not in knob.value else ["FS"] for knob in lists)
    return [] if _WITHOUT_A_CREDENTIAL.intersection(*offers) else list(filter(None, lists))


def _has_taken_a_job(pool: Pool, member: Instance, since: float) -> bool:
    schedds = (each for each in workloads(pool) if each.machine == member.machine) if pool.optional(Workloads) else ()
    groups = (group for schedd in schedds for group in schedd.workload.get("outcomes", []))
    return any(attempt["began"] >= since for group in groups for attempt in group["attempts"])
