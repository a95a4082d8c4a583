"""Why a node is closed, as its ad tells it."""

import re

from ..model.sections.maintenance import Outage

MAX_REASON = 400


def published_reason(outage: Outage) -> str:
    return as_plain_text(
        f"{outage['reason']}; FAILED: {outage['failure']}" if "failure" in outage else outage["reason"]
    )


def as_plain_text(text: str) -> str:
    """What a node or a task has said may hold what a configuration file would act on."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text.replace("\\", "/"))
    return re.sub(r"(\$[\w$]*)\(", r"\1 (", printable)[:MAX_REASON]
