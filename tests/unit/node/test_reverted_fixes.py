from ansible_collections.medic.htcondor.plugins.module_utils.fixes.loading import load
from ansible_collections.medic.htcondor.plugins.module_utils.repair.engine import Engine
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import journal_of

EXECUTE = "/var/lib/condor/execute"


def test_a_repair_is_reported_once_something_has_undone_it(fake_host):
    host = fake_host("ep")
    host.chown(EXECUTE, "root")
    repair = host.repair()
    step = {"id": "1", "fix": "path_owner", "subject": EXECUTE, "arguments": {"path": EXECUTE}, "stage": 0}
    journal = journal_of(repair.instance)
    with journal.locked():
        [outcome] = Engine(repair, journal, {"path_owner": load("path_owner").prepare}).apply([step])
    assert outcome["status"] == "done"
    assert host.findings("fix.reverted") == []

    host.chown(EXECUTE, "root")
    [finding] = host.findings("fix.reverted")
    assert finding["summary"].startswith(f"Something has undone the owner and mode of {EXECUTE}")
