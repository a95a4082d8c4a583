"""The pool's `unmatched_jobs` section: long-idle groups of jobs whose Requirements no slot could ever meet."""

import collections
import itertools
from typing import Dict, List, NamedTuple, Optional, Tuple

from ...condor.classads import parse_long
from ...model.redaction import redact_setting
from ...model.sections.jobs_of_pool import RequirementsClause, UnmatchedGroup, UnmatchedJobs
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .queries import Schedd, ask_schedd, for_each_schedd, slot_values
from .queues import IdleGroup, read_queues
from .requirements import Clause, clauses_of

MAX_GROUPS = 200
MAX_QUESTIONS = 200
_TOO_MANY = "There are too many kinds of long-idle job to compare all with the slots; each owner's oldest came first."
_TOO_INTRICATE = "The Requirements of some long-idle jobs are too long or intricate to compare with the slots."
_SAMPLE = 1000
_QUESTIONS_IN_A_COLUMN = 25


class Candidate(NamedTuple):
    schedd: str
    group: IdleGroup
    clauses: List[Clause]
    idle_for: float


@probe(subset="jobs")
def collect(survey: Survey) -> UnmatchedJobs:
    readings, _ = read_queues(survey)
    answers, errors = for_each_schedd(survey, _candidates)
    candidates = sorted(itertools.chain(*answers.values()), key=lambda candidate: _priority(candidate.group))
    questions = {clause.question for candidate in candidates for clause in candidate.clauses}
    too_many = len(questions) > MAX_QUESTIONS or any(len(read.long_idle) > MAX_GROUPS for read in readings.values())
    # A sample of the slots clears most groups, so that few questions are put to all of them.
    unmet, slots = _unmet(survey, candidates, _SAMPLE)
    if unmet and slots >= _SAMPLE:
        unmet, slots = _unmet(survey, [candidate for candidate, _ in unmet], None)
    return {
        "unread": errors,
        "slots": slots,
        "notes": [_TOO_MANY] * too_many + [_TOO_INTRICATE] * any(not candidate.clauses for candidate in candidates),
        # Where slots come only on demand, as at a CE or with glideins, there is nothing to compare with.
        "groups": [_stored(candidate, met_by) for candidate, met_by in unmet] if slots else [],
    }


def _priority(group: IdleGroup) -> Tuple[int, float]:
    return group.turn, group.since


def _candidates(survey: Survey, schedd: Schedd) -> List[Candidate]:
    readings, errors = read_queues(survey)
    if schedd.name in errors:
        raise CannotTell(errors[schedd.name])
    groups = {group.jobs[0]: group for group in sorted(readings[schedd.name].long_idle, key=_priority)[:MAX_GROUPS]}
    if not groups:
        return []
    output = ask_schedd(survey, schedd, "condor_q", *groups, "-long")
    if output.status:
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    ads = {f"{ad.get('ClusterId')}.{ad.get('ProcId')}": ad for ad in parse_long(output.stdout)}
    now = readings[schedd.name].queue["now"]
    return [
        Candidate(schedd.name, group, clauses_of(ads[job]), now - group.since)
        for job, group in groups.items()
        if job in ads
    ]


def _unmet(
    survey: Survey, candidates: List[Candidate], at_most: Optional[int]
) -> Tuple[List[Tuple[Candidate, List[int]]], int]:
    """Those that no slot suits, each with how many slots meet each of its clauses; and how many slots there were."""
    places: Dict[str, int] = {}
    asked = []
    for candidate in candidates:
        questions = [clause.question for clause in candidate.clauses]
        if questions and len({*places, *questions}) <= MAX_QUESTIONS:
            asked.append((candidate, [places.setdefault(question, len(places)) for question in questions]))
    rows = _census(survey, list(places), at_most) if asked else {}
    unmet = [
        (candidate, [sum(slots for row, slots in rows.items() if row[place] == "1") for place in own_places])
        for candidate, own_places in asked
        if not any(all(row[place] == "1" for place in own_places) for row in rows)
    ]
    return unmet, sum(rows.values())


def _census(survey: Survey, questions: List[str], at_most: Optional[int]) -> Dict[str, int]:
    """How many slots give each row of answers, such as "101"."""
    digits = [f'(({question}) && true) =?= true ? "1" : "0"' for question in questions]
    step = _QUESTIONS_IN_A_COLUMN
    columns = [f"strcat({', '.join(digits[start : start + step])})" for start in range(0, len(digits), step)]
    rows = collections.Counter(slot_values(survey, "DynamicSlot =!= true", columns, at_most))
    answers = {row.replace("\t", ""): slots for row, slots in rows.items()}
    if any(len(row) != len(questions) or row.strip("01") for row in answers):
        raise CannotTell("condor_status could not evaluate the requirements of the idle jobs")
    return answers


def _stored(candidate: Candidate, met_by: List[int]) -> UnmatchedGroup:
    return {
        "schedd": candidate.schedd,
        "owner": candidate.group.owner,
        "count": candidate.group.size,
        "jobs": candidate.group.jobs,
        "idle_for": candidate.idle_for,
        "clauses": list(map(_stored_clause, candidate.clauses, met_by)),
    }


def _stored_clause(clause: Clause, met_by: int) -> RequirementsClause:
    values = {name: redact_setting(name, value) for name, value in clause.values.items()}
    return {"text": redact_setting("", clause.text)[:500], "values": values, "met_by": met_by}
