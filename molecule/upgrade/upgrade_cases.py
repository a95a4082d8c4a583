"""One fault to a host, each with a way to see whether the feature behind it works.

The scenario, the confirmation on HTCondor 25 and the comparison with HTCondor's own tools all use these.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from lab import Host, wait_until

SECURITY_FILE = "/etc/condor/config.d/00-htcondor-9.0.config"
ROUTER = "DAEMON_LIST = $(DAEMON_LIST) JOB_ROUTER\nJOB_ROUTER_POLLING_PERIOD = 1\n"
OLD_ROUTE = '[ name = "lab"; TargetUniverse = 5; Requirements = target.WantRoute is true; set_WantRoute = false; ]'
CRON = """
STARTD_CRON_JOBLIST = health
STARTD_CRON_health_EXECUTABLE = /opt/site/health
STARTD_CRON_health_PERIOD = 5s
"""


@dataclass(frozen=True)
class Case:
    host: str
    title: str
    blocker: str  # The rule that must block; none for a healthy look-alike.
    inject: Callable[[Host], object]
    works: Callable[[Host], bool]


def _settings(text: str) -> Callable[[Host], object]:
    return lambda host: host.configure(text, reconfig=False)


def _root_owned_execute(host: Host) -> None:
    host.run("chown root: $(condor_config_val EXECUTE); chmod 1777 $(condor_config_val EXECUTE)")


def _old_bindings(host: Host) -> None:
    host.write("/opt/site/health", '#!/bin/sh\nexec python3 "$(dirname "$0")/health.py"\n', mode="755")
    host.write("/opt/site/health.py", "import os, htcondor\nprint('Healthy = true')\n")
    host.configure(CRON, reconfig=False)


def _edited_security_file(host: Host) -> None:
    host.run(f"echo 'DENY_WRITE = mallory@*' >>{SECURITY_FILE}")


def _modern_execute_point(host: Host) -> None:
    script = '''\
#!/usr/bin/python3
"""This once said:
import htcondor
"""
try:
    import htcondor2 as htcondor
except ImportError:
    import htcondor
print("Healthy = true")
'''
    host.write("/opt/site/health", script, mode="755")
    host.write("/opt/site/retired", "#!/usr/bin/python3\nimport classad\n", mode="755")
    unused = "STARTD_CRON_retired_EXECUTABLE = /opt/site/retired\n"
    host.configure(f"{CRON}{unused}FILETRANSFER_PLUGINS = $(FILETRANSFER_PLUGINS),\n", reconfig=False)
    host.run(f"echo '# Reviewed by the site.' >>{SECURITY_FILE}")


_MODERN_ACCESS_POINT = f"""{ROUTER}
JOB_TRANSFORM_NAMES = $(JOB_TRANSFORM_NAMES) site
JOB_TRANSFORM_site = SET Site "lab"
JOB_ROUTER_ROUTE_NAMES = lab
JOB_ROUTER_ROUTE_lab @=end
  UNIVERSE vanilla
  REQUIREMENTS WantRoute is true
  SET WantRoute false
@end
"""


def _soon(condition: Callable[[], object], seconds: float = 40) -> bool:
    try:
        return bool(wait_until(condition, seconds))
    except TimeoutError:
        return False


def _slots(host: Host, constraint: str) -> bool:
    return bool(host.run(f"condor_status -direct $(hostname -f) -af Name -const '{constraint}'", check=False).text)


def _offers_a_slot(host: Host) -> bool:
    return _soon(lambda: _slots(host, "Cpus > 0 && SlotBrokenReason is undefined"))


def _cron_reports(host: Host) -> bool:
    return _soon(lambda: _slots(host, "Healthy"))


def _job_gets(host: Host, attribute: str) -> bool:
    wait_until(lambda: host.run("condor_q", check=False).ok, what=f"the schedd on {host.name}")
    cluster = host.submit("+WantRoute = true\nrequirements = false")
    return _soon(lambda: host.run(f"condor_q {cluster} -af {attribute}").text != "undefined")


def _transforms(host: Host) -> bool:
    return _job_gets(host, "Site")


def _routes(host: Host) -> bool:
    return _job_gets(host, "RoutedToJobId")


def _edit_survives_the_package_script(host: Host) -> bool:
    host.run("dpkg-reconfigure -f noninteractive condor")
    return "mallory" in host.run("condor_config_val DENY_WRITE", check=False).stdout


CASES = [
    Case(
        "ap-transform",
        "A job transform in ClassAd syntax",
        "upgrade.old_transforms",
        _settings('JOB_TRANSFORM_NAMES = $(JOB_TRANSFORM_NAMES) site\nJOB_TRANSFORM_site = [ set_Site = "lab"; ]'),
        _transforms,
    ),
    Case(
        "ap-entries",
        "Routes in `JOB_ROUTER_ENTRIES`",
        "upgrade.old_routes",
        _settings(f"{ROUTER}JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES = true\nJOB_ROUTER_ENTRIES = {OLD_ROUTE}"),
        _routes,
    ),
    Case(
        "ap-route",
        "A `JOB_ROUTER_ROUTE_<name>` in ClassAd syntax",
        "upgrade.old_routes",
        _settings(f"{ROUTER}JOB_ROUTER_ROUTE_NAMES = lab\nJOB_ROUTER_ROUTE_lab = {OLD_ROUTE}"),
        _routes,
    ),
    Case(
        "ep-execute", "EXECUTE owned by root, mode 1777", "upgrade.execute_owner", _root_owned_execute, _offers_a_slot
    ),
    Case("ep-cron", "A cron script that imports `htcondor`", "upgrade.python_bindings", _old_bindings, _cron_reports),
    Case(
        "ep-edited",
        "A site's edit in `00-htcondor-9.0.config`",
        "upgrade.deleted_config",
        _edited_security_file,
        _edit_survives_the_package_script,
    ),
    Case(
        "ap-ready",
        "Healthy: a transform and a route in today's syntax",
        "",
        _settings(_MODERN_ACCESS_POINT),
        lambda host: _transforms(host) and _routes(host),
    ),
    Case(
        "ep-ready",
        "Healthy: a cron script that prefers `htcondor2`",
        "",
        _modern_execute_point,
        lambda host: _offers_a_slot(host) and _cron_reports(host),
    ),
]
HOSTS = ["cm", *(case.host for case in CASES)]


def inject_all(host_named: Callable[[str], Host]) -> None:
    def inject(case: Case) -> None:
        host = host_named(case.host)
        host.stop_condor()
        case.inject(host)
        host.start_condor()

    with ThreadPoolExecutor(4) as executor:
        list(executor.map(inject, CASES))
