"""The lines of /proc and the loader's words are as a pool of the lab gave them."""

import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.changes.files import changed_files
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import judge
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.condor.needed_files import TOOLS
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy

QUEUE, ADDRESS = "/var/spool/condor/job_queue.log", "/var/spool/condor/.schedd_address"
POOL_CONFIG = "/etc/condor/config.d/10-pool.conf"
CLASSAD, CURL = "/usr/lib/libclassad.so.23.9.6", "/usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0"
MAPPED = "7f21cce06000-7f21cce0d000 r-xp 00002000 00:32 1517838                    {}\n"
NO_LIBRARY = "condor_config_val: error while loading shared libraries: {}: cannot open shared object file: No such file"


def link(host, path, target):
    host.files.real(path).parent.mkdir(exist_ok=True)
    host.files.real(path).unlink(missing_ok=True)
    host.files.real(path).symlink_to(target)


@pytest.fixture
def ap(fake_host):
    host = fake_host("ap")
    host.mkdir("/tmp", mode=0o1777)
    for path in (*(f"/usr/bin/{tool}" for tool in TOOLS), CLASSAD, CURL):
        host.write(path, "\x7fELF", mode=0o755)
    link(host, "/usr/lib/x86_64-linux-gnu/libcurl.so.4", "libcurl.so.4.8.0")
    for path in ("/var/run/condor/procd_pipe", "/var/run/condor/procd_pipe.watchdog"):
        host.write(path, "", owner="condor", mode=0o600)
    for path in ("/var/lock/condor/shared_port_ad", "/var/log/condor/.master_address", ADDRESS):
        host.write(path, "<198.18.0.12:9618>\n", owner="condor")
    host.write("/etc/condor/condor_config", "LOCAL_DIR = /var\n")
    host.write(QUEUE, "107 1 CreationTimestamp 1798708954\n", owner="condor", mode=0o600)
    host.write(f"/proc/{host.pid('MASTER')}/maps", MAPPED.format(CLASSAD) + MAPPED.format(CURL))
    link(host, f"/proc/{host.pid('SCHEDD')}/fd/9", QUEUE)
    return host


def found(host):
    return {each["subject"]: each for each in host.findings("files.needed_file") if each["severity"] != "info"}


@pytest.mark.parametrize("folder", ["/var/lock/other", "/no/such/path"])
def test_a_file_gives_way_to_the_setting_whose_folder_is_missing(ap, folder):
    ap.configure(f"LOCK = {folder}\nSHARED_PORT_DAEMON_AD_FILE = {folder}/shared_port_ad")
    checks = catalogue.select(["files.daemon_path", "files.needed_file"], [], for_upgrade=False)
    sections = {name for check in checks for rule in check.rules for name in rule.needs + rule.uses}
    findings = judge(Fleet([Host("ap", ap.snapshot(*sections))]), checks, Policy({})).findings
    is_a_symptom = {each["subject"]: bool(each["explained_by"]) for each in findings}
    assert is_a_symptom == {folder: False, f"{folder}/shared_port_ad": True}


def test_a_healthy_access_point(ap):
    ap.write("/etc/condor/config.d/70-secret.conf", "", mode=0o600)
    assert found(ap) == {}


@pytest.mark.parametrize(
    ("path", "severity"),
    [
        ("/tmp", "critical"),
        ("/etc/condor/condor_config", "critical"),
        ("/var/lock/condor/shared_port_ad", "critical"),
        ("/var/run/condor/procd_pipe", "critical"),
        (CLASSAD, "critical"),
        (CURL, "warning"),
        (POOL_CONFIG, "warning"),
        ("/etc/hosts", "warning"),
        ("/usr/bin/condor_dagman", "warning"),
        (ADDRESS, "warning"),
    ],
)
def test_what_root_can_use_and_others_cannot(ap, path, severity):
    ap.chmod(path, 0)
    [(subject, finding)] = found(ap).items()
    assert (subject, finding["severity"]) == (path, severity)
    assert "mode 0000" in finding["summary"]


@pytest.mark.parametrize("path", [QUEUE, ADDRESS, CURL, "/etc/condor/condor_config", "/usr/bin/condor_submit"])
def test_an_emptied_file(ap, path):
    ap.write(path, "", mode=0o755)
    assert "empt" in found(ap)[path]["summary"]


def test_a_queue_that_was_removed_under_its_schedd(ap):
    link(ap, f"/proc/{ap.pid('SCHEDD')}/fd/9", f"{QUEUE} (deleted)")
    assert "was replaced while in use" in found(ap)[QUEUE]["summary"]
    ap.remove(QUEUE)
    assert (found(ap)[QUEUE]["severity"], found(ap)[QUEUE]["summary"][-15:]) == ("critical", "does not exist.")


def test_an_emptied_folder_is_one_finding(ap):
    link(ap, f"/proc/{ap.pid('SCHEDD')}/fd/9", f"{QUEUE} (deleted)")
    ap.remove(QUEUE)
    ap.remove(ADDRESS)
    [finding] = found(ap).values()
    assert (
        finding["summary"]
        == "/var/spool/condor has lost 2 files that HTCondor uses: .schedd_address and job_queue.log."
    )


def test_a_removed_library_is_told_from_an_updated_one(ap):
    ap.write(f"/proc/{ap.pid('MASTER')}/maps", MAPPED.format(f"{CURL} (deleted)"))
    ap.remove(CURL)
    assert list(found(ap)) == [CURL]
    link(ap, "/usr/lib/x86_64-linux-gnu/libcurl.so.4", "libcurl.so.4.9.0")
    assert found(ap) == {}


def test_a_map_that_is_gone_comes_with_its_setting(ap):
    ap.configure("CLASSAD_USER_MAPFILE_groups = /etc/condor/groups.map")
    assert "90-test.conf:1" in found(ap)["/etc/condor/groups.map"]["details"][-1]
    ap.write("/etc/condor/groups.map", "", mode=0o600)
    assert found(ap) == {}


def test_a_library_without_which_no_tool_starts(ap, run_checks):
    ap.write("/etc/ld.so.cache", "\0libcurl.so.4\0/usr/lib/x86_64-linux-gnu/libcurl.so.4\0")
    ap.remove(CURL)
    ap.answer("condor_config_val", stderr=NO_LIBRARY.format("libcurl.so.4"), status=127)
    [finding] = run_checks("files.needed_file", {"ap": ap.snapshot()}).findings
    assert (finding["subject"], finding["severity"]) == (CURL, "critical")


@pytest.mark.parametrize("is_running", [True, False])
def test_an_instance_whose_configuration_is_gone_is_still_audited(fake_host, is_running):
    host = fake_host("ep")
    if not is_running:
        host.remove(f"/proc/{host.pid('MASTER')}")
    host.remove("/etc/condor")
    host.answer("condor_config_val", stderr="File specified in CONDOR_CONFIG environment variable:", status=1)
    [finding] = host.findings("config.unreadable")
    assert "/etc/condor/condor_config does not exist, and neither does /etc/condor." in finding["details"]


def test_a_configuration_that_went_long_ago_makes_no_instance(fake_host):
    host = fake_host("ep")
    host.remove(f"/proc/{host.pid('MASTER')}")
    host.remove("/etc/condor")
    host.now += 2 * 86400
    assert host.snapshot()["instances"] == []


def changes(host):
    [instance] = Host("here", host.snapshot("changed_files", "timeline")).instances
    return {change.text: change.weight for change in changed_files(instance)}


def test_changed_files_are_suspects_and_the_installation_is_not(fake_host):
    host = fake_host("ep")
    assert changes(host) == {}
    host.now += 600
    host.configure("KERBEROS_MAP_FILE = /etc/condor/realms")
    host.write("/etc/condor/realms", "")
    host.write("/etc/hosts", host.read("/etc/hosts"))
    host.write("/etc/passwd-", "root:x:0:0::/:\nbob:x:5013:5013::/:\n")
    host.write("/etc/passwd", "root:x:0:0::/:\n")
    assert changes(host) == {
        "/etc/condor/realms was emptied": 2,
        "/etc/hosts was edited": 0,
        "/etc/passwd was edited, and lost bob": 2,
    }


@pytest.mark.parametrize(
    ("lost", "folder"), [(POOL_CONFIG, "/etc/condor/config.d"), ("/etc/condor/config.d", "/etc/condor")]
)
def test_a_role_that_went_with_its_file(fake_host, lost, folder):
    host = fake_host("ep")
    host.now += 600
    host.remove(lost)
    host.mkdir(folder)
    assert host.findings("config.lost_role") == []
    host.configure("DAEMON_LIST = MASTER")
    if lost != POOL_CONFIG:
        host.remove(lost)
        host.mkdir(folder)
    [finding] = host.findings("config.lost_role")
    assert f"{lost} was removed" in finding["summary"] and finding["summary"].endswith("set to run its startd.")


def test_a_starter_that_fails_its_test_and_the_log_that_makes_it(fake_host, run_checks):
    host, log = fake_host("ep"), "/var/log/condor/StartLog"

    def problems():
        snapshot = host.snapshot("programs", "complaints", "paths")
        findings = run_checks("node.program files.daemon_path", {"ep": snapshot}).findings
        return [(each["subject"], each["severity"]) for each in findings if each["severity"] != "info"]

    assert problems() == []
    stamp = time.strftime("%m/%d/%y %H:%M:%S", time.localtime(host.now))
    said = (
        "Got SIGHUP.  Re-reading config files.",
        '"/usr/sbin/condor_starter -classad" did not produce any output, ignoring',
    )
    host.write(log, host.read(log) + "".join(f"{stamp} {line}\n" for line in said), owner="condor")
    assert problems() == [("/usr/sbin/condor_starter", "critical")]
    host.chmod("/var/log/condor/StarterLog.testing", 0)
    assert problems() == [("/var/log/condor/StarterLog.testing", "critical")]
