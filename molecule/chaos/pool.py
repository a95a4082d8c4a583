"""The healthy pool that every trial begins with. It is made anew each time, so no trial sees another's traces."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lab import Host, LabError, Place, Pool, PoolPlan, ce, machine, readiness, wait_until

MANAGER, ACCESS_POINT, NODES = "cm1", "ce1", ("ep1", "ep2")
HOSTS = (MANAGER, ACCESS_POINT, *NODES)
CE = f"{ACCESS_POINT}/ce"
INSTANCES = (*HOSTS, CE)

_SITE = Path(__file__).parent / "site"
QUICK_CYCLES = (_SITE / "pool.conf").read_text()
# A changed setting is put among these, so that the file that was edited does not give it away.
LOCAL_FILE, LOCAL_SETTINGS = "50-local", (_SITE / "local.conf").read_text()
PLAN = PoolPlan(
    HOSTS, QUICK_CYCLES, {ACCESS_POINT: ce.BATCH_CONFIG, **dict.fromkeys(NODES, (_SITE / "execute.conf").read_text())}
)
# A site's settings are older than its latest change.
_BACKDATE = "find /etc/condor* /etc/hosts /etc/hostname /etc/passwd /etc/group -exec touch -h -d '30 days ago' {} +"


@dataclass(frozen=True)
class ChaosPool:
    lab: Pool
    # The time that it took to start shows how busy this machine is.
    start_seconds: float = 0

    def __getitem__(self, instance: str) -> Host:
        return ce.ComputeEntrypoint(self.lab[ACCESS_POINT]) if instance == CE else self.lab[instance]

    def path(self, host: str, path: str) -> Path:
        """A host's file as this machine sees it, to be read without starting a process."""
        return Path(f"/proc/{self.lab[host].pid}/root{path}")

    def master(self, instance: str) -> str:
        """Its process id on the host; empty if none runs."""
        test = "" if instance == CE else "!"
        script = f"for pid in $(pgrep -x condor_master); do {test} grep -qz ^CONDOR_CONFIG= /proc/$pid/environ"
        return "".join(self[instance].run(f"{script} && echo $pid; done", check=False).lines[:1])

    def wait_until_ready(self, timeout: float) -> None:
        readiness.wait_until_whole(self.lab.hosts, timeout)
        wait_until(lambda: self[CE].run("timeout 5 condor_q", check=False).ok, timeout, "the CE's schedd")


def host_of(instance: str) -> str:
    return instance.partition("/")[0]


@contextmanager
def installed_pool(place: Place) -> Iterator[ChaosPool]:
    """The hosts with all their files, before any daemon has started."""
    if machine.node_python():
        raise LabError("MEDIC_LAB_PYTHON shares a folder of this machine with the hosts, where a change could reach it")
    with place.booted(PLAN) as lab:
        ce.install(lab[ACCESS_POINT]).configure(QUICK_CYCLES, name="20-site", reconfig=False)
        pool = ChaosPool(lab)
        for instance in INSTANCES:
            pool[instance].configure(LOCAL_SETTINGS, name=LOCAL_FILE, reconfig=False)
        for host in lab.hosts.values():
            host.run(_BACKDATE)
        yield pool


@contextmanager
def healthy_pool(place: Place) -> Iterator[ChaosPool]:
    began = time.monotonic()
    with installed_pool(place) as pool:
        with ThreadPoolExecutor() as executor:
            list(executor.map(lambda instance: pool[instance].start_condor(), INSTANCES))
        pool.wait_until_ready(120)
        yield ChaosPool(pool.lab, time.monotonic() - began)
