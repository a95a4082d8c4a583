"""Unified diffs with no more context than `git apply` and `patch` need, since a neighbouring line may be secret."""

from typing import Callable, Iterator, List, NamedTuple, Sequence


class Replacement(NamedTuple):
    """Lines are counted from 0, and `end` is past the last. The lines keep their endings."""

    start: int
    end: int
    lines: Sequence[str]


def unified(path: str, old: Sequence[str], replacements: Sequence[Replacement], may_show: Callable[[int], bool]) -> str:
    """git takes a hunk with nothing after it for the end of the file, so the next line is always shown."""
    # A tab ends a name that has spaces.
    name = path + "\t" * (" " in path)
    text, grown, shown_to = [f"--- a{name}\n", f"+++ b{name}\n"], 0, 0
    for run in _runs(sorted(replacements, key=lambda each: each.start)):
        first = run[0].start - (run[0].start > shown_to and may_show(run[0].start - 1))
        body, at, shown_to = [], first, min(run[-1].end + 1, len(old))
        for start, end, lines in run:
            body += [*_marked(" ", old[at:start]), *_marked("-", old[start:end]), *_marked("+", lines)]
            at = end
        body += _marked(" ", old[at:shown_to])
        before = shown_to - first
        after = before + sum(len(each.lines) - (each.end - each.start) for each in run)
        text += [f"@@ -{first + bool(before)},{before} +{first + grown + 1},{after} @@\n", *body]
        grown += after - before
    return "".join(text)


def _runs(replacements: Sequence[Replacement]) -> List[List[Replacement]]:
    runs: List[List[Replacement]] = []
    for each in replacements:
        if runs and each.start <= runs[-1][-1].end + 1:
            runs[-1].append(each)
        else:
            runs.append([each])
    return runs


def _marked(mark: str, lines: Sequence[str]) -> Iterator[str]:
    for line in lines:
        yield mark + (line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")
