"""The pool's `unmatched_jobs` section: long-idle groups of jobs whose Requirements no slot could ever meet."""

import collections
from typing import Dict, List, Optional, Tuple

from ...condor.classads import parse_long
from ...model.redaction import redact_setting
from ...model.sections.jobs_of_pool import UnmatchedJobs
from ...model.snapshot import Json
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .queries import SCHEDD_SECONDS, Schedd, for_each_schedd, slot_values
from .queues import read_queues
from .requirements import clauses_of

MAX_GROUPS = 200
MAX_QUESTIONS = 200
_TOO_MANY = "There are too many kinds of long-idle job to compare all with the slots; each owner's oldest came first."
_TOO_INTRICATE = "The Requirements of some long-idle jobs are too long or intricate to compare with the slots."
_SAMPLE = 1000
_QUESTIONS_IN_A_COLUMN = 25


@probe(subset="jobs")
def collect(survey: Survey) -> UnmatchedJobs:
    answers = for_each_schedd(survey, _long_idle)
    groups = [group for answer in answers.values() for group in answer.get("groups", [])]
    groups.sort(key=lambda group: (group["turn"], group["since"]))
    most = max((len(queue.get("long_idle", [])) for queue in read_queues(survey).values()), default=0)
    questions = {clause.question for group in groups for clause in group["clauses"]}
    too_many = most > MAX_GROUPS or len(questions) > MAX_QUESTIONS
    # A sample of the slots clears most groups, so that few questions are put to all of them.
    unmet, slots = _unmet(survey, groups, _SAMPLE)
    if unmet and slots >= _SAMPLE:
        unmet, slots = _unmet(survey, unmet, None)
    return {
        "unread": {name: answer["error"] for name, answer in answers.items() if "error" in answer},
        "slots": slots,
        "notes": [_TOO_MANY] * too_many + [_TOO_INTRICATE] * any(not group["clauses"] for group in groups),
        # Where slots come only on demand, as at a CE or with glideins, there is nothing to compare with.
        "groups": [_stored(group) for group in unmet] if slots else [],
    }


def _long_idle(survey: Survey, schedd: Schedd) -> Json:
    queue = read_queues(survey)[schedd.name]
    if "error" in queue:
        raise CannotTell(queue["error"])
    first = sorted(queue["long_idle"], key=lambda group: (group["turn"], group["since"]))[:MAX_GROUPS]
    groups = {group["jobs"][0]: group for group in first}
    if not groups:
        return {}
    place = ["-pool", schedd.collector, "-name", schedd.name]
    output = survey.instance.ask("condor_q", *place, *groups, "-long", seconds=SCHEDD_SECONDS)
    if output.status:
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    ads = {f"{ad.get('ClusterId')}.{ad.get('ProcId')}": ad for ad in parse_long(output.stdout)}
    return {
        "groups": [
            {**group, "schedd": schedd.name, "now": queue["now"], "clauses": clauses_of(ads[job])}
            for job, group in groups.items()
            if job in ads
        ]
    }


def _unmet(survey: Survey, groups: List[Json], at_most: Optional[int]) -> Tuple[List[Json], int]:
    """The groups that none of the slots suits, and how many slots there were."""
    questions: Dict[str, int] = {}
    asked = []
    for group in groups:
        if group["clauses"] and len({*questions, *(each.question for each in group["clauses"])}) <= MAX_QUESTIONS:
            asked.append((group, [questions.setdefault(each.question, len(questions)) for each in group["clauses"]]))
    answers = _census(survey, list(questions), at_most) if asked else {}
    unmet = [
        {**group, "met_by": [sum(n for row, n in answers.items() if row[place] == "1") for place in places]}
        for group, places in asked
        if not any(all(row[place] == "1" for place in places) for row in answers)
    ]
    return unmet, sum(answers.values())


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


def _stored(group: Json) -> Json:
    clauses = [
        {
            "text": redact_setting("", clause.text)[:500],
            "values": {name: redact_setting(name, value) for name, value in clause.values.items()},
            "met_by": slots,
        }
        for clause, slots in zip(group["clauses"], group["met_by"])
    ]
    kept = {key: group[key] for key in ("schedd", "owner", "count", "jobs")}
    return {**kept, "idle_for": group["now"] - group["since"], "clauses": clauses}
