from ansible_collections.medic.htcondor.plugins.module_utils.probes.files.paths import examine
from ansible_collections.medic.htcondor.plugins.module_utils.system import commands

STRANGER = commands.Account("stranger", 54321, 54321, [], "/")


def test_a_closed_ancestor_is_named(tmp_path):
    (tmp_path / "log").mkdir(0o777)
    seen = examine(str(tmp_path / "log"), STRANGER, True)
    assert not seen["usable"]
    assert str(tmp_path).startswith(seen["barrier"]["path"])
