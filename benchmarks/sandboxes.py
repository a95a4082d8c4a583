"""Time the look at 20,000 spooled sandboxes beside `find` over the same SPOOL, both on the access point."""

import argparse

from harness import measure, send_node_code, table

from lab import PoolPlan, running

FILL = """
import os
for job in range({jobs}):
    top = f"/var/spool/condor/{cluster}/{{job % 10000}}/cluster{cluster}.proc{{job}}.subproc0"
    os.makedirs(top, 0o700)
    for path in (f"{{top}}/{{name}}" for name in ("job.sh", "input", "_condor_stdout", "_condor_stderr")):
        open(path, "w").close()
os.system("chown -R condor: /var/spool/condor/{cluster}; chown -R alice: /var/spool/condor/{cluster}/*/cluster*")
"""
PROBE = """
from module_utils.condor.discovery import Node, scratch_directory
from module_utils.system.deadlines import Deadline
from module_utils.probes.files.sandboxes import collect
with scratch_directory() as scratch:
    seen = collect(Node([], Deadline(60), scratch).instances[0])
assert seen == dict(examined={jobs}, faults=[], folders=[], gaps=[]), seen
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=20000)
    jobs = parser.parse_args().jobs
    with running(PoolPlan(["cm", "ap"]), "benchmark") as pool:
        ap = pool.hosts["ap"]
        send_node_code(ap)
        ap.run("python3 -", stdin=FILL.format(jobs=jobs, cluster=ap.submit("hold = true", count=jobs)), timeout=300)
        subjects = {
            "find": lambda: ap.run("find /var/spool/condor ! -user alice ! -user condor"),
            "find, names only": lambda: ap.run("find /var/spool/condor >/dev/null"),
            "sandbox probe": lambda: ap.run("python3 -", stdin=PROBE.format(jobs=jobs)),
        }
        print(table(measure(subjects, 3), "find"))


if __name__ == "__main__":
    main()
