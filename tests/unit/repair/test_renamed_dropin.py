from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.repair import undo
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import HEADER, TEXT, Entry, Setting, render
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import STANDING, Journal

BLOCK = render("setting", Entry("RACK", "why", [Setting("RACK", "12", TEXT)]))


@pytest.mark.parametrize(("text", "status"), [(HEADER + BLOCK, "refused"), ("SITE = north\n", "done")])
def test_an_entry_is_gone_only_if_no_other_file_has_it(tmp_path, monkeypatch, text, status):
    other, journal = tmp_path / "99-medic.conf", Journal(str(tmp_path))
    other.write_text(text)
    monkeypatch.setattr(undo.candidates, "_sources", lambda instance: [str(other), "/bin/settings |"])
    entry = {"kind": "entry", "path": f"{tmp_path}/zzz.conf", "key": ["setting", "RACK"], "file": None}
    run = journal.run("run")
    run.mark([run.begin("setting", "RACK", "set RACK", {**entry, "before": None, "after": BLOCK})], STANDING)
    instance, options = SimpleNamespace(master=None, config=dict), SimpleNamespace(check_mode=False)
    repair = SimpleNamespace(instance=instance, options=options, look_again=lambda: None)
    result = undo.carry_out(repair, journal, {"id": "", "fix": "rollback", "subject": "run"})
    assert result["status"] == status
    assert (str(other) in result["reason"]) == bool(journal.run("run").open_records()) == (status == "refused")
