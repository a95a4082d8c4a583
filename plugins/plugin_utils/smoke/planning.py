"""What there is to test, and the orders that each host gets in each round."""

from typing import TypedDict

from ...module_utils.checks.views import Fleet, Instance, Pool
from ...module_utils.model.sections.config import ConfigSettings
from ...module_utils.model.smoke import JOB, ROUTE
from ...module_utils.model.snapshot import Json
from ...module_utils.system.grouping import grouped


class Target(TypedDict):
    host: str
    instance: str
    config: str
    machine: str
    # Such as SCHEDD2. Empty for the usual daemon.
    second_daemon: str


class PoolPlan(TypedDict):
    nodes: list[Target]
    # The first sends the nodes' jobs.
    access_points: list[Target]
    negotiators: list[Target]


class Plan(TypedDict):
    pools: list[PoolPlan]
    entrypoints: list[Target]
    # Hosts whose role is not known, each with the reason.
    unread: dict[str, str]


class Order(TypedDict):
    host: str
    # For condor_test_jobs.
    arguments: Json


def make_plan(fleet: Fleet) -> Plan:
    pools = [_pool_plan(pool) for pool in fleet.pools]
    in_a_pool = {id(member) for pool in fleet.pools for member in pool.members}
    alone = [one for one in fleet.instances if id(one) not in in_a_pool and "STARTD" in one.daemon_list]
    unread = {host.name: f"it was not reached: {host.unreachable}" for host in fleet.hosts if host.unreachable}
    unread.update((one.host.name, why) for one in fleet.instances if (why := one.why_missing(ConfigSettings)))
    return {
        "pools": [*pools, {"nodes": list(map(_target, alone)), "access_points": [], "negotiators": []}],
        "entrypoints": [_target(one) for pool in fleet.pools for one in pool.members if _is_entrypoint(one, pool)],
        "unread": unread,
    }


def first_orders(plan: Plan) -> list[Order]:
    orders = []
    for pool in plan["pools"]:
        machines = [node["machine"] for node in pool["nodes"]]
        orders += [job_order(first, machines, list(plan["unread"])) for first in pool["access_points"][:1]]
        orders += [job_order(other, [], []) for other in pool["access_points"][1:]]
    return orders + [order(entrypoint, ROUTE) for entrypoint in plan["entrypoints"]]


def job_order(access_point: Target, machines: list[str], names: list[str]) -> Order:
    return order(access_point, JOB, machines=machines, names=names)


def order(target: Target, how: str, **more: object) -> Order:
    arguments = {"how": how, "config": target["config"], "second_daemon": target["second_daemon"], **more}
    return {"host": target["host"], "arguments": arguments}


def _pool_plan(pool: Pool) -> PoolPlan:
    access_points = [member for member in pool.running("SCHEDD") if not _is_entrypoint(member.whole, pool)]
    # The schedd beside a CE often takes only routed jobs.
    access_points.sort(key=lambda member: (bool(member.second_daemon), len(member.host.instances)))
    # A job goes to a machine, whichever of its startds takes it.
    startds = grouped(pool.running("STARTD"), lambda member: id(member.whole))
    return {
        "nodes": [_target(first) for first, *_ in startds.values()],
        "access_points": list(map(_target, access_points)),
        "negotiators": list(map(_target, pool.running("NEGOTIATOR"))),
    }


def _is_entrypoint(instance: Instance, pool: Pool) -> bool:
    """A CE is a pool of its own, in which nothing is matched."""
    is_own_pool = "COLLECTOR" in instance.daemon_list and not pool.running("NEGOTIATOR")
    return "JOB_ROUTER" in instance.daemon_list and (instance.name == "ce" or is_own_pool)


def _target(instance: Instance) -> Target:
    return {
        "host": instance.host.name,
        "instance": instance.whole.name,
        "config": instance.config_path,
        "machine": instance.machine,
        "second_daemon": instance.second_daemon,
    }
