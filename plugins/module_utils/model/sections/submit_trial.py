"""The section on whether an access point's own tools can make a job."""

from typing import List

from ..typed import Section, TypedDict, section


class SubmitFault(TypedDict):
    # condor_submit, condor_submit_dag, or condor_q where the tools do not find their schedd.
    tool: str
    message: str
    # The trial fails with this setting, and passes with HTCondor's default for it.
    knob: List[str]


@section("submit_trial")
class SubmitTrial(Section):
    faults: List[SubmitFault]
