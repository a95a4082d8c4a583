import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.node.daemons import _wrong_interface


@pytest.mark.parametrize(("value", "is_named"), [("192.0.2.99", True), ("127.0.0.1", False), ("eth*", False)])
def test_an_address_that_the_host_lacks_is_named_with_its_file(value, is_named):
    config = Config([Knob("NETWORK_INTERFACE", value, value, "/etc/condor/config.d/90-site.conf, line 1")])
    assert ("90-site.conf:1" in _wrong_interface(config)) == is_named
