import shutil
import subprocess
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config_files import statements
from ansible_collections.medic.htcondor.plugins.module_utils.repair import site_patch
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import BOOLEAN, EXPRESSION, Setting
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.exports import write_exports
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.planning import Plan

TCP, RANK = "UPDATE_COLLECTOR_WITH_TCP", "NEGOTIATOR_PRE_JOB_RANK"
OFF, ON, SECRET = f"{TCP} = False", f"{TCP} = True", "DB_PASSWORD = hunter2hunter2"
BY_TCP = Setting(TCP, "True", BOOLEAN, "STARTD")
BY_RANK = Setting(RANK, f"$({RANK}) + 1", EXPRESSION, "NEGOTIATOR")


@pytest.fixture
def patched(tmp_path, monkeypatch):
    monkeypatch.setattr(site_patch, "secrets_of", lambda instance: ({"hunter2hunter2"}, set()))

    def make(text, *steps):
        path = tmp_path / "site file.conf"
        path.write_bytes(text.encode())
        knobs = [Knob(name, value, value, f"{path}, line {line}") for name, value, line, _ in statements(text) if name]
        instance, patch = SimpleNamespace(config=lambda daemon: Config(knobs, daemon)), site_patch.SitePatch()
        reasons = [patch.add(instance, "/dropin", [setting]) for setting in steps]
        return path, "".join(patch.diffs().values()), reasons

    return make


@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "-p1", "--fuzz=0", "-i"]])
@pytest.mark.parametrize(
    ("before", "steps", "after"),
    [
        (f"{OFF}\n", [BY_TCP], f"{ON}\n"),
        (f"A = 1\n{OFF}", [BY_TCP], f"A = 1\n{ON}\n"),
        (f"A = 1\r\n{OFF}\r\nB = 2\r\nC = 3\r\n", [BY_TCP], f"A = 1\r\n{ON}\r\nB = 2\r\nC = 3\r\n"),
        (f"{SECRET}\n{OFF}\nB = 2\n{SECRET}\n", [BY_TCP], f"{SECRET}\n{ON}\nB = 2\n{SECRET}\n"),
        (f"{OFF}\n{SECRET}\n", [BY_TCP], f"{OFF}\n{SECRET}\n{ON}\n"),
        (f"{OFF}\n# Was hunter2too\n", [BY_TCP], f"{OFF}\n# Was hunter2too\n{ON}\n"),
        (f"if true\n  STARTD.{TCP} = \\\n    False\nendif\n", [BY_TCP], f"if true\n  STARTD.{ON}\nendif\n"),
        (f"{RANK} = 5\n{OFF}\n\n\nB = 2", [BY_RANK, BY_TCP], f"{RANK} = 5\n{ON}\n\n\nB = 2\n{RANK} = $({RANK}) + 1\n"),
        (f"{RANK} = 5\n{OFF}\n", [BY_RANK, BY_TCP], f"{RANK} = 5\n{ON}\n{RANK} = $({RANK}) + 1\n"),
    ],
)
def test_a_patch_applies_and_quotes_no_secret(patched, tmp_path, tool, before, steps, after):
    if not shutil.which(tool[0]):
        pytest.skip(f"needs {tool[0]}")
    path, diff, _ = patched(before, *steps)
    assert "hunter2" not in diff
    copy = tmp_path / "root" / path.relative_to("/")
    copy.parent.mkdir(parents=True)
    shutil.copy(path, copy)
    (tmp_path / "site.patch").write_bytes(diff.encode())
    subprocess.run([*tool, tmp_path / "site.patch"], cwd=tmp_path / "root", check=True)
    assert copy.read_bytes().decode() == after


@pytest.mark.parametrize(("text", "why"), [("A = 1\n", "no line"), (f"{OFF}\n{SECRET}", "may hold a secret")])
def test_what_cannot_be_patched_is_said(patched, text, why):
    _, diff, [reason] = patched(text, BY_TCP)
    assert not diff and why in reason


def export(folder, **by_host):
    steps = [
        {"status": "exported", "fix": "f", "host": host, "instance": "batch"}
        | {"export": {"path": "/etc/m.conf", "text": text, "patch": {"/etc/site": f"diff {text}"}}}
        for host, text in by_host.items()
    ]
    write_exports(Plan(steps, []), folder)
    return {step["exported_to"] for step in steps}


def test_identical_exports_are_one_file_which_a_later_run_leaves_alone(tmp_path):
    assert len(export(tmp_path, ep1="a", ep2="b", ep3="b")) == 2
    assert [(tmp_path / name).read_text() for name in ("site.patch", "site-2.patch")] == ["diff b", "diff a"]
    export(tmp_path, ep2="c")
    assert [(tmp_path / f"ep{number}/batch/m.conf").read_text() for number in (1, 2, 3)] == ["a", "c", "b"]
    assert not (tmp_path / "site-2.patch").exists()
