import os

import pytest

QUEUE = """\
107 1 CreationTimestamp 1798708954
103 0.2 Owner "carol"
103 01.-1 User "alice@pool.test"
103 01.-1 Owner "alice"
103 02.-1 OsUser "bob"
103 02.-1 Owner "robert"
"""


def lost(host):
    return [(finding["subject"], finding["severity"]) for finding in host.findings("node.lost_account")]


@pytest.mark.parametrize(
    ("name", "severity", "setting"),
    [("condor", "critical", "CONDOR_IDS = 100.102"), ("nobody", "warning", "NOBODY_SLOT_USER = slot1")],
)
def test_an_account_of_the_daemons(fake_host, name, severity, setting):
    host = fake_host("ep")
    assert lost(host) == []
    host.remove_user(name)
    assert lost(host) == [(name, severity)]
    host.configure(setting)
    assert lost(host) == []


def test_only_the_accounts_of_jobs_count_on_an_access_point(fake_host):
    host = fake_host("ap")
    host.write("/var/spool/condor/job_queue.log", QUEUE)
    host.remove_user("carol")
    host.remove_user("nobody")
    assert lost(host) == []
    host.remove_user("alice")
    host.remove_user("bob")
    assert lost(host) == [("alice and bob", "warning")]


def test_a_restart_clears_the_queue_and_leaves_the_history(fake_host):
    host = fake_host("ap")
    banner = '*** Offset = {} ClusterId = 1 ProcId = 0 Owner = "{}" CompletionDate = {:.0f} CurrentTime = 0\n'
    jobs = [("", "alice", 60), ('OsUser = "bob"\n', "robert", 60), ("", "carol", 3 * 86400)]
    ads = (
        f"JobStatus = 4\n{more}" + banner.format(at, owner, host.now - age)
        for at, (more, owner, age) in enumerate(jobs)
    )
    host.write("/var/spool/condor/job_queue.log", "107 1 CreationTimestamp 1798708954\n")
    host.write("/var/spool/condor/history", "".join(ads))
    host.remove_user("carol")
    assert lost(host) == []
    host.remove_user("alice")
    assert lost(host) == [("alice", "warning")]


@pytest.mark.parametrize(
    ("name", "age", "expected"),
    [("work/job.sub", 60, [("alice", "warning")]), ("work/job.sub", 2 * 86400, []), ("work/notes.txt", 60, [])],
)
def test_a_user_who_has_had_no_job_counts_only_with_a_new_submit_file(fake_host, name, age, expected):
    host = fake_host("ap")
    host.write("/var/spool/condor/job_queue.log", "")
    host.write("/var/spool/condor/history", "")
    host.write("/etc/passwd-", "root:x:0:0::/root:/bin/sh\nalice:x:1001:1001::/home/alice:/bin/sh\n")
    host.write("/etc/passwd", "root:x:0:0::/root:/bin/sh\n")
    host.mkdir("/home/alice", owner="alice")
    host.write(f"/home/alice/{name}", "queue\n", owner="alice")
    os.utime(host.files.real(f"/home/alice/{name}"), (host.now - age,) * 2)
    assert lost(host) == []
    host.remove_user("alice")
    assert lost(host) == expected


def test_a_user_whose_home_was_removed_too_has_left(fake_host):
    host = fake_host("ap")
    host.write("/var/spool/condor/job_queue.log", QUEUE)
    host.write("/etc/passwd-", "alice:x:1001:1001::/srv/alice:/bin/sh\n")
    host.write("/etc/passwd", "")
    host.mkdir("/srv/alice", owner="alice")
    host.remove_user("alice")
    assert lost(host) == [("alice", "warning")]
    host.remove("/srv/alice")
    assert lost(host) == [("alice", "info")]
