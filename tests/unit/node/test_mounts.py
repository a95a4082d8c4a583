TABLE = r"""1 0 8:1 / / rw - ext4 /dev/sda1 rw
2 1 0:40 / /cvmfs rw shared:7 - autofs /etc/auto.cvmfs rw,fd=7,indirect
3 2 0:41 / /cvmfs/sw.example.org ro - fuse cvmfs2 ro,user_id=0,group_id=0,allow_other
4 1 0:42 / /home rw - autofs systemd-1 rw,direct
5 1 0:43 / /data/old rw - nfs4 retired:/old rw
6 1 8:2 / /data rw - xfs /dev/sda2 rw
7 1 0:44 / /big\040share rw - nfs nas:/share rw
8 1 0:44 /tools /opt/bound/elsewhere rw - nfs nas:/share/tools rw
9 1 0:45 / /run/user/1000/gvfs rw - fuse.gvfsd-fuse gvfsd-fuse rw,user_id=1000,group_id=1000
10 1 0:46 / /proc/fs/nfsd rw - nfsd nfsd rw
11 1 0:47 / /sys/fs/fuse/connections rw - fusectl fusectl rw
"""


def test_each_shared_file_system_is_tried_once_and_nothing_else(fake_host):
    host = fake_host("ep")
    host.write("/proc/self/mountinfo", TABLE)
    host.answer("stat -f", "htcondor-medic\n")
    assert host.findings("node.mount") == []
    tried = sorted(call.partition(" -- ")[2].strip("'") for call in host.asked if call.startswith("stat"))
    assert tried == ["/big share", "/cvmfs/sw.example.org"]


def test_a_refusal_is_no_fault_of_the_mount(fake_host):
    host = fake_host("ep")
    host.write("/proc/self/mountinfo", TABLE)
    complaint = "stat: cannot read file system information for '/x': {}\n".format
    host.answer("stat -f share", stderr=complaint("Stale file handle"), status=1)
    host.answer("stat -f cvmfs", stderr=complaint("Permission denied"), status=1)
    assert [found["summary"] for found in host.findings("node.mount")] == [
        "The mount /big share is stale: Stale file handle."
    ]


def test_many_mounts_take_one_process_and_one_more_for_each_that_fails(fake_host):
    host = fake_host("ep")
    shares = "".join(f"{n + 20} 1 0:{n + 50} / /net/{n} rw - nfs nas:/{n} rw\n" for n in range(9))
    host.write("/proc/self/mountinfo", TABLE.splitlines(keepends=True)[0] + shares)
    host.answer("stat -f /net/8", stderr="stat: cannot read: Input/output error\n", status=1)
    host.answer("stat -f /net/0 /net/8", "".join(f"htcondor-medic /net/{n}\n" for n in range(8)), status=1)
    assert [found["subject"] for found in host.findings("node.mount")] == ["/net/8"]
    assert sum(call.startswith("stat") for call in host.asked) == 2
