"""The audit's verdict on each job, against what the batch schedd then does with it."""

import pytest
from requirement_cases import JOB, ROUTER_SETTINGS, SCHEDD_SETTINGS, WITH_A_TAIL, WRITTEN, generated

from lab import wait_until
from lab.ce import ROUTER_LOG, compute_entrypoint, in_force

CASES = {**WRITTEN, **generated(65)}


def requirements():
    """Each one bites only the jobs of its own case."""
    texts = {name: f"({expression})" for name, expression in CASES.items()} | WITH_A_TAIL
    lines = [f"SUBMIT_REQUIREMENT_NAMES = {' '.join(texts)}"]
    for name, text in texts.items():
        prefix = "SCHEDD." * (name == "scheddprefix")
        lines.append(f'{prefix}SUBMIT_REQUIREMENT_{name} = TARGET.Case =!= "{name}" ? true : {text}')
    return "\n".join([*lines, SCHEDD_SETTINGS])


@pytest.fixture
def ce(pool):
    with compute_entrypoint(pool["ce"]) as entrypoint:
        yield entrypoint
    pool["ce"].run("condor_rm -all; condor_rm -all -forcex", check=False)


def test_the_verdict_is_the_schedds(ce, medic):
    names = [*CASES, *WITH_A_TAIL]
    with in_force(ce.batch, requirements()), in_force(ce, ROUTER_SETTINGS):
        own_ad = ce.batch.config_value("SCHEDD_DAEMON_AD_FILE")
        wait_until(lambda: "SiteFloor" in ce.batch.read(own_ad), what="the schedd's new ad")
        ce.stop_router()
        try:
            for shape in ("request_memory = 64", 'request_memory = 256\n+VO = "prio"'):
                cases = f'names = {",".join(names)}\n+Case = "$CHOICE(Process, names)"'
                ce.submit(f"{JOB}\n{shape}\n{cases}", count=len(names))
            case_of = dict(line.split() for line in ce.run("condor_q -allusers -af:j Case").lines)
            run = medic("audit", limit="ce", medic_checks="router.*")
        finally:
            ce.start_router()

        def decided():
            refused = ce.run(f"sed -n 's/.*src=\\([0-9.]*\\),.*failed to submit job/\\1/p' {ROUTER_LOG}").lines
            accepted = set(ce.batch.run("condor_q -allusers -af RoutedFromJobId").lines)
            # One failure proves nothing: the schedd can hand an earlier client's error to the next.
            twice = {job for job in refused if refused.count(job) > 1} - accepted
            return (twice,) if twice | accepted == set(case_of) else None

        (refused,) = wait_until(decided, 180, "the schedd's verdict on every job", interval=1)

    predicted = {
        (job, requirement["name"])
        for finding in run.findings(check="router.requirement_mismatch")
        for requirement in finding["evidence"]["requirements"]
        for job in requirement["jobs"]
    }
    print(f"{len(names)} requirements, {len(case_of)} jobs, {len(refused)} refused")
    assert len(case_of) == 2 * len(names) == 240
    assert 60 < len(refused) < 180
    assert predicted == {(job, case_of[job]) for job in refused}
    assert not run.unknown()
    broken = {finding["subject"] for finding in run.findings(check="router.requirement_broken")}
    assert {name for name in broken if "generated" not in name} == {"ListedOnly", "unparsable", "myjob", *WITH_A_TAIL}
