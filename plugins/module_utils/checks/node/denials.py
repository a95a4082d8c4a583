"""Whom do the daemons turn away? Most denials are the site's policy at work, or a stranger's try."""

import fnmatch
import re
from typing import Dict, Iterator, List, NamedTuple, Optional

from ...condor.config import Knob, split_list
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.timeline import Complaint, Complaints
from ...model.typed import POOL
from ...model.wording import listing
from ..declaring import rule
from ..security.levels import DAEMON_IDENTITY, is_host, own_addresses
from ..views import Instance, Pool
from .complaints import current, finding_of, recurs, speakers
from .named_settings import config_of

_DENIED = re.compile(r"PERMISSION DENIED to (.+?) from host (\S+) for (.*?), access level (\w+)(.*)")
_UNAUTHENTICATED = re.compile(r"DC_AUTHENTICATE: required authentication of (\S+) failed")
_NOBODY = r".*(?:@unmapped|@unmappeduser|^unauthenticated|^anonymous@).*"
_DAEMON_LEVELS = ("DAEMON", "NEGOTIATOR", "ADVERTISE_MASTER", "ADVERTISE_STARTD", "ADVERTISE_SCHEDD")
# With these a tool, the audit's too, asks what it may do.
_QUESTIONS = r"DC_SEC_QUERY|DC_NOP|CONFIG_VAL|QUERY_\w*PVT"
_MANY_USERS = 3
_RECENT_SECONDS = 3600


class Denial(NamedTuple):
    complaint: Complaint
    user: str
    address: str
    level: str
    # The setting that the daemon blames, if it blames one.
    name: str


@rule("node.complaint", needs=["complaints"], uses=["daemons"])
def denied_users(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """A user who is known to the host, and may not do what users are there to do."""
    of_users = (each for each in _denials(instance) if not re.fullmatch(f"{_NOBODY}|{DAEMON_IDENTITY}", each.user))
    at_work = (each for each in of_users if each.level in ("READ", "WRITE") and _is_schedd(instance, each.complaint))
    for name, group in _by_setting(at_work).items():
        users, knob = sorted({each.user for each in group}), _knob(instance, group[0])
        local = [each for each in group if each.address in own_addresses(instance)]
        admits_nobody = bool(knob) and any(_shuts_out_all(instance, knob, each) for each in local if knob)
        # Users soon stop trying, and the list is as it was.
        if not admits_nobody and not any(recurs(instance, each.complaint, 1, 0, _RECENT_SECONDS) for each in group):
            continue
        is_meant = name.startswith("DENY") or len(users) < _MANY_USERS
        said = [each.complaint for each in group]
        yield _finding(instance, name, said, knob)._replace(
            summary=f"{speakers(said)} denies {group[0].level} to {listing(users)}"
            + (f", and {name} shuts out every other user of this host too." if admits_nobody else f", by {name}."),
            severity=WARNING if admits_nobody or not is_meant else INFO,
            advice=f"If they should be let in, correct {name} and run condor_reconfig.",
            symptom_of=[instance.tag("named", name)] if admits_nobody else [],
        )


@rule("node.complaint", needs=["complaints"], uses=["daemons"])
def unknown_users(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """It may be one user's expired token. From elsewhere, it may be anyone."""
    for complaint in current(instance):
        found = _UNAUTHENTICATED.match(complaint["message"])
        is_local = found and found[1] in own_addresses(instance) and _is_schedd(instance, complaint)
        if is_local and recurs(instance, complaint, 1, 0, _RECENT_SECONDS):
            config = config_of(instance, complaint)
            knob = config.knob("SEC_WRITE_AUTHENTICATION_METHODS") or config.knob("SEC_DEFAULT_AUTHENTICATION_METHODS")
            yield finding_of(instance, knob.name if knob else "authentication", [complaint], knob)._replace(
                summary=f"{speakers([complaint])} could not authenticate someone on its own host.",
                severity=INFO,
                advice="If users cannot submit, give them a method that works. For local ones, that is FS.",
                symptom_of=[instance.tag("authentication"), instance.tag("absent")],
            )
            return


@rule("node.complaint", per=POOL, uses=["complaints", "daemons"])
def denied_daemons(pool: Pool, policy: Policy) -> Iterator[Finding]:
    """One of the pool's own hosts that another keeps turning away."""
    by_address = {address: member for member in pool.members for address in own_addresses(member)}
    for member in (member for member in pool.members if member.optional(Complaints)):
        of_daemons = (
            each
            for each in _denials(member)
            if re.fullmatch(DAEMON_IDENTITY, each.user) and each.level in (*_DAEMON_LEVELS, "WRITE")
            if each.address in by_address and _keeps_coming(member, each)
        )
        for name, group in _by_setting(of_daemons).items():
            peers, said = [by_address[each.address] for each in group], [each.complaint for each in group]
            who = listing(sorted({peer.host.name for peer in peers}))
            yield _finding(member, name, said, _knob(member, group[0]))._replace(
                host=member.host.name,
                instance=member.name,
                cause=f"{name} for daemons",
                summary=f"{speakers(said)} denies {group[0].level} to the daemons of {who}, by {name}.",
                advice=f"If they belong to this pool, correct {name} and run condor_reconfig.",
                symptom_of=[member.tag("named", name), *(peer.tag("absent") for peer in peers)],
            )


def _finding(instance: Instance, name: str, said: List[Complaint], knob: Optional[Knob]) -> Finding:
    finding = finding_of(instance, name, said, knob)
    if knob:
        return finding
    unset = {"knob": name, "is_set": False}
    return finding._replace(details=[f"{name} is not set.", *finding.details], evidence={**finding.evidence, **unset})


def _keeps_coming(instance: Instance, denial: Denial) -> bool:
    """A daemon sends its ad every five minutes. Other commands may be an administrator's single try."""
    is_update = "(UPDATE_" in denial.complaint["message"]
    return recurs(instance, denial.complaint, 1, 0, 330) if is_update else recurs(instance, denial.complaint, 2, 1, 120)


def _denials(instance: Instance) -> Iterator[Denial]:
    for complaint in current(instance):
        found = _DENIED.match(complaint["message"])
        is_in_window = complaint["last"] >= instance.section(Complaints)["since"]
        if found and is_in_window and not re.search(_QUESTIONS, found[3]):
            user, address, _, level, reason = found.groups()
            yield Denial(complaint, user, address, level, _blamed(instance, complaint, level, reason))


def _blamed(instance: Instance, complaint: Complaint, level: str, reason: str) -> str:
    """After the first denial a daemon answers from memory, and no longer says by which list."""
    config = config_of(instance, complaint)
    is_listed = "denies" in reason or "deny list" in reason.lower()
    user = _DENIED.sub(r"\1", complaint["message"])
    if "cached result" in reason:
        is_listed = any(fnmatch.fnmatch(user, entry.partition("/")[0]) for entry in config.items(f"DENY_{level}"))
    kind = "DENY" if is_listed else "ALLOW"
    # The levels for advertising fall back on DAEMON.
    names = [f"{kind}_{each}{end}" for each in (level, "DAEMON") for end in (f"_{config.subsystem}", "")]
    names = names if level.startswith("ADVERTISE") else names[:2]
    return next((name for name in names if config.knob(name)), f"{kind}_{level}")


def _by_setting(denials: Iterator[Denial]) -> Dict[str, List[Denial]]:
    groups: Dict[str, List[Denial]] = {}
    for denial in denials:
        groups.setdefault(denial.name, []).append(denial)
    return groups


def _knob(instance: Instance, denial: Denial) -> Optional[Knob]:
    return config_of(instance, denial.complaint).knob(denial.name)


def _is_schedd(instance: Instance, complaint: Complaint) -> bool:
    return config_of(instance, complaint).subsystem == "SCHEDD"


def _shuts_out_all(instance: Instance, knob: Knob, denial: Denial) -> bool:
    """Whether it would deny a user of any name. A list that names some of the users is the site's choice."""
    domain = denial.user.partition("@")[2]

    def covers(entry: str, any_name: bool) -> bool:
        user, _, host = entry.partition("/") if "@" in entry or entry.startswith("*/") else ("*", "", entry)
        name, _, users_domain = user.partition("@")
        is_named = name == "*" if any_name else not re.fullmatch(DAEMON_IDENTITY, name)
        return is_named and fnmatch.fnmatch(domain, users_domain or "*") and is_host(instance, host, denial.address)

    entries = split_list(knob.value.lower())
    if denial.name.startswith("DENY"):
        return any(covers(entry, any_name=True) for entry in entries)
    # A netgroup, or a value that is withheld, may hold anyone.
    return not any(entry.startswith(("+", "<")) or covers(entry, any_name=False) for entry in entries)
