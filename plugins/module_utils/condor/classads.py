"""Passing ClassAds to HTCondor's tools and reading what they print. The tools do every evaluation."""

import json
import re
from typing import Any, Dict, List, Optional, Sequence

from ..system.commands import Output
from ..system.errors import CannotTell
from .tools import Tools

Ad = Dict[str, Any]


def quote(text: str) -> str:
    """A ClassAd string literal that means the same in an expression and in a configuration file.

    The tools and the files use the old syntax, whose only escape is the one for a quotation mark, and files expand
    `$`. Text that cannot be written the same way everywhere is refused rather than changed.
    """
    if not text.isprintable() or re.search(r"\\|\$[\w$]*\(", text):
        raise CannotTell(f"{text!a} cannot be written safely in a ClassAd expression")
    return '"{}"'.format(text.replace('"', '\\"'))


def parse_long(text: str) -> List[Dict[str, str]]:
    """`-long` output, with each value left as expression text. A name may hold a space, and is not quoted."""
    blocks = ((line.partition(" = ") for line in block.split("\n")) for block in text.split("\n\n"))
    ads = ({name: value for name, _, value in block if value} for block in blocks)
    return [ad for ad in ads if ad]


def parse_json(output: Output, what: str) -> List[Ad]:
    """`-json` output. A query with no results prints nothing and exits 0."""
    if output.status or (output.stderr.strip() and not output.stdout.strip()):
        raise CannotTell(f"{what} failed: {output.complaint()}")
    try:
        ads: List[Ad] = json.loads(output.stdout.strip() or "[]", strict=False)
    except ValueError as error:
        raise CannotTell(f"{what} gave a damaged reply: {error}") from None
    return ads


def projection(attributes: Sequence[str], constraint: str) -> List[str]:
    """The arguments of condor_status, condor_q or condor_history whose output `parse_json` reads."""
    return ["-constraint", constraint, "-json", "-attributes", ",".join(attributes)]


def evaluate(tools: Tools, expression: str) -> Optional[str]:
    """The value of an expression that refers to no ad, or None if it does not parse."""
    ad = tools.scratch_file('MyType = "Generic"\n')
    output = tools.run("condor_status", "-ads", ad, "-af", f"({expression})")
    return output.stdout.strip() if output.status == 0 else None


def evaluate_boolean(tools: Tools, expression: str) -> Optional[bool]:
    """How a daemon takes a boolean setting: None where it would refuse the value."""
    return {"true": True, "false": False}.get(evaluate(tools, f"({expression}) ? true : false") or "")
