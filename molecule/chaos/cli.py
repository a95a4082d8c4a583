"""Make a change to a healthy pool, let real jobs say whether it did harm, and see whether the product names it."""

import argparse
import signal
import sys
import time
from itertools import takewhile
from pathlib import Path

from lab import LabError, machine
from lab.places import PLACES

from .request import name_of, trials
from .result import summary
from .safety import limit_resources
from .series import Series, pairs_of
from .survey import survey


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if not (options.seeds or options.survey):
        parser.error("say what to try, such as 7, 1-20 or 'knob ep1 START False'")
    try:
        wanted = list(dict.fromkeys(trial for text in options.seeds for trial in trials(text)))
    except ValueError as error:
        parser.error(str(error))
    if options.list:
        print(*map(name_of, wanted), sep="\n")
        return 0
    # The pools end with this process, and each result is on the disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    limit_resources()
    deadline = time.monotonic() + 60 * options.minutes
    series = Series(options.output.resolve(), options.resume, deadline, options.enough)
    try:
        machine.prepare()
        if options.survey:
            survey()
            return 0
        series.run(takewhile(lambda _: not series.has_enough, wanted), options.places)
        series.run(iter(pairs_of(series.results, options.pairs)), options.places)
    except LabError as error:
        sys.exit(f"chaos: {error}")
    print(f"\n{summary(series.results)}\n\nEach trial has a folder in {options.output}")
    return 0 if series.went_well else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="make chaos", description=__doc__, epilog="See docs/chaos.md.")
    add, forever = parser.add_argument, float("inf")
    add("seeds", nargs="*", metavar="SEED", help="7, 1-20,31, the pair 7+9, a change by name, or none")
    add("--output", type=Path, default=Path("reports/chaos"), help="where the trials' folders go")
    add("--resume", action="store_true", help="count the trials that are in that folder, and do not run them again")
    add("--minutes", type=float, default=forever, help="begin no trial after this long")
    add("--enough", type=int, default=forever, metavar="N", help="stop at N harmful and N harmless changes")
    add("--pairs", type=int, default=0, metavar="N", help="then try N pairs of the harmful changes that were named")
    add("--places", type=int, default=1, choices=range(1, PLACES + 1), help="how many trials run at once")
    add("--list", action="store_true", help="only print the changes")
    add("--survey", action="store_true", help="ask a working pool what can be changed, and write catalogue.json")
    return parser
