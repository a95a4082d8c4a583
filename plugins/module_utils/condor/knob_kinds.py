"""What kind of value each knob takes, who reads it, and what the reader does with a bad one."""

import functools
import re
from typing import NamedTuple, Optional, Sequence

from .knob_types import TYPES

# Readers, beside the daemons' own names: every daemon; a library that several programs use; the tools.
ALL, SOME, TOOL = "ALL", "SOME", "TOOL"

LEVELS = "READ WRITE ADMINISTRATOR CONFIG DAEMON NEGOTIATOR ADVERTISE_MASTER ADVERTISE_STARTD ADVERTISE_SCHEDD".split()
LEVELS += ["CLIENT", "DEFAULT"]


class Kind(NamedTuple):
    """`name` is boolean, lax (a boolean by its first letter), integer, long, real, expression or a key of FORMS."""

    name: str
    readers: Sequence[str]
    fatal: bool = True
    low: Optional[float] = None
    high: Optional[float] = None


# Values that are no expressions, and what they must look like.
FORMS = {
    "requirement": r"(?is)[RYTPOFN].*",
    "log size": r"(?i)\+?\d+\s*(?:[SHDWBKGT][a-z]*|M|M[BI][a-z]*)?",
    "protocol": r"(?i)true|false|auto|0|1",
}

_SLOT = r"(?:SLOT\d+_|SLOT_TYPE_\d+_)"
_STARTD_POLICY = (
    r"(?:SUSPEND|CONTINUE|PREEMPT|KILL|WANT_SUSPEND|WANT_VACATE)(?:_VANILLA)?|START|RANK|IS_OWNER|ISOWNER|CPU_BUSY|CPUBUSY"
    r"|WANT_HOLD(?:_REASON|_SUBCODE)?|CLAIM_WORKLIFE|MAXJOBRETIREMENTTIME|MACHINEMAXVACATETIME|PERIODIC_CHECKPOINT"
    r"|RUNBENCHMARKS|(?:START|EVICT)_BACKFILL|FETCHWORKDELAY|HIBERNATE|UNHIBERNATE|SLOT_WEIGHT|SLOTWEIGHT"
)
# The table has no type for an expression, nor for a name that the source puts together at run time.
_FAMILIES = [
    (_STARTD_POLICY, "expression", "STARTD", True),
    (rf"{_SLOT}(?:{_STARTD_POLICY})|MODIFY_REQUEST_EXPR_\w+|STARTD_CRON_\w+_CONDITION", "expression", "STARTD", False),
    (r"DEFAULT_DRAINING_START_EXPR|STARTD_AD_REEVAL_EXPR", "expression", "STARTD", False),
    (r"NUM_SLOTS_TYPE_\d+", "integer", "STARTD", True),
    (r"SLOT_TYPE_\d+_(?:PARTITIONABLE|BACKFILL)", "boolean", "STARTD", True),
    (
        r"GROUP_SORT_EXPR|PREEMPTION_(?:REQUIREMENTS|RANK)"
        r"|NEGOTIATOR_(?:(?:PRE|POST)_JOB_RANK|(?:SLOT|SUBMITTER)_CONSTRAINT)",
        "expression",
        "NEGOTIATOR",
        True,
    ),
    (r"NEGOTIATOR_(?:JOB_CONSTRAINT|SLOT_POOLSIZE_CONSTRAINT)", "expression", "NEGOTIATOR", False),
    (r"GROUP_(?:QUOTA(?!_ROUND|_MAX_ALLOC)|PRIO_FACTOR)_[\w.]+", "real", "NEGOTIATOR", True),
    (r"GROUP_(?:ACCEPT_SURPLUS|AUTOREGROUP)_[\w.]+", "boolean", "NEGOTIATOR", True),
    (r"SUBMIT_REQUIREMENT_\w+_IS_WARNING", "boolean", "SCHEDD", True),
    (
        r"(?:SYSTEM_(?:PERIODIC|ON_EXIT)_(?:HOLD|RELEASE|REMOVE|VACATE)(?:_\w+)?|SUBMIT_REQUIREMENT_\w+)(?<!_NAMES)(?<!_NAME)"
        r"|START_(?:LOCAL|SCHEDULER|VANILLA)_UNIVERSE|CURB_MATCHMAKING|SCHEDD_SLOT_WEIGHT|TRANSFER_QUEUE_USER_EXPR",
        "expression",
        "SCHEDD",
        False,
    ),
    (r"(?:COLLECTOR|ABSENT)_REQUIREMENTS", "expression", "COLLECTOR", True),
    (r"JOB_ROUTER_SOURCE_JOB_CONSTRAINT", "expression", "JOB_ROUTER", False),
    (r"ROOSTER_UNHIBERNATE(?:_RANK)?", "expression", "ROOSTER", False),
    (r"DEFRAG_(?:REQUIREMENTS|RANK|WHOLE_MACHINE_EXPR|CANCEL_REQUIREMENTS)", "expression", "DEFRAG", False),
    (r"APPEND_(?:REQUIREMENTS|RANK|REQ_VANILLA|RANK_VANILLA)|DEFAULT_RANK(?:_VANILLA)?", "expression", TOOL, False),
    (r"DAEMON_SHUTDOWN(?:_FAST)?|SEC_TOKEN_REVOCATION_EXPR", "expression", ALL, False),
    (rf"SEC_(?:{'|'.join(LEVELS)})_(?:AUTHENTICATION|ENCRYPTION|INTEGRITY|NEGOTIATION)", "requirement", ALL, True),
    (r"ENABLE_IPV[46]", "protocol", ALL, True),
    (r"MAX_DEFAULT_LOG", "log size", ALL, True),
]
_DAEMONS = "MASTER COLLECTOR NEGOTIATOR SCHEDD SHADOW STARTD STARTER JOB_ROUTER SHARED_PORT GRIDMANAGER".split()
_OF_EACH_DAEMON = [
    ("MAX_", "_LOG", "log size"),
    ("MAX_NUM_", "_LOG", "integer"),
    ("", "_MAX_FILE_DESCRIPTORS", "integer"),
]


def kind_of(name: str) -> Optional[Kind]:
    """None for text, a list, a path, or a site's own macro. A prefix such as `STARTD.` narrows the readers."""
    whole = name.upper()
    prefix, _, plain = whole.partition(".")
    if not plain or prefix.startswith("GROUP_"):
        return _kind_of_plain(whole)
    kind = _kind_of_plain(plain)
    if kind is None or prefix == TOOL or not {ALL, SOME, prefix} & set(kind.readers):
        return kind and kind._replace(readers=(TOOL if prefix == TOOL else prefix,), fatal=False)
    return kind._replace(readers=(prefix,))


@functools.lru_cache(maxsize=4096)
def _kind_of_plain(name: str) -> Optional[Kind]:
    first_word = name.partition("_")[0].rstrip("0123456789")
    for pattern, kind, reader, fatal in _FAMILIES:
        # The first test spares an ordinary node the compiling of most patterns.
        if first_word in pattern and re.fullmatch(pattern, name):
            return Kind(kind, (reader,), fatal)
    for head, tail, kind in _OF_EACH_DAEMON:
        if name.startswith(head) and name.endswith(tail) and name[len(head) : -len(tail)] in _DAEMONS:
            return Kind(kind, (name[len(head) : -len(tail)],))
    start = TYPES.find(f"\n{name} ")
    if start < 0:
        return None
    _, kind, span, readers = TYPES[start : TYPES.index("\n", start + 1)].split()
    low, high = (float(limit) if limit else None for limit in span.split(":"))
    return Kind(kind, tuple(readers.split(",")), True, low, high)
