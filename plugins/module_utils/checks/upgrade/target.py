"""The version to upgrade to, as people write it."""

import json
import re
from typing import List, NamedTuple, Optional

from ...condor.versions import Version

OLDEST = (9, 0)
# The last series of each major version that the rules know. HTCondor went from 10 to 23.
LAST_SERIES = {9: 12, 10: 9, 23: 10, 24: 12, 25: 14, 26: 0}

_SPELLING = re.compile(
    r"(?i)(?:(?:ht)?condor[ -]?)?v?([0-9]{1,4})"
    r"(?:[._]([0-9]{1,4}|x)(?:[._](?:([0-9]{1,4})(?:-[\w.+~]+)?|x|\*))?)?(?: LTS)?"
)


class Target(NamedTuple):
    """Without a `patch`, it stands for the newest release of its series."""

    major: int
    minor: int
    patch: Optional[int] = None

    def __str__(self) -> str:
        return dotted(tuple(part for part in self if part is not None))

    def reaches(self, version: Version) -> bool:
        known = (self.major, self.minor) if self.patch is None else (self.major, self.minor, self.patch)
        return version[: len(known)] <= known

    def stops_from(self, version: Version) -> List[str]:
        """The LTS series on the way. Upstream keeps only neighbouring major versions working together."""
        return [f"{major}.0" for major in sorted(LAST_SERIES) if version[0] < major < self.major]


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def read_target(given: object) -> Target:
    """Raises ValueError, with a sentence for the user."""
    if given is None:
        raise ValueError("pre_upgrade.yml needs the version to upgrade to, such as -e medic_target_version=25.0")
    spelt = _SPELLING.fullmatch(" ".join(str(given).strip("\"' \t\r\n").split()))
    if spelt is None:
        raise ValueError(
            f"medic_target_version takes one version, such as 25, 25.0 or 25.0.3, not {json.dumps(given)[:80]}."
        )
    major, series, patch = int(spelt.group(1)), (spelt.group(2) or "0").lower(), spelt.group(3)
    minor = LAST_SERIES.get(major, 0) if series == "x" else int(series)
    if isinstance(given, float) and 0 < minor * 10 <= LAST_SERIES.get(major, 0):
        raise ValueError(
            f"medic_target_version is ambiguous: YAML reads both {major}.{minor} and {major}.{minor}0 as the number "
            f"{given}. Put the version in quotes."
        )
    target = Target(major, minor, int(patch) if patch else None)
    _refuse_unknown(target)
    return target


def _refuse_unknown(target: Target) -> None:
    newest = max(LAST_SERIES.items())
    if target[:2] < OLDEST:
        raise ValueError(f"medic_target_version {target} is older than the rules, which start at {dotted(OLDEST)}.")
    if target.major < newest[0] and target.major not in LAST_SERIES:
        raise ValueError(f"medic_target_version: there is no HTCondor {target.major}. After 10 came 23.")
    if target.minor > LAST_SERIES.get(target.major, -1):
        last = (target.major, LAST_SERIES[target.major]) if target.major in LAST_SERIES else newest
        raise ValueError(
            f"medic_target_version {target} is newer than the rules know: they end at {dotted(last)}. "
            "Use a newer HTCondor Medic, or check as far as that."
        )
