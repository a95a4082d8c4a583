import subprocess
import sys
import zipfile

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.node.agent_program import is_current, make_program
from ansible_collections.medic.htcondor.plugins.plugin_utils.agent.archive import build_agent
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError


def settings(**changes):
    return {**{name.removeprefix("medic_"): variables.read(name, None) for name in variables.declared()}, **changes}


@pytest.fixture(scope="module")
def agent():
    return build_agent(settings())


def test_only_a_change_of_settings_changes_the_file(agent):
    assert build_agent(settings()) == agent
    assert build_agent(settings(skip=["files.disk_space"])).version != agent.version


def test_an_edited_or_older_file_is_not_current(agent):
    program = make_program(agent.archive, agent.version)
    assert is_current(program, agent.version)
    assert not is_current(program + b" ", agent.version)
    assert not is_current(program, "0.0.1+00000000")


@pytest.mark.parametrize("with_bytecode", [True, False])
def test_without_htcondor_it_runs_alone_and_says_unknown(agent, tmp_path, with_bytecode):
    (tmp_path / "agent").write_bytes(make_program(agent.archive, agent.version) if with_bytecode else agent.archive)
    argv = [sys.executable, "-I", "-S", tmp_path / "agent"]
    lines = subprocess.check_output(argv, env={"CONDOR_CONFIG": str(tmp_path / "none")}, text=True).splitlines()
    assert {'MedicStatus = "unknown"', "MedicHealthy = false", f'MedicVersion = "{agent.version}"'} <= set(lines)


def test_every_file_in_it_finds_what_it_imports(agent, tmp_path):
    (tmp_path / "agent.zip").write_bytes(agent.archive)
    names = [name for name in zipfile.ZipFile(tmp_path / "agent.zip").namelist() if "__" not in name]
    imports = "; ".join(f"import {name.removesuffix('.py').replace('/', '.')}" for name in names)
    done = subprocess.run([sys.executable, "-S", "-c", imports], env={"PYTHONPATH": str(tmp_path / "agent.zip")})
    assert done.returncode == 0


def test_an_absurd_interval_is_refused():
    with pytest.raises(UsageError, match="medic_agent_interval"):
        build_agent(settings(agent_interval=0))
