"""What the run knows of each of its hosts."""

import json
import time
from dataclasses import asdict, dataclass, field

from ...module_utils.model.sections.maintenance import WAITING as WAITING_PHASE
from ...module_utils.model.sections.maintenance import Failure, Job, Outage
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, duration, listing
from ..run.workspace import Workspace

# The states of report.json.
DONE, WAITING, FAILED, NOT_STARTED = "done", "waiting", "failed", "not_started"
NOT_NEEDED, CLOSED, OPEN = "not_needed", "closed", "open"
# Those that last only while the run does: yet to be closed; in the tasks; did not answer; none of the run's business.
PENDING, WORKING, AWAY, BYSTANDER = "pending", "working", "away", "bystander"

# In the order of an upgrade.
CENTRAL_MANAGER, ACCESS_POINT, EXECUTE_POINT = 0, 1, 2
_NODES = "maintained"


@dataclass
class Node:
    host: str
    state: str = PENDING
    reason: str = ""
    # It makes the run fail.
    at_fault: bool = False
    role: int = EXECUTE_POINT
    executes: bool = True
    pool: str = ""
    config: str = ""
    machine: str = ""
    # By its own word, and when it gave that.
    outage: Outage | None = None
    jobs: list[Job] = field(default_factory=list)
    why_down: str = ""
    asked_at: float = 0.0
    failed_elsewhere: dict[str, Failure] = field(default_factory=dict)
    # It has failed, and could not be told so. The failure is the part of the reason that any user may read.
    is_untold: bool = False
    failure: str = ""
    # It is in medic_maintenance, so no earlier failure of it stops the campaign.
    is_excused: bool = False
    is_changed: bool = False
    # Its last snapshot is of the node as it now is.
    is_audited: bool = False
    test: Json | None = None

    @property
    def is_resumed(self) -> bool:
        """A run that was killed had begun its tasks."""
        return self.state == WAITING and self.outage is not None and self.outage["phase"] != WAITING_PHASE

    @property
    def is_ready(self) -> bool:
        return self.state == WAITING and not self.jobs and (self.is_resumed or not self.why_down)

    def end(self, state: str, reason: str = "", at_fault: bool = False) -> None:
        self.state, self.reason, self.at_fault = state, reason, at_fault or state == FAILED

    def seconds_until_empty(self) -> float:
        """A job with no stated limit is likely to run for about as long again as it has."""
        guesses = (job["seconds_left"] or job["seconds_run"] for job in self.jobs)
        return max(guesses, default=0.0)

    def save(self, workspace: Workspace) -> None:
        workspace.store(_NODES, self.host, json.dumps(asdict(self)))


def load(workspace: Workspace, host: str) -> Node:
    return Node(**workspace.load(_NODES, host))


def load_all(workspace: Workspace) -> list[Node]:
    return [Node(**fields) for fields in workspace.load_all(_NODES).values()]


def name_jobs(jobs: list[Job]) -> str:
    def one(job: Job) -> str:
        left = [f"at most {duration(job['seconds_left'])} left"] if job["seconds_left"] else []
        return (
            f"{job['id']} ({', '.join(filter(None, [job['user'], duration(job['seconds_run']) + ' so far', *left]))})"
        )

    longest_first = sorted(jobs, key=lambda job: -(job["seconds_left"] or job["seconds_run"]))
    return f"{count(len(jobs), 'job')}: {listing(map(one, longest_first), 5)}"


def is_recent(node: Node) -> bool:
    """Its own word on its jobs is then better than the collector's."""
    return time.time() - node.asked_at < 30
