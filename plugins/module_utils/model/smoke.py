"""What a test job is asked to do, and how it went."""

from typing import List, Sequence

from .typed import NotRequired, TypedDict

PASSED, FAILED, NOT_TESTED = "passed", "failed", "not_tested"
JOB, STARTER, ROUTE = "job", "starter", "route"
# Not a test: reading on a node why its job failed.
LOGS = "logs"
# What a job asks for.
PLAIN, GPU, CONTAINER = "plain", "gpu", "container"
# What is tested, and where a fault lies.
NODE, ACCESS_POINT = "execute node", "access point"

# Each stage of a job, and the advice when it fails.
STAGES = {
    "submit": "Mend the schedd, or give the job what the site requires with medic_test_submit.",
    "match": "Run audit.yml for the negotiator and the node. If jobs need an attribute, see medic_test_submit.",
    "claim": "Check that the access point can reach the startd, and that the startd lets it in.",
    "shadow": "Mend the shadow on the access point. No job starts from there until then.",
    "account": "Give the node the user's account, or check UID_DOMAIN and the slots' own accounts.",
    "scratch": "Check the owner, free space and mount options of EXECUTE.",
    "transfer in": "Check that the node can reach the access point, and has room in EXECUTE.",
    "container": "Mend the container runtime or its image, or stop requiring it on this node.",
    "start": "Mend the starter, or what it runs before a job: the wrapper and the hooks.",
    "run": "Look for a policy, a limit or a wrapper that ends jobs. For a slow script, raise medic_test_timeout.",
    "gpu": "Check the GPU's driver, and what the startd has discovered.",
    "site script": "Run medic_test_script on the node as that user.",
    "transfer out": "Check that the node can reach the access point, and that /tmp there has room.",
    "route": "Run audit.yml on the CE. If its jobs bring an attribute, give it with medic_test_submit.",
    "batch system": "Look the routed job up in the batch system.",
}


class Request(TypedDict):
    run_id: str
    user: str
    # medic_test_script, in base64.
    script: str
    # The site's submit lines, but for its `requirements`, which are apart.
    submit: List[str]
    requirements: str
    image: str
    seconds: int
    disclose: NotRequired[List[str]]


class Attempt(TypedDict):
    """One job, or why there was none."""

    result: str
    # For a failure.
    stage: str
    cause: str
    # Each begins with the name of its log, or is a setting.
    lines: List[str]
    fault_at: NotRequired[str]
    machine: NotRequired[str]
    kind: NotRequired[str]
    job: NotRequired[str]
    slot: NotRequired[str]
    account: NotRequired[str]
    # The job ran to an end, so its own output says more than any log.
    has_ended: NotRequired[bool]
    route: NotRequired[str]
    # The machine of the negotiator that is to blame. Empty for one that is not there.
    negotiator: NotRequired[str]
    # Nothing is wrong: it could not be tested as things are.
    excused: NotRequired[bool]


class Test(TypedDict):
    """An entry of `tests` in report.json."""

    host: str
    # NODE, ACCESS_POINT, `access point SCHEDD2` for a second schedd, or `route NAME`.
    subject: str
    how: str
    result: str
    reason: str
    stage: NotRequired[str]
    lines: NotRequired[List[str]]
    excused: NotRequired[bool]


class Fault(TypedDict):
    """A failed attempt, on the host that is to blame."""

    host: str
    instance: str
    subject: str
    stage: str
    cause: str
    lines: List[str]
    # The node that a routed job failed on, if any.
    ran_on: str


def passed(account: str = "") -> Attempt:
    return {"result": PASSED, "stage": "", "cause": "", "lines": [], "account": account}


def failed(stage: str, cause: str, lines: Sequence[str] = (), fault_at: str = NODE) -> Attempt:
    return {"result": FAILED, "stage": stage, "cause": cause, "lines": list(lines), "fault_at": fault_at}


def not_tested(cause: str, excused: bool = False) -> Attempt:
    return {"result": NOT_TESTED, "stage": "", "cause": cause, "lines": [], "excused": excused}
