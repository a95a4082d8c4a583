import json

from limit_reports import notes, steps

from lab import wait_until
from lab.ce import compute_entrypoint, in_force

LOG = "/var/log/condor"


def spooled_sandbox(ap):
    cluster = ap.submit("requirements = false", spool=True)
    return f"/var/spool/condor/{cluster}/0/cluster{cluster}.proc0.subproc0"


def test_credentials_and_configuration(pool, medic):
    pool["cm"].run("cd /etc/condor/tokens.d; for n in $(seq 1100); do cp -p pool copy$n; done")
    pool["ap"].run("yes '# a comment of some length' | head -c 17M >/etc/condor/config.d/70-big.conf")
    pool["ep1"].configure("START = " + " || ".join(f'Owner == "u{n}"' for n in range(4500)), reconfig=False)
    run = medic("audit")
    assert run.unknown(host="cm", check="files.credential") and run.unknown(host="cm", check="security.token")
    assert run.unknown(host="ap", reason="*70-big.conf*")
    assert run.unknown(host="ep1", reason="START is over 60,000 bytes*")


def test_the_last_of_many_starter_logs(pool, medic):
    pool["ep1"].run(f"cd {LOG}; runuser -u condor -- touch StarterLog.slot1_{{1..3000}}; touch StarterLog.slot9")
    assert [each["subject"] for each in medic("audit").problems()] == [f"{LOG}/StarterLog.slot9"]


def test_sandboxes(pool, medic):
    ap = pool["ap"]
    cluster = ap.submit("requirements = false", spool=True, count=120)
    ap.run(f"for sandbox in /var/spool/condor/{cluster}/*/*0; do touch $sandbox/of-root; done")
    run = medic("audit")
    assert len(run.findings(check="files.sandbox_owner")) == 100
    assert run.unknown(check="files.sandbox_owner", reason="20 more sandboxes *")


def test_changes_in_a_sandbox_and_what_is_set_aside(pool, medic):
    ap = pool["ap"]
    within, past, large = (spooled_sandbox(ap) for _ in range(3))
    ap.run(f"cd {within}; touch {{1..10000}}; cd {past}; touch {{1..10001}}")
    ap.run(f"umask 077; cd {large}; truncate -s 1025M file; mkdir folder")
    ap.run("mkdir /var/lib/htcondor-medic; mount -t tmpfs -o mode=700 journal /var/lib/htcondor-medic")

    def of_root():
        return [len(ap.run(f"find {each} -user root").lines) for each in (within, past, large)]

    run = medic("remediate", timeout=400, limit="ap", medic_fixes="sandbox_owner")
    assert [each["status"] for each in steps(run)] == ["done", "refused", "refused"]
    assert "more than 10,000 entries" in steps(run)[1]["reason"] and "up to 1 GiB" in steps(run)[2]["reason"]
    assert of_root() == [0, 10001, 2]
    medic("rollback", timeout=400, limit="ap")
    assert of_root() == [10000, 10001, 2]


def test_the_oldest_of_many_runs_is_rolled_back(pool, medic):
    ep, journal = pool["ep1"], "/var/lib/htcondor-medic/batch"
    runs = []
    for log in ("StartLog", "MasterLog"):
        ep.run(f"chown root {LOG}/{log}")
        runs.append(medic("remediate", limit="ep1", medic_fixes="path_owner").report["run_id"])
    ep.run(f"cd {journal}; for n in $(seq 2000); do cp -p {runs[1]}.jsonl {runs[1]}$n.jsonl; done")
    medic("rollback", limit="ep1", medic_run_id=runs[0])
    assert ep.run(f"stat -c %U {LOG}/StartLog {LOG}/MasterLog").lines == ["root", "condor"]


def test_the_time_for_a_hosts_steps(pool, medic):
    """With a slow condor_q, these steps together need more than the shortest timeout."""
    ap = pool["ap"]
    cluster = ap.submit("requirements = false", spool=True, count=40)
    ap.run(f"for sandbox in /var/spool/condor/{cluster}/*/*0; do touch $sandbox/of-root; done")
    ap.run("mv /usr/bin/condor_q /usr/bin/condor_q.real")
    ap.write("/usr/bin/condor_q", '#!/bin/bash\nsleep 0.5\nexec -a condor_q condor_q.real "$@"\n', mode="755")
    run = medic("remediate", timeout=180, limit="ap", medic_fixes="sandbox_owner", medic_fix_timeout=120)
    late = [each for each in steps(run) if each["status"] != "done"]
    assert 0 < len(late) < 40
    assert {each["reason"] for each in late} == {"medic_fix_timeout left no time for it"}
    assert len(ap.run(f"find /var/spool/condor/{cluster} -name of-root -user root").lines) == len(late)


def test_the_router(pool, medic):
    policy = "SUBMIT_REQUIREMENT_NAMES = MinMemory\nSUBMIT_REQUIREMENT_MinMemory = RequestMemory >= 1024"
    with compute_entrypoint(pool["ap"]) as ce, in_force(pool["ap"], policy):
        ce.wait_until_refused(f"{ce.submit()}.0")
        ce.stop_router()
        ce.submit("request_disk = 1 + $(ProcId)", count=10100)
        ce.run(
            "yes \"$(date '+%m/%d/%y %T') a line that means nothing\" | head -c 9M >>/var/log/condor-ce/JobRouterLog"
        )
        run = medic("audit", limit="ap")
    assert "10,000" in run.findings(check="router.*", subject="Local")[0]["summary"]
    assert run.unknown(check="router.*", reason="*more than 10,000 jobs wait*")
    assert run.unknown(check="router.throttled")


def test_the_agent(pool, medic):
    cm, ep = pool["cm"], pool["ep1"]
    assert medic("agent", timeout=300, limit="ep1", medic_agent_interval=10).rc == 0

    def wait_for_status(status):
        wait_until(lambda: cm.run("condor_status -af MedicStatus").text == status, 120, f"the status {status}")

    ep.run(f"touch {LOG}/StarterLog.slot{{2..41}}")
    wait_for_status("critical")
    assert len(cm.run("condor_status -af MedicFindings").text) <= 1200
    run = medic("audit", medic_source="collector")
    assert 0 < len(run.findings(host="ep1")) <= 20
    assert run.unknown(reason="the agent has more findings than*")

    ep.run(f"rm {LOG}/StarterLog.slot*; mv /usr/bin/condor_config_val /usr/bin/condor_config_val.real")
    ep.write("/usr/bin/condor_config_val", "#!/bin/sh\nexec sleep 999\n", mode="755")
    wait_for_status("unknown")


def test_entry_hosts(pool, medic, tmp_path):
    closed = {f"closed{n}": {"ansible_host": pool["ep1"].address, "ansible_port": 1 + n} for n in range(11)}
    (tmp_path / "closed.yml").write_text(json.dumps({"closed": {"hosts": closed}}))
    inventory = ["-i", str(tmp_path / "closed.yml")]
    run = medic("audit", arguments=inventory, medic_source="collector", medic_entry_hosts="closed,cm")
    assert run.rc != 0
    assert "closed9: " in run.output and "closed10: " not in run.output and "first 10" in run.output


def test_the_upgrade(pool, medic):
    ap, ep = pool["ap"], pool["ep1"]
    ep.run("mkdir /opt/site; cd /opt/site; touch part{1..210}.sh; ls $PWD/part* >wrapper.sh")
    ep.configure("USER_JOB_WRAPPER = /opt/site/wrapper.sh", reconfig=False)
    pool["cm"].run("yes '# a comment of some length' | head -c 17M >/opt/mail.sh")
    pool["cm"].configure("MAIL = /opt/mail.sh", reconfig=False)
    ap.run("cp /bin/true .condor_run.77; touch {1..5100}.sub", user="alice")
    ap.submit("hold = true\nexecutable = .condor_run.77", count=1100)
    run = medic("pre_upgrade", medic_target_version="26.0")
    verdicts = {each["name"]: (each["verdict"], " ".join(each["reasons"])) for each in run.report["upgrade"]["hosts"]}
    assert verdicts["ep1"][0] == "unknown" and "more than 200 files" in verdicts["ep1"][1]
    assert verdicts["cm"][0] == "unknown" and "larger than 16 MiB" in verdicts["cm"][1]
    assert "too many submit files" in notes(run)
    if ap.version() < (25, 8):
        assert "at least 1,000 queued jobs" in str(run.findings(check="upgrade.condor_run"))
