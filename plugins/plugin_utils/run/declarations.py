"""Refusing a mistake in the product's own declarations, before any node is touched."""

from ...module_utils import probes
from ...module_utils.checks import catalogue
from ...module_utils.probes.declaring import PROBES
from ...module_utils.probes.instance_index import INSTANCE_PROBES
from ...module_utils.probes.pool_index import POOL_PROBES
from ...module_utils.system.errors import DeclarationError, stop_at_a_mistake


def refuse_mistakes() -> None:
    catalogue.load()
    catalogue.import_all(probes.__name__)
    stop_at_a_mistake()
    if differing := set(PROBES.values()) ^ {*INSTANCE_PROBES, *POOL_PROBES}:
        raise DeclarationError(f"the index is out of date for the probe of {min(differing).section}: run make generate")
