"""A large pool on a small machine: slots that are only ads, and jobs that stay idle."""

from .host import Host

SLOTS_ON_A_MACHINE = 100
JOBS_IN_A_CLUSTER = 1000

# The address lies in the pool's network and belongs to no host.
_ADVERTISE = """
import os, random, re, subprocess, sys
from multiprocessing.pool import ThreadPool
first, last, per_machine = map(int, sys.argv[1:4])
kind = sys.argv[4]
real = 'PartitionableSlot && Start && !regexp("^fake", Machine)'
query = ["condor_status", "-long", "-limit", "1", "-constraint", real]
ad = subprocess.check_output(query, text=True).strip()
host = re.search(r'(?m)^Machine = "([^.]+)', ad)[1]
ad = re.sub(r"198\\.18\\.0\\.\\d+", "198.18.0.254", re.sub(r"(?m)^(LastHeardFrom|SlotID) = .*\\n", "", ad))
now = int(re.search(r"(?m)^MyCurrentTime = (.*)", ad)[1])

def copy(number):
    machine, slot = number // per_machine, number % per_machine + 1
    own = {"SlotID": 1 if kind == "pilots" else slot, "ClassAdLifetime": 86400}
    if kind == "varied":
        started, entered, disk = now - 10**6 - machine, now - random.randrange(10**5), 10**7 + machine
        own.update(DaemonStartTime=started, DaemonLastReconfigTime=started, MyCurrentTime=now - machine % 300)
        own.update(EnteredCurrentState=entered, EnteredCurrentActivity=entered, Disk=disk, TotalSlotDisk=disk)
        own.update(ExpectedMachineGracefulDrainingCompletion=entered)
        own.update(Cpus=random.randrange(3), Memory=128 * random.randrange(1, 16))
    text = ad.replace("slot1@", f"slot{slot}@").replace(f"{host}.", f"fake{machine}.")
    return text + "".join(f"\\n{name} = {value}" for name, value in own.items()) + "\\n\\n"

def advertise(start):
    command = ["condor_advertise", "-tcp", "-multiple", "UPDATE_STARTD_AD", "-"]
    ads = "".join(map(copy, range(start, min(start + 2500, last))))
    subprocess.run(command, input=ads, text=True, check=True, stdout=subprocess.DEVNULL)

ThreadPool(min(os.cpu_count(), 4)).map(advertise, range(first, last, 2500), 1)
"""

# For the pool's settings: a negotiator that runs its cycles, but is shown no fake slot.
CONFIG = 'NEGOTIATOR_SLOT_CONSTRAINT = substr(Machine, 0, 4) != "fake"\nNEGOTIATOR_INTERVAL = 600'


def add_slots(
    manager: Host, first: int, last: int, on_a_machine: int = SLOTS_ON_A_MACHINE, kind: str = "copies"
) -> None:
    """Copies of a real slot's ad, numbered from `first` up to `last`. The collector needs 18 kB for each.

    `pilots` all have SlotID = 1. `varied` slots differ in their times, and in the cores, memory and disk that are left.
    """
    manager.run(f"python3 - {first} {last} {on_a_machine} {kind}", stdin=_ADVERTISE, timeout=900)


def add_idle_jobs(access_point: Host, count: int) -> None:
    """Jobs of alice's that ask for more memory than any slot has."""
    for start in range(0, count, JOBS_IN_A_CLUSTER):
        description = "arguments = $(Process)\nrequest_memory = 100000000"
        access_point.submit(description, count=min(JOBS_IN_A_CLUSTER, count - start))
