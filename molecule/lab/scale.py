"""A large pool on a small machine: slots that are only ads, and jobs that stay idle."""

from .host import Host

SLOTS_ON_A_MACHINE = 100
JOBS_IN_A_CLUSTER = 1000

# The address lies in the pool's network and belongs to no host.
_ADVERTISE = """
import re, subprocess, sys
first, last, per_machine = map(int, sys.argv[1:])
real = 'PartitionableSlot && Start && !regexp("^fake", Machine)'
query = ["condor_status", "-long", "-limit", "1", "-constraint", real]
ad = subprocess.check_output(query, text=True).strip()
host = re.search(r'(?m)^Machine = "([^.]+)', ad)[1]
ad = re.sub(r"198\\.18\\.0\\.\\d+", "198.18.0.254", re.sub(r"(?m)^(LastHeardFrom|SlotID) = .*\\n", "", ad))
for start in range(first, last, 5000):
    batch = (
        ad.replace("slot1@", f"slot{n % per_machine + 1}@").replace(f"{host}.", f"fake{n // per_machine}.")
        + f"\\nSlotID = {n % per_machine + 1}\\nClassAdLifetime = 86400\\n\\n"
        for n in range(start, min(start + 5000, last))
    )
    advertise = ["condor_advertise", "-tcp", "-multiple", "UPDATE_STARTD_AD", "-"]
    subprocess.run(advertise, input="".join(batch), text=True, check=True, stdout=subprocess.DEVNULL)
"""

# For the pool's settings: a negotiator that runs its cycles, but is shown no fake slot.
CONFIG = 'NEGOTIATOR_SLOT_CONSTRAINT = substr(Machine, 0, 4) != "fake"\nNEGOTIATOR_INTERVAL = 600'


def add_slots(manager: Host, first: int, last: int, on_a_machine: int = SLOTS_ON_A_MACHINE) -> None:
    """Copies of a real slot's ad, numbered from `first` up to `last`. The collector needs 18 kB for each."""
    manager.run(f"python3 - {first} {last} {on_a_machine}", stdin=_ADVERTISE, timeout=900)


def add_idle_jobs(access_point: Host, count: int) -> None:
    """Jobs of alice's that ask for more memory than any slot has."""
    for start in range(0, count, JOBS_IN_A_CLUSTER):
        description = "arguments = $(Process)\nrequest_memory = 100000000"
        access_point.submit(description, count=min(JOBS_IN_A_CLUSTER, count - start))
