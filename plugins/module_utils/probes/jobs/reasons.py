"""The reasons that HTCondor gives for holding, removing or evicting a job."""

import re

from ...model.redaction import redact_log, redact_setting

POLICY_FIRED = re.compile(r"The (system macro|job attribute) (\w+) expression '(.*)' evaluated to")


def shown_reason(reason: str) -> str:
    """A quoted policy is a setting's value, and is withheld like one."""
    fired = POLICY_FIRED.search(reason)
    if fired:
        reason = (
            reason[: fired.start(3)] + redact_setting("SYSTEM_PERIODIC_HOLD", fired.group(3)) + reason[fired.end(3) :]
        )
    return redact_log(reason[:4096])[:600]
