"""Time why.yml for each kind of question, beside one ping task to one host."""

import argparse
from tempfile import TemporaryDirectory

from harness import measure, playbook, table

from lab import PoolPlan, running


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds

    plan = PoolPlan(["cm", "ap", "ep1"], "", {"ep1": "START = False"})
    with running(plan, "benchmark") as pool, TemporaryDirectory() as reports:
        questions = {
            "a held job": f"medic_job={pool['ap'].submit('hold = true')}.0",
            "a job that waits for a closed node": f"medic_job={pool['ap'].submit('')}.0",
            "a closed machine": "medic_machine=ep1",
        }
        subjects = {"ping": playbook(pool, "benchmarks/floor.yml", "--limit", "ap")}
        for name, question in questions.items():
            subjects[name] = playbook(pool, "why.yml", "-e", f"medic_report_dir={reports}", "-e", question)
        print(table(measure(subjects, rounds), "ping"))


if __name__ == "__main__":
    main()
