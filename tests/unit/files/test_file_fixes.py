import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Skipped
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused

EXECUTE = "/var/lib/condor/execute"
TOKEN = "/etc/condor/tokens.d/extra"
SANDBOX = "/var/spool/condor/3/0/cluster3.proc0.subproc0"


def test_path_owner_gives_execute_back_to_condor(fake_host):
    host = fake_host("ep")
    host.chown(EXECUTE, "root")
    assert host.plan("path_owner", path=EXECUTE) == [f"{EXECUTE}: root:root 0755 -> condor:condor 0755"]
    change = host.apply("path_owner", path=EXECUTE)
    assert change.verify(host.repair()) == ""
    assert host.plan("path_owner", path=EXECUTE) == []


def test_path_owner_makes_a_missing_directory(fake_host):
    host = fake_host("ep")
    host.remove(EXECUTE)
    assert host.plan("path_owner", path=EXECUTE) == [f"{EXECUTE}: create the directory, condor:condor 0755"]


def test_path_owner_refuses_a_directory_with_the_files_of_others(fake_host):
    host = fake_host("ep")
    host.write("/srv/data/thesis.tex", "", owner="alice")
    host.configure("EXECUTE = /srv/data")
    with pytest.raises(Refused, match=r"also holds thesis\.tex"):
        host.prepare("path_owner", path="/srv/data")


def test_credential_mode_closes_a_token(fake_host):
    host = fake_host("ep")
    host.write(TOKEN, "a token", owner="alice", mode=0o644)
    assert host.plan("credential_mode", path=TOKEN)[0] == f"{TOKEN}: alice:alice 0644 -> root:root 0600"


def test_credential_mode_leaves_a_closed_token(fake_host):
    host = fake_host("ep")
    host.write(TOKEN, "a token", mode=0o600)
    assert host.plan("credential_mode", path=TOKEN) == []


def test_credential_mode_refuses_a_file_that_is_no_credential(fake_host):
    with pytest.raises(Refused, match="not a token or key"):
        fake_host("ep").prepare("credential_mode", path="/etc/hosts")


def test_sandbox_owner_gives_a_public_file_to_the_sandboxs_owner(fake_host):
    host = fake_host("ap")
    host.write(f"{SANDBOX}/out", "", owner="bob")
    assert host.plan("sandbox_owner", job="3.0", path=SANDBOX) == [f"{SANDBOX}/out: bob:bob 0644 -> alice:alice 0644"]
    host.apply("sandbox_owner", job="3.0", path=SANDBOX)
    assert host.plan("sandbox_owner", job="3.0", path=SANDBOX) == []


def test_sandbox_owner_does_not_give_away_a_private_file(fake_host):
    host = fake_host("ap")
    host.write(f"{SANDBOX}/key", "", owner="bob", mode=0o600)
    [line] = host.plan("sandbox_owner", job="3.0", path=SANDBOX)
    assert "aside" in line


def test_sandbox_owner_refuses_another_path_and_skips_a_job_that_has_left(fake_host):
    host = fake_host("ap")
    with pytest.raises(Refused, match="is not a sandbox of job"):
        host.prepare("sandbox_owner", job="3.0", path="/home/alice")
    host.answer("condor_q", "")
    with pytest.raises(Skipped, match="has left the queue"):
        host.prepare("sandbox_owner", job="3.0", path=SANDBOX)
