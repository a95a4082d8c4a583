"""The fields that a snapshot has beside its sections."""

from typing import Any, Dict, List

from ..typed import NotRequired, TypedDict


class WithSections(TypedDict):
    # By name, each as `snapshot.present` or `snapshot.failed` gives it.
    sections: Dict[str, Dict[str, Any]]


class Document(WithSections):
    schema_version: int
    # host or pool
    kind: str
    # On the clock of the host that took it.
    taken_at: float


class InstanceDocument(WithSections):
    name: str
    # Saved logs have none of the rest.
    config_path: NotRequired[str]
    # The user who starts the daemons: root, unless the instance is a personal one.
    owner: NotRequired[str]
    owner_uid: NotRequired[int]
    # Whether the probes had that user's rights.
    privileged: NotRequired[bool]
    # By a name such as SCHEDD2, what the probes saw with that daemon in the place of the usual one.
    second_daemons: NotRequired[Dict[str, WithSections]]


class HostDocument(Document):
    instances: List[InstanceDocument]
    # From a host that was reached.
    hostname: NotRequired[str]
    root: NotRequired[bool]
    missing_configs: NotRequired[List[str]]
    # Added by the controller. The times are on its own clock.
    unreachable: NotRequired[str]
    why_not_root: NotRequired[str]
    asked_at: NotRequired[float]
    answered_at: NotRequired[float]
    # Why some of a host's saved files were not read.
    unread: NotRequired[List[str]]


class PoolDocument(Document):
    """It has either the collectors that were asked, or why no host could ask them."""

    collectors: NotRequired[List[str]]
    unreachable: NotRequired[str]
