from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.config.next_start import new_obstacles


def instance(daemon, settings):
    knobs = [Knob(name, value, value, "site.conf") for name, value in settings.items()]
    return SimpleNamespace(config=lambda reader="MASTER": Config(knobs, reader), daemon_list=lambda: ["MASTER", daemon])


@pytest.mark.parametrize(
    ("daemon", "name"),
    [
        ("STARTD", "USER_JOB_WRAPPER"),
        ("STARTD", "STARTER.USER_JOB_WRAPPER"),
        ("STARTD", "STARTER"),
        ("SCHEDD", "SHADOW"),
    ],
)
def test_a_missing_program_that_every_job_needs_is_an_obstacle(tmp_path, daemon, name):
    missing = {name: str(tmp_path / "missing")}
    (obstacle,) = new_obstacles(instance(daemon, {}), instance(daemon, missing))
    assert "no job could be started" in obstacle
    assert not new_obstacles(instance(daemon, {}), instance(daemon, {name: "/bin/sh"}))
    assert not new_obstacles(instance("COLLECTOR", {}), instance("COLLECTOR", missing))
