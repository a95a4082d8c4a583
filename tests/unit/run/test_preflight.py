import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.preflight import prepare_run

HOSTS = ["cm", "ep1", "ep2"]


class HostVars(dict):
    def raw_get(self, name):
        self.asked.append(name)
        return self.get(name, {})


@pytest.fixture
def prepare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(playbook="audit", of_hosts=None, groups=None, limited_to=None, **of_play):
        groups = {"all": HOSTS, **(groups or {})}
        hostvars = HostVars(of_hosts or {})
        hostvars.asked = run.asked = []
        task_vars = {
            **hostvars.get("cm", {}),
            "groups": groups,
            "hostvars": hostvars,
            "inventory_hostname": "cm",
            "ansible_play_hosts_all": limited_to or groups["all"],
            **of_play,
        }
        return prepare_run(playbook, task_vars, lambda value: value, own_play=False)

    return run


def test_defaults(prepare, tmp_path):
    run = prepare()
    assert (run["hosts"], run["partial"], run["source"]) == (HOSTS, False, "nodes")
    assert run["settings"]["report_dir"] == str(tmp_path / "reports")
    assert (tmp_path / "reports").is_dir()
    assert run["run_id"] != prepare()["run_id"]


def test_the_pattern_and_the_limit_both_apply(prepare):
    run = prepare(medic_hosts="ep*", ansible_limit="cm,ep2", limited_to=["cm", "ep2"], medic_maintenance="ep1")
    assert (run["hosts"], run["partial"], run["maintenance"]) == (["ep2"], True, ["ep1"])


def test_the_play_overrides_the_inventory(prepare):
    of_hosts = {name: {"medic_fail_on": "never", "medic_timeout": "5"} for name in HOSTS}
    settings = prepare(of_hosts=of_hosts, medic_fail_on="warning")["settings"]
    assert (settings["fail_on"], settings["timeout"]) == ("warning", 5)


def test_only_the_audited_hosts_must_agree(prepare):
    of_hosts = {"ep1": {"medic_fail_on": "never", "medic_condor_configs": "/a"}, "ep2": {"medic_fail_on": "never"}}
    assert prepare(of_hosts=of_hosts, medic_hosts="ep*")["settings"]["fail_on"] == "never"
    with pytest.raises(UsageError, match="medic_fail_on applies to the whole run, but differs between cm and ep1"):
        prepare(of_hosts=of_hosts)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"medic_check": "files.*"}, "nearest valid one is 'medic_checks'"),
        ({"of_hosts": {"ep2": {"medic_skips": "x"}}}, r"medic_skips \(set for ep2\)"),
        ({"of_hosts": {"ep2": {"medic_condor_configs": {"a": 1}}}}, "medic_condor_configs"),
        ({"medic_checks": "files.deamon_path"}, "'files.daemon_path'"),
        ({"medic_skip": "*"}, "no check to run"),
        ({"medic_thresholds": {"nonsense": 1}}, "has no 'nonsense'"),
        ({"medic_thresholds": {"quarantine_share": 10}}, "from 0 to 1, not 10. For 10%, write 0.1"),
        ({"medic_thresholds": "schedd_duty_cycle: 95"}, "write 0.95"),
        ({"medic_thresholds": {"outlier_share": "5%"}}, "plain number"),
        ({"medic_thresholds": {"disk_free_percent": 101}}, "from 0 to 100"),
        ({"medic_thresholds": {"hold_window": -1}}, "not negative"),
        ({"medic_hosts": "ep3"}, "'ep3' matches no host"),
        ({"medic_hosts": "cm", "ansible_limit": "ep1", "limited_to": ["ep1"]}, "no host within --limit ep1"),
        ({"ansible_limit": "ep1,ep22", "limited_to": ["ep1"]}, "--limit: 'ep22'"),
        ({"medic_maintenance": "ep7"}, "medic_maintenance: 'ep7'"),
        ({"medic_maintenance": "ep7", "awx_job_id": 1}, "set medic_sliced"),
        ({"medic_source": "colector"}, "nearest valid one is 'collector'"),
        ({"medic_source": ".", "playbook": "remediate"}, "only audit.yml"),
        ({"medic_timeout": 0}, "at least 1"),
        ({"medic_waivers": [{"check": "files.*"}]}, "needs a reason"),
        ({"medic_report_dir": "/dev/null/reports"}, "cannot be made"),
        ({"groups": {"all": []}}, "inventory has no hosts"),
    ],
)
def test_a_mistake_stops_the_run_and_leaves_nothing(prepare, tmp_path, mistake, message):
    with pytest.raises(UsageError, match=message):
        prepare(**mistake)
    assert not list(tmp_path.iterdir())


def test_a_slice_may_lack_the_hosts_that_patterns_name(prepare):
    run = prepare(medic_sliced="true", medic_maintenance="ep1,ep77")
    assert (run["maintenance"], run["partial"]) == (["ep1"], True)


def test_saved_files_need_no_inventory(prepare):
    run = prepare(groups={"all": []}, medic_source=".", medic_maintenance="ep1")
    assert (run["source"], run["hosts"]) == ("saved", [])


def test_the_collector_source_does_not_read_every_host(prepare):
    """For the site's checks, one host stands for all that are in the same groups."""
    hosts = ["cm", *(f"ep{number}" for number in range(1, 50))]
    assert prepare(groups={"all": hosts}, medic_source="Collector")["hosts"] == hosts
    assert set(prepare.asked) == {"cm", "ep1"}


def test_nobody_waits_for_a_sleeping_machine_unless_it_is_named(prepare):
    groups = {"htcondor_offline": ["ep2"]}
    run = prepare(groups=groups)
    assert (run["hosts"], run["inventory"], run["partial"]) == (["cm", "ep1"], ["cm", "ep1"], False)
    assert prepare(groups=groups, medic_hosts="ep2")["hosts"] == ["ep2"]
    assert prepare(groups=groups, ansible_limit="htcondor_offline", limited_to=["ep2"])["hosts"] == ["ep2"]
