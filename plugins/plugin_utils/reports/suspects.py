"""What changed before a trouble, in the words of every format."""

from collections.abc import Iterable

from ...module_utils.model.snapshot import Json
from .text import name_hosts

HEADING = "Suspects among the recent changes, the likeliest first. The timing may be a coincidence."
_ONE_HEADING = "A suspect among the recent changes. The timing may be a coincidence."


def suspects_of(findings: list[Json]) -> list[str]:
    """Those of the first finding that has any, with the hosts of the others that have the same."""
    every = [suspects for finding in findings if (suspects := finding["evidence"].get("suspects"))]
    same = [suspect for suspects in every for suspect in suspects]
    return suspect_lines(
        {**first, "hosts": [host for each in same if each["text"] == first["text"] for host in each["hosts"]]}
        for first in next(iter(every), [])
    )


def suspect_lines(suspects: Iterable[Json]) -> list[str]:
    lines = [f"{rank}. {describe_suspect(suspect)}" for rank, suspect in enumerate(suspects, 1)]
    return [HEADING if len(lines) > 1 else _ONE_HEADING, *lines] if lines else []


def describe_suspect(suspect: Json) -> str:
    hosts = name_hosts(suspect["hosts"]) + " and more" * suspect["more_hosts"]
    when = f"{suspect['changed_at'][:10]} {suspect['changed_at'][11:19]} UTC"
    return "; ".join([f"On {hosts}, at {when}: {suspect['text']}", *suspect["reasons"]]) + "."
