import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings import fact_cache, hardware
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.baseline import read_baseline
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report
from made_up_hosts import host, pool
from reporting import SCHEMA, make_run


@pytest.fixture
def audit(tmp_path):
    def run(before=None, cores=64, memory=256000, gpus=4, advertised=True, **settings):
        hosts = [Host("ep1", host(hardware={"cores": cores, "memory_mb": memory}))]
        ads = pool({"ep1": "<10.1.0.5:9618>"} if advertised else {})
        for ad in ads["sections"]["daemon_ads"]["data"]["collectors"]["cm.pool.test"]["ads"]:
            ad.update(TotalCpus=64.0, TotalMemory=200000, **({"TotalGPUs": gpus} if gpus else {}))
        described = make_run(["ep1"], checks=["node.lost_hardware"], **settings)
        if before:
            described["baseline_file"] = str(tmp_path / "baseline.json")
            (tmp_path / "baseline.json").write_text(json.dumps(read_baseline(json.dumps(before), 0)))
        report = build_report(described, Fleet(hosts, {found.name: ads for found in Fleet(hosts).pools}))
        SCHEMA.validate(report)
        return report

    return run


def lost(report):
    return [finding["subject"] for finding in report["findings"]]


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ({"cores": 128, "memory": 255100}, []),
        ({"cores": 32}, ["cores"]),
        ({"memory": 240000}, ["memory"]),
        ({"gpus": 0}, ["GPUs"]),
    ],
)
def test_only_a_real_loss_is_reported(audit, now, expected):
    assert lost(audit(audit(), **now)) == expected


def test_a_loss_stays_until_it_is_mended_or_waived_once(audit):
    second_night = audit(audit(audit(), gpus=3), gpus=3)
    assert [finding["status"] for finding in second_night["findings"]] == ["ongoing"]
    assert len(audit(second_night)["resolved"]) == 1
    assert audit(second_night, advertised=False)["resolved"] == []
    waived = audit(second_night, gpus=3, waivers=[{"check": "node.lost_hardware", "reason": "sold"}])
    assert lost(audit(waived, gpus=3)) == []


def test_a_startd_that_is_off_does_not_blind_the_run(audit):
    report = audit(audit(), advertised=False)
    assert (report["findings"], report["unknown"], report["hardware"]) == ([], [], audit()["hardware"])


def test_a_report_of_an_earlier_release_has_nothing_to_compare(audit):
    old = {key: value for key, value in audit().items() if key != "hardware"}
    assert lost(audit(old, cores=1)) == []


def test_the_fact_cache_holds_the_figures_and_is_written_once(audit):
    class Hostvars(dict):
        raw_get = dict.__getitem__

    report = audit()
    facts = fact_cache.changed_facts(report, fact_cache.read_facts(Hostvars(ep1={}), ["ep1"], 0), ["ep1"], "ep1")
    baseline = fact_cache.read_facts(Hostvars(ep1={"ansible_facts": facts["ep1"]}), ["ep1"], 0)
    assert baseline["hardware"] == report["hardware"]
    assert fact_cache.changed_facts(report, baseline, ["ep1"], "ep1") == {}


def test_a_slice_speaks_only_for_its_own_hosts():
    parts = [
        {"hosts": [{"name": "a", "status": "audited"}], "hardware": {"a": {"cores": 4}, "b": {"cores": 8}}},
        {"hosts": [{"name": "b", "status": "audited"}], "hardware": {"a": {"cores": 8}, "b": {"cores": 16}}},
    ]
    assert hardware.merged(parts, None) == {"a": {"cores": 4}, "b": {"cores": 16}}
