"""What pre_upgrade.yml finds, beside HTCondor's own two tools, on one pool with a fault to each host.

Prints the table of docs/upgrading.md: PYTHONPATH=molecule .venv/bin/python molecule/upgrade/compare_tools.py
"""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from upgrade_cases import CASES, HOSTS, inject_all

import lab
from verifier.medic import Medic
from verifier.scenario import from_lab


def upstream_columns(host: lab.Host) -> str:
    upgrade = host.run("condor_upgrade_check --all", check=False)
    config = host.run("condor_check_config", check=False)
    print(f"{host.name}:\n{upgrade.stdout}{upgrade.stderr}{config.stdout}{config.stderr}", file=sys.stderr)
    # It counts the checks that fail, but does not name them.
    tags = re.findall(r"(?m)^\s*(\S+)\s*\| '", host.run("condor_upgrade_check --tags").stdout)
    alone = {tag: host.run(f"condor_upgrade_check --all -v --only {tag}", check=False) for tag in tags}
    failed = ", ".join(sorted(tag for tag in tags if "install failed" in alone[tag].stdout)) or "Nothing"
    said = config.text.partition("\n")[0] or "Nothing"
    return f"{failed}; exit {upgrade.rc} | {said}; exit {config.rc}"


def table(report: dict, upstream: dict[str, str]) -> Iterator[str]:
    checks = {finding["id"]: finding["check"] for finding in report["findings"]}
    hosts = {host["name"]: host for host in report["upgrade"]["hosts"]}
    yield "| Configuration | `pre_upgrade.yml` | `condor_upgrade_check --all` | `condor_check_config` |"
    yield "|---|---|---|---|"
    for case in CASES:
        host = hosts[case.host]
        ours = [host["verdict"].capitalize(), *sorted({f"`{checks[each]}`" for each in host["blockers"]})]
        yield f"| {case.title} | {': '.join(ours)} | {upstream[case.host]} |"


def main() -> None:
    with lab.running(lab.PoolPlan(HOSTS), "compare") as pool, tempfile.TemporaryDirectory() as folder:
        inject_all(pool.__getitem__)
        lab.wait_until_whole(pool.hosts)
        medic = Medic(from_lab(pool), Path(folder), str(Path(sys.executable).with_name("ansible-playbook")))
        report = medic("pre_upgrade", medic_target_version=26).report
        print("\n".join(table(report, {case.host: upstream_columns(pool[case.host]) for case in CASES})))


if __name__ == "__main__":
    main()
