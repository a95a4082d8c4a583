"""Did the test jobs of smoke.yml run?"""

import re
from typing import List

from ...model.findings import CRITICAL, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.smoke import NODE, NOT_TESTED, ROUTE, STAGES, Fault, Test
from ...model.typed import FLEET
from ..declaring import check
from ..views import Fleet

# What differs between two hosts that have the same fault: slots, addresses, folders of one job, and its numbers.
_PARTICULARS = re.compile(r"\S+@\S+|<[^>]*>|htcondor-medic-test-[\w/]+|dir_\d+|\b\d+\.\d+\b|(?i:pid[ =:]*)\d+")


@check(
    "smoke.failed",
    severity=CRITICAL,
    per=FLEET,
    # By these, hosts that know one collector by different names are seen to be one pool.
    uses=["collectors"],
    finds="A test job of smoke.yml that failed on an execute node, from an access point or through a route. It names "
    "the stage and the cause. What could not be tested is unknown.",
    silent_on="A node that is full or closed, if a stand-alone starter can run a job there; a route that "
    "no test job can take.",
    advice="Mend the cause, and run smoke.yml again.",
)
def failed_tests(fleet: Fleet, policy: Policy) -> Outcomes:
    faults: List[Fault] = policy.options.get("test_faults", [])
    tests: List[Test] = policy.options.get("tests", [])
    machines = {host.name: host.instances[0].machine for host in fleet.hosts if host.instances}
    for fault in faults:
        yield _finding(fault, machines.get(fault["host"], ""))
    unreached = {host.name for host in fleet.hosts if host.unreachable}
    for test in tests:
        is_out_of_reach = test["how"] == ROUTE and test.get("excused")
        if test["result"] == NOT_TESTED and test["host"] not in unreached and not is_out_of_reach:
            subject = "" if test["reason"].startswith(test["subject"]) else f"this {test['subject']} was not tested: "
            yield Unknown(subject + test["reason"], test["host"])


def _finding(fault: Fault, machine: str) -> Finding:
    stage, is_route = fault["stage"], fault["subject"].startswith("route")
    cause = _PARTICULARS.sub("*", fault["cause"].replace(machine, "*") if machine else fault["cause"])
    through = f" through {fault['subject']}" if is_route else ""
    is_of_node = fault["subject"] == NODE
    return Finding(
        host=fault["host"],
        instance=fault["instance"],
        subject=fault["subject"] if is_route else stage,
        cause=f"{stage}{through}: {cause}",
        summary=f"A test job{through} failed at the stage '{stage}': {fault['cause'].rstrip('.')}.",
        details=fault["lines"],
        evidence={"stage": stage, "cause": fault["cause"], "lines": fault["lines"]},
        advice=STAGES[stage],
        explains=[f"smoke/{fault['host']}"] if is_of_node else [],
        symptom_of=[f"smoke/{fault['ran_on']}"] if is_route else [],
    )
