import pytest
from lab_snapshots import CHECKS
from made_up_hosts import host


@pytest.fixture
def healthy(recorded):
    """Snapshots of a busy lab pool: `{"hosts": {...}, "pool": ...}`."""
    return recorded("audit/healthy.json")


@pytest.fixture
def broken(recorded):
    """Snapshots of the pool of molecule/audit."""
    return recorded("audit/faults.json")


@pytest.fixture
def judged(run_checks):
    def run(document, checks=CHECKS, host=None, **options):
        findings = run_checks(checks, document["hosts"], document["pool"], **options).findings
        return [finding for finding in findings if host in (None, finding["host"])]

    return run


@pytest.fixture
def found(run_checks):
    def run(check, hosts, pool=None, field="severity"):
        judgement = run_checks(check, hosts if "instances" not in hosts else {"ep1": hosts}, pool)
        assert not judgement.unknown
        return [finding[field] for finding in judgement.findings]

    return run


@pytest.fixture
def summaries(run_checks):
    def run(check, settings, runs="MASTER STARTD", **options):
        judgement = run_checks(check, {"ep1": host(settings, runs, **options)})
        assert not judgement.unknown
        return [finding["summary"] for finding in judgement.findings]

    return run
