"""Jobs wait for an attribute that a node's configuration sets and its slots lack."""

import pytest

from lab import wait_until

OFFERED = 'SLOT1_Licence = "cad"\nSLOT1_DedicatedScheduler = "DedicatedScheduler@ap.pool.test"\nSLOT1_Tape = False\n'
OFFERED += "STARTD_ATTRS = $(STARTD_ATTRS) Licence DedicatedScheduler Tape\n"
JOBS = {
    "licensed": 'requirements = Licence == "cad" && Machine == "ep1.pool.test"',
    "parallel": "universe = parallel\nmachine_count = 2\nrequest_cpus = 20",
    "another licence": 'requirements = Licence == "fem"',
    "switched off": "requirements = Tape",
    "never offered": "requirements = HasWings",
    "too large": 'requirements = Licence == "cad"\nrequest_cpus = 64',
}


def restart(pool, name, prefix):
    cm, of_the_node = pool["cm"], f'Machine == "{name}.pool.test"'
    before = pool[name].run("date +%s; condor_restart -fast -daemon startd").lines[0]
    names = f"condor_status -constraint '{of_the_node}' -af Name 'DaemonStartTime >= {before}'"
    new = f"{prefix}1@{name}.pool.test true"
    wait_until(lambda: new in cm.run(names).lines, what="the new slot")
    # A startd that ends fast may leave its ads behind, and the negotiator would go on matching them.
    old = f"{of_the_node} && DaemonStartTime < {before}"
    query = f'MyType = "Query"\nTargetType = "Machine"\nRequirements = {old}\n'
    clear_and_list = f"condor_advertise INVALIDATE_STARTD_ADS - >/dev/null; {names}"
    wait_until(lambda: cm.run(clear_and_list, stdin=query).lines == [new], what="the old slots to go")


@pytest.fixture(scope="module")
def renamed(pool, site, cycles, audit):
    with site({"ep1": OFFERED + "STARTD_RESOURCE_PREFIX = seat", "ep2": OFFERED}):
        restart(pool, "ep1", "seat")
        clusters = {name: pool["ap"].submit(job) for name, job in JOBS.items()}
        cycles(2)
        run = audit()
    # The dedicated scheduler would keep its claim on ep2 for ten minutes.
    for name in ("ep1", "ep2"):
        restart(pool, name, "slot")
    return run, clusters


@pytest.mark.parametrize(("name", "attribute"), [("licensed", "Licence"), ("parallel", "DedicatedScheduler")])
def test_a_setting_for_a_slot_that_has_been_renamed(renamed, name, attribute):
    run, clusters = renamed
    (finding,) = (each for each in run.problems() if each["subject"] == attribute)
    assert (finding["check"], finding["host"]) == ("job.cannot_start", "ep1")
    assert finding["evidence"]["jobs"] == [f"{clusters[name]}.0"]
    assert any(line.startswith("STARTD_RESOURCE_PREFIX = seat") for line in finding["details"])


def test_what_the_node_never_offered_is_still_the_users_own_request(renamed):
    run, clusters = renamed
    alone = {each["subject"] for each in run.findings(check="job.never_matches") if not each["explained_by"]}
    assert alone == {f"{clusters[name]}.0" for name in JOBS if name not in ("licensed", "parallel")}
    assert len(run.problems()) == 2


def test_a_new_attribute_that_was_never_listed(pool, site, cycles, audit, medic):
    with site({"ep2": "HasScratch = True"}):
        job = pool["ap"].submit("requirements = HasScratch")
        cycles(2)
        (finding,) = audit().problems()
        answer = medic("why", medic_job=f"{job}.0").read("why.json")
        pool["ep2"].run("touch -d '30 days ago' /etc/condor/config.d/50-test.conf")
        long_after = audit()
    assert (finding["check"], finding["host"]) == ("job.cannot_start", "ep2")
    assert finding["advice"].startswith("Add HasScratch to STARTD_ATTRS")
    assert "audit.yml names a node" in answer["advice"]
    assert not long_after.problems()
