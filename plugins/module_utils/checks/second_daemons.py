"""What the checks find with a second daemon, such as SCHEDD2, in the place of the usual one."""

from typing import Tuple

from ..model.findings import SECOND_DAEMON, Finding, Remedy
from .declaring import Rule
from .views import Instance, WithSecondDaemon


def applies(rule: Rule, view: WithSecondDaemon) -> bool:
    """A rule that rests only on what the whole instance has seen would find nothing new."""
    if rule.daemon:
        return rule.daemon == view.subsystem
    return not rule.needs or any(name == "config" or view.has_own(name) for name in rule.needs)


def sameness(check_id: str, rule: Rule, finding: Finding, host: str, whole: str) -> Tuple[str, ...]:
    """Findings that agree in this have one cause, such as a setting that both daemons read."""
    return check_id, host, whole, finding.cause, finding.subject, finding.summary if rule.daemon else ""


def is_about_own_setting(finding: Finding, view: WithSecondDaemon) -> bool:
    return finding.subject.upper().startswith(f"{view.config(view.subsystem).local_name}.".upper())


def labelled(finding: Finding, view: WithSecondDaemon) -> Finding:
    """It says which daemon it is about, and belongs to the instance that the daemon is part of."""
    daemon, fix = view.second_daemon, finding.fix
    runs_here = fix and not fix.instance and fix.host in ("", view.host.name)
    return finding._replace(
        instance=view.whole.name,
        cause=f"{daemon}: {finding.cause or finding.subject}",
        summary=f"{daemon}: {finding.summary}",
        evidence={**finding.evidence, SECOND_DAEMON: daemon},
        fix=remedy_for(fix, view) if fix and runs_here else fix,
    )


def remedy_for(fix: Remedy, instance: Instance) -> Remedy:
    own = {SECOND_DAEMON: instance.second_daemon} if instance.second_daemon else {}
    return fix._replace(instance=instance.whole.name, arguments={**fix.arguments, **own})
