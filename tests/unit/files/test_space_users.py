import os
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.files.disk_space import _largest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.files import space_users
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline

MIB = 2**20
AD = 'ClusterId = 5\nProcId = 0\nOwner = "bob"\nRequestDisk = DiskUsage\nDiskProvisioned = 3072\n'


def fill(path, size):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(os.urandom(size))
    return path


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "disk/execute").mkdir(parents=True)
    return tmp_path / "disk"


@pytest.fixture
def measured(disk, monkeypatch):
    monkeypatch.setattr(space_users, "mount_table", lambda instance: SimpleNamespace(points={str(disk / "mounted")}))

    def measure(of_inodes=False, seconds=30, shared=False):
        system = {"mount": str(disk), "shared": shared, "bytes": 10 * MIB, "free_bytes": 0, "inodes": 400}
        paths = [{"real_path": f"{disk}/execute", "roles": ["EXECUTE", "SPOOL"], "file_system": system}]
        system["free_inodes"] = 0
        instance = SimpleNamespace(
            personal=False,
            processes=[SimpleNamespace(pid=os.getpid(), name="logger")],
            ask=lambda *_, **__: SimpleNamespace(stdout="7.1 carol 1024\n"),
        )
        return space_users.measure(instance, paths, of_inodes, Deadline(seconds))

    return measure


def test_jobs_and_files_are_named_once_and_no_link_is_followed(disk, measured):
    big = fill(disk / "execute/dir_1/big", 4 * MIB)
    (big.parent / ".job.ad").write_text(AD)
    os.link(big, big.with_name("again"))
    (big.parent / "link").symlink_to(fill(disk.parent / "outside/huge", 6 * MIB).parent)
    fill(disk / "execute/7/1/cluster7.proc1.subproc0/input", 3 * MIB)
    fill(disk / "home/dump", 2 * MIB)
    fill(disk / "mounted/other", 5 * MIB)
    with fill(disk / "log", MIB).open():
        (disk / "log").unlink()
        lines = list(_largest(measured(), False))
    assert len(lines) == 4
    assert lines[0].startswith("4.0 MiB: job 5.0 of bob, which requested no fixed amount and was given 3.0 MiB")
    assert lines[1].startswith("3.0 MiB: job 7.1 of carol, which requested 1.0 MiB")
    assert lines[2].startswith(f"2.0 MiB: the file {disk}/home/dump")
    assert "deleted but kept open by logger" in lines[3]


def test_a_jobs_ad_that_is_a_link_or_a_pipe_is_not_read(disk, measured):
    (disk.parent / "ad").write_text(AD)
    fill(disk / "execute/dir_1/big", MIB).with_name(".job.ad").symlink_to(disk.parent / "ad")
    os.mkfifo(fill(disk / "execute/dir_2/big", MIB).with_name(".job.ad"))
    assert [user["kind"] for user in measured()["users"]] == ["file", "file"]


def test_inodes_are_laid_to_a_folder_and_a_deadline_is_admitted(disk, measured):
    for number in range(300):
        fill(disk / f"tmp/many/{number}", 0)
    assert [(user["path"], user["files"]) for user in measured(of_inodes=True)["users"]] == [(f"{disk}/tmp/many", 301)]
    late = measured(of_inodes=True, seconds=0)
    assert not late["whole"] and not late["users"][0]["whole"]
    assert measured(of_inodes=True, shared=True) == {"users": [], "whole": False}
