from ansible_collections.medic.htcondor.plugins.module_utils.probes.files import credentials

TOKEN = "/etc/condor/tokens.d/pool"


def test_the_probe_tells_who_may_read_a_token(fake_host):
    host = fake_host("ep")
    host.chmod(TOKEN, 0o644)
    modes = {file["path"]: file["mode"] for file in credentials.collect(host.instance())["files"]}
    assert modes[TOKEN] == "0644"


def test_the_check_reports_an_open_token(fake_host):
    host = fake_host("ep")
    assert host.findings("files.credential") == []
    host.chmod(TOKEN, 0o644)
    assert [finding["subject"] for finding in host.findings("files.credential")] == [TOKEN]
