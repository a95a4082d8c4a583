"""Write the knob tables from a clone of HTCondor: `python -m tools.generate_knobs CLONE`.

It reads the first release of every series, and HEAD. Only names, types, limits and versions are kept.
"""

import argparse
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.knob_sources import Clone, Read, Release

MODULE_UTILS = Path(__file__).parent.parent / "plugins/module_utils"
OLDEST_SUPPORTED = (9, 0, 0)
HEADER = '"""{}\n\nWritten by tools/generate_knobs.py from HTCondor {} to {}. Do not edit.\n"""\n'


def removals(releases: list[Release]) -> dict[str, str]:
    """For each knob that some release read and the newest does not, the first release that does without it."""
    removed = {}
    for name in set().union(*(release.reads for release in releases)) - releases[-1].manual:
        last = max(index for index, release in enumerate(releases) if release.may_read(name))
        if last + 1 < len(releases):
            removed[name] = releases[last + 1].label
    return removed


def typed_rows(releases: list[Release]) -> Iterator[str]:
    """Where releases or callers disagree, a row takes the most lenient view, so that no good value is refused."""
    for name in sorted(set().union(*(release.reads for release in releases))):
        by_release = [release.reads[name] for release in releases if name in release.reads]
        reads = [read for of_release in by_release for read in of_release if read.kind != "text"]
        if any(all(read.kind == "text" for read in of_release) for of_release in by_release):
            continue
        kinds = {read.kind for read in reads}
        kind = next(widest for widest in ("lax", "expression", "real", "long", "integer", "boolean") if widest in kinds)
        limits = [release.limits(name, read) for release in releases for read in release.reads.get(name, ())]
        low, high = zip(*(bounds for bounds in limits if bounds), strict=True)
        span = f"{_widest(low, 0)}:{_widest(high, -1)}"
        yield f"{name} {kind} {span} {_readers(reads)}"


def _widest(limits: Iterable[str], end: int) -> str:
    ordered = sorted(limits, key=lambda limit: float(limit or 0))
    return "" if "" in ordered else ordered[end]


def _readers(reads: list[Read]) -> str:
    return ",".join(sorted({read.reader for read in reads}))


def block(name: str, comment: str, lines: Iterable[str]) -> str:
    return f'\n# {comment}\n{name} = """\n' + "".join(f"{line}\n" for line in lines) + '"""\n'


def wrapped(words: Iterable[str]) -> list[str]:
    return textwrap.wrap(" ".join(sorted(words)), 120, break_on_hyphens=False, break_long_words=False)


def names_module(releases: list[Release], attributes: set[str]) -> str:
    removed = removals(releases)
    supported = [release for release in releases if release.version >= OLDEST_SUPPORTED]
    by_version = defaultdict(list)
    for name, version in removed.items():
        by_version[version].append(name)
    removed_lines = (
        f"{version} {line}"
        for version in sorted(by_version, key=lambda version: [int(part) for part in version.split(".")])
        for line in textwrap.wrap(" ".join(sorted(by_version[version])), 110)
    )
    names = {name for release in supported for name in release.names} - removed.keys()
    families = {name for release in supported for name in release.families}
    suffixes = {name for release in supported for name in release.suffixes}
    return (
        HEADER.format("The names of HTCondor's knobs.", releases[0].label, releases[-1].label)
        + f'\nNEWEST = "{releases[-1].label}"\n'
        + block("NAMES", "In the table of defaults, a template, the manual or the source.", wrapped(names))
        + block("FAMILIES", "The manual's names that have a variable part.", wrapped(families))
        + block(
            "SUFFIXES", "Knobs that the source also reads behind another name, as in STARTD_LOG.", wrapped(suffixes)
        )
        + block("REMOVED", "The first release that does not read them, then the names.", removed_lines)
        + block("ATTRIBUTES", "Attributes of ads, which a setting may refer to.", wrapped(attributes))
    )


def types_module(releases: list[Release]) -> str:
    supported = [release for release in releases if release.version >= OLDEST_SUPPORTED]
    header = HEADER.format(
        "The knobs that HTCondor reads as a number or a truth.", supported[0].label, releases[-1].label
    )
    return header + block("TYPES", "Name, kind, lowest:highest, readers.", typed_rows(supported))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path, help="a clone of HTCondor's repository, with its tags")
    clone = Clone(parser.parse_args().clone)
    releases = [clone.release(version, ref) for version, ref in clone.series()]
    (MODULE_UTILS / "condor/knob_names.py").write_text(names_module(releases, clone.attributes("HEAD")))
    (MODULE_UTILS / "condor/knob_types.py").write_text(types_module(releases))


if __name__ == "__main__":
    main()
