"""Submit requirements that no job could meet. One that reads only what a user can choose costs no process."""

import difflib
import re
from typing import List, Optional, Tuple

from ...condor.config import Config, Knob
from ...condor.expressions import Reference, functions, map_conditions, read_by_schedd, references, replace_references
from ...condor.tools import Tools
from ...condor.value_ranges import OPEN, over_the_range
from .meanings import is_too_long, meanings_of

_REQUESTS = ("requestcpus", "requestmemory", "requestdisk")
_ANY_AMOUNT = ("1", str(2**40))
_OF_A_JOB_ALONE = re.compile(r"request(?:cpus|memory|disk|gpus)|owner|jobuniverse|cmd|acctgroup|accountinggroup")
_KIND_OF_PROCESSOR = re.compile(r"request[a-z]pus")


def refusing_every_job(tools: Tools, config: Config) -> List[Knob]:
    """The schedd ignores one that does not parse, and reads no further than the first whole expression."""
    names = dict.fromkeys(f"SUBMIT_REQUIREMENT_{name}".upper() for name in config.items("SUBMIT_REQUIREMENT_NAMES"))
    in_force = (config.knob(name) for name in names if config.flag(f"{name}_IS_WARNING", False) is False)
    written = {knob: read_by_schedd(knob.value)[0] for knob in in_force if knob and not is_too_long(knob.value)}
    trials = {knob: map_conditions(text, _for_any_job) for knob, text in written.items() if text}
    trials = {knob: text for knob, text in trials.items() if "false" in text or "true" in text}
    trials = {knob: text for knob, text in trials.items() if not is_too_long(text)}
    meanings = meanings_of(tools, sorted({*trials.values(), *map(written.__getitem__, trials)}))
    return [
        knob for knob, text in trials.items() if meanings[written[knob]].parses and meanings[text].result == "false"
    ]


def _for_any_job(condition: str) -> str:
    known = replace_references(condition, lambda each: OPEN if _is_never_there(each) else each.spelling)
    if functions(known) or not all(map(_range_of, references(known))):
        return OPEN
    return over_the_range(known, _range_of)


def _range_of(reference: Reference) -> Optional[Tuple[str, str]]:
    return _ANY_AMOUNT if reference.name.lower() in _REQUESTS else None


def _is_never_there(reference: Reference) -> bool:
    """A job's attribute in the schedd's own ad, which is what `MY.` means here; or a misspelt request."""
    name = reference.name.lower()
    if reference.scope in ("my", "schedd"):
        return bool(_OF_A_JOB_ALONE.fullmatch(name))
    is_another = name in _REQUESTS or _KIND_OF_PROCESSOR.fullmatch(name) or name.startswith("requested")
    return not is_another and bool(difflib.get_close_matches(name, _REQUESTS, cutoff=0.9))
