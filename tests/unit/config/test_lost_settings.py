import pytest
from made_up_hosts import NOW, host, knob

FOLDER = "/etc/condor/config.d"


def still_loaded(name, file):
    return {"daemon": "STARTD", "name": name, "files": None, "running": knob(name, "5", 1, file)}


@pytest.mark.parametrize(
    ("lost", "beginnings"),
    [
        (FOLDER, [f"{FOLDER} was removed"]),
        (f"{FOLDER}/a.conf", [f"{FOLDER}/a.conf was removed", f"Changed in {FOLDER}/b.conf"]),
        ("/etc/condor/config", [f"Changed in {FOLDER}/a.conf", f"Changed in {FOLDER}/b.conf"]),
    ],
)
def test_settings_that_went_with_a_file_or_a_folder(run_checks, lost, beginnings):
    differences = [still_loaded("KILLING_TIMEOUT", f"{FOLDER}/a.conf"), still_loaded("MEMORY", f"{FOLDER}/b.conf")]
    file = {"path": lost, "time": NOW, "how": "removed", "detail": "", "held_settings": True}
    node = host(config_loaded={"differences": differences}, changed_files={"files": [file], "former_daemons": []})
    findings = run_checks("config.not_loaded", {"ep1": node}).findings
    assert [finding["summary"].partition(",")[0] for finding in findings] == beginnings
