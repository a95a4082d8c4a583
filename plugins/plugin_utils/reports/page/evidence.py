"""A finding's evidence as lines, with times as dates and values as HTCondor writes them."""

import functools
import re
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from ....module_utils.model.snapshot import Json
from ....module_utils.model.wording import count, date_and_time
from ..suspects import describe_suspect
from ..text import printable, shorten

MAX_LINES = 60
_MAX_LINE = 1000
_NESTED = (dict, list, tuple)
# From 2001 to 2100. Only a size or an id is a number like these without being a time.
_EPOCHS = (1e9, 4.1e9)
_NO_TIME = re.compile(
    r"(?i)byte|size|free|total|used|usage|disk|memory|available|needed|inode|[ugp]id$|value|limit|count"
)


def evidence_of(finding: Json) -> Markup:
    lines = list(_lines(finding["evidence"]))
    if len(lines) > MAX_LINES:
        lines[MAX_LINES:] = [f"and {count(len(lines) - MAX_LINES, 'more line')} in report.json"]
    lines.append(f"finding id: {finding['id']}")
    # Nearly all evidence is short and plain, and one look at the whole is much quicker than one at each line.
    whole = "".join(lines)
    if len(whole) > _MAX_LINE or not whole.isprintable():
        lines = [printable(shorten(line, _MAX_LINE)) for line in lines]
    return Markup.escape("\n".join(lines))


def _lines(evidence: Json) -> Iterator[str]:
    for name, value in evidence.items():
        if value in (None, "", [], {}) or name == "also_on":
            continue
        if name == "symptoms":
            yield from (f"symptom on {symptom['host']} ({symptom['check']}): {symptom['summary']}" for symptom in value)
        elif name == "suspects":
            yield from (f"suspect: {describe_suspect(suspect)}" for suspect in value)
        elif isinstance(value, list | tuple) and any(" " in str(item) for item in value):
            yield f"{name}:"
            yield from (f"  {_written(name, item)}" for item in value)
        else:
            yield f"{name}: {_written(name, value)}"


def _written(name: str, value: Any, is_inner: bool = False) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        text = "; ".join(f"{key} = {_written(str(key), item, True)}" for key, item in value.items())
        return f"[ {text} ]" if is_inner else text
    if isinstance(value, _NESTED):
        text = ", ".join(_written(name, item, True) for item in value)
        return f"{{ {text} }}" if is_inner else text
    if value is None or isinstance(value, bool):
        return "undefined" if value is None else str(value).lower()
    if _EPOCHS[0] < value < _EPOCHS[1] and _may_be_a_time(name):
        return date_and_time(value)
    return str(round(value, 3))


@functools.cache
def _may_be_a_time(name: str) -> bool:
    return not _NO_TIME.search(name)
