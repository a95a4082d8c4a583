import base64
import json
import zlib
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import planting
import pytest
from planting import files_in, leaks, planted

from lab import wait_until
from lab.ce import in_force

# ansible-core 2.22 prints a node's raw reply only when debugging.
LOUDEST = {"arguments": ["-vvv"], "env": {"ANSIBLE_DEBUG": "1"}}
AT_ONCE = {"stuck_after": 1, "hold_storm": 2}
SET_TWO = planted("""
- hosts: ep1
  gather_facts: false
  tasks:
    - medic.htcondor.condor_setting: {name: "{{ item }}", value: "{{ item }}<<setting>>", why: A test., run_id: two}
      loop: [SITE_A, SITE_B]
""")


def everything_from(run):
    return {"the terminal": run.output, **files_in(run.report_dir)}


@contextmanager
def empty_web_server(host):
    pid = host.run("cd $(mktemp -d); python3 -m http.server 8000 </dev/null >/dev/null 2>&1 & echo $!").text
    try:
        wait_until(lambda: host.run(": </dev/tcp/127.0.0.1/8000", check=False).ok, what="the web server")
        yield
    finally:
        host.run(f"kill {pid}")


def agents_ad(pool):
    (ad,) = pool["cm"].ads("condor_status slot1@ep1.pool.test")
    return {name: value for name, value in ad.items() if name.startswith("Medic")}


@pytest.fixture(scope="module")
def sick(pool, medic, entrypoint, tmp_path_factory):
    """What is told of a pool whose faults all lie next to a secret."""
    ap, ep, cache = pool["ce"], pool["ep1"], tmp_path_factory.mktemp("facts")
    with ExitStack() as stack:
        stack.enter_context(in_force(ap, "SHADOW_DEBUG = D_FULLDEBUG D_JOB\n" + planting.REQUIREMENT))
        stack.enter_context(in_force(entrypoint, planting.ROUTE))
        stack.enter_context(ep.configured(planting.SETTINGS))
        stack.enter_context(empty_web_server(pool["cm"]))
        stack.callback(ap.remove_jobs)
        stack.callback(entrypoint.remove_jobs)
        wait_until(lambda: ep.run("condor_config_val -startd QZ", check=False).ok, what="the startd's reconfig")
        held = ap.submit(planting.BAD_INPUT + planting.ADMITTED, count=2)
        running, unmatched = (ap.submit(job + planting.ADMITTED) for job in (planting.JOB, planting.UNMATCHED))
        refused = entrypoint.submit(planting.JOB)
        agent = medic("agent", limit="ep1", medic_agent_interval=10, medic_checks="config.*", **LOUDEST)
        stack.callback(medic, "rollback", limit="ep1", medic_run_id=agent.report["run_id"], medic_fail_on="never")
        ap.wait_for_jobs(held, "JobStatus == 5")
        ap.wait_for_jobs(running)
        entrypoint.wait_until_refused(f"{refused}.0")

        stack.enter_context(ep.configured(planting.MISTAKES, name="60-mistakes", reconfig=False))
        ep.write(f"{ep.config_dir}/70-site.conf.bak", planting.STRAY)
        stack.callback(ep.run, f"rm {ep.config_dir}/70-site.conf.bak")
        facts = {"ANSIBLE_CACHE_PLUGIN": "jsonfile", "ANSIBLE_CACHE_PLUGIN_CONNECTION": str(cache)}
        loud_with_facts = {**LOUDEST, "env": {**LOUDEST["env"], **facts}}
        jobs = f"{running}.0, {held}.0, {unmatched}.0"
        export = {"medic_fixes": "route_requirements", "medic_config_mode": "export", "medic_checks": "router.*"}
        told = SimpleNamespace(
            agent=agent,
            audit=medic("audit", medic_baseline="facts", medic_thresholds=AT_ONCE, **loud_with_facts),
            bundle=medic("bundle", medic_bundle_jobs=jobs, medic_thresholds=AT_ONCE, **LOUDEST),
            disclosed=medic("audit", medic_disclose="*", medic_thresholds=AT_ONCE),
            # Not the loudest: debugging overrides no_log, and so prints the export.
            export=medic("remediate", limit="ce", diff=True, arguments=["-vvv"], **export),
            facts=files_in(cache),
        )
        wait_until(lambda: "config.bad_value" in agents_ad(pool).get("MedicChecks", ""), what="the agent's findings")
        told.agents_ad = agents_ad(pool)
    return told


def test_no_secret_reaches_a_report_the_terminal_or_the_fact_cache(sick):
    quoting = {"config.bad_value", "config.not_loaded", "config.stray_file", "config.unknown_knob"}
    quoting |= {"job.hold_storm", "job.never_matches", "router.requirement_mismatch"}
    assert quoting <= {finding["check"] for finding in sick.audit.findings()}
    assert "DB_PASSWORD_PROD" in sick.audit.output
    assert "config.bad_value" in str(sick.facts)
    assert leaks({**everything_from(sick.audit), **sick.facts}) == []


def test_no_secret_reaches_a_bundle_which_stays_of_use(sick):
    texts = everything_from(sick.bundle)
    assert leaks(texts) == []
    readable = "\n".join(text for name, text in texts.items() if "/hosts/" in name and "snapshots" not in name)
    for line in (
        'START = TARGET.Ticket =!= "<removed>" && TARGET.Stamp =!= "<removed>" && Owner != "mallory"',
        'Building = "Chamberlin"',
        "SLACK = https://hooks.example.org/<removed>",
        'SET Project "grid"\nSET Environment "<removed>"',
        'Voucher = "<removed>"',
        "About to exec",
    ):
        assert line in readable


def test_no_secret_reaches_the_agents_attributes(sick):
    packed = zlib.decompress(base64.b64decode(sick.agents_ad["MedicFindings"])).decode()
    assert "Unquoted" in packed
    assert leaks({"the ad": json.dumps(sick.agents_ad), "its findings": packed, **everything_from(sick.agent)}) == []


def test_withholding_changes_no_verdict_and_a_site_can_disclose(sick):
    def verdicts(run):
        return sorted(
            [finding[field] for field in ("check", "host", "subject", "severity")] for finding in run.findings()
        )

    assert verdicts(sick.audit) == verdicts(sick.disclosed)
    assert sick.audit.unknown() == sick.disclosed.unknown() == []
    assert planted("<<edited>>") in str(sick.disclosed.report)


def test_an_export_is_whole_and_alone_in_that(sick):
    texts = everything_from(sick.export)
    [exported] = [name for name in texts if name.startswith("export/")]
    assert f'SET ReportTo "{planting.WHOLE}"' in texts.pop(exported)
    assert leaks(texts) == []


def test_hosts_are_compared_by_digests_of_one_run(sick):
    snapshots = [json.loads(text) for name, text in files_in(sick.bundle.report_dir).items() if "/snapshots/" in name]
    configs = [instance["sections"]["config"] for host in snapshots for instance in host.get("instances", [])]
    assert len(configs) == 4
    [run] = {config["data"]["digests"]["run"] for config in configs}
    assert run in sick.bundle.output
    assert run not in sick.audit.output


def test_a_setting_is_written_whole_and_its_rollback_does_not_show_it(pool, medic, tmp_path):
    (tmp_path / "set.yml").write_text(SET_TWO)
    assert replace(medic, playbook_pattern=f"{tmp_path}/{{}}.yml")("set").rc == 0
    assert pool["ep1"].config_value("SITE_B") == planted("SITE_B<<setting>>")
    undone = medic("rollback", limit="ep1", medic_run_id="two", medic_checks="fix.*", diff=True, **LOUDEST)
    assert "-SITE_B = <removed>" in undone.output
    assert leaks(everything_from(undone)) == []
