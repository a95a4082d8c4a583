"""The `pools` of report.json: what each pool's cores and jobs do."""

from collections.abc import Iterable, Sequence

from ...module_utils.checks.jobs.closure_wording import closed_since, explain
from ...module_utils.checks.jobs.cores import MachineAccount, account_of
from ...module_utils.checks.jobs.waiting_account import jobs_account
from ...module_utils.checks.views import Fleet, Pool
from ...module_utils.condor.addresses import DEFAULT_PORT
from ...module_utils.model.policy import Policy
from ...module_utils.model.resources import Resources, summed
from ...module_utils.model.sections.capacity import Capacity, ClosedPart
from ...module_utils.model.snapshot import Json
from ...module_utils.system.grouping import grouped
from ..run.dates import timestamp
from .text import natural


def describe_pools(fleet: Fleet, policy: Policy) -> list[Json]:
    """A pool whose slots could not be read is left out. Its checks are then unknown."""
    return [_describe(pool, policy) for pool in fleet.pools if pool.optional(Capacity)]


def _describe(pool: Pool, policy: Policy) -> Json:
    accounts, advertised = account_of(pool), account_of(pool, believe_nodes=False)
    collectors = {pool.key_of(entry) for entry in pool.samples} | {pool.name}
    return {
        "name": pool.name.removesuffix(f":{DEFAULT_PORT}"),
        "collectors": sorted(collectors),
        **by_resource(_amounts(accounts.values())),
        "closed": _closed_entries(accounts.values()),
        **(jobs_account(pool, policy) or {}),
        "corrections": [
            _correction(account, advertised[machine])
            for machine, account in accounts.items()
            if account.closed != advertised[machine].closed
        ],
    }


def by_resource(amounts: dict[str, Resources]) -> Json:
    """`cores`, `memory` and `gpus`, from what is busy, free and closed."""
    with_total = {"total": summed(amounts.values()), **amounts}
    return {name: {use: getattr(amount, name) for use, amount in with_total.items()} for name in Resources._fields}


def _amounts(accounts: Iterable[MachineAccount]) -> dict[str, Resources]:
    every = list(accounts)
    return {
        "busy": summed(account.busy for account in every),
        "free": summed(account.free for account in every),
        "closed": summed(part["amount"] for account in every for part in account.closed),
    }


def _closed_entries(accounts: Iterable[MachineAccount]) -> list[Json]:
    parts = ((account, part) for account in accounts for part in account.closed if any(part["amount"]))
    return in_order(map(_closed_entry, grouped(parts, lambda pair: _cause(pair[1])).values()))


def in_order(closed: Iterable[Json]) -> list[Json]:
    return sorted(closed, key=lambda entry: (-entry["cores"], entry["reason"], entry["hosts"]))


def _cause(part: ClosedPart) -> tuple[str, str]:
    closure = part["closure"]
    return closure["reason"], closure["clause"]["text"] if "clause" in closure else closure.get("remark", "")


def _closed_entry(alike: Sequence[tuple[MachineAccount, ClosedPart]]) -> Json:
    """An audited host stands for the others, since it has files and lines to show."""
    example, part = min(alike, key=lambda pair: (pair[0].node is None, natural(pair[0].host)))
    hosts = sorted({account.host for account, _ in alike}, key=natural)
    first, *sources = explain(example, part["closure"])
    if len(hosts) > 1 and (sources or "clause" in part["closure"]):
        first = f"On {example.host}: {first}"
    since = min(filter(None, (closed_since(account, own["closure"]) for account, own in alike)), default=None)
    return {
        "reason": part["closure"]["reason"],
        "hosts": hosts,
        **summed(own["amount"] for _, own in alike)._asdict(),
        "since": timestamp(since) if since else None,
        "detail": " ".join([first, *sources]),
    }


def _correction(account: MachineAccount, advertised: MachineAccount) -> Json:
    """So that merge.yml can apply what one slice learnt from a node to the account of another."""
    return {
        "host": account.host,
        "advertised": {**by_resource(_amounts([advertised])), "closed": _closed_entries([advertised])},
        "audited": {**by_resource(_amounts([account])), "closed": _closed_entries([account])},
    }
