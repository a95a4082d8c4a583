"""Building the agent: the audit's own source files, in one archive that Python runs."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ...module_utils.model.agent_attributes import LONGEST_INTERVAL, RUN_SECONDS
from ...module_utils.model.site_checks import FAMILY, SiteCheck
from ...module_utils.model.typed import HOST, INSTANCE
from ..code.node_files import with_their_imports
from ..run.errors import UsageError
from ..run.policy import read_policy, selected_checks, subsets_for
from ..run.site_check_hosts import chosen, without_hosts
from ..run.site_checks import MARGIN_SECONDS, refuse_long_deadlines

_COLLECTION = Path(__file__).resolve().parents[3]
_PACKAGE = "htcondor_medic"
_NEVER_RUN = ("probes/bundle/", "probes/upgrade/", "probes/node/agents")
# These judge what only the controller or root can see.
_NOT_FOR_AGENTS = ("node.clock_skew", "fix.reverted", "fix.outdated")
# The node adds the bytecode: see module_utils/fixes/node/agent_program.py. Another Python falls back on the source.
# A run is short, and collecting its garbage and taking its modules apart would be a tenth of its CPU.
# Threads that take turns often compile the same patterns side by side.
_MAIN = """\
import gc, importlib.machinery, importlib.util, marshal, os, sys, zlib
gc.disable()
sys.setswitchinterval(0.1)
try:
    CODE = marshal.loads(__loader__.get_data(importlib.util.MAGIC_NUMBER.hex()))
except OSError:
    CODE = dict()

class Importer:
    def find_spec(self, name, path=None, target=None):
        return importlib.machinery.ModuleSpec(name, self, is_package=CODE[name][0]) if name in CODE else None
    def create_module(self, spec):
        return None
    def exec_module(self, module):
        exec(marshal.loads(zlib.decompress(CODE[module.__name__][1])), vars(module))

sys.meta_path.insert(0, Importer())
from {package}.agent.main import main
main({settings!a})
sys.stdout.flush()
os._exit(0)
"""


class AgentFile(NamedTuple):
    version: str
    archive: bytes


def build_agent(settings: Mapping[str, Any]) -> AgentFile:
    """The same source and settings give the same bytes, so a second installation changes nothing."""
    interval, gate = settings["agent_interval"], settings["agent_gate"]
    if not 5 <= interval <= LONGEST_INTERVAL:
        raise UsageError(f"medic_agent_interval takes 5 to {LONGEST_INTERVAL} seconds, not {interval}.")
    checks = [check for check in selected_checks(settings, "audit") if check.id not in _NOT_FOR_AGENTS]
    site_checks = site_checks_for_agents(settings)
    checks = [check for check in checks if check.rules[0].per in (INSTANCE, HOST) and not check.id.startswith(FAMILY)]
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
        # Each node's cron job has the names of its own among them as arguments.
        "site_checks": [{**without_hosts(entry), "execute_only": False} for entry in site_checks],
        "thresholds": dict(read_policy(settings).thresholds),
    }
    files = {f"{_PACKAGE}/__init__.py": "", **_sources(modules)}
    digest = hashlib.sha256(json.dumps([files, baked], sort_keys=True).encode()).hexdigest()
    baked["version"] = version = f"{collection_version()}+{digest[:8]}"
    files["__main__.py"] = _MAIN.format(package=_PACKAGE, settings=dict(sorted(baked.items())))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return AgentFile(version, buffer.getvalue())


def site_checks_for_agents(settings: Mapping[str, Any]) -> list[SiteCheck]:
    ids = [check.id for check in selected_checks(settings, "audit")]
    entries, longest = chosen({**settings, "timeout": RUN_SECONDS}, ids), RUN_SECONDS - MARGIN_SECONDS
    refuse_long_deadlines(entries, longest, f"the agent allows at most {longest} s")
    return entries


def collection_version() -> str:
    """A Galaxy install has MANIFEST.json in place of galaxy.yml."""
    manifest = _COLLECTION / "MANIFEST.json"
    if manifest.exists():
        return str(json.loads(manifest.read_bytes())["collection_info"]["version"])
    return str(yaml.safe_load((_COLLECTION / "galaxy.yml").read_bytes())["version"])


def _sources(check_modules: Iterable[str]) -> dict[str, str]:
    """The agent's own files and the checks', with all that they import."""
    wanted = ["agent/main", *(f"checks/{name.replace('.', '/')}" for name in check_modules)]
    return {f"{_PACKAGE}/{name}": text for name, text in with_their_imports(wanted, _NEVER_RUN).items()}
