"""The states of a job, and what its HoldReasonCode says of who is at fault."""

IDLE, RUNNING, REMOVED, COMPLETED, HELD, TRANSFERRING_OUTPUT, SUSPENDED = range(1, 8)

# smoke.yml's jobs fail and are held on purpose, so no check on jobs counts them.
TEST_ATTRIBUTE = "MedicTestJob"
NOT_A_TEST = f"{TEST_ATTRIBUTE} =!= true"

# Vanilla, Java and VM jobs: the others get no slot from the negotiator in the usual way. Nor does a routed job.
# The vanilla, java and VM universes.
ON_A_SLOT = (5, 10, 13)
NEGOTIATED = f'member(JobUniverse, {{5, 10, 13}}) && Managed =!= "External" && {NOT_A_TEST}'
STUCK = f"JobStatus == {IDLE} && CurrentHosts >= 1 && {NEGOTIATED}"

# By condor_hold, by `hold = true`, and while input is being spooled.
HELD_ON_PURPOSE = (1, 15, 16)
# By the startd's WANT_HOLD.
HELD_BY_STARTD = 21
# In the RemoveReason of a job that a person removed, or that went with its DAG.
REMOVED_ON_PURPOSE = "by user|OtherJobRemove"
# The job's own policy, the schedd's, and limits on memory and time: the machine only happened to be there.
_HELD_BY_POLICY = (3, 26, 34, 46, 47)
# A shadow that has failed to reconnect tries again after 8 s.
_FIRST_RECONNECT_SECONDS = 15


def may_be_the_machines_fault(code: float, reason: str) -> bool:
    return code not in _HELD_BY_POLICY and "failure at access point" not in reason


def is_disconnected(lost: float, started: float, now: float) -> bool:
    """An earlier run's JobDisconnectedDate stays in the ad, and may be of the very second in which this one started."""
    return started > 0 and (lost > started or (lost == started and now - lost <= _FIRST_RECONNECT_SECONDS))
