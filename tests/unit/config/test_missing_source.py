from replay.host import TEST_CONFIG


def test_a_missing_local_file_is_traced_to_the_line_that_names_it(fake_host):
    host = fake_host("ep")
    host.configure("UPDATE_INTERVAL = 20\nLOCAL_CONFIG_FILE = /no/such/path")
    host.answer("condor_config_val", stderr="ERROR: Can't read config source /no/such/path\n", status=1)
    [finding] = host.findings("config.unreadable")
    assert finding["summary"].endswith(f"because of {TEST_CONFIG}:2.")
    assert finding["details"][0].startswith("LOCAL_CONFIG_FILE names")
