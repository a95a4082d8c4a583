STRAY = "/etc/condor/config.d/10-pool.conf.bak"


def test_a_backup_that_htcondor_passes_over_is_not_reported(fake_host):
    host = fake_host("ep")
    host.write("/etc/condor/config.d/10-pool.conf.rpmnew", "START = False\n")
    assert host.findings("config.stray_file") == []


def test_a_backup_that_htcondor_loads_is_reported_with_what_it_decides(fake_host):
    host = fake_host("ep")
    host.write(STRAY, "START = False\n")
    dump = host.instance().tools.run("condor_config_val", "-subsystem", "MASTER", "-dump", "-expand", "-verbose").stdout
    host.answer("condor_config_val -dump", f"{dump}START = False\n # at: {STRAY}, line 1\n")
    # The probe has the configuration read once more, without the file.
    host.answer("CONDOR_CONFIG=SCRATCH_1 condor_config_val -dump", dump)
    [finding] = host.findings("config.stray_file")
    assert finding["summary"] == f"HTCondor loads {STRAY}. It decides 1 setting: START."
