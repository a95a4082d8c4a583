"""A mistake in declaring or offering a fix does not pass in silence."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.module_utils.fixes import declaring
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.loading import load
from ansible_collections.medic.htcondor.plugins.module_utils.model.fix_index import FIXES, SELECTABLE
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import DeclarationError

ROOT = Path(__file__).parents[3]
NODE_CODE = "ansible_collections.medic.htcondor.plugins.module_utils"


def offered_fixes():
    """The first literal text in each call of Remedy, or of a helper that is named after it."""
    for path in (ROOT / "plugins/module_utils/checks").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and "remedy" in getattr(call.func, "id", "").lower():
                given = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "name")]
                texts = [node.value for node in given if isinstance(node, ast.Constant) and isinstance(node.value, str)]
                yield from ((text, path.name) for text in texts[:1])


def imported_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    names = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "collections", text=True).split()
    return {name.removeprefix(f"{NODE_CODE}.") for name in names}


def test_the_indexes_match_the_declarations():
    checked = subprocess.run([sys.executable, ROOT / "tools/generate_indexes.py", "--check"], capture_output=True)
    assert checked.returncode == 0, (checked.stdout + checked.stderr).decode()


@pytest.mark.parametrize("name", FIXES)
def test_a_fix_is_loaded_by_its_name(name):
    assert load(name).fix == FIXES[name]


def test_checks_offer_exactly_the_fixes_that_can_be_selected():
    offered = dict(offered_fixes())
    unknown = {name: file for name, file in offered.items() if name not in SELECTABLE}
    assert not unknown, "a Remedy names no fix: correct its name, or run make generate"
    assert not set(SELECTABLE) - set(offered), "no check has a Remedy with this name"


def test_the_variables_of_a_fix_exist():
    specs = [yaml.safe_load(path.read_text()) for path in ROOT.glob("roles/*/meta/argument_specs.yml")]
    known = {name for spec in specs for entry in spec["argument_specs"].values() for name in entry.get("options", {})}
    assert {f"medic_{name}" for fix in FIXES.values() for name in fix.variables} <= known


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("taken", {}, "the name taken is taken"),
        ("Two words", {}, "lower-case"),
        ("safe", {}, "reserved"),
        ("rollback", {}, "reserved"),
        ("new", {"variables": "thresholds"}, "takes a list"),
    ],
)
def test_a_mistaken_declaration_is_refused(monkeypatch, name, options, message):
    monkeypatch.setattr(declaring, "DECLARED", {})
    declaring.fix("taken", effect="none")(lambda repair, arguments: None)
    with pytest.raises(DeclarationError, match=message):
        declaring.fix(name, effect="none", **options)(lambda repair, arguments: None)


def test_a_node_imports_only_the_fix_that_it_runs():
    imported = imported_by(f"import {NODE_CODE}.repair.session, {NODE_CODE}.fixes.loading as l; l.load('wake_backoff')")
    assert [name for name, fix in FIXES.items() if f"fixes.{fix.module}" in imported] == ["wake_backoff"]


def test_the_controller_starts_without_any_fix_or_the_engine():
    imported = imported_by("import ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.planning")
    assert "fixes.loading" in imported
    assert imported.isdisjoint({"repair.change", *(f"fixes.{fix.module}" for fix in FIXES.values())})
