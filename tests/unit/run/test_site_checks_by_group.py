import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.given import Given

CHECKS = [{"name": "gpus", "expression": "TotalGpus == 4"}]
GROUPS = {"all": ["cm", "gpu1", "gpu2"], "gpus": ["gpu1", "gpu2"]}


class HostVars(dict):
    raw_get = dict.__getitem__


@pytest.mark.parametrize("visited", [GROUPS["all"], ["cm"]])
def test_a_groups_list_is_for_its_hosts_whether_or_not_they_are_visited(visited):
    hostvars = HostVars(cm={}, gpu1={"medic_site_checks": CHECKS}, gpu2={"medic_site_checks": CHECKS})
    given = Given({"hostvars": hostvars, "groups": GROUPS, "inventory_hostname": "cm"}, lambda value: value)
    assert given.settings(visited)["site_checks"] is None
    assert given.by_hosts("medic_site_checks", GROUPS["all"]) == [(CHECKS, ["gpu1", "gpu2"])]
