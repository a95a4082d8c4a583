import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
NOTIFYING = "- {name: Patch, command: x, notify: restart}"
FILES = {
    "good.yml": "- ping:",
    "empty.yml": "",
    "broken.yml": "- ping: [",
    "notifying.yml": NOTIFYING,
    "roles/patch/tasks/main.yml": NOTIFYING,
    "roles/patch/handlers/main.yml": "- {name: restart, ping: }",
}
REFUSED = {
    "": "holds no task",
    "- no_such_module:": "does not parse",
    "- hosts: all": "is a playbook",
    "- import_tasks: missing.yml": "missing.yml",
    "- import_role: {name: no_such_role}": "no_such_role",
    "- include_tasks: missing.yml": "there is no file",
    "- block: [{include_tasks: {file: broken.yml}}]": "broken.yml does not parse",
    NOTIFYING: "notifies a handler",
    "- import_tasks: notifying.yml": "notifies a handler",
}
# With whether facts are gathered.
TAKEN = {
    "- ansible.builtin.reboot:": False,
    "- {ansible.builtin.reboot: , when: is_old}": True,
    "\ufeff---\r\n\r\n- name: Saved on Windows\r\n  ping:\r\n\r\n": False,
    "- include_tasks: good.yml": True,
    "- include_tasks: empty.yml": True,
    "- include_tasks: '{{ ansible_facts.os_family }}.yml'": True,
    "- {when: special, block: [{include_tasks: missing.yml}]}": True,
    "- import_role: {name: patch}": True,
    f"- include_role: {{name: patch}}\n{NOTIFYING}": True,
    f"- import_tasks: {ROOT}/examples/maintenance/system-updates.yml": True,
}
# Ansible finds modules only with its own importer, which must not get into the process of the other tests.
READ = """
import json, sys, types
from ansible.plugins.loader import init_plugin_loader
init_plugin_loader()
from ansible.parsing.dataloader import DataLoader
from ansible.playbook.play import Play
from ansible.vars.manager import VariableManager
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.site_tasks import UsageError, read_tasks
for path in sys.argv[1:]:
    loader = DataLoader()
    variables = VariableManager(loader)
    play = Play.load({"hosts": "all"}, variables, loader)
    task = types.SimpleNamespace(get_play=lambda: play, get_variable_manager=lambda: variables)
    try:
        print(json.dumps(read_tasks(path, task, loader)["reads_facts"]))
    except UsageError as error:
        print(json.dumps(str(error)))
"""


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    cases = {f"case-{number}.yml": text for number, text in enumerate([*REFUSED, *TAKEN])}
    for name, content in {**FILES, **cases}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    env = {**os.environ, "ANSIBLE_COLLECTIONS_PATH": str(ROOT / "collections")}
    printed = subprocess.check_output([sys.executable, "-c", READ, *cases], cwd=folder, env=env, text=True)
    return dict(zip(cases.values(), map(json.loads, printed.splitlines()), strict=True))


@pytest.mark.parametrize(("text", "said"), REFUSED.items())
def test_what_would_fail_on_the_canary_is_refused(outcomes, text, said):
    assert said in outcomes[text]


@pytest.mark.parametrize(("text", "reads_facts"), TAKEN.items())
def test_what_may_work_is_taken(outcomes, text, reads_facts):
    assert outcomes[text] == reads_facts
