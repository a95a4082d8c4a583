"""A compute entrypoint: a second HTCondor instance on a `ce*` host, whose Job Router feeds the batch schedd there."""

import json
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .host import Host, Result
from .waiting import wait_until

CONFIG = "/etc/condor-ce/condor_config"
CONFIG_DIR = "/etc/condor-ce/config.d"
ROUTER_LOG = "/var/log/condor-ce/JobRouterLog"

# Jobs with `+VO = "prio"` take the first route, and all others the second.
ROUTES = """\
JOB_ROUTER_ROUTE_NAMES = Prio Local
JOB_ROUTER_ROUTE_Prio @=end
  UNIVERSE vanilla
  REQUIREMENTS VO =?= "prio"
  SET RequestMemory 512
@end
JOB_ROUTER_ROUTE_Local @=end
  UNIVERSE vanilla
  SET Project "grid"
@end
"""

_CONFIG = """\
RELEASE_DIR = /usr
LOCAL_DIR = /var
LIBEXEC = {LIBEXEC}
ETC = /etc/condor-ce
LOCAL_CONFIG_DIR = $(ETC)/config.d
LOG = /var/log/condor-ce
LOCK = /var/lock/condor-ce
RUN = /var/run/condor-ce
SPOOL = /var/lib/condor-ce/spool
EXECUTE = /var/lib/condor-ce/execute
DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
CONDOR_HOST = $(FULL_HOSTNAME)
COLLECTOR_HOST = $(CONDOR_HOST):9619
SHARED_PORT_PORT = 9619
UID_DOMAIN = {UID_DOMAIN}
BASE_CGROUP =
ENABLE_KERNEL_TUNING = False
SEC_DEFAULT_AUTHENTICATION = REQUIRED
SEC_DEFAULT_AUTHENTICATION_METHODS = FS
SEC_READ_AUTHENTICATION = OPTIONAL
SEC_CLIENT_AUTHENTICATION = OPTIONAL
ALLOW_READ = *
ALLOW_WRITE = *@$(UID_DOMAIN)
ALLOW_DAEMON = condor@* root@*
ALLOW_ADMINISTRATOR = condor@* root@*
QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
SCHEDD_SEND_RESCHEDULE = False
JOB_ROUTER_NAME = htcondor-ce
JOB_ROUTER_POLLING_PERIOD = 1
SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
JOB_ROUTER_SCHEDD2_NAME = $(FULL_HOSTNAME)
JOB_ROUTER_SCHEDD2_POOL = {pool}
JOB_ROUTER_SCHEDD2_SPOOL = {SPOOL}
"""
# The router sees a change of either queue only once that schedd has flushed its log.
BATCH_CONFIG = "QUEUE_SUPER_USER_MAY_IMPERSONATE = .*\nSCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0"
_FOLDERS = "/var/{log,lock,run,lib}/condor-ce /var/lib/condor-ce/{spool,execute}"
_STOP = f"""\
for pid in $(pgrep -x condor_master); do
  grep -qzx CONDOR_CONFIG={CONFIG} /proc/$pid/environ || continue
  kill -QUIT $pid || continue
  timeout 20 tail -s 0.1 --pid=$pid -f /dev/null || kill -KILL $(pgrep -P $pid) $pid || true
done
"""


class ComputeEntrypoint(Host):
    """Has a host's methods, with every command pointed at the CE. `batch` is the same machine's default instance."""

    config_dir = CONFIG_DIR

    def __init__(self, batch: Host) -> None:
        super().__init__(f"the CE of {batch.name}", batch.address)
        self.batch = batch

    def _execute(self, argv: list[str], stdin: bytes, timeout: float) -> Result:
        return self.batch._execute(["env", f"CONDOR_CONFIG={CONFIG}", *argv], stdin, timeout)

    def stop_condor(self) -> None:
        self.run(_STOP)

    def router_is_running(self) -> bool:
        return self.run("pgrep -x condor_job_rout", check=False).ok

    def stop_router(self) -> None:
        self.run("condor_off -daemon JOB_ROUTER")
        wait_until(lambda: not self.router_is_running(), what="the router to stop")

    def start_router(self) -> None:
        self.run("condor_on -daemon JOB_ROUTER")
        wait_until(self.router_is_running, what="the router to start")

    def routed_jobs(self) -> dict[str, dict[str, Any]]:
        """The batch queue's routed jobs, by the id of the CE's job."""
        ads = json.loads(self.batch.run("condor_q -allusers -constraint 'RoutedBy isnt undefined' -json").text or "[]")
        return {ad["RoutedFromJobId"]: ad for ad in ads}

    def wait_until_routed(self, *clusters: int, timeout: float = 90) -> dict[str, dict[str, Any]]:
        wanted = {f"{cluster}.0" for cluster in clusters}
        return wait_until(lambda: jobs if wanted <= set(jobs := self.routed_jobs()) else None, timeout, "routed jobs")

    def wait_until_refused(self, job: str, times: int = 2, timeout: float = 90) -> None:
        failures = f"grep -c 'src={job},.*failed to submit job' {ROUTER_LOG} || true"
        wait_until(lambda: int(self.run(failures).text) >= times, timeout, f"{times} failures of job {job}")


def install(host: Host, routes: str = ROUTES) -> ComputeEntrypoint:
    """Write a CE's files. Its batch schedd needs BATCH_CONFIG."""
    ce = ComputeEntrypoint(host)
    knobs = ("LIBEXEC", "UID_DOMAIN", "SPOOL", "COLLECTOR_HOST")
    batch = dict(zip(knobs, host.run(f"condor_config_val {' '.join(knobs)}").lines, strict=True))
    pool = ",".join(f"{name.strip()}:9618" for name in batch["COLLECTOR_HOST"].split(","))
    host.run(f"install -d -o condor -g condor {_FOLDERS}")
    host.write(CONFIG, _CONFIG.format(pool=pool, **batch))
    ce.configure(routes, name="40-routes", reconfig=False)
    return ce


@contextmanager
def compute_entrypoint(host: Host, routes: str = ROUTES) -> Iterator[ComputeEntrypoint]:
    """A healthy CE beside the host's batch schedd, for the length of a with block."""
    ce = install(host, routes)
    with host.configured(BATCH_CONFIG, name="40-ce"):
        try:
            ce.start_condor()
            wait_until(lambda: ce.run("condor_q", check=False).ok and ce.exists(ROUTER_LOG), what="the CE's daemons")
            yield ce
        finally:
            ce.stop_condor()
            host.run(f"rm -rf /etc/condor-ce {_FOLDERS}")


@contextmanager
def in_force(host: Host, text: str, name: str = "50-test") -> Iterator[str]:
    """`host.configured`, but the schedd and the router have loaded the text on entry, and dropped it on exit."""
    knob = f"LAB_LOADED_{name.replace('-', '_')}"

    def wait_for(value: str) -> None:
        script = f"""
            for address in $(condor_who -quick | sed -n 's/^\\(SCHEDD\\|JOB_ROUTER\\)_Addr = "\\(<.*\\)"/\\2/p'); do
              condor_config_val -address "$address" {knob} 2>&1 || true
            done"""
        wait_until(lambda: {line[:3] for line in host.run(script).lines} == {value}, what=f"{knob} on {host.name}")

    with host.configured(f"{textwrap.dedent(text)}\n{knob} = yes", name=name) as path:
        wait_for("yes")
        yield path
    wait_for("Not")
