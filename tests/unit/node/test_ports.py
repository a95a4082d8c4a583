import pytest

LISTENING = "heading\n 0: 00000000:2592 00000000:0000 0A 00000000:00000000 00:00000000 00000000 0 0 777 1\n"


@pytest.mark.parametrize(
    ("program", "holder"),
    [
        ("condor_shared_port", "a condor_shared_port that an earlier master left behind"),
        ("nginx", "nginx"),
    ],
)
def test_who_holds_the_shared_port(fake_host, program, holder):
    host = fake_host("ep")
    rest = host.read(f"/proc/{host.pid('SHARED_PORT')}/stat").rpartition(") ")[2].split()[2:]
    host.crash("SHARED_PORT")
    host.write("/proc/self/net/tcp", LISTENING)
    host.write("/proc/9000/stat", f"9000 ({program[:15]}) S 1 {' '.join(rest)}\n")
    host.mkdir("/proc/9000/fd")
    host.files.real("/proc/9000/fd/3").symlink_to("socket:[777]")
    host.files.real("/proc/9000/exe").symlink_to(f"/usr/libexec/condor/{program}")
    [finding] = host.findings("node.port")
    assert finding["summary"].startswith(f"Port 9618 is held by {holder}, so")
    assert ("kill 9000" in finding["advice"]) == program.startswith("condor_")
