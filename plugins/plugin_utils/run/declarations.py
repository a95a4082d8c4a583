"""Refusing a mistake in the product's own declarations, before any node is touched."""

from ...module_utils.checks import catalogue
from ...module_utils.model.typed import SECTIONS
from ...module_utils.probes.instance_index import INSTANCE_PROBES
from ...module_utils.probes.pool_index import POOL_PROBES
from ...module_utils.system.errors import DeclarationError, stop_at_a_mistake

_ONLY_FROM_SAVED_LOGS = {"udp_fragments"}
_OF_THE_HOST = {"site_checks"}


def refuse_mistakes() -> None:
    """Compiling the probes would cost every run 0.2 s, so their own mistakes are left to `make generate`."""
    catalogue.load()
    stop_at_a_mistake()
    filled = {probe.section for probe in INSTANCE_PROBES + POOL_PROBES} | _ONLY_FROM_SAVED_LOGS | _OF_THE_HOST
    if unfilled := {section.name for section in SECTIONS.values()} - filled:
        raise DeclarationError(f"no index has the probe of {min(unfilled)}: run make generate")
