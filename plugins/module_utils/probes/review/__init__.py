"""Which review probes run where."""

from typing import Collection, List

from ..declaring import Probe


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    found = []
    if "config" in subsets:
        from ..config import files, loaded, values

        found += [
            Probe("config_values", "config", values.collect),
            Probe("config_files", "config", files.collect),
            Probe("config_loaded", "daemons", loaded.collect),
        ]
    if "security" in subsets:
        from ..security import ssl_needs, tokens

        found += [Probe("tokens", "security", tokens.collect), Probe("certificates", "security", ssl_needs.collect)]
    return found
