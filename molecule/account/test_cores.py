"""One audit of two real nodes, each with a job, among copies of a slot's ad in every state."""

import time

import pytest

from lab import wait_until

LONG_AGO = int(time.time()) - 2 * 86400
DRAINED = {"Draining": "true", "State": '"Drained"', "Requirements": "false", "Start": None}
UNUSED = {"EnteredCurrentState": LONG_AGO, "ExpectedMachineGracefulDrainingCompletion": LONG_AGO}
# By machine: why it is closed, and where its ad differs from ep1's.
COPIES = {
    "desk": ("policy", {"Start": "KeyboardIdle > 900", "KeyboardIdle": 4, "State": '"Owner"', **UNUSED}),
    "night": ("policy", {"Start": "ClockMin < 0 && TARGET.ImageSize < 100", **UNUSED}),
    "gpu": (None, {"Start": "TARGET.RequestGPUs > 0", "GPUs": 2, "TotalSlotGPUs": 2, **UNUSED}),
    "whole": (None, {"Start": "WholeNode =?= true", **UNUSED}),
    "private": (None, {"Start": "Mine && Cpus > 0", "Mine": 'Owner =?= "bob" || Cpus > 100', **UNUSED}),
    "defrag": ("draining", {**DRAINED, "DrainReason": '"Defrag cm"', "LastDrainStartTime": LONG_AGO}),
    "lately": ("draining", {**DRAINED, "DrainReason": '"by root"', "LastDrainStartTime": int(time.time())}),
    "forgotten": ("draining", {**DRAINED, "DrainReason": '"by root"', "LastDrainStartTime": LONG_AGO}),
    "sick": ("policy", {"Start": "ifThenElse(Fans > 0, TARGET.ImageSize > 0, false)", "Fans": 0, **UNUSED}),
    "silent": ("policy", {"Start": "time() - Heartbeat < 600", "Heartbeat": LONG_AGO, **UNUSED}),
    "pilot": ("policy", {"Start": "time() < Retire", "Retire": LONG_AGO, "GLIDEIN_Site": '"far"', **UNUSED}),
    "leaving": ("shutting_down", {"Requirements": "false", "Start": None}),
    "sleeper": ("asleep", {"Offline": "true"}),
    "nomemory": ("stranded", {"Cpus": 1, "Memory": 0}),
    "broken": ("broken", {"SlotBrokenReason": '"No EXECUTE"', "Requirements": '"No EXECUTE"'}),
    "repair": ("maintenance", {"Start": "false", "MedicMaintenance": '"kernel"', "MedicMaintenanceSince": LONG_AGO}),
    "hole": ("quarantine", {"Start": "false", "MedicQuarantine": '"It failed jobs"'}),
    "gated": ("gate", {"Start": "false", "MedicClosedUntil": int(time.time()) + 86400}),
}


def copy_of(template, name, changes):
    names = {"Name": f'"slot1@{name}.pool.test"', "Machine": f'"{name}.pool.test"'}
    addresses = dict.fromkeys(("MyAddress", "StartdIpAddr"), '"<198.18.0.200:9618>"')
    ad = {**template, **names, **addresses, **changes}
    return "".join(f"{key} = {value}\n" for key, value in ad.items() if value is not None) + "\n"


@pytest.fixture(scope="module")
def audited(pool, medic, until_slots):
    cm, ap = pool["cm"], pool["ap"]
    until_slots(pool, 'Start && State == "Unclaimed"')
    template = dict(line.split(" = ", 1) for line in cm.run("condor_status -l slot1@ep1.pool.test").lines if line)
    copies = [copy_of(template, name, changes) for name, (_, changes) in COPIES.items()]
    try:
        for cluster in [ap.submit(f'requirements = Machine == "{name}.pool.test"') for name in ("ep1", "ep2")]:
            ap.wait_for_jobs(cluster)
        states = "condor_status -af Activity Cpus"
        wait_until(lambda: sorted(cm.run(states).lines) == ["Busy 1"] * 2 + ["Idle 1"] * 2, 60, "the slots' updates")
        cm.run("condor_advertise -multiple UPDATE_STARTD_AD -", stdin="".join(copies))
        wait_until(lambda: len(cm.run(states).lines) == 4 + len(COPIES), 60, "the copies")
        run = medic("audit", medic_checks="pool.no_capacity,pool.closed_node", medic_fail_on="never")
        return run, cm.ads("condor_status")
    finally:
        ap.remove_jobs()
        gone = [copy_of({"MyType": '"Query"', "TargetType": '"Machine"'}, name, {}) for name in COPIES]
        cm.run("condor_advertise -multiple INVALIDATE_STARTD_ADS -", stdin="".join(gone))
        wait_until(lambda: len(set(cm.run("condor_status -af Machine").lines)) == 2, 30, "the copies to go")
        until_slots(pool, 'State == "Unclaimed" && Cpus == TotalSlotCpus')


def test_the_sums_agree_with_condor_status(audited):
    run, slots = audited
    [account] = run.report["pools"]
    assert account["name"] == "cm.pool.test"
    # The copy without memory has given a core and its memory to a job that has no ad.
    real = [slot for slot in slots if not slot["Machine"].startswith("nomemory")]
    [stranded] = [slot for slot in slots if slot not in real]
    for name, attribute in (("cores", "Cpus"), ("memory", "Memory"), ("gpus", "GPUs")):
        amounts, held = account[name], stranded.get(f"TotalSlot{attribute}", 0) - stranded.get(attribute, 0)
        assert amounts["total"] == held + sum(slot.get(attribute, 0) for slot in slots)
        assert amounts["busy"] == held + sum(slot.get(attribute, 0) for slot in real if slot["State"] == "Claimed")
        assert amounts["busy"] + amounts["free"] + amounts["closed"] == amounts["total"]
        assert amounts["closed"] == sum(entry[name] for entry in account["closed"])


def test_each_closed_core_has_its_reason(audited):
    [account] = audited[0].report["pools"]
    reasons = {host.partition(".")[0]: entry["reason"] for entry in account["closed"] for host in entry["hosts"]}
    assert reasons == {name: reason for name, (reason, _) in COPIES.items() if reason}


def test_only_forgotten_nodes_are_reported(audited):
    run, _ = audited
    found = {(each["host"].partition(".")[0], each["check"], each["severity"]) for each in run.findings()}
    assert found == {(name, "pool.closed_node", "warning") for name in ("forgotten", "sick", "silent")}
    assert not run.unknown()


def test_every_format_has_the_account(audited):
    run, _ = audited
    assert "Pool cm.pool.test: 40 cores (3 busy, 8 free, 29 closed)" in run.output
    assert "KeyboardIdle is 4" in (run.report_dir / "report.md").read_text()
    metrics = (run.report_dir / "htcondor_medic.prom").read_text()
    assert 'htcondor_medic_pool_closed_cores{playbook="audit",pool="cm.pool.test",reason="draining"} 6\n' in metrics
