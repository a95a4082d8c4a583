from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.maintenance.returning import why_never_matched

ADDRESS = "<198.18.0.13:9618?sock=startd_2297_2121>"


@pytest.mark.parametrize(
    ("advertised", "is_fault"), [([ADDRESS], True), (["<198.18.0.13:9618?sock=startd_1_1>"], False), ([], False)]
)
def test_limits_that_the_collector_finds_an_error_are_a_fault_of_this_startd_only(fake_host, advertised, is_fault):
    host = fake_host("ep")
    slots = [{"MyAddress": address, "CondorVersion": "$CondorVersion: 25.14.1 $"} for address in advertised]
    host.answer("condor_status -constraint isError(WithinResourceLimits)", slots)
    host.answer("condor_status -collector", [{"CondorVersion": "$CondorVersion: 23.9.6 $"}])
    startds = [(host.instance(), SimpleNamespace(address=ADDRESS))]
    fault = why_never_matched(SimpleNamespace(machine="ep.pool.test", running=lambda _: startds))
    assert bool(fault) == is_fault
    assert ("HTCondor 25.14.1, and the central manager 23.9.6. Upgrade the central manager first" in fault) == is_fault
