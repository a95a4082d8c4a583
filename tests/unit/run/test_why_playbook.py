"""Which hosts why.yml asks, with recorded snapshots in place of the nodes. The scenario `why` tests the answers."""

import json
from types import SimpleNamespace

from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import present
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queries import Schedd
from ansible_collections.medic.htcondor.plugins.module_utils.probes.why.job_ads import record_of
from reporting import ROOT, snapshot
from stand_ins import Site


def that_finds(*jobs):
    host = snapshot("manager", "cm1")
    lookup = {"pool": "cm1", "pool_error": "", "jobs": list(jobs), "asked": {"ap": "ap"}, "unread": {}}
    lookup.update(access_points=["ap"], negotiators=[], machines=["cm1.pool.test", "ep1.pool.test"])
    host["instances"][0]["sections"]["job_lookup"] = present(lookup)
    return host


def test_a_dead_host_is_passed_over_and_text_from_a_job_stays_text(tmp_path, recorded):
    [ad] = [ad for ad in json.loads(recorded("why/queue-23.9")) if ad["ClusterId"] == 6]
    ad["HoldReason"] += " {{ 6 * 7 }} \x1b[2J"
    job = record_of(
        SimpleNamespace(instance=SimpleNamespace(name="batch"), hints={}), Schedd("ap", "cm1", {"Name": "ap"}), ad, True
    )
    site = Site(tmp_path, {"gone": "down", "cm1": that_finds(job), "ep1": "bad_execute"})
    done = site.playbook("why", "-e medic_job=6.0")
    assert (done.returncode, site.visited) == (0, ["cm1", "gone"])
    assert "{{ 6 * 7 }} \\x1b[2J" in done.stdout
    answer = json.loads((tmp_path / "reports/why.json").read_text())
    assert (answer["subject"], answer["state"]) == ("ap:6.0", "held")
    assert answer.keys() == json.loads((ROOT / "tests/formats/why-1.json").read_text()).keys() - {"differences"}


def test_an_unknown_job_is_looked_for_outside_the_first_pool_but_not_on_its_nodes(tmp_path):
    site = Site(tmp_path, {"cm1": that_finds(), "ep1": "bad_execute", "elsewhere": "down"})
    done = site.playbook("why", "-e medic_job=99")
    assert (done.returncode, site.visited) == (2, ["cm1", "elsewhere"])
    assert "elsewhere could not be asked" in " ".join(done.stdout.split())
