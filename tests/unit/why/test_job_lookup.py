"""Finding a job, and following a DAG, with the ads of a real schedd."""

import json
import re

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.why import job_lookup, job_records
from ansible_collections.medic.htcondor.plugins.plugin_utils.why.job_search import chain
from ansible_collections.medic.htcondor.plugins.plugin_utils.why.question import read_job

DAG_OF_NODE = {9: 7, 10: 7, 11: 8}


@pytest.fixture
def pool(recorded, fake_host, monkeypatch):
    """Of its two schedds, the first has the recorded jobs."""
    host = fake_host("cm")
    host.answer("condor_status", [{"MyType": "Scheduler", "Name": f"{name}.pool.test"} for name in ("ap1", "ap2")])
    host.answer("condor_q -factory", "")

    def job_ads(survey, schedd, tool, attributes, constraint, *more):
        host.asked.append(tool)
        ads = json.loads(recorded("why/queue-23.9" if tool == "condor_q" else "why/history-23.9"))
        wanted = {name: int(value) for name, value in re.findall(r"(\w+) == (\d+)", constraint)}.items()
        ads = [{**ad, "DAGManJobId": DAG_OF_NODE.get(ad["ClusterId"])} for ad in ads if schedd.name.startswith("ap1")]
        return [ad for ad in ads if wanted <= ad.items()]

    monkeypatch.setattr(job_records, "job_ads", job_ads)
    return host


def look_up(host, given):
    instance = host.instance()
    instance.options = {"question": read_job(given)}
    return job_lookup.collect(instance)


def test_a_job_in_a_queue_spares_the_histories(pool):
    lookup = look_up(pool, "6.0")
    assert [(job["schedd"], job["in_queue"]) for job in lookup["jobs"]] == [("ap1.pool.test", True)]
    assert not [call for call in pool.asked if "condor_history" in call]


def test_only_the_named_schedd_is_asked(pool):
    lookup = look_up(pool, "AP2:6.0")
    assert (lookup["jobs"], list(lookup["asked"])) == ([], ["ap2.pool.test"])


def test_a_schedd_that_refuses_is_named(pool):
    pool.answer("condor_q -name ap2 -factory", stderr="SECMAN:2010:DENIED", status=1)
    assert list(look_up(pool, "4.0")["unread"]) == ["ap2.pool.test"]


def test_a_cluster_is_counted(pool):
    [job] = look_up(pool, "5")["jobs"]
    assert (job["job"], job["cluster"]) == ("5.0", {"1": 5})


@pytest.mark.parametrize(("dag", "node"), [("7", "10.0"), ("8.0", "11.0")])
def test_a_dag_leads_to_its_held_or_failed_node(pool, dag, node):
    [job] = look_up(pool, dag)["jobs"]
    assert chain(job)[-1]["job"] == node


def test_a_job_that_its_factory_never_made(pool):
    factory = {"ClusterId": 99, "Owner": "bob", "JobMaterializePaused": -1, "JobMaterializeNextProcId": 1}
    pool.answer("condor_q -name ap1 -factory", [{**factory, "JobMaterializePauseReason": "Failed to open"}])
    [job] = look_up(pool, "99.3")["jobs"]
    assert (job["job"], job["factory"]["reason"]) == ("99.3", "Failed to open")
    assert look_up(pool, "99.0")["jobs"] == []
