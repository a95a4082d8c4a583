"""The attribute that a name in an expression just misses. The rules are narrow, because sites invent their own."""

import functools
import re
from typing import Optional

from . import knobs
from .spelling import distance

# Those that policies read. Among all of HTCondor's, too many lie one letter from a site's.
_IN_POLICIES = """
    AccountingGroup AcctGroup AcctGroupUser Activity Arch ClockDay ClockMin CondorLoadAvg ConsoleIdle Cpus CpusUsage
    CurrentTime Disk DiskUsage DynamicSlot EnteredCurrentActivity EnteredCurrentState EnteredCurrentStatus HoldReason
    HoldReasonCode ImageSize JobCurrentStartDate JobStart JobStatus JobUniverse KeyboardIdle LoadAvg Machine Memory
    MemoryUsage NumJobStarts NumShadowStarts OpSys OpSysAndVer OpSysMajorVer Owner PartitionableSlot RemoteOwner
    RemoteUser RemoteWallClockTime RequestCpus RequestDisk RequestGPUs RequestMemory ResidentSetSize SlotID SlotType
    State TotalCpus TotalDisk TotalJobRunTime TotalLoadAvg TotalMemory TotalSlotCpus TotalSlotMemory User
""".split()
_LONG_ENOUGH = 7
# TotalGPUs is no mistake for TotalCpus.
_PROCESSORS = re.compile("[A-Z]PUS")


@functools.lru_cache(maxsize=8192)
def intended_attribute(name: str) -> Optional[str]:
    word = name.upper()
    if word in knobs.attributes() or not word.replace("_", "").isalpha() or word in map(str.upper, _IN_POLICIES):
        return None
    return next((real for real in _IN_POLICIES if _is_slip(word, real.upper())), None)


def _is_slip(word: str, real: str) -> bool:
    is_the_sites_own = word == f"{real}S" or _PROCESSORS.sub("", word) == _PROCESSORS.sub("", real)
    if distance(word, real) != 1 or is_the_sites_own:
        return False
    has_lost_an_inner_letter = 3 < len(word) < len(real) and word[-1] == real[-1]
    return len(real) >= _LONG_ENOUGH or (
        word[0] == real[0] and (sorted(word) == sorted(real) or has_lost_an_inner_letter)
    )
