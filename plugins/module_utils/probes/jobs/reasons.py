"""The reasons that HTCondor gives for holding, removing or evicting a job."""

import re

from ...model.redaction import redact_log, redact_setting

POLICY_FIRED = re.compile(r"The (system macro|job attribute) (\w+) expression '(.*)' evaluated to")
_POLICY_CUT_SHORT = re.compile(r"(?s)The (system macro|job attribute) (\w+) expression '(.*)")


def shown_reason(reason: str, at_most: int = 600) -> str:
    """A quoted policy is a setting's value, and is withheld like one."""
    fired = POLICY_FIRED.search(reason) or _POLICY_CUT_SHORT.search(reason)
    if fired:
        reason = (
            reason[: fired.start(3)] + redact_setting("SYSTEM_PERIODIC_HOLD", fired.group(3)) + reason[fired.end(3) :]
        )
    return redact_log(reason[:4096])[:at_most]
