"""Time the rendering of every report for a large, sick pool, beside Python's own indented JSON of the same report."""

import argparse
import json
import random
import resource
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from harness import measure, table

from lab.machine import CHECKOUT

sys.path.insert(0, str(CHECKOUT / "collections"))

from ansible_collections.medic.htcondor.plugins.module_utils.checks.catalogue import all_checks
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import sort_findings
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import terminal
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.artifacts import artifacts_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import summarise
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.files import write_reports


def large_report(hosts: int, findings: int, causes: int) -> dict[str, Any]:
    """The stored sample's host and finding, many times over, with the checks and hosts drawn by chance."""
    report: dict[str, Any] = json.loads((CHECKOUT / "tests/formats/report-1.json").read_bytes())
    sample = next(each for each in report["findings"] if each["fix"])
    chance, checks = random.Random(0), list(all_checks())
    names = [f"ep{number:04}.example.org" for number in range(hosts)]
    kinds = [(chance.choice(checks), chance.choice(["critical", "warning", "info"])) for _ in range(causes)]

    def finding(number: int) -> dict[str, Any]:
        host, path = chance.choice(names), f"/srv/execute{number % causes}"
        text = json.dumps(sample).replace(sample["subject"], path).replace(sample["host"], host)
        check, severity = kinds[number % causes]
        return {**json.loads(text), "id": f"{number:016x}", "check": check, "severity": severity}

    report.update(
        hosts=[{**report["hosts"][0], "name": name} for name in names],
        checks=checks,
        findings=sort_findings(map(finding, range(findings))),
    )
    return {**report, **summarise(report)}


def time_in_browser(path: Path) -> str:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        drawn = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        steps: dict[str, Callable[[], object]] = {
            "opening": lambda: page.goto(path.as_uri(), timeout=0),
            "the first filter": lambda: page.fill("#host", "ep00*"),
            "the next": lambda: page.fill("#text", "execute7"),
        }
        timings = []
        for name, step in steps.items():
            start = time.perf_counter()
            step()
            page.evaluate(drawn)
            timings.append(f"{name} {time.perf_counter() - start:.2f} s")
    return f"Chromium: {', '.join(timings)}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, default=2000)
    parser.add_argument("--findings", type=int, default=10_000)
    parser.add_argument("--causes", type=int, help="distinct faults; by default no two findings fold, which is slowest")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--browser", action="store_true", help="also open and filter report.html in Chromium")
    options = parser.parse_args()
    report = large_report(options.hosts, options.findings, options.causes or options.findings)

    with TemporaryDirectory() as folder:

        def render() -> None:
            terminal.render(report, {"settings": {"report_dir": folder}})
            write_reports(report, Path(folder))
            artifacts_of(report, sliced=False)

        timings = measure({"json.dumps": lambda: json.dumps(report, indent=1), "all reports": render}, options.rounds)
        print(f"{options.hosts:,} hosts, {options.findings:,} findings\n\n{table(timings, 'json.dumps')}")
        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB.")
        print(", ".join(f"{path.name} {path.stat().st_size / 1e6:.1f} MB" for path in sorted(Path(folder).iterdir())))
        if options.browser:
            print(time_in_browser(Path(folder, "report.html")))


if __name__ == "__main__":
    main()
