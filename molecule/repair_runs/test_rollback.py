"""rollback.yml undoes all of the latest run, or nothing."""

import json

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"
AGENT = "/usr/local/sbin/htcondor-medic-agent"
QUICK = {"medic_checks": "fix.*"}


def setting(name, value="1", **more):
    return {"medic.htcondor.condor_setting": {"name": name, "value": value, "why": "A test.", **more}}


def journals(host):
    return host.run("cd /var/lib/htcondor-medic/batch; ls *.jsonl").lines


def test_one_play_is_one_run_and_the_latest_goes_by_time(pool, medic, site_playbook, tmp_path):
    ep1, ep2 = pool["ep1"], pool["ep2"]
    path_owner = {"fix": "path_owner", "arguments": {"path": "/var/lib/condor/execute"}}
    ep2.run("chown root /var/lib/condor/execute")
    try:
        played = site_playbook(
            {"hosts": "ep1", "tasks": [setting("OLDER", run_id="site-start")]},
            {
                "hosts": "ep1,ep2",
                "serial": 1,
                "tasks": [
                    {**setting("{{ item }}", "1"), "loop": ["OF_THE_SITE", "NUM_CPUS"], "register": "made"},
                    {"medic.htcondor.condor_repair": {"steps": [path_owner]}},
                    {"assert": {"that": "made.results | map(attribute='restart_required') == [false, true]"}},
                ],
            },
        )
        assert played.rc == 0 and "only a restart of the startd applies NUM_CPUS" in played.output
        (shared,) = journals(ep2)
        assert journals(ep1) == [shared, "site-start.jsonl"]

        inventory = json.loads(pool.inventory.read_text())
        inventory["htcondor"]["hosts"]["ep2"]["ansible_port"] = 1
        (tmp_path / "hosts.json").write_text(json.dumps(inventory))
        run = medic("rollback", inventory=tmp_path / "hosts.json", limit="ep1,ep2", **QUICK)
        assert run.rc != 0 and "cannot be told" in run.output and "NUM_CPUS" in ep1.read(DROPIN)

        assert medic("rollback", limit="ep1,ep2", **QUICK).rc == 0
        assert not ep2.exists(DROPIN) and ep2.run("stat -c %U /var/lib/condor/execute").text == "root"
        assert [line for line in ep1.read(DROPIN).splitlines() if " = " in line] == ["OLDER = 1"]
    finally:
        ep2.run("chown condor /var/lib/condor/execute")


def test_the_agent_is_undone_whole_or_not_at_all(pool, medic):
    ep1, only = pool["ep1"], {"limit": "ep1", **QUICK}
    assert medic("agent", **only).rc == 0
    installed = ep1.read(DROPIN)
    try:
        ep1.run(f"sed -i 's/_PERIOD = .*/_PERIOD = 77s/' {DROPIN}; condor_reconfig")
        run = medic("rollback", medic_accept_pending=True, **only)
        assert run.rc != 0 and "changed since" in run.output
        assert ep1.exists(AGENT) and AGENT in ep1.read(DROPIN)

        ep1.write(DROPIN, installed.replace("\n", "\r\n"))
        assert medic("rollback", medic_accept_pending=True, **only).rc == 0
        assert not ep1.exists(AGENT) and not ep1.exists(DROPIN)
    finally:
        ep1.run(f"rm -f {AGENT}")


def test_a_slice_is_refused_before_any_host_is_touched(medic):
    run = medic("remediate", medic_sliced=True, recap=True)
    assert run.rc != 0 and "does not run in slices" in run.output and "Inspect each host" not in run.output
