"""`htcondor-medic checks` and `htcondor-medic variables`. Each imports what it needs, which no playbook's run does."""

import fnmatch
import textwrap
from collections.abc import Iterable, Iterator

from ..run.errors import UsageError, nearest

_WIDTH = 110


def checks(wanted: str) -> Iterator[str]:
    from ...module_utils.checks import catalogue
    from ..reports.samples import manual_link, sample_lines

    every = catalogue.all_checks()
    if wanted.startswith("site."):
        raise UsageError(f"{wanted} is one of your site's own checks: see medic_site_checks.")
    if wanted not in every:
        for name in _matching(every, wanted, "check"):
            yield _row(f"{name:<34} {every[name].severity:<8}", every[name].finds)
        return
    check = every[wanted]
    yield from (f"{check.id}  ({check.severity}; judges a {check.scope})", "")
    for label, text in (("Finds", check.finds), ("Silent on", check.silent_on), ("Advice", check.advice)):
        if text:
            yield textwrap.fill(text, _WIDTH, initial_indent=f"{label + ':':<11}", subsequent_indent=" " * 11)
    if sample := sample_lines(check.id):
        yield from ("", "For example:", "", *(f"  {line}" for line in sample))
    yield from ("", f"In the manual: {manual_link(check.id)}")


def variables(wanted: str) -> Iterator[str]:
    from ..run.variables import PREFIX, declared

    every = declared()
    wanted = PREFIX + wanted.removeprefix(PREFIX) if wanted else ""
    for name in [wanted] if wanted in every else _matching(sorted(every), wanted, "variable"):
        description, default = every[name]["description"], every[name].get("default")
        meaning = description if isinstance(description, str) else " ".join(description)
        if name != wanted:
            yield _row(f"{name:<26}", meaning)
            continue
        yield from (name, "", textwrap.fill(meaning, _WIDTH))
        if every[name].get("choices"):
            yield f"One of: {', '.join(map(str, every[name]['choices']))}"
        if default not in (None, "", [], {}):
            yield f"Default: {', '.join(map(str, default)) if isinstance(default, list) else str(default).lower()}"


def _matching(names: Iterable[str], wanted: str, noun: str) -> list[str]:
    names = list(names)
    if found := fnmatch.filter(names, f"{wanted}*") or fnmatch.filter(names, f"*{wanted}*"):
        return found
    raise UsageError(f"There is no {noun} '{wanted}'. {nearest(wanted, names)}".strip())


def _row(lead: str, text: str) -> str:
    return f"{lead} {textwrap.shorten(text, 120 - len(lead), placeholder=' ...')}"
