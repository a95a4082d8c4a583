"""Building the agent: the audit's own source files, in one archive that Python runs."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..module_utils.agent.attributes import LONGEST_INTERVAL
from ..module_utils.checks.base import HOST, INSTANCE
from ..module_utils.probes.registry import subsets_for
from .errors import UsageError
from .policy import read_policy, selected_checks

_COLLECTION = Path(__file__).resolve().parents[2]
_SOURCE = _COLLECTION / "plugins" / "module_utils"
_PACKAGE = "htcondor_medic"
_NEVER_RUN = ("probes/bundle/", "probes/upgrade/", "checks/upgrade/")
# These judge what only the controller or root can see.
_NOT_FOR_AGENTS = ("node.clock_skew", "fix.reverted")


class AgentFile(NamedTuple):
    version: str
    archive: bytes


def build_agent(settings: Mapping[str, Any]) -> AgentFile:
    """The same source and settings give the same bytes, so a second installation changes nothing."""
    interval, gate = settings["agent_interval"], settings["agent_gate"]
    if not 5 <= interval <= LONGEST_INTERVAL:
        raise UsageError(f"medic_agent_interval takes 5 to {LONGEST_INTERVAL} seconds, not {interval}.")
    checks = [check for check in selected_checks(settings, "audit") if check.id not in _NOT_FOR_AGENTS]
    checks = [check for check in checks if check.rules[0].per in (INSTANCE, HOST)]
    rules = [(check, rule) for check in checks for rule in check.rules if rule.per in (INSTANCE, HOST)]
    modules: dict[str, set[str]] = {}
    for check, rule in rules:
        for declaring in (check.rules[0], rule):
            modules.setdefault(declaring.judge.__module__.partition(".checks.")[2], set()).add(rule.daemon)
    baked = {
        "interval": interval,
        "gate": gate,
        "checks": sorted({check.id for check, _ in rules}),
        "modules": {name: sorted(daemons) for name, daemons in modules.items()},
        "subsets": subsets_for({section for _, rule in rules for section in rule.needs + rule.uses}),
        "thresholds": dict(read_policy(settings).thresholds),
    }
    files = {f"{_PACKAGE}/__init__.py": "", **_sources()}
    digest = hashlib.sha256(json.dumps([files, baked], sort_keys=True).encode()).hexdigest()
    baked["version"] = version = f"{collection_version()}+{digest[:8]}"
    files["__main__.py"] = f"from {_PACKAGE}.agent.main import main\n\nmain({dict(sorted(baked.items()))!a})\n"
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return AgentFile(version, buffer.getvalue())


def collection_version() -> str:
    """A Galaxy install has MANIFEST.json in place of galaxy.yml."""
    manifest = _COLLECTION / "MANIFEST.json"
    if manifest.exists():
        return str(json.loads(manifest.read_bytes())["collection_info"]["version"])
    return str(re.findall(r"(?m)^version: (\S+)", (_COLLECTION / "galaxy.yml").read_text(encoding="utf-8"))[0])


def _sources() -> dict[str, str]:
    names = (path.relative_to(_SOURCE).as_posix() for path in _SOURCE.rglob("*.py"))
    return {
        f"{_PACKAGE}/{name}": (_SOURCE / name).read_text(encoding="utf-8")
        for name in names
        if not name.startswith((*_NEVER_RUN, "fixes/"))
    }
