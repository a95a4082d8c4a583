"""What the checks on the `workloads` section share."""

from typing import Iterator, NamedTuple

from ...condor.identifiers import machine_in
from ...model.findings import Unknown
from ...model.sections.workloads import Workload, Workloads
from ..views import Pool
from .pool_view import schedd_ads, unread_schedds

NEEDS = ["dispatchers", "workloads"]


class ScheddWork(NamedTuple):
    name: str
    machine: str
    host: str
    workload: Workload


def workloads(pool: Pool) -> Iterator[ScheddWork]:
    ads = schedd_ads(pool)
    for name, workload in pool.section(Workloads)["schedds"].items():
        if "error" not in workload:
            machine = machine_in(ads[name])
            yield ScheddWork(name, machine, pool.host_name(machine), workload)


def unread_workloads(pool: Pool) -> Iterator[Unknown]:
    schedds = pool.section(Workloads)["schedds"]
    return unread_schedds(pool, {name: entry["error"] for name, entry in schedds.items() if "error" in entry})
