import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings import fact_cache
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.baseline import baseline_after
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.blindness import blind_spots
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.merging import merge
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report, failure
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.actions import why_failed
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.become import why_refused
from reporting import NOW, ROOT, audit, make_run, places, snapshot

WELL = {"cm1": "manager", "ep1": "healthy"}
NIGHTLY = {"fail_on": "critical", "fail_only_new": True}
NO_ROOT = [{"check": "files.daemon_path", "host": "ep1", "reason": "it needs root"}]


def test_what_the_baseline_judged_and_is_now_unknown_fails_every_night_until_it_is_seen_again():
    report = audit(WELL)
    for _ in range(2):
        report = audit(WELL, unknown=NO_ROOT, baseline=report)
        assert "files.daemon_path could be judged on ep1 before, and now cannot: it needs" in failure(report, NIGHTLY)
        assert not failure(report, {"fail_on": "never"})
    assert not failure(audit(WELL, baseline=report), NIGHTLY)


def test_what_was_never_judged_fails_nothing():
    assert not failure(audit(WELL, unknown=NO_ROOT, baseline=audit(WELL, unknown=NO_ROOT)), NIGHTLY)


def test_a_host_that_stays_unreachable_goes_on_failing():
    down = {**WELL, "ep1": "down"}
    assert failure(audit(down, baseline=audit(down)), NIGHTLY).startswith("ep1 could not be judged at all.")


def test_a_host_whose_configuration_gave_no_answer_was_not_judged():
    hanging = snapshot("healthy")
    hanging["instances"][0]["sections"] = {"config": {"state": "failed", "reason": "condor_config_val did not finish"}}
    assert "ep1 could not be judged at all" in failure(audit({**WELL, "ep1": hanging}), NIGHTLY)


@pytest.mark.parametrize("blind", [{"hosts": {**WELL, "ep1": "down"}}, {"hosts": WELL, "unknown": NO_ROOT}])
@pytest.mark.parametrize(
    ("given", "fails"),
    [
        ({"maintenance": ["ep1"]}, False),
        ({"waivers": {"host": "ep[1-3]", "reason": "retired"}}, False),
        ({"waivers": {"host": "ep1", "reason": "retired", "expires": "2027-01-01"}}, True),
        ({"waivers": {"host": "ep1", "check": "files.disk_space", "reason": "another matter"}}, True),
    ],
)
def test_blindness_can_be_accepted(blind, given, fails):
    assert bool(failure(audit(**blind, **given, baseline=audit(WELL)), NIGHTLY)) == fails


def test_a_limit_is_no_blindness():
    silent = [{"check": "collector.unreachable", "host": "cm1", "reason": "it is outside the run"}]
    assert audit({"ep1": "healthy"}, inventory=WELL, unknown=silent, baseline=audit(WELL))["blind"] == []


def test_htcondor_that_only_root_could_see_is_not_gone():
    hidden = {**snapshot("healthy"), "instances": [], "root": False, "why_not_root": "sudo failed."}
    report = audit({**WELL, "ep1": hidden}, baseline=audit({**WELL, "ep1": "bad_execute"}))
    assert (report["resolved"], places(report["unconfirmed"])) == ([], [("ep1", "files.daemon_path")])
    assert "without root, since sudo failed" in failure(report, NIGHTLY)


def test_an_agent_is_held_only_to_what_an_agent_judged():
    run = make_run(["ep1"], source="collector")

    def from_agent(unknown):
        hosts = [{"name": "ep1", "status": "audited", "agent": "1.0.0"}]
        return build_report(run, Fleet([]), {"hosts": hosts, "unknown": unknown})

    assert not blind_spots(from_agent(NO_ROOT), run, baseline_after(audit(WELL), NOW))
    assert blind_spots(from_agent(NO_ROOT), run, baseline_after(from_agent([]), NOW))


def test_the_fact_cache_knows_what_was_judged():
    class HostVars(dict):
        def raw_get(self, host):
            return {"ansible_facts": self.get(host, {})}

    def read(facts):
        return fact_cache.read_facts(HostVars(json.loads(json.dumps(facts))), list(WELL), 0)

    facts = fact_cache.changed_facts(audit(WELL), read({}), list(WELL), "cm1")
    assert blind_spots(audit(WELL, unknown=NO_ROOT), make_run(WELL), read(facts))
    assert fact_cache.changed_facts(audit(WELL), read(facts), list(WELL), "cm1") == {}


def test_a_slice_that_went_blind_fails_the_merge():
    part = audit({"ep1": "healthy"}, inventory=WELL, unknown=NO_ROOT, baseline=audit(WELL))
    parts = [audit({"cm1": "manager"}, inventory=WELL), part]
    assert "on ep1 before" in failure(merge(parts, {**make_run(WELL), "playbook": "merge"}), NIGHTLY)


def test_a_report_of_the_first_release_says_what_it_judged():
    old = json.loads((ROOT / "tests/formats/report-1.json").read_text())
    assert audit(WELL, unknown=NO_ROOT, baseline=old)["blind"]


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("MODULE FAILURE sudo: sorry, you must have a tty to run sudo", "requiretty"),
        ("Missing sudo password", "Give it with -K"),
        ("MODULE FAILURE alice is not in the sudoers file.", "Change sudoers"),
        ("MODULE FAILURE /bin/sh: 1: sudo: not found", "not installed"),
        ("MODULE FAILURE sudo: PAM account management error", "sudo: PAM account management error"),
    ],
)
def test_why_there_was_no_root(said, advice):
    assert advice in why_refused("ansible.builtin.sudo", said)
    assert not why_refused("sudo", "/bin/sh: 1: /usr/bin/python3: not found")


def test_a_host_that_answers_with_nothing_is_not_blamed_on_json():
    """As Ansible tells it when pam_limits cannot be loaded."""
    msg = "Module result deserialization failed: No start of json char found"
    silent = {"failed": True, "module_stderr": "", "module_stdout": "", "msg": msg, "rc": 254}
    assert "PAM refuses" in why_failed(silent)
    assert why_failed({**silent, "rc": 137}) == "The command printed nothing, and ended with status 137."
    assert why_failed({**silent, "module_stderr": "sudo: not found\n"}).endswith("sudo: not found")
