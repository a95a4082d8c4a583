"""What a check says: a finding, with the fix that it offers, or that it could not tell."""

from typing import Any, Iterable, Mapping, NamedTuple, Optional, Sequence, Union

CRITICAL, WARNING, INFO = "critical", "warning", "info"
SEVERITIES = (CRITICAL, WARNING, INFO)
# In a finding's evidence and a fix's arguments: which daemon of DAEMON_LIST is meant, such as SCHEDD2.
SECOND_DAEMON = "second_daemon"


class Remedy(NamedTuple):
    """The fix for a finding. `host` and `instance` say where it runs, if not where the fault is."""

    name: str
    arguments: Mapping[str, Any] = {}
    host: str = ""
    instance: str = ""
    # Other hosts that must be audited for the finding to be seen again.
    witnesses: Sequence[str] = ()


class LogOf(NamedTuple):
    """A daemon whose complaints a finding quotes: its latest, or those that match the pattern `about`."""

    daemon: str
    about: str = ""
    # By its name in the inventory or in the pool, if it is not the finding's.
    host: str = ""


class Finding(NamedTuple):
    subject: str
    summary: str
    details: Sequence[str] = ()
    evidence: Mapping[str, Any] = {}
    fix: Optional[Remedy] = None
    # These default to the check's own, and to the host and instance that the rule was called with.
    severity: str = ""
    advice: str = ""
    host: str = ""
    instance: str = ""
    # What makes the id, if not the subject. Never a count or a list of jobs, and never the host's name.
    cause: str = ""
    blocks_upgrade: bool = False
    # One cause gives one finding: one that `explains` a tag takes in those that are a `symptom_of` it.
    explains: Sequence[str] = ()
    symptom_of: Sequence[str] = ()
    quotes: Sequence[LogOf] = ()


class Unknown(NamedTuple):
    reason: str
    host: str = ""


Outcomes = Iterable[Union[Finding, Unknown]]
