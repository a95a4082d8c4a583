import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.declaring import SUBSETS
from ansible_collections.medic.htcondor.plugins.module_utils.probes.running import chosen_subsets
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell


def test_subsets():
    assert chosen_subsets(["!Router"]) == set(SUBSETS) - {"router"}
    assert chosen_subsets(["files", "upgrade"]) == {"files", "upgrade"}
    with pytest.raises(CannotTell, match="no subset flies"):
        chosen_subsets(["flies"])
