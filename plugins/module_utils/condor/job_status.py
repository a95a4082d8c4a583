"""What a job's HoldReasonCode says of who is at fault."""

# By condor_hold, by `hold = true`, and while input is being spooled.
ON_PURPOSE = (1, 15, 16)
# The job's own policy, the schedd's, and limits on memory and time: the machine only happened to be there.
_BY_POLICY = (3, 26, 34, 46, 47)


def may_be_the_machines_fault(code: float, reason: str) -> bool:
    return code not in _BY_POLICY and "failure at access point" not in reason
