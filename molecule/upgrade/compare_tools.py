"""What pre_upgrade.yml finds, beside HTCondor's own two tools, on one pool with a fault to each host.

Prints the table of docs/upgrading.md: PYTHONPATH=molecule .venv/bin/python molecule/upgrade/compare_tools.py
"""

import re
import sys
import tempfile
from pathlib import Path

from upgrade_cases import CASES, HOSTS, inject_all

import lab
from verifier.medic import Medic
from verifier.scenario import from_lab

# This one stops the startd at its next start, on any version.
BAD_VALUE = "START = (KeyboardIdle > 60"


def failed_checks(host: lab.Host) -> set[str]:
    output = host.run("condor_upgrade_check --all -v", check=False)
    print(f"{host.name}: exit {output.rc}\n{output.stdout}{output.stderr}", file=sys.stderr)
    return {*re.findall(r"Check .* \[(\S+)\] failed", output.stdout), f"exit {output.rc}"}


def main() -> None:
    rows = {case.host: case.title for case in CASES} | {"ep-value": "An unclosed parenthesis in START"}
    with lab.running(lab.PoolPlan([*HOSTS, "ap-stock", "ep-value"]), "compare") as pool:
        inject_all(pool.__getitem__)
        pool["ep-value"].configure(BAD_VALUE, reconfig=False)
        lab.wait_until_whole(pool.hosts)
        with tempfile.TemporaryDirectory() as folder:
            medic = Medic(from_lab(pool), Path(folder), str(Path(sys.executable).with_name("ansible-playbook")))
            report = medic("pre_upgrade", medic_target_version="25.14").report
        checks = {finding["id"]: finding["check"] for finding in report["findings"]}
        verdicts = {host["name"]: host for host in report["upgrade"]["hosts"]}
        print("| Host's configuration | `pre_upgrade.yml` | `condor_upgrade_check --all` | `condor_check_config` |")
        print("|---|---|---|---|")
        for name, title in {**rows, "ap-stock": "Healthy: a stock access point"}.items():
            ours = [verdicts[name]["verdict"], *sorted({f"`{checks[each]}`" for each in verdicts[name]["blockers"]})]
            theirs = ", ".join(sorted(failed_checks(pool[name])))
            config = pool[name].run("condor_check_config", check=False)
            said = config.text.partition("\n")[0] or "silent"
            print(f"| {title} | {': '.join(ours)} | {theirs} | {said}, exit {config.rc} |")


if __name__ == "__main__":
    main()
