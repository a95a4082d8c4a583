"""For each kind of obstacle: its reason in the report, its words, who can remove it, and how."""

from typing import NamedTuple

from ...condor.resource_limits import REMEDY

USER, ADMINISTRATOR = "user", "administrator"
_CHANGE_THE_SETTING = "Correct the setting, then run condor_reconfig there."
_RECONFIG = "condor_reconfig"


class Kind(NamedTuple):
    """The texts may quote the obstacle's facts, and {clauses}, {machines}, {schedd} and {job}."""

    reason: str
    detail: str
    who: str = ""
    advice: str = ""
    command: str = ""


# fmt: off
KINDS = {
    "recent": Kind("recent", "The negotiator has not had two cycles for it yet."),

    "busy": Kind("pool_busy", "The slots that would take it are in use."),
    "in_turn": Kind("pool_busy", "Jobs are starting and ending where it would run, and it waits its turn."),
    "not_right_now": Kind("pool_busy", "No slot meets {clauses} just now."),

    "requirements": Kind(
        "no_such_slot", "No slot meets {clauses}, even when empty.", USER,
        "Ask for less, or for what the pool has.", "condor_qedit {job} {attribute} NEW_VALUE"),
    "site_requirement": Kind(
        "no_such_slot", "No slot meets {clauses}, which comes from the site's {names}.", ADMINISTRATOR,
        "Correct the setting, or give the nodes what it asks for, then run condor_reconfig. Jobs that are already in "
        "the queue keep what they were given: change them with condor_qedit, or submit them again.", _RECONFIG),
    "no_file_transfer": Kind(
        "no_such_slot", "No slot offers file transfer: no startd has found a working condor_starter.", ADMINISTRATOR,
        "Repair the program that STARTER names, then run condor_reconfig there.", _RECONFIG),
    "too_few_dedicated": Kind(
        "no_such_slot", "It needs {needed} places at once, and the slots dedicated to its schedd have {places}.", USER,
        "Lower machine_count, or ask for more nodes with DedicatedScheduler."),
    "local_requirements": Kind(
        "no_such_slot", "It runs on the access point, which does not meet {clauses}.", USER,
        "Change the job's requirements.", "condor_qedit {job} Requirements true"),
    "missed_its_time": Kind(
        "no_such_slot", "The window in which it asked to start has passed.", USER,
        "Give it a new time.", "condor_qedit {job} DeferralTime SECONDS_SINCE_1970"),
    "nodes_gone": Kind(
        "no_such_slot", "The pool has execute nodes, and none of them advertises a slot.", ADMINISTRATOR,
        "Start HTCondor on the execute nodes."),
    "no_startd_listed": Kind(
        "no_such_slot", "The pool has no slots, because no node has STARTD in its DAEMON_LIST.", ADMINISTRATOR,
        "Add STARTD to DAEMON_LIST on the execute nodes, then run condor_reconfig there.", _RECONFIG),

    "out_of_service": Kind(
        "slots_closed", "The slots that fit are shutting down or out of service: {machines}.", ADMINISTRATOR,
        "Open one of these nodes again: end the maintenance or the quarantine, or start it."),
    "draining": Kind(
        "slots_closed", "The slots that fit are draining or drained: {machines}.", ADMINISTRATOR,
        "Cancel the drain, unless it is meant.", "condor_drain -cancel {machine}"),
    "unmatchable": Kind(
        "slots_closed", "The slots that fit are broken: {machines}. On {machine}, {why}.", ADMINISTRATOR, REMEDY),
    "shut": Kind(
        "slots_closed", "The slots that fit take no job: {clauses} is not true there.", ADMINISTRATOR,
        "Remove the cause, or correct START on the node and run condor_reconfig there.", _RECONFIG),
    "refused": Kind(
        "slots_closed", "The slots that fit refuse this job: {clauses} is not true for it.", USER,
        "Give the job what the nodes' START asks for, or correct START on the nodes and run condor_reconfig there."),
    "closed_for_now": Kind("slots_closed", "The slots that fit take no job just now: {clauses} is not true there."),
    "long_closed": Kind(
        "slots_closed", "The slots that fit have run no job for a week, and {clauses} is not true there.",
        ADMINISTRATOR, "Remove the cause, or correct START on the node and run condor_reconfig there.", _RECONFIG),
    "awaits_a_pilot": Kind(
        "slots_closed", "It waits for a pilot that takes it: {clauses} is not true on the slots that fit."),
    "asleep": Kind("asleep", "Only sleeping machines fit: {machines}."),

    "concurrency_limit": Kind(
        "concurrency_limit", "The concurrency limit {name} is {most}, and running jobs hold {used} of it.",
        ADMINISTRATOR, "Raise the limit on the central manager, then run condor_reconfig there.", _RECONFIG),
    "more_than_the_limit": Kind(
        "concurrency_limit", "It asks for {wanted} of the concurrency limit {name}, which is {most} in all.", USER,
        "Ask for less.", "condor_qedit {job} ConcurrencyLimits '\"{name}\"'"),
    "said_concurrency_limit": Kind("concurrency_limit", 'In its last cycle the negotiator said "{said}".'),
    "quota": Kind(
        "quota", "The group {group} has a quota of {most}, uses {used}, and may not take more.", ADMINISTRATOR,
        "Raise the group's quota, or let it accept surplus, then run condor_reconfig on the central manager.",
        _RECONFIG),
    "ceiling": Kind(
        "quota", "The submitter {submitter} has a ceiling of {most}, and uses {used}.", ADMINISTRATOR,
        "Raise the ceiling, or take it away, with condor_userprio -setceil.",
        "condor_userprio -setceil {submitter} -1"),
    "ceiling_below_a_slot": Kind(
        "quota", "The submitter {submitter} has a ceiling of {most}, and uses {used}. The negotiator passes it over "
        "while every slot weighs more than the rest, and the smallest free one has {cores} cores.", ADMINISTRATOR,
        "Raise the ceiling, or take it away, with condor_userprio -setceil.",
        "condor_userprio -setceil {submitter} -1"),
    "said_quota": Kind("quota", 'In its last cycle the negotiator said "{said}".'),

    "start_expression": Kind(
        "schedd_limit", "Its schedd does not start it, because {name} is not true.", ADMINISTRATOR,
        _CHANGE_THE_SETTING, _RECONFIG),
    "running_limit": Kind(
        "schedd_limit", "Its schedd is at {name} = {most}, with {used} running.", ADMINISTRATOR,
        "Raise the limit on the access point, then run condor_reconfig there.", _RECONFIG),
    "users_limit": Kind(
        "schedd_limit", "Its schedd lets {user} run {most} jobs, and {used} are running.", ADMINISTRATOR,
        "Raise the user's MaxJobsRunning with condor_qusers.", "condor_qusers -edit {user} MaxJobsRunning=NUMBER"),
    "swap": Kind(
        "schedd_limit", "Its schedd starts no shadow, because less swap is free than RESERVED_SWAP.", ADMINISTRATOR,
        "Set RESERVED_SWAP = 0 on the access point, then run condor_reconfig there.", _RECONFIG),
    "curbed": Kind(
        "schedd_limit", "Its schedd takes no new matches, because CURB_MATCHMAKING is true.", ADMINISTRATOR,
        "See the finding schedd.overloaded."),

    "job_constraint": Kind(
        "not_negotiated", "The negotiator leaves it out: it does not meet NEGOTIATOR_JOB_CONSTRAINT.", ADMINISTRATOR,
        _CHANGE_THE_SETTING, _RECONFIG),
    "slot_constraint": Kind(
        "not_negotiated", "The negotiator leaves out every slot that would take it, by NEGOTIATOR_SLOT_CONSTRAINT.",
        ADMINISTRATOR, _CHANGE_THE_SETTING, _RECONFIG),
    "submitter_constraint": Kind(
        "not_negotiated", "The negotiator leaves out its submitter, by NEGOTIATOR_SUBMITTER_CONSTRAINT.",
        ADMINISTRATOR, _CHANGE_THE_SETTING, _RECONFIG),
    "out_of_time": Kind(
        "not_negotiated", "The negotiator ran out of time for its submitter in each of the last cycles.", ADMINISTRATOR,
        "Raise the NEGOTIATOR_MAX_TIME_PER_ setting that is reached, or find out what slows the schedd."),
    "rare_cycles": Kind(
        "not_negotiated", "A free slot would take it, but {names} keeps the negotiator's cycles far apart.",
        ADMINISTRATOR, "Lower the setting, which is in seconds, then run condor_reconfig there.", _RECONFIG),
    "negotiation_fails": Kind(
        "not_negotiated", "The negotiator on {negotiator} failed to talk with its schedd in each of the last cycles.",
        ADMINISTRATOR, "Look at the firewalls between the two, and at ALLOW_NEGOTIATOR on the access point."),
    "no_submitter_ad": Kind(
        "not_negotiated", "The collector has no ad of its submitter, so the negotiator does not ask for it.",
        ADMINISTRATOR, "Look at ALLOW_ADVERTISE_SCHEDD and COLLECTOR_REQUIREMENTS on the central manager."),
    "schedd_unreachable": Kind(
        "not_negotiated", "The negotiator cannot reach its schedd.", ADMINISTRATOR,
        "See the finding schedd.unreachable."),
    "no_negotiator": Kind(
        "not_negotiated", "No negotiator runs cycles for the pool.", ADMINISTRATOR, "See the finding pool.negotiator."),

    "has_a_host": Kind(
        "start_fails", "Its schedd counts it as having a host, and so does not offer it again.", ADMINISTRATOR,
        "See the finding job.stuck_matched."),
    "claim_stalled": Kind(
        "start_fails", "It is matched to a machine that does not give it the slot.", ADMINISTRATOR,
        "See the finding job.claim_stalled or pool.wake_failure."),
    "comes_back": Kind(
        "start_fails", "It was started {starts} times and soon came back, last from {slot}.", ADMINISTRATOR,
        "Remove what makes the start fail."),
    "cooling_down": Kind(
        "start_fails", "It came back from {slot}, and cools down for another {left}.", ADMINISTRATOR,
        "Remove what made the start fail. To end the cool-down, set JobCoolDownExpiration to 0.",
        "condor_qedit {job} JobCoolDownExpiration 0"),

    "deferred": Kind("deferred", "It asked to start later: {clauses} is not true yet.", USER),
    "grid": Kind("elsewhere", "It is a grid job, which another system starts."),
    "routed": Kind("elsewhere", "The job router has passed it on, and its copy waits elsewhere."),
    "for_the_router": Kind("elsewhere", "It waits for the job router."),
    "flocking": Kind("elsewhere", "No slot of this pool takes it, and it may flock to another."),
    "no_slots": Kind("elsewhere", "The pool has no slots just now, as one that grows on demand."),

    "past_the_limit": Kind("not_examined", "It lay past the limit on autoclusters."),
    "not_known": Kind("not_examined", "Its reason could not be told: {why}."),
    "unexplained": Kind("unexplained", "A free slot would take it, and it has not started.", ADMINISTRATOR),
    "not_started": Kind("unexplained", "Nothing keeps its schedd from starting it, and it has not.", ADMINISTRATOR),
}
# fmt: on
