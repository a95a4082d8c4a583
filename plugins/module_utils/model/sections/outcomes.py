"""What has become of the jobs since a host of their pool was changed. It is a part of the `workloads` section."""

from typing import List

from ..typed import TypedDict

MAX_OUTCOMES = 2000

# The kinds of work, which different settings govern.
PLAIN, TRANSFERRING, PARALLEL, ROUTED, DAG = "plain", "transferring", "parallel", "routed", "dag"
WENT_WELL, HELD, REMOVED, FAILED, RETURNED, STALLED = "went_well", "held", "removed", "failed", "returned", "stalled"


class Attempt(TypedDict):
    job: str
    # When it last started, or was submitted if it never did.
    began: float
    owner: str
    # Equal for one owner's jobs that run one program.
    program: int


class OutcomeGroup(TypedDict):
    """Jobs of one kind that fared alike on one machine."""

    kind: str
    # Empty for jobs that had no slot.
    machine: str
    outcome: str
    # Of the latest.
    reason: str
    # A user's own mistake or choice often looks the same.
    may_be_the_users: bool
    # The latest few, the newest first.
    attempts: List[Attempt]
