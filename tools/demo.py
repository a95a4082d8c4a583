"""Start a small pool, break it, audit it, ask why a job waits, repair it, audit it again, and take it down."""

import subprocess
import sys
from contextlib import ExitStack

from lab import Host, LabError, Pool, PoolPlan, faults, running, wait_until
from lab.machine import CHECKOUT

HOSTS = ("cm1", "cm2", "ap", "ep1", "ep2")
REPORTS = "reports/demo"
# Three of the lab's update intervals.
STALE_SECONDS = 30


def step(text: str) -> None:
    print(f"==> {text}", flush=True)


def slot_age(collector: Host, host: Host) -> int:
    """Seconds since the collector heard from the host's slots."""
    query = f"condor_status -pool {collector.name} {host.name} -af 'time() - LastHeardFrom'"
    return min(map(int, collector.run(query).lines))


def play(pool: Pool, playbook: str, folder: str, variable: str) -> int:
    step(f"ansible-playbook {playbook} -e {variable}")
    variables = f"{variable} medic_report_dir={REPORTS}/{folder}"
    command = pool.command(["ansible-playbook", playbook, "-e", variables, "-i", str(pool.inventory)], CHECKOUT)
    return subprocess.call(command, stdin=subprocess.DEVNULL)


def demo() -> int:
    step(f"Starting a pool of real HTCondor daemons: {', '.join(HOSTS)}")
    with running(PoolPlan(HOSTS), "demo") as pool, ExitStack() as broken:
        step("Fault 1: the EXECUTE directory of ep1 now belongs to root")
        broken.enter_context(faults.root_owned_execute(pool["ep1"]))
        step("Fault 2: ep2 now updates by UDP, and the network to cm2 loses fragments")
        broken.enter_context(faults.udp_fragment_loss(pool["ep2"], pool["cm2"]))
        step("alice submits a job that asks for more memory than any node has")
        job = pool["ap"].submit("request_memory = 8 TB")
        step(f"Waiting about {STALE_SECONDS} s for the slot of ep2 to go stale on cm2")
        wait_until(lambda: slot_age(pool["cm2"], pool["ep2"]) > STALE_SECONDS, 120, "a stale ad", interval=1)

        status = (
            play(pool, "audit.yml", "before", "medic_fail_on=never")
            or play(pool, "why.yml", "why", f"medic_job={job}.0")
            or play(pool, "remediate.yml", "repair", "medic_fail_on=warning")
            or play(pool, "audit.yml", "after", "medic_fail_on=warning")
        )
        step("Taking the pool down")
    if status == 0:
        step(f"The pool was healthy again, with the network still losing fragments. The reports are in {REPORTS}/")
    return status


if __name__ == "__main__":
    try:
        sys.exit(demo())
    except (LabError, TimeoutError) as error:
        sys.exit(f"demo: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
