"""What a node remembers of maintain.yml."""

from typing import Dict, List, Optional

from ..typed import TypedDict

# An outage waits for jobs to end, has begun the site's tasks, or has ended them and awaits its tests.
WAITING, WORKING, TESTING = "waiting", "working", "testing"
# No campaign reopens a node in these two.
FAILED, BY_HAND = "failed", "by_hand"


class Outage(TypedDict):
    reason: str
    # Empty for a node that was closed by hand.
    campaign: str
    since: float
    phase: str


class PastOutage(TypedDict):
    reason: str
    campaign: str
    since: float
    until: float


class Record(TypedDict):
    outage: Optional[Outage]
    # When each campaign was finished, by its name.
    finished: Dict[str, float]
    past: List[PastOutage]
