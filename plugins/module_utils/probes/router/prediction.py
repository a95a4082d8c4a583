"""Following jobs from the source queue to the destination's verdict, without submitting anything."""

from typing import Iterator, List, NamedTuple, Optional, Sequence, Set

from .admission import Admission, Requirement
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
        outcomes = {routed.job.id: Outcome(routed) for routed in batch}
        sent = []
        for routed in (routed for routed in batch if admission and routed.ad):
            hook = _translating_hook(router, routed.job)
            if hook:
                outcomes[routed.job.id] = Outcome(routed, doubts=[f"{hook} rewrites them, which is not modelled"])
            else:
                sent.append(routed)
        if admission and sent:
            outcomes.update((outcome.routed.job.id, outcome) for outcome in _judged(admission, sent, sandboxed))
        yield list(outcomes.values())


def _translating_hook(router: Router, job: Job) -> str:
    keyword = job.attribute("HookKeyword").strip('"') or router.config.value("JOB_ROUTER_HOOK_KEYWORD")
    knob = f"{keyword}_HOOK_TRANSLATE_JOB"
    return knob if keyword and router.config.value(knob) else ""


def _judged(admission: Admission, sent: List[Routed], sandboxed: Set[str]) -> Iterator[Outcome]:
    asked = []
    for routed, ad in zip(sent, admission.arrivals([routed.ad or {} for routed in sent])):
        if ad is None:
            yield Outcome(routed, doubts=["a JOB_TRANSFORM of the destination has an error, and comes first"])
            continue
        uncertain = admission.uncertain_attributes(routed.ad or {}, routed.route in sandboxed)
        questions, doubts = [], []
        for requirement in admission.requirements:
            question = admission.evaluator.question(requirement.expression, ad)
            doubt = admission.not_modelled(question, uncertain)
            if doubt:
                doubts.append(f"requirement {requirement.name} uses {doubt}, which is not modelled")
            else:
                questions.append((requirement, question))
        asked.append((routed, ad, questions, doubts))
    values = admission.evaluator.answers(question for _, _, questions, _ in asked for _, question in questions)
    for routed, ad, questions, doubts in asked:
        refused_by = [requirement for requirement, question in questions if requirement.refuses(values[question])]
        yield Outcome(routed, ad, refused_by, doubts)
