"""The `hardware` section: the cores and the memory that the machine has now."""

from ...condor.instance import LiveInstance
from ...model.sections.machine import Hardware
from ..declaring import probe


@probe(subset="config", daemon="STARTD")
def collect(instance: LiveInstance) -> Hardware:
    config = instance.config("STARTD")
    return {"cores": int(config.number("DETECTED_CORES", 0)), "memory_mb": int(config.number("DETECTED_MEMORY", 0))}
