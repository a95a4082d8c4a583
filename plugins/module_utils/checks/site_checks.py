"""The site's own checks, as checks like any other. The node has run them: see probes/site/."""

from typing import Iterator, Union

from ..model.findings import CRITICAL, WARNING, Finding, Outcomes, Unknown
from ..model.policy import Policy
from ..model.sections.site import FAILED, UNKNOWN, SiteResult, SiteResults
from ..model.site_checks import SiteCheck, check_id
from ..model.typed import HOST
from .declaring import Check, Rule
from .views import Host

_NAGIOS_WARNING = 1
_ADVICE = "This is one of the site's own checks, from medic_site_checks."


def check_of(entry: SiteCheck) -> Check:
    def judge(host: Host, policy: Policy) -> Outcomes:
        return _outcomes(entry, host)

    rules = [Rule(judge, HOST, (), ("site_checks",), "")]
    return Check(check_id(entry), entry.get("severity", CRITICAL), "", "", entry.get("advice", _ADVICE), False, rules)


def _outcomes(entry: SiteCheck, host: Host) -> Iterator[Union[Finding, Unknown]]:
    section = host.optional(SiteResults)
    result = section["results"].get(entry["name"]) if section else None
    if result is None:
        if _may_be_meant(entry, host):
            yield Unknown("it was not run when this host was examined")
    elif result["state"] == UNKNOWN:
        yield Unknown(result["said"])
    elif result["state"] == FAILED:
        yield _finding(entry, host, result)


def _may_be_meant(entry: SiteCheck, host: Host) -> bool:
    if not entry.get("execute_only", True):
        return host.name in entry.get("hosts", [host.name])
    daemon_lists = ([*instance.daemon_list, *instance.subsystems.values()] for instance in host.instances)
    return any("STARTD" in names or not names for names in daemon_lists)


def _finding(entry: SiteCheck, host: Host, result: SiteResult) -> Finding:
    by_status = WARNING if result.get("exit_status") == _NAGIOS_WARNING else CRITICAL
    return Finding(
        subject=result["subject"],
        cause=entry["name"],
        severity=entry.get("severity", by_status),
        summary=result["said"],
        details=result.get("details", []),
        evidence={key: value for key, value in result.items() if key in ("exit_status", "mount_point")},
        explains=[f"{host.name}/site-mount/{result['mount_point']}"] if "mount_point" in result else [],
    )
