"""The attribute that gives nearly every idle job an autocluster of its own, and the expressions that read it."""

import json
import re
from typing import Dict, Iterator, List, Optional

from ...condor.classads import Ad, parse_json, parse_long
from ...condor.config import Knob, split_list
from ...condor.expressions import references
from ...condor.identifiers import machine_in, machine_of
from ...condor.tools import SILENCE_SECONDS
from ...model.job_thresholds import AUTOCLUSTERS
from ...model.redaction import redact_knob
from ...model.sections.workloads import AttributeReader, Autoclusters, Splitter
from ...system.errors import CannotTell
from ..pool_survey import Survey
from .daemon_settings import settings_matching
from .notable_jobs import NotableJobs
from .queries import Schedd, ask_schedd, notable_ads, policy_of, text

_NEARLY_EVERY = 0.8
_MAX_SPLITTERS = 3
_SLOTS_READ = 50
# Every slot reads the requests, and so does every job.
_ALWAYS_READ = re.compile(r"(?i)Request(?!ed)\w+|Requirements|Rank|DiskUsage|ImageSize|MemoryUsage|ConcurrencyLimits")


def splintered_autoclusters(survey: Survey, schedd: Schedd, jobs: NotableJobs) -> Optional[Autoclusters]:
    if jobs.autoclusters < max(policy_of(survey).limit(AUTOCLUSTERS), _NEARLY_EVERY * jobs.clustered, 2):
        return None

    def sample(*attributes: str) -> List[Ad]:
        output = ask_schedd(survey, schedd, "condor_q", *jobs.sample, "-json", "-attributes", ",".join(attributes))
        return [{name.lower(): value for name, value in ad.items()} for ad in parse_json(output, "condor_q")]

    listed = (text(ad, "autoclusterattrs") for ad in sample("ClusterId", "ProcId", "AutoClusterAttrs"))
    significant = {name.lower(): name for names in listed for name in split_list(names) if name.isidentifier()}
    ads = sample("ClusterId", "ProcId", "Owner", *sorted(significant.values()))
    values = {name: len({json.dumps(ad.get(key)) for ad in ads}) for key, name in significant.items()}
    varied = sorted((name for name in values if values[name] > 1), key=lambda name: (-values[name], name))
    # Where no attribute does it alone, several do it together.
    blamed = [name for name in varied if values[name] >= _NEARLY_EVERY * len(ads)] or varied
    splitters: List[Splitter] = [
        {"name": name, "values": values[name], "readers": list(_readers(survey, schedd, name, ads))}
        for name in blamed[:_MAX_SPLITTERS]
    ]
    return {
        "jobs": jobs.clustered,
        "autoclusters": jobs.autoclusters,
        "sampled": len(ads),
        "owners": sorted({text(ad, "owner") for ad in ads})[:20],
        "splitters": splitters,
    }


def _reads(expression: str, attribute: str) -> bool:
    return any(reference.name.lower() == attribute.lower() for reference in references(expression))


def _readers(survey: Survey, schedd: Schedd, attribute: str, jobs: List[Ad]) -> Iterator[AttributeReader]:
    if not _ALWAYS_READ.fullmatch(attribute):
        yield from _slots_that_read(survey, attribute)
        for negotiator in notable_ads(survey).negotiators:
            yield from _settings_that_read(survey, "negotiator", negotiator, "_RANK|PREEMPTION_|_CONSTRAINT", attribute)
        yield from _settings_that_read(survey, "schedd", schedd.ad, "^(ADD_)?SIGNIFICANT_ATTRIBUTES", attribute)
    for name in ("Requirements", "Rank"):
        if any(_reads(text(job, name.lower()), attribute) for job in jobs):
            yield {"kind": "jobs", "name": name, "machines": []}


def _settings_that_read(survey: Survey, kind: str, ad: Ad, pattern: str, attribute: str) -> List[AttributeReader]:
    try:
        knobs: List[Knob] = settings_matching(survey, ad, pattern)
    except CannotTell:
        return []
    return [
        {"kind": kind, "name": knob.name, "machines": [machine_in(ad)], "setting": redact_knob(knob).describe()}
        for knob in knobs
        if _reads(knob.value, attribute)
    ]


def _slots_that_read(survey: Survey, attribute: str) -> List[AttributeReader]:
    """Any expression in a slot's ad counts, but only START and RANK can be searched for in the whole pool."""
    in_policy = f'regexp("{attribute}", strcat(unparse(Start), " ", unparse(Rank)), "i")'
    machines: Dict[str, List[str]] = {}
    for constraint in (in_policy, "true"):
        arguments = ["-pool", notable_ads(survey).collector, "-limit", str(_SLOTS_READ), "-long", "-constraint"]
        own_slots = f"DynamicSlot =!= true && {constraint}"
        output = survey.instance.ask("condor_status", *arguments, own_slots, seconds=SILENCE_SECONDS)
        for slot in parse_long(output.stdout):
            for name in (name for name, expression in slot.items() if _reads(expression, attribute)):
                machines.setdefault(name, []).append(machine_of(slot.get("Machine", "").strip('"')))
        if machines:
            break
    return [{"kind": "slots", "name": name, "machines": sorted(set(found))} for name, found in sorted(machines.items())]
