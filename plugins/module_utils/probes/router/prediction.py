"""Following jobs from the source queue to the destination's verdict, without submitting anything."""

from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence, Set, Tuple

from .admission import Admission, Requirement
from .evaluation import Question
from .offline import RawAd
from .queues import Job
from .routing import Routed, Router


class Outcome(NamedTuple):
    """`arrived` is None for a job that does not reach the requirements. `doubts` say what could not be judged."""

    routed: Routed
    arrived: Optional[RawAd] = None
    refused_by: Sequence[Requirement] = ()
    doubts: Sequence[str] = ()

    @property
    def passes(self) -> bool:
        return self.arrived is not None and not self.refused_by and not self.doubts


def predict(
    router: Router, admission: Optional[Admission], jobs: Sequence[Job], only: Optional[Sequence[str]] = None
) -> Iterator[List[Outcome]]:
    """In batches. Without `admission`, only the routes are chosen."""
    sandboxed = {route.name for route in router.table.routes if route.sandboxed}
    for batch in router.route(jobs, only):
        outcomes = {each.job.id: Outcome(each) for each in batch}
        sent = []
        for each in batch if admission else ():
            hook = _translating_hook(router, each.job) if each.ad else ""
            if hook:
                outcomes[each.job.id] = Outcome(each, doubts=[f"{hook} rewrites them, which is not modelled"])
            elif each.ad:
                sent.append(each)
        if admission and sent:
            outcomes.update((each.routed.job.id, each) for each in _judged(admission, sent, sandboxed))
        yield list(outcomes.values())


def _translating_hook(router: Router, job: Job) -> str:
    keyword = job.attribute("HookKeyword").strip('"') or router.config.value("JOB_ROUTER_HOOK_KEYWORD")
    knob = f"{keyword}_HOOK_TRANSLATE_JOB"
    return knob if keyword and router.config.value(knob) else ""


def _judged(admission: Admission, sent: List[Routed], sandboxed: Set[str]) -> Iterator[Outcome]:
    arrivals = admission.arrivals([each.ad or {} for each in sent])
    asked: Dict[str, List[Tuple[Requirement, Question, str]]] = {}
    for routed, ad in zip(sent, arrivals):
        if ad is not None:
            uncertain = admission.uncertain_attributes(routed.ad or {}, routed.route in sandboxed)
            questions = [(each, admission.evaluator.question(each.expression, ad)) for each in admission.requirements]
            asked[routed.job.id] = [(*pair, admission.not_modelled(pair[1], uncertain)) for pair in questions]
    values = admission.evaluator.answers(question for row in asked.values() for _, question, doubt in row if not doubt)
    for routed, ad in zip(sent, arrivals):
        if ad is None:
            yield Outcome(routed, doubts=["a JOB_TRANSFORM of the destination has an error, and comes first"])
            continue
        row = asked[routed.job.id]
        yield Outcome(
            routed,
            ad,
            [each for each, question, doubt in row if not doubt and each.refuses(values[question])],
            [f"requirement {each.name} uses {doubt}, which is not modelled" for each, _, doubt in row if doubt],
        )
