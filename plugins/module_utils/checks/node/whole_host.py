"""Sections that describe the host, and that each of its instances has."""

from typing import Type

from ...model.typed import Section
from ..views import Instance


def speaks_for_host(instance: Instance, kind: Type[Section]) -> bool:
    """Whether it is the first instance with that section, so that a CE and its batch system give one finding."""
    return next((other for other in instance.host.instances if not other.why_missing(kind)), None) is instance
