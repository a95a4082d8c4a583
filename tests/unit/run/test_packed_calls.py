"""The collection's own tasks send a module without Ansible's archive, and it must behave as it does with one."""

import ast
import importlib
import json
import os
import subprocess
import sys
import time

import grimp
import pytest
from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from ansible_collections.medic.htcondor.plugins.module_utils.system.packed_module import completed
from ansible_collections.medic.htcondor.plugins.plugin_utils.code.bytecode import compiled
from ansible_collections.medic.htcondor.plugins.plugin_utils.code.node_files import PLUGINS
from ansible_collections.medic.htcondor.plugins.plugin_utils.code.packing import packed_call, sources_of

PACKAGE = "ansible_collections.medic.htcondor.plugins"
MODULES = sorted(path.stem for path in (PLUGINS / "modules").glob("condor_*.py"))


def run_packed(folder, module, arguments, check_mode=False):
    given = json.dumps({**packed_call(module, arguments, folder), "_ansible_check_mode": check_mode})
    program = (PLUGINS / "modules/medic_packed.py").read_text().replace("<<INCLUDE_ANSIBLE_MODULE_JSON_ARGS>>", given)
    return subprocess.run([sys.executable, "-S"], input=program, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph(f"{PACKAGE}.module_utils", cache_dir=None)


@pytest.mark.parametrize("module", MODULES)
def test_every_file_that_a_module_imports_is_sent(module, graph):
    sources = sources_of(module)
    tree = ast.parse(sources[f"{PACKAGE}.modules.{module}"])
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    named = {name for node in imports for name in (node.module, *(f"{node.module}.{n.name}" for n in node.names))}
    direct = named & graph.modules
    assert direct and direct.union(*map(graph.find_upstream_modules, direct)) <= set(sources)


@pytest.mark.parametrize(
    ("module", "arguments"),
    [
        ("condor_node_info", {"configs": ["~/condor_config", "$HOME/x"], "options": {"since": "~"}}),
        ("condor_pool_info", {"config": "~root/condor_config", "collectors": ["~"]}),
        ("condor_repair", {"steps": [{"fix": "a"}, {"fix": "b", "config": "~/c", "expect": ["~"]}]}),
        ("condor_rollback", {"run_id": "a", "configs": [""]}),
        ("condor_test_jobs", {"how": "job", "request": "{}", "failures": [{"a": 1}]}),
    ],
)
def test_the_parameters_are_those_that_ansible_would_give(module, arguments, monkeypatch):
    def stop(argument_spec, **_):
        raise SystemExit(argument_spec)

    code = importlib.import_module(f"{PACKAGE}.modules.{module}")
    monkeypatch.setattr(code, "AnsibleModule", stop)
    monkeypatch.setattr(code, "speed_up_imports", lambda: None)
    with pytest.raises(SystemExit) as stopped:
        code.main()
    options = stopped.value.code
    assert completed(arguments, options) == ArgumentSpecValidator(options).validate(arguments).validated_parameters


def test_any_text_reaches_the_module_as_it_is(tmp_path):
    text = 'é"""\\ syslog.log_user {{ 1 }}'
    done = run_packed(tmp_path, "condor_node_info", {"gather_subset": [text]})
    result = json.loads(done.stdout)
    assert result["failed"] and f"no subset {text}:" in result["msg"]


def test_nothing_is_imported_from_the_working_directory(tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('the login user wrote this')")
    done = run_packed(tmp_path, "condor_node_info", {"gather_subset": ["config"]})
    assert "instances" in json.loads(done.stdout)["snapshot"]


def test_check_mode_starts_no_test_job(tmp_path):
    done = run_packed(tmp_path, "condor_test_jobs", {"how": "job", "request": "{}"}, check_mode=True)
    assert "check mode" in json.loads(done.stdout)["msg"]


def test_an_option_that_the_module_lacks_is_refused(tmp_path):
    assert "no option colour" in run_packed(tmp_path, "condor_node_info", {"colour": 1}).stderr


def value_from(source, cache):
    namespace = {}
    exec(compiled("a", source, cache), namespace)
    return namespace["value"]


def test_cached_bytecode_follows_the_source(tmp_path):
    assert [value_from(b"value = %d" % number, tmp_path) for number in (1, 2, 1)] == [1, 2, 1]
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("kept", [0, 4, 30])
def test_a_damaged_entry_is_made_again(tmp_path, kept):
    value_from(b"value = 1", tmp_path)
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:kept])
    assert value_from(b"value = 1", tmp_path) == 1 and entry.stat().st_size > kept


def test_a_cache_that_cannot_be_made_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert value_from(b"value = 1", tmp_path / "file/cache") == 1


def test_old_entries_go(tmp_path):
    (tmp_path / "old").touch()
    os.utime(tmp_path / "old", (0, time.time() - 31 * 86400))
    value_from(b"value = 1", tmp_path)
    assert not (tmp_path / "old").exists()
