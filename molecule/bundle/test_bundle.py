import json
import re
import stat
import tarfile
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from lab import faults, wait_until

JOB = """
environment = "PLAIN=planted-environment-1"
+ServicePassword = "planted-attribute-2"
+Note = "run with --api-token planted-argument-3"
"""
SECOND_INSTANCE = "/etc/condor-ce/condor_config"


def unpacked(run):
    [path] = run.report_dir.glob("*.tar.gz")
    with tarfile.open(path) as archive:
        return path, {each.name.partition("/")[2]: archive.extractfile(each).read().decode() for each in archive}


def judged(report):
    fields = ("id", "check", "severity", "host", "subject", "summary", "details", "evidence")
    return [[finding[field] for field in fields] for finding in report["findings"]], report["unknown"]


@pytest.fixture(scope="module")
def sick(pool, medic):
    """One pool with faults and secrets, and a plain and an anonymized bundle of it."""
    ap, ep = pool["ap"], pool["ep1"]
    with ExitStack() as stack:
        stack.callback(ap.remove_jobs)
        finished, running = ap.submit(f"{JOB}\narguments = 0"), ap.submit(JOB)
        flagged = ap.submit(f"{JOB}\nrequirements = false", user="bob", spool=True)
        ap.wait_for_jobs(running)
        wait_until(lambda: ap.run(f"condor_history {finished} -af ClusterId").text)
        ap.run(f"touch $(condor_config_val SPOOL)/{flagged}/0/cluster{flagged}.proc0.subproc0/by-root")

        token = pool["cm"].run("condor_token_create -identity alice@pool.test").text
        claim = ap.run("grep -ah ' ClaimId ' $(condor_config_val SPOOL)/job_queue.log | tail -1").text
        key = ap.run("openssl genpkey -algorithm ed25519").text
        ap.run("cat >>$(condor_config_val SCHEDD_LOG)", stdin=f"{token}\n{claim}\n{key}\nhook -p planted-knob-Xy7\n")
        secrets = ["planted", token.rpartition(".")[2], re.search(r"\](\w{16,})", claim)[1], key.splitlines()[1]]
        secrets.append(ap.read("/etc/condor/passwords.d/POOL"))

        ep.write(SECOND_INSTANCE, "this is no setting\n")
        ep.write("/var/log/condor-ce/MasterLog", "12/25/26 10:00:00 last words\n")
        stack.callback(ep.run, "rm -r /etc/condor-ce /var/log/condor-ce")
        stack.enter_context(faults.root_owned_execute(ep))
        jobs = f"{running}.0, ap:{finished}, 999.0"
        # ansible-core 2.22 prints a node's raw reply only when debugging.
        loudest = {"arguments": ["-vvv"], "env": {"ANSIBLE_DEBUG": "1"}}
        yield SimpleNamespace(
            plain=medic("bundle", **loudest, medic_bundle_jobs=jobs, medic_skip="collector.slow_dns"),
            anonymized=medic("bundle", medic_bundle_jobs=jobs, medic_bundle_anonymize="yes"),
            secrets=secrets,
            clusters=[finished, running, flagged],
        )


def test_the_bundle_holds_what_maintainers_ask_for(sick):
    assert sick.plain.rc == 0
    path, files = unpacked(sick.plain)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert "$CondorVersion" in files["hosts/cm/batch/versions.txt"]
    assert "SITE_DB_PASSWORD = <removed>\n # at: /etc/condor/config.d/" in files["hosts/ep1/batch/config/MASTER.txt"]
    for log in ("cm/batch/logs/CollectorLog", "ap/batch/logs/ShadowLog", "ep1/batch/logs/StartLog"):
        assert "STARTING UP" in files[f"hosts/{log}"]
    assert any(name.startswith("hosts/ep1/batch/logs/StarterLog.slot") for name in files)
    assert "last words" in files["hosts/ep1/ce/logs/MasterLog"]
    ads = files["hosts/ap/batch/jobs.ads"]
    assert sorted(map(int, re.findall(r"(?m)^ClusterId = (\d+)", ads))) == sick.clusters
    assert "Job 999.0 is neither" in ads
    assert judged(json.loads(files["report/report.json"])) == judged(sick.plain.report)
    manifest = json.loads(files["manifest.json"])
    assert sorted([*manifest["files"], "manifest.json"]) == sorted(files)
    assert list(manifest["left_out"]) == ["hosts/ep1/ce/config", "jobs/999.0"]
    assert all("It has no ad of job 999.0:" in run.output for run in (sick.plain, sick.anonymized))


def test_no_secret_leaves_a_node(pool, sick):
    assert pool["ep1"].run("grep -l planted-environment $(condor_config_val LOG)/StarterLog.*").lines
    assert "SITE_DB_PASSWORD" in sick.plain.output
    reports = {path.name: path.read_text() for path in sick.plain.report_dir.iterdir() if path.suffix != ".gz"}
    for name, text in {"-vvv": sick.plain.output, **reports, **unpacked(sick.plain)[1]}.items():
        places = [text.find(secret) for secret in sick.secrets]
        assert not [f"{name}: {text[max(0, at - 150) : at + 40]}" for at in places if at >= 0]


@pytest.mark.parametrize("options", [{"inventory": "/dev/null"}, {"limit": "ep1"}])
def test_the_bundle_gives_the_same_findings_without_the_pool(sick, medic, options):
    assert {"files.daemon_path", "files.sandbox_owner"} <= {each["check"] for each in sick.plain.problems()}
    again = medic("audit", medic_source=unpacked(sick.plain)[0], ansible_port=1, **options)
    assert judged(again.report) == judged(sick.plain.report)
    assert again.report["checks"] == sick.plain.report["checks"]
    assert again.rc == 2


def test_an_anonymized_bundle_has_no_names_and_the_same_faults(pool, sick, medic):
    path, files = unpacked(sick.anonymized)
    addresses = "|".join(re.escape(host.address) for host in pool.hosts.values())
    names = re.compile(rf".{{0,60}}(?:(?<![a-zA-Z0-9])(?:cm|ap|ep1|alice|bob)(?![a-zA-Z0-9])|pool\.test|{addresses})")
    # The page's own hints and comments have example names.
    files["report/report.html"] = re.sub(r'(?m)placeholder="[^"]*"|^ *//.*', "", files["report/report.html"])
    assert not [f"{name}: {found[0]}" for name, text in files.items() if (found := names.search(f"{name}\n{text}"))]
    again = medic("audit", medic_source=path, inventory="/dev/null")
    assert judged(again.report) == judged(json.loads(files["report/report.json"]))
    key = json.loads(next(path.parent.glob("*.names.json")).read_text())
    assert sorted((each["check"], each["host"], each["severity"]) for each in again.findings()) == sorted(
        (each["check"], key.get(each["host"], ""), each["severity"]) for each in sick.anonymized.findings()
    )
    assert len(again.unknown()) == len(sick.anonymized.unknown())
