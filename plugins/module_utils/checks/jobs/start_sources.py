"""Where on an audited node a clause of START is written, and what gives its attributes their values."""

import re
from typing import List, Optional

from ...condor.config import Knob
from ...condor.expressions import clauses
from ...model.sections.capacity import FalseClause, StartdCronJob, StartInputs
from ...model.wording import listing
from ..config.site_settings import is_drop_in, quoted
from ..views import Instance

_ANY_SLOT = r"(?:SLOT(?:_TYPE_)?\d+_)?"
_KNOB_OF_ATTRIBUTE = {"HEALTHY": "STARTD_HEALTH_EXPRS"}
_STARTDS_OWN = re.compile(
    r"(?i)\w*LoadAvg|\w+Idle|Clock\w+|(?:Total|Detected|Child|Slot|Entered|Remote|Daemon|Monitor|Recent|OpSys|Condor)\w*"
    r"|State|Activity|Cpus|Memory|Disk|GPUs|Name|Machine|Arch|MyCurrentTime|NumDynamicSlots|\w+Slot|Cpu\w*Busy\w*"
)
_MAX_KNOBS = 3


def is_machines_attribute(node: Instance, name: str) -> bool:
    lists = node.config("STARTD").matching(f"{_ANY_SLOT}STARTD_(?:ATTRS|EXPRS)")
    is_listed = any(name.upper() in re.findall(r"\w+", knob.value.upper()) for knob in lists)
    return is_listed or bool(publishers(node, name))


def publishers(node: Instance, name: str) -> List[StartdCronJob]:
    if _STARTDS_OWN.fullmatch(name):
        return []
    return [job for job in _cron_jobs(node) if name.upper() in job["publishes"]]


def _cron_jobs(node: Instance) -> List[StartdCronJob]:
    section = node.optional(StartInputs)
    return section["cron_jobs"] if section else []


def setting_of(node: Instance, name: str) -> Optional[Knob]:
    """The setting that gives an attribute its value, unless a cron job overrides it."""
    knobs = [knob for knob in node.config("STARTD").matching(_ANY_SLOT + re.escape(name)) if knob.value]
    return knobs[0] if knobs and not (publishers(node, name) or _STARTDS_OWN.fullmatch(name)) else None


def clause_knobs(node: Instance, clause: FalseClause) -> List[Knob]:
    """From the setting that the startd reads to the one in which the clause is written."""
    config, through = node.config("STARTD"), clause["through"] or ["START"]
    knobs = []
    for name, holds in zip(through, [*through[1:], clause["text"]]):
        every = config.matching(_ANY_SLOT + re.escape(_KNOB_OF_ATTRIBUTE.get(name.upper(), name)))
        own = [knob for knob in every if not is_drop_in(knob.file or "")] or every
        knobs += [knob for knob in own if _contains(knob, holds)][:1] or own[:1]
    while knobs:
        inner = [knob for knob in map(config.knob, knobs[-1].macros) if knob and _contains(knob, clause["text"])]
        if not inner or inner[0] in knobs:
            break
        knobs.append(inner[0])
    return knobs if len(knobs) <= _MAX_KNOBS else [knobs[0], knobs[-1]]


def _contains(knob: Knob, clause: str) -> bool:
    """HTCondor prints an expression in its own spacing. A constant must be a whole clause."""

    def bare(text: str) -> str:
        return re.sub(r"[\s()]", "", text.lower())

    if re.fullmatch(r"\w+", clause):
        return bare(clause) in map(bare, clauses(knob.value))
    return bare(clause) in bare(knob.value)


def source_lines(node: Instance, clause: FalseClause) -> List[str]:
    lines = [quoted(knob) for knob in clause_knobs(node, clause)]
    for name in clause["values"]:
        jobs, setting = publishers(node, name), setting_of(node, name)
        if jobs:
            verb = "should come" if clause["values"][name] == "undefined" else "comes"
            lines.append(f"{name} {verb} from the cron job {listing(map(_described, jobs))}.")
        elif setting:
            lines.append(quoted(setting))
        elif _cron_jobs(node) and not _STARTDS_OWN.fullmatch(name):
            lines.append(f"No setting gives {name}. The cron job {listing(map(_described, _cron_jobs(node)))} may.")
    return list(dict.fromkeys(lines))


def _described(job: StartdCronJob) -> str:
    knob = Knob(*job["executable"])
    return f"{job['name']}, {knob.value} ({knob.where})"
