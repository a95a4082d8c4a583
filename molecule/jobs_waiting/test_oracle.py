"""The real pool decides: a job that is said not to start does not, and does once the named cause is gone."""

import os
import random
import shlex

import generated_causes

from lab import wait_until

SEED = int(os.environ.get("MEDIC_TEST_SEED", "1"))
JOBS = 18
MOST_CAUSES = 2


def requirements(wish, causes):
    return " && ".join(f"({clause})" for clause in [wish, *(cause.requirement for cause in causes)] if clause)


def idle(ap):
    return set(map(int, ap.run("condor_q -allusers -constraint 'JobStatus == 1' -af ClusterId").lines))


def test_jobs_start_once_their_named_causes_are_taken_away(pool, site, cycles, audit):
    chance, ap = random.Random(SEED), pool["ap"]
    standing = generated_causes.causes(chance)
    with site(generated_causes.settings(standing)):
        jobs = {}
        for number in range(JOBS):
            # Each cause has a job of its own, so that the first audit must name every one.
            own = standing[number : number + 1] or chance.sample(standing, chance.randrange(MOST_CAUSES + 1))
            line, wish = generated_causes.harmless_wish(chance)
            lines = [line, *(cause.job for cause in own), f"requirements = {requirements(wish, own)}"]
            jobs[ap.submit("\n".join(lines))] = wish, own

        def blocked():
            return {cluster for cluster, (_, own) in jobs.items() if set(own) & set(standing)}

        # Half of the causes go first, so that the jobs with two must then be given their other reason.
        for share in (2, 1):
            wait_until(lambda: idle(ap) == blocked(), what="every job without a cause to start")
            (account,) = audit().report["pools"]
            cycles(1)
            assert idle(ap) == blocked()
            assert sum(entry["jobs"] for entry in account["waiting"]) == len(blocked())
            named = []
            for entry in account["waiting"]:
                own = set(jobs[int(entry["example"].split(".")[0])][1]) & set(standing)
                right = [cause for cause in own if cause.reason == entry["reason"] and cause.name in entry["detail"]]
                assert right, entry
                named += right
            assert set(named) == set(standing)
            standing = standing[: len(standing) - len(standing) // share]
            for host, text in generated_causes.settings(standing).items():
                pool[host].configure(text)
            edits = [
                f"condor_qedit {cluster} Requirements {shlex.quote(requirements(wish, set(own) & set(standing)))}"
                for cluster, (wish, own) in jobs.items()
                if any(cause.requirement for cause in own)
            ]
            ap.run("\n".join(edits))
        wait_until(lambda: not idle(ap), what="every job to start")
