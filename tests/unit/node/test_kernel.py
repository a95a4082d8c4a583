"""The lines follow the format strings of the kernel's source."""

import pytest

ROOT = "32 2 254:0 / / rw,relatime - ext4 /dev/vda rw\n"
SCRATCH = "40 32 8:17 / /scratch rw,relatime - xfs /dev/sdb1 rw,inode64\n"
KILLED = (
    "Out of memory: Killed process 812 ({}) total-vm:48100kB, anon-rss:9100kB, file-rss:0kB, shmem-rss:0kB, "
    "UID:{} pgtables:96kB oom_score_adj:{}"
)
SHUT_DOWN = "XFS (sdb1): Log I/O Error (0x2) detected at xlog_ioend_work+0x6e/0x70 (fs/xfs/xfs_log.c:1378).  Shutting down filesystem."  # noqa: E501
IO_ERROR = "I/O error, dev sdb, sector 2048 op 0x1:(WRITE) flags 0x800 phys_seg 1 prio class 2"
HUNG = "INFO: task python3:4711 blocked for more than 122 seconds."


@pytest.fixture
def host(bare_metal):
    bare_metal.write("/proc/self/mountinfo", ROOT + SCRATCH)
    bare_metal.mkdir("/scratch")
    bare_metal.write("/sys/class/block/sdb1/dev", "8:17\n")
    bare_metal.write("/proc/uptime", "200000.00 1.00\n")
    return bare_metal


def log(host, *lines, age=60, priority=3, first=0):
    records = (f"{priority},{first + n},{(200000 - age) * 10**6},-;{line}\n" for n, line in enumerate(lines))
    host.write("/dev/kmsg", "".join(records))


def found(host):
    standing = (finding for finding in host.findings("node.kernel") if not finding["explained_by"])
    return [(finding["severity"], finding["subject"]) for finding in standing]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (SHUT_DOWN, ("critical", "/scratch")),
        ("EXT4-fs (vda): Remounting filesystem read-only", ("critical", "/")),
        ("BTRFS info (device sdb1: state EA): forced readonly", ("critical", "/scratch")),
        ("EXT4-fs error (device vda): ext4_lookup:1855: inode #2: comm ls: deleted inode", ("warning", "/")),
        ("XFS (sdb1): Metadata corruption detected at xfs_buf_ioend+0x51/0x170", ("warning", "/scratch")),
        (IO_ERROR, ("warning", "sdb")),
        ("blk_update_request: critical medium error, dev nvme0n1, sector 17", ("warning", "nvme0n1")),
        ("EDAC MC0: 1 UE memory read error on CPU_SrcID#0_Ha#0_Chan#1_DIMM#0", ("critical", "memory error")),
        ("EDAC MC1: 3 CE memory scrubbing error on CPU_SrcID#1", ("info", "corrected error")),
        ("NVRM: Xid (PCI:0000:3b:00): 79, pid=1, GPU has fallen off the bus.", ("critical", "lost gpu")),
        (HUNG, ("warning", "hung task")),
        (KILLED.format("condor_startd", 0, 0), ("warning", "condor_startd")),
        ("Killed process 812 (condor_schedd), UID 0, total-vm:48100kB", ("warning", "condor_schedd")),
    ],
)
def test_a_complaint_is_reported(host, line, expected):
    log(host, "Linux version 6.12.0", line)
    assert found(host) == [expected]


@pytest.mark.parametrize(
    "lines",
    [
        ["I/O error, dev sr0, sector 0 op 0x0:(READ) flags 0x80700", "I/O error, dev loop3, sector 8 op 0x0:(READ)"],
        ["critical target error, dev sda, sector 2048 op 0x3:(DISCARD) flags 0x800"],
        ["EXT4-fs (vda): re-mounted 5f0c. Opts: errors=remount-ro", "EDAC MC: Ver: 3.0.0"],
        [SHUT_DOWN, "XFS (sdb1): Ending recovery (logdev: internal)"],
        ["EXT4-fs (dm-7): Remounting filesystem read-only"],
        [KILLED.format("python3", 1000, 800), KILLED.format("condor_exec.exe", 1000, 800)],
        [KILLED.format("condor_startd", 1000, 800)],
    ],
)
def test_a_look_alike_is_not(host, lines):
    log(host, *lines)
    assert found(host) == []


def test_a_program_cannot_speak_for_the_kernel(host):
    log(host, SHUT_DOWN, priority=11)
    assert found(host) == []


def test_errors_of_the_disk_are_part_of_its_stop(host):
    log(host, IO_ERROR, IO_ERROR, SHUT_DOWN)
    assert found(host) == [("critical", "/scratch")]


def test_only_what_passes_by_itself_grows_old(host):
    log(host, HUNG, IO_ERROR, age=100000)
    assert found(host) == [("warning", "sdb"), ("info", "hung task")]


def test_the_journal_has_what_the_ring_buffer_has_lost(host):
    log(host, "eth0: link up", first=9000)
    host.mkdir("/run/systemd/system")
    host.answer("journalctl --dmesg", f"[  812.004711] ep kernel: {IO_ERROR}\n")
    assert found(host) == [("warning", "sdb")]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("rw - ext4 /dev/sdb1 ro", True),
        ("rw - ext4 /dev/sdb1 rw,emergency_ro", True),
        ("ro - ext4 /dev/sdb1 ro", False),
    ],
)
def test_without_the_log_the_mount_table_still_tells(host, options, expected):
    host.write("/proc/self/mountinfo", f"{ROOT}40 32 8:17 / /scratch {options}\n")
    section = host.snapshot("kernel")["instances"][0]["sections"]["kernel"]["data"]
    assert [complaint["subject"] for complaint in section["complaints"]] == ["/scratch"] * expected
    assert "the kernel's log cannot be read" in section["gaps"][0]


def test_a_container_is_not_blamed_for_its_hosts_kernel(fake_host):
    host = fake_host("ep")
    log(host, IO_ERROR)
    assert found(host) == []
