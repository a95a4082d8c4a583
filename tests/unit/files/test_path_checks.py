import pytest
from lab_snapshots import daemon, path


@pytest.mark.parametrize(
    ("usage", "severities"),
    [
        ({"bytes": 2**50, "free_bytes": 2**40}, []),
        ({"bytes": 2**23, "free_bytes": 2**23}, []),
        ({"inodes": 0, "free_inodes": 0}, []),
        ({"inodes": 1000, "free_inodes": 30}, ["warning"]),
        ({"free_bytes": 0}, ["critical"]),
        ({"read_only": True}, ["critical"]),
    ],
)
def test_disk_space(judged, healthy, usage, severities):
    path(healthy, "ep1", "EXECUTE")["file_system"].update(usage, mount="/scratch")
    assert [finding["severity"] for finding in judged(healthy, "files.disk_space")] == severities


@pytest.mark.parametrize(
    ("host", "role", "change", "severities"),
    [
        ("ep1", "EXECUTE", {"uid": 0, "mode": "1777"}, ["warning"]),
        ("ep1", "EXECUTE", {"uid": 0, "mode": "0775"}, ["critical"]),
        ("ep1", "EXECUTE", {"mode": "0700"}, ["critical"]),
        ("ep1", "SPOOL", {"mode": "0700"}, []),
        ("ap", "SPOOL", {"mode": "0700"}, ["critical"]),
        ("ap", "LOG", {"uid": 0, "mode": "0775"}, []),
    ],
)
def test_paths_that_condor_can_write_to(judged, healthy, host, role, change, severities):
    path(healthy, host, role).update(change)
    assert [finding["severity"] for finding in judged(healthy, "files.daemon_path")] == severities


def test_a_missing_folder_is_named_with_the_outermost_one_that_went(fake_host):
    host = fake_host("ep")
    host.remove("/var/lib/condor")
    summaries = [finding["summary"] for finding in host.findings("files.daemon_path")]
    assert "EXECUTE /var/lib/condor/execute does not exist, and neither does /var/lib/condor." in summaries


@pytest.mark.parametrize(
    ("real_path", "is_offered"), [("/", False), ("/var/log", False), ("/etc/cron.d", False), ("/var/log/htc", True)]
)
def test_nobody_is_told_to_give_a_shared_folder_away(judged, healthy, real_path, is_offered):
    path(healthy, "ep1", "LOG").update(real_path=real_path, uid=0, usable=False)
    [finding] = judged(healthy, "files.daemon_path")
    assert (bool(finding["fix"]), finding["advice"].startswith("Give")) == (is_offered, is_offered)


def test_a_file_is_shown_with_the_folder_setting_that_it_follows(fake_host):
    host = fake_host("ep")
    host.configure("STARTD_HISTORY = /var/log$(HISTORY_FOLDER)\nHISTORY_FOLDER = ")
    [finding] = host.findings("files.daemon_path")
    assert finding["details"][-1].startswith("HISTORY_FOLDER =  (")


def test_folders_that_went_together_are_one_problem(fake_host):
    host = fake_host("ep")
    host.configure("EXECUTE = /data/execute\nSLOT1_EXECUTE = /data/fast\nSLOT2_EXECUTE = /other/execute")
    causes = {finding["subject"]: bool(finding["explained_by"]) for finding in host.findings("files.daemon_path")}
    assert causes == {"/data/execute": False, "/data/fast": True, "/other/execute": False}


def test_a_log_that_the_shared_port_daemon_cannot_write_explains_its_missing_port(judged, healthy):
    path(healthy, "ep1", "LOG").update(uid=0, usable=False)
    daemon(healthy, "ep1", "STARTD")["address"] = "<10.1.0.5:0>"
    findings = judged(healthy, "files.daemon_path collector.bad_address")
    assert [bool(finding["explained_by"]) for finding in findings] == [False, True]
