import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.instance import ConfigError
from ansible_collections.medic.htcondor.plugins.module_utils.condor.local_names import (
    local_name_of,
    settings_in_environment,
    with_own_files,
)


def config(settings, *names):
    return Config((Knob(name, value, value, "/etc/condor/x, line 1") for name, value in settings.items()), *names)


@pytest.mark.parametrize(
    ("daemon", "program", "arguments", "expected"),
    [
        ("SCHEDD2", "/usr/sbin/condor_schedd", "-f -local-name second", ("SCHEDD", "second")),
        ("ROUTER2", "/usr/libexec/condor/condor_job_router", '"-local-name r2"', ("JOB_ROUTER", "r2")),
        ("VIEW_SERVER", "/usr/sbin/condor_collector", "-sock view", ("COLLECTOR", "VIEW_SERVER")),
        ("SCHEDD", "/usr/sbin/condor_schedd", "-local-name first", ("SCHEDD", "first")),
        ("SCHEDD", "/usr/sbin/condor_schedd", "", None),
        ("SITE_DAEMON", "/opt/site/daemon", "-local-name x", None),
    ],
)
def test_a_daemon_is_known_by_its_program(daemon, program, arguments, expected):
    assert local_name_of(config({daemon: program, f"{daemon}_ARGS": arguments}), daemon) == expected


def test_its_own_settings_win_and_it_inherits_no_log_or_address_file():
    settings = {"LOG": "/log", "SPOOL": "/a", "SCHEDD.SPOOL": "/b", "big_QUEUE.SPOOL": "/c", "SCHEDD.HISTORY": "/h"}
    usual = {"SCHEDD_LOG": "/log/SchedLog", "SCHEDD_ADDRESS_FILE": "/a/address"}
    own = with_own_files(config({**settings, **usual}, "SCHEDD2", "SCHEDD", "BIG_queue"))
    assert [own.value(name) for name in ("SPOOL", "HISTORY", "SCHEDD_ADDRESS_FILE")] == ["/c", "/h", ""]
    assert own.value("SCHEDD_LOG") == own.value("SCHEDD2_LOG") == "/log/BigQueueLog"


@pytest.mark.parametrize("environment", ["_CONDOR_SPOOL=/a b;TZ=UTC", "\"TZ=UTC _condor_SPOOL='/a b'\""])
def test_settings_may_come_from_its_environment(environment):
    assert settings_in_environment(config({"SCHEDD2_ENVIRONMENT": environment}), "SCHEDD2") == {"SPOOL": "/a b"}


def test_a_network_that_htcondor_25_only_warns_of_is_a_configuration_that_cannot_be_loaded(fake_host):
    host = fake_host("ep")
    dump = host.instance().tools.run("condor_config_val", "-subsystem", "MASTER", "-dump", "-expand", "-verbose")
    warning = "validate_network_interfaces:2:Failed to determine my IP address using NETWORK_INTERFACE=ens3\n"
    host.answer("condor_config_val -subsystem MASTER -dump", dump.stdout, stderr=warning)
    with pytest.raises(ConfigError):
        host.instance().config()
