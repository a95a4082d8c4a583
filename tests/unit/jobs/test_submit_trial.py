import pytest

CHECK = "schedd.submit_fails"


def test_a_stock_access_point_is_not_tried(fake_host):
    host = fake_host("ap")
    assert host.findings(CHECK) == []
    assert not [call for call in host.asked if "condor_submit" in call]


def test_only_the_setting_that_the_failure_goes_with_is_named(fake_host):
    host = fake_host("ap")
    host.configure("APPEND_RANK = 1\nDEFAULT_UNIVERSE = nosuchname")
    host.answer("condor_submit", stderr="ERROR: I don't know about the 'nosuchname' universe.\n", status=1)
    host.answer("DEFAULT_UNIVERSE= condor_submit", "1 job(s) dry-run to cluster 1.")
    [finding] = host.findings(CHECK)
    assert (finding["subject"], finding["severity"]) == ("DEFAULT_UNIVERSE", "warning")
    assert "'nosuchname' universe" in finding["details"][1]
    assert all("SEC_CREDENTIAL_PRODUCER=" in call for call in host.asked if "condor_submit" in call)


@pytest.mark.parametrize("name", ["ARCH", "OPSYS"])
def test_an_emptied_setting_that_htcondor_would_have_detected(fake_host, name):
    host = fake_host("ap")
    host.configure(f"{name} =")
    host.answer("condor_submit", stderr=f"{name} not specified in config file\n", status=1)
    host.answer(f"{name}=ANY condor_submit", "1 job(s) dry-run to cluster 1.")
    [finding] = host.findings(CHECK)
    assert (finding["subject"], finding["severity"]) == (name, "critical")


@pytest.mark.parametrize("name", ["DAGMAN_ON_EXIT_REMOVE", "DAGMAN_INSERT_SUB_FILE", "DAGMAN_AUTO_RESCUE"])
def test_any_of_dagmans_settings_is_tried(fake_host, name):
    host = fake_host("ap")
    host.configure(f"{name} = /no/such")
    host.answer("condor_submit_dag", status=1)
    host.answer(f"{name}= condor_submit_dag")
    host.answer("condor_submit -dry-run", "1 job(s) dry-run to cluster 1.")
    [finding] = host.findings(CHECK)
    assert (finding["subject"], finding["severity"]) == (name, "warning")


def test_a_failure_that_no_setting_explains_is_unknown(fake_host, run_checks):
    host = fake_host("ap")
    host.configure("DAGMAN_ON_EXIT_REMOVE = True")
    host.answer("condor_submit_dag", stderr="ERROR: can't find condor_dagman in PATH, aborting.\n", status=1)
    judged = run_checks(CHECK, {"ap": host.snapshot("submit_trial")})
    [unknown] = judged.unknown
    assert judged.findings == []
    assert "condor_submit_dag fails" in unknown["reason"]
    assert "can't find condor_dagman" in unknown["reason"]


def test_a_schedd_that_is_down_is_left_to_its_own_checks(fake_host):
    host = fake_host("ap")
    host.configure("SCHEDD_NAME = batch")
    host.answer("condor_q -limit", stderr="Error: Can't find address for schedd batch@ap.pool.test", status=1)
    assert host.findings(CHECK) == []


def test_a_schedd_that_its_own_tools_do_not_find(fake_host):
    host = fake_host("ap")
    host.configure("SCHEDD_NAME = nosuchname")
    host.answer("condor_q -limit", stderr="Error: Can't find address for schedd nosuchname@ap.pool.test", status=1)
    host.answer("SCHEDD_NAME= condor_q -limit", "0")
    [finding] = host.findings(CHECK)
    assert (finding["subject"], finding["severity"]) == ("SCHEDD_NAME", "critical")
