"""What saved files cannot show, in a few entries: every check would otherwise be unknown on every host."""

from collections.abc import Sequence

from ...module_utils.checks.declaring import Check
from ...module_utils.checks.views import NOT_COLLECTED, Fleet
from ...module_utils.model.snapshot import Json

REASON = (
    "saved files hold no settings, ads or file owners, so these checks found only what a log line shows. "
    "Their silence proves nothing: for that, audit the pool or a support bundle."
)
NOT_IN_BUNDLE = "the bundle lacks the data, since an earlier release took it, or a run with fewer checks"


def in_bundle(unknown: list[Json]) -> list[Json]:
    """With one reason, all that a bundle lacks is one entry of a report."""
    return [
        {**entry, "reason": NOT_IN_BUNDLE} if entry["reason"].endswith(NOT_COLLECTED) else entry for entry in unknown
    ]


def condense(unknown: list[Json], checks: Sequence[Check], fleet: Fleet) -> list[Json]:
    """One entry for each file that was not read, and one for each family of checks."""
    unread = [
        {"check": "*", "host": host.name, "reason": reason}
        for host in fleet.hosts
        for reason in host.document["unread"]
    ]
    saved = {name for instance in fleet.instances for name in instance.document["sections"]}
    fed = {check.id for check in checks if any(saved.intersection(rule.needs + rule.uses) for rule in check.rules)}
    own = [entry for entry in unknown if entry["check"] in fed and not entry["reason"].endswith(NOT_COLLECTED)]
    families: dict[str, list[str]] = {}
    for check in checks:
        if not all(rule.needs and saved.issuperset(rule.needs) for rule in check.rules):
            families.setdefault(check.id.partition(".")[0], []).append(check.id)
    unjudged = [
        {"check": ids[0] if len(ids) == 1 else f"{family}.*", "checks": ids, "host": "", "reason": REASON}
        for family, ids in families.items()
    ]
    return [*unread, *own, *unjudged]
