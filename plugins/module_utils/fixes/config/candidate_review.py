"""What the audit's checks of the configuration and its paths would say about a candidate, before any daemon sees it."""

from typing import List, Sequence, Tuple

from ...checks.catalogue import registered

# Importing a file registers its checks, and Ansible sends a node only what is imported by name.
from ...checks.config import bad_values, lists, persistent, transforms, unknown_knobs  # noqa: F401
from ...checks.engine import Judgement, judge
from ...checks.files import daemon_paths  # noqa: F401
from ...checks.jobs import missing_nodes  # noqa: F401
from ...checks.security import access, methods, requirements  # noqa: F401
from ...checks.views import Fleet
from ...condor.instance import LiveInstance
from ...model.findings import INFO
from ...model.policy import Policy
from ...model.snapshot import Json
from ...model.typed import INSTANCE
from ...probes.config import files, values
from ...probes.files import paths
from ..observing import observed

_PROBES = (values.collect, files.collect, paths.collect)


def new_findings(current: LiveInstance, candidate: LiveInstance, name: str) -> Tuple[List[str], List[str]]:
    """What would be a warning or worse or could not be told, and what would only be worth knowing.

    A fault that the node already has is left out, unless it is in the setting `name` itself.
    """
    before, after = _judged(current), _judged(candidate)
    known = {_identity(finding) for finding in before.findings if finding["subject"].upper() != name.upper()}
    found = [finding for finding in after.findings if _identity(finding) not in known and not finding["explained_by"]]
    untold = [f"{gap['check']} cannot tell: {gap['reason']}" for gap in after.unknown if gap not in before.unknown]
    serious = [finding for finding in found if finding["severity"] != INFO]
    return [*_said(serious), *untold], _said([finding for finding in found if finding["severity"] == INFO])


def _identity(finding: Json) -> Tuple[str, bool]:
    """What was only worth knowing is new once it becomes a warning."""
    return finding["id"], finding["severity"] == INFO


def _judged(instance: LiveInstance) -> Judgement:
    seen = observed(instance, *_PROBES)
    sections = set(seen.document["sections"])
    checks = [
        check._replace(rules=[rule for rule in check.rules if rule.needs and sections.issuperset(rule.needs)])
        for check in registered().values()
        if not check.upgrade_only
    ]
    return judge(Fleet([seen.host]), checks, Policy(), (INSTANCE,))


def _said(findings: Sequence[Json]) -> List[str]:
    return [f"{finding['check']}: {finding['summary'].rstrip('.')}" for finding in findings]
