"""A fault of the destination is reported there, though the router's probe saw it."""

from typing import Any, Dict

from ...model.snapshot import Json
from ..views import Instance


def place_of_destination(section: Json) -> Dict[str, Any]:
    """The `instance` of a finding, or its `host` for a schedd elsewhere."""
    return (
        {"instance": section["instance"]} if section["instance"] else {"host": section["machine"], "instance": "batch"}
    )


def tag_of_destination(router: Instance, section: Json, *words: str) -> str:
    destination = next((each for each in router.host.instances if each.name == section["instance"]), None)
    return destination.tag(*words) if destination else router.tag("destination", *words)
