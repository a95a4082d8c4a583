"""The thresholds of these checks. The pool's probes read them too, to keep its snapshot small."""

from .policy import threshold

WAKE_GRACE = threshold("wake_grace", 900, "Seconds that an offline machine may take to wake once it is wanted.")
WAKE_BACKOFF = threshold("wake_backoff", 3600, "Seconds between the matches of a machine under `wake_backoff`.")
STUCK_AFTER = threshold("stuck_after", 600, "Seconds idle after which a job may be called stuck or unmatchable.")
CLAIM_GRACE = threshold("claim_grace", 300, "Seconds that a matched job may take to claim its slot.")
TRANSFER_GRACE = threshold(
    "transfer_grace", 3600, "Seconds that a file transfer may take beyond what its size explains."
)
QUICK_FAILURE = threshold("quick_failure", 60, "Seconds within which a job's failure counts against its machine.")
BLACK_HOLE_FAILURES = threshold("black_hole_failures", 5, "Quick failures in a row that make a machine a black hole.")
BLACK_HOLE_WINDOW = threshold("black_hole_window", 21600, "Seconds of job history that are searched for black holes.")
QUARANTINE_SHARE = threshold(
    "quarantine_share",
    0.1,
    "The share of a pool's machines that may be in quarantine. Above 0, one machine always may.",
    most=1,
)
QUARANTINE_OWNERS = threshold(
    "quarantine_owners",
    2,
    "Users whose jobs must show a black hole before a quarantine is offered, unless the node itself shows the fault.",
)
HOLD_STORM = threshold("hold_storm", 10, "Holds with one cause within `hold_window` that make a storm.")
HOLD_WINDOW = threshold("hold_window", 3600, "Seconds within which the holds of a storm fall.")
CYCLE_GRACE = threshold("cycle_grace", 900, "Seconds without a negotiation cycle, beyond three usual ones.")
DUTY_CYCLE = threshold("schedd_duty_cycle", 0.98, "The share of its time above which a schedd is overloaded.", most=1)
RESTARTS = threshold("restarts", 5, "Starts after which a job that still comes back is said to keep restarting.")
POLICY_TOLL = threshold("policy_toll", 4, "Jobs that a site's policy must have removed or held to be reported.")
AUTOCLUSTERS = threshold("autoclusters", 30, "Autoclusters from which one for nearly every idle job is reported.")
