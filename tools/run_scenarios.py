"""Run Molecule scenarios, as many at a time as the lab has places, longest first. Without names, run all."""

import argparse
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from lab.machine import CHECKOUT
from lab.places import PLACES

SCENARIOS = CHECKOUT / "molecule"
PYTEST_SUMMARY = re.compile(r"^=+ (.* in [\d.]+s.*?) =+$", re.MULTILINE)
PYTEST_REASON = re.compile(r"^(?:_{3,} .* _{3,}|E  .*|\S+\.py:\d+: \w+)$", re.MULTILINE)
REASON_LINES, REASON_WIDTH = 25, 400


@dataclass(frozen=True)
class Outcome:
    name: str
    passed: bool
    seconds: float
    output: str

    def __str__(self) -> str:
        tests = PYTEST_SUMMARY.findall(self.output)
        return f"{'ok' if self.passed else 'FAILED':6} {self.name:16} {self.seconds:4.0f} s  {''.join(tests[-1:])}"

    def with_reasons(self) -> str:
        """For the run's end, which may be all that a CI shows."""
        reasons = PYTEST_REASON.findall(self.output)[:REASON_LINES]
        return "\n".join([str(self), *(f"    {line[:REASON_WIDTH]}" for line in reasons)])


def expected_seconds(name: str) -> float:
    """From the "# seconds: N" line of molecule.yml. A scenario without one goes first."""
    hint = re.search(r"^# seconds: (\d+)", (SCENARIOS / name / "molecule.yml").read_text(), re.MULTILINE)
    return float(hint[1] if hint else "inf")


def run(name: str, live: bool) -> Outcome:
    print(f"start  {name}\n", end="", flush=True)  # One write, or two threads mix their lines.
    start = time.monotonic()
    with TemporaryDirectory(prefix="molecule-") as state:
        environment = {
            **os.environ,
            # The pool ends with this process, whatever happens to Molecule.
            "MEDIC_LAB_OWNER": str(os.getpid()),
            # Molecule remembers that it created a pool; no later run may believe that.
            "MOLECULE_EPHEMERAL_DIRECTORY": state,
            "MOLECULE_GLOB": "molecule/*/molecule.yml",
            **({} if live and sys.stdout.isatty() else {"NO_COLOR": "1", "PY_COLORS": "0"}),
        }
        done = subprocess.run(
            ["molecule", "test", "--scenario-name", name, "--no-command-borders", "--no-report"],
            cwd=CHECKOUT,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=None if live else subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
    return Outcome(name, done.returncode == 0, time.monotonic() - start, done.stdout or "")


def chosen_scenarios() -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--except", dest="left_out", nargs="+", default=[], metavar="NAME", help="leave these out")
    arguments = parser.parse_args()
    known = sorted(path.parent.name for path in SCENARIOS.glob("*/molecule.yml"))
    if unknown := {*arguments.names, *arguments.left_out} - set(known):
        sys.exit(f"no scenario {', '.join(sorted(unknown))}; there are: {', '.join(known)}")
    return [name for name in arguments.names or known if name not in arguments.left_out]


def main() -> int:
    names = sorted(chosen_scenarios(), key=expected_seconds, reverse=True)
    # An adopter has one set of hosts.
    executor = ThreadPoolExecutor(1 if os.environ.get("MEDIC_TEST_INVENTORY") else PLACES)
    outcomes = []
    try:
        for future in as_completed([executor.submit(run, name, len(names) == 1) for name in names]):
            outcome = future.result()
            outcomes.append(outcome)
            print(outcome if outcome.passed else f"{outcome.output}\n{outcome}", flush=True)
    finally:
        executor.shutdown(cancel_futures=True)
    failed = [outcome.with_reasons() for outcome in outcomes if not outcome.passed]
    print("", *failed, f"scenarios: {len(outcomes) - len(failed)} passed, {len(failed)} failed", sep="\n")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
