"""Can an access point's own tools make a job?"""

from typing import Iterator

from ...condor.config import Knob
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.submit_trial import SubmitTrial
from ..config.site_settings import quoted
from ..declaring import check
from ..views import Instance


@check(
    "schedd.submit_fails",
    severity=CRITICAL,
    needs=["submit_trial"],
    daemon="SCHEDD",
    finds="A setting with which condor_submit or condor_submit_dag refuses the plainest job, or does not find its "
    "schedd, in a dry run that passes with HTCondor's default. A warning for DAGs, and for a default that a submit "
    "file can replace. Security settings that shut every user out: DENY_WRITE, NEVER against REQUIRED, and, as a "
    "warning, an ALLOW_WRITE that has fitted no user since a recent change.",
    silent_on="An access point that sets nothing for these tools is not tried. A list that names some users, or "
    "beside which a job has got in or a job router runs.",
    advice="Correct the setting. The tools read the files each time, so no reconfig is needed.",
)
def submit_fails(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for fault in instance.section(SubmitTrial)["faults"]:
        knob, is_of_dags = Knob(*fault["knob"]), fault["tool"] == "condor_submit_dag"
        is_a_default, is_lost = "DEFAULT_" in knob.name.upper(), fault["tool"] == "condor_q"
        what = "every DAG" if is_of_dags else "every job that leaves it to the default" if is_a_default else "every job"
        yield Finding(
            subject=knob.name,
            severity=WARNING if is_of_dags or is_a_default else CRITICAL,
            summary=f"Because of {knob.name}, condor_submit and condor_q do not find this host's schedd."
            if is_lost
            else f"Because of {knob.name}, {fault['tool']} refuses {what}.",
            details=[quoted(knob), *([f"{fault['tool']}: {fault['message']}"] if fault["message"] else [])],
            evidence={**knob.evidence(), "tool": fault["tool"]},
            advice="Take the setting back. If it is meant, restart the schedd, which keeps its name until then."
            if is_lost
            else "",
            symptom_of=[instance.tag("bad-value", knob.name.upper())],
        )
