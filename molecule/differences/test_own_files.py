"""What the product says of the site's own files: the patch, the drop-in's overrides, and the signing keys."""

import subprocess
from contextlib import ExitStack

import pytest

from lab import wait_until

KNOB = "UPDATE_COLLECTOR_WITH_TCP"
SITE = f"DB_PASSWORD = planted-secret-123\n{KNOB} = False\n# The end."
ONLY = {"limit": "ep1,ep2", "medic_checks": "collector.udp_updates,fix.*"}


@pytest.fixture
def site_file(pool):
    nodes = [pool["ep1"], pool["ep2"]]
    with ExitStack() as stack:
        for node in nodes:
            path = stack.enter_context(node.configured(SITE, name="50-udp"))
            stack.callback(node.run, f"rm -rf /var/lib/htcondor-medic {node.config_dir}/zzz-htcondor-medic.conf")
        wait_until(lambda: all(node.run(f"condor_config_val -startd {KNOB}").text == "False" for node in nodes))
        yield path


def test_an_export_is_one_file_and_one_patch(site_file, medic, tmp_path):
    export = medic("remediate", medic_config_mode="export", **ONLY).report_dir / "export"
    assert len({path.resolve(strict=True) for path in export.glob("ep?/batch/*.conf")}) == 1
    assert "planted" not in (export / "site.patch").read_text()
    copy = tmp_path / site_file[1:]
    copy.parent.mkdir(parents=True)
    copy.write_text(f"{SITE}\n")
    subprocess.run(["git", "apply", export / "site.patch"], cwd=tmp_path, check=True)
    assert copy.read_text() == f"{SITE}\n".replace("False", "True")


def test_later_edits_and_keys_are_reported(site_file, pool, medic):
    medic("remediate", **ONLY)
    pool["ep1"].run(f"sed -i s/False/0/ {site_file}")
    pool["ep2"].run(f"sed -i s/False/true/ {site_file}")
    pool["cm"].run("openssl rand -hex 32 | install -m 600 /dev/stdin /etc/condor/passwords.d/OLD")
    try:
        token = pool["cm"].run("condor_token_create -key OLD -identity condor@pool.test").stdout
        pool["ep1"].write("/etc/condor/tokens.d/old", token, mode="600")
        run = medic("audit", limit="cm,ep1,ep2", medic_checks="fix.*,security.token")
    finally:
        pool["cm"].run("rm /etc/condor/passwords.d/OLD")
        pool["ep1"].run("rm -f /etc/condor/tokens.d/old")
    states = {finding["host"]: finding["evidence"]["state"] for finding in run.findings(check="fix.outdated")}
    assert states == {"ep1": "beats_edit", "ep2": "needless"}
    keys = {key["name"]: key for key in run.report["signing_keys"]}
    assert (keys["OLD"]["held_by"], keys["OLD"]["tokens_on"]) == (["cm"], ["ep1"])
    assert f"{site_file}:2" in (run.report_dir / "report.md").read_text()
