import struct

import pytest

SCRIPT = "#!/bin/sh\n"
CRON = "STARTD_CRON_JOBLIST = X\nSTARTD_CRON_X_EXECUTABLE = /opt/site/x"
WRAPPER = "USER_JOB_WRAPPER = /opt/site/x"
LOADER = b"/lib/ld-musl.so.1\0"
ELF = struct.pack("<5s27xQ14xHH6xI4xQ16xQ16x", b"\x7fELF\2", 64, 56, 1, 3, 120, len(LOADER)) + LOADER


# What Debian installs of the programs that the defaults name. It has no mail, Java, Docker or Singularity.
INSTALLED = {
    "/usr/sbin/condor_": "master procd preen collector negotiator schedd shadow startd starter",
    "/usr/libexec/condor/": "condor_shared_port condor_job_router curl_plugin data_plugin",
    "/usr/bin/": "condor_history env",
    "/bin/": "sh",
}


def installed(host):
    for folder, names in INSTALLED.items():
        for name in names.split():
            host.write(folder + name, "\x7fELF", mode=0o755)
    return host


@pytest.fixture
def host(fake_host):
    return installed(fake_host("ep"))


def said(host):
    return [(finding["severity"], finding["summary"]) for finding in host.findings("node.program")]


@pytest.mark.parametrize("role", ["cm", "ap", "ep", "ce"])
def test_a_stock_installation_is_quiet(fake_host, role):
    assert said(installed(fake_host(role))) == []


@pytest.mark.parametrize(
    ("setting", "text", "owner", "mode", "problem"),
    [
        (CRON, SCRIPT, "root", 0o755, ""),
        (CRON, SCRIPT, "condor", 0o700, ""),
        (CRON, SCRIPT, "condor", 0o655, "cannot be run by condor"),
        (WRAPPER, SCRIPT, "condor", 0o750, "cannot be run by users"),
        (WRAPPER, SCRIPT, "alice", 0o700, "cannot be run by users"),
        (f"{WRAPPER}\nSLOT1_USER = alice", SCRIPT, "alice", 0o700, ""),
        (WRAPPER, SCRIPT, "root", 0o711, "is a script that users cannot read"),
        (WRAPPER, "\x7fELF", "root", 0o711, ""),
        (WRAPPER, ELF.decode(), "root", 0o755, "needs the loader /lib/ld-musl.so.1"),
        (WRAPPER, "exec $@\n", "root", 0o755, "has no #! line"),
        (WRAPPER, "#!/bin/sh\r\n", "root", 0o755, "Windows line endings"),
        (WRAPPER, "#! /usr/bin/python2 -u\n", "root", 0o755, "interpreter /usr/bin/python2, which does not exist"),
        (WRAPPER, "#!/usr/bin/env -S A=1 sh -e\n", "root", 0o755, ""),
        (WRAPPER, "#!/usr/bin/env perl\n", "root", 0o755, "interpreter perl, which is in no folder of PATH"),
        (f"{WRAPPER} --quiet", SCRIPT, "root", 0o755, "with no arguments"),
        ('USER_JOB_WRAPPER = "/opt/site/x"', SCRIPT, "root", 0o755, "quotation marks"),
        ("MACHINE_RESOURCE_INVENTORY_FPGAs = /opt/site/x -all", "echo\n", "root", 0o755, ""),
        ("STARTER.SITE_HOOK_PREPARE_JOB = /opt/site/x", SCRIPT, "root", 0o757, "written by everyone"),
        ("UNUSED_HOOK_FETCH_WORK = /opt/site/x", SCRIPT, "root", 0o644, ""),
        (f"{CRON}\nSTARTD_CRON_X_CONDITION = TotalGpus > 0", SCRIPT, "root", 0o644, ""),
        ("SEC_CREDENTIAL_PRODUCER = /opt/site/x", SCRIPT, "root", 0o644, ""),
    ],
)
def test_a_program_is_judged_for_its_account(host, setting, text, owner, mode, problem):
    host.write("/opt/site/x", text, owner, mode)
    host.configure(setting)
    assert [problem in summary for _, summary in said(host)] == [True] * bool(problem)


def test_the_folders_behind_a_link_count(host):
    host.write("/root/x", SCRIPT, mode=0o755)
    host.chmod("/root", 0o700)
    host.mkdir("/opt/site")
    host.files.real("/opt/site/x").symlink_to("../../root/x")
    host.configure(WRAPPER)
    assert said(host) == [("critical", "/opt/site/x is out of reach of users: /root is owned by root with mode 0700.")]


@pytest.mark.parametrize(("owner", "faults"), [("root", 1), ("condor", 0)])
def test_the_master_looks_for_a_daemon_as_the_condor_account(host, owner, faults):
    host.write("/opt/site/startd", "\x7fELF", mode=0o755)
    host.chown("/opt/site", owner)
    host.chmod("/opt/site", 0o700)
    host.configure("STARTD = /opt/site/startd")
    summary = "/opt/site/startd is out of reach of condor: /opt/site is owned by root with mode 0700."
    assert said(host) == [("critical", summary)] * faults


@pytest.mark.parametrize(("forced", "severities"), [("False", []), ("True", ["critical"]), ("TARGET.X", ["warning"])])
def test_a_container_runtime_counts_where_jobs_must_use_it(host, forced, severities):
    host.configure(f"SINGULARITY = /usr/bin/singularity\nSINGULARITY_JOB = {forced}")
    assert [severity for severity, _ in said(host)] == severities


def test_what_condor_submit_calls(fake_host):
    host = installed(fake_host("ap"))
    host.configure("SEC_CREDENTIAL_PRODUCER = CREDENTIAL_ALREADY_STORED\nSEC_CREDENTIAL_STORER = /usr/bin/vault -k 1")
    assert said(host) == [("warning", "/usr/bin/vault does not exist.")]


def test_no_automount_is_set_off(host):
    host.write("/proc/self/mountinfo", "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n2 1 0:40 / /opt rw - autofs auto.opt rw\n")
    host.configure(WRAPPER)
    section = host.snapshot("programs")["instances"][0]["sections"]["programs"]["data"]
    assert (section["faults"], len(section["notes"])) == ([], 1)


def test_a_folder_that_is_gone_is_one_finding(host):
    host.configure("FILETRANSFER_PLUGINS = /site/libexec/a, /site/libexec/b\nUSER_JOB_WRAPPER = /site/wrapper")
    [standing] = [finding for finding in host.findings("node.program") if not finding["explained_by"]]
    assert standing["summary"] == "/site/wrapper does not exist, and neither does /site."
    assert len(standing["evidence"]["symptoms"]) == 2


def test_an_access_point_needs_no_transfer_plugin(fake_host):
    host = installed(fake_host("ap"))
    host.configure("FILETRANSFER_PLUGINS = /opt/only-on-nodes/plugin")
    assert said(host) == []


@pytest.mark.parametrize("folder", ["2000000000", "/opt/gone", ""])
def test_a_wrong_release_dir_is_one_finding_that_names_it(host, folder):
    host.configure(f"RELEASE_DIR = {folder}")
    host.configure("STARTD = $(RELEASE_DIR)/x/a\nSTARTER = $(RELEASE_DIR)/x/b\nPROCD = $(RELEASE_DIR)/x/c")
    [standing] = [finding for finding in host.findings("node.program") if not finding["explained_by"]]
    assert standing["details"][-1].startswith(f"RELEASE_DIR = {folder} (")
    assert len(standing["evidence"]["symptoms"]) == 2


def test_a_program_that_alone_is_gone_casts_no_doubt_on_release_dir(host):
    host.configure("STARTER = $(RELEASE_DIR)/sbin/gone")
    [finding] = host.findings("node.program")
    assert finding["summary"] == "/usr/sbin/gone does not exist."
    assert finding["details"][-1].startswith("STARTER = ")


def test_an_empty_folder_setting_is_shown_with_the_program_that_it_misplaces(host):
    host.configure("SITE_BIN = \nUSER_JOB_WRAPPER = $(SITE_BIN)/wrapper")
    [finding] = host.findings("node.program")
    assert (finding["subject"], finding["details"][-1].partition(" (")[0]) == ("/wrapper", "SITE_BIN = ")
