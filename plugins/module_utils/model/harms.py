"""One way in which a reconfig would stop a daemon or end a job."""

from .sections.node import ReconfigHarm


def harm(kind: str, effect: str, reason: str, cure: str, certain: bool = True) -> ReconfigHarm:
    return {"kind": kind, "effect": effect, "reason": reason, "cure": cure, "certain": certain}


def warning_of(harm: ReconfigHarm) -> str:
    """What follows "a reconfig" in a sentence, and then the cure."""
    return f"{'would' if harm['certain'] else 'could'} {harm['effect']}, because {harm['reason']}. {harm['cure']}"
