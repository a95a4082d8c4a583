"""What Ansible would find out only on reaching a task."""

import importlib
import inspect
from pathlib import Path

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.actions import MedicAction

ROOT = Path(__file__).resolve().parents[3]
PLAYBOOKS = sorted(path.name for path in ROOT.glob("*.yml") if (ROOT / "playbooks" / path.name).exists())
TASK_FILES = sorted([*ROOT.glob("playbooks/**/*.yml"), *ROOT.glob("roles/*/tasks/*.yml")])


def action_class(name):
    return importlib.import_module(f"ansible_collections.medic.htcondor.plugins.action.{name}").ActionModule


def tasks_in(entries):
    for entry in entries:
        yield entry
        yield from tasks_in([*entry.get("tasks", []), *entry.get("block", []), *entry.get("rescue", [])])


def calls_in(path):
    """The method that each task calls, with its arguments, and the name of each file of tasks that it imports."""
    for task in tasks_in(yaml.safe_load(path.read_text())):
        for action, arguments in task.items():
            if action.startswith("medic.htcondor."):
                yield getattr(action_class(action.rpartition(".")[2]), arguments.pop("step")), arguments
            elif action == "ansible.builtin.import_role":
                yield arguments["tasks_from"], None
            elif action == "ansible.builtin.import_tasks":
                yield arguments.removesuffix(".yml"), None


def test_every_step_is_called_and_takes_its_tasks_arguments():
    calls = [call for path in TASK_FILES for call in calls_in(path) if callable(call[0])]
    for step, arguments in calls:
        inspect.signature(step).bind("self", "workspace", **arguments)
    classes = [action_class(path.stem) for path in ROOT.glob("plugins/action/medic_*.py")]
    steps = {step for plugin in classes for name, step in vars(plugin).items() if not name.startswith("_")}
    assert steps == {step for step, _ in calls}
    assert not [step for step in steps if hasattr(MedicAction, step.__name__)]


def last_task(path):
    return yaml.safe_load(path.read_text())[-1]


@pytest.mark.parametrize("name", PLAYBOOKS)
def test_every_playbook_concludes(name):
    """Or it would exit 0, whatever it had found."""
    while imported := last_task(ROOT / "playbooks" / name).get("ansible.builtin.import_playbook"):
        name = imported
    assert name == "conclude.yml"


@pytest.mark.parametrize("role", ["audit", "pre_upgrade"])
def test_a_role_that_reports_also_concludes(role):
    *_, (last_step, _) = calls_in(ROOT / "roles" / role / "tasks/main.yml")
    assert last_step == "conclude"
