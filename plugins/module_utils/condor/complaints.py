"""Which lines of a log are complaints, and which of those a healthy pool writes too. All phrases are in lower case."""

import re
from typing import Iterable

WORDS = (
    *("fail", "error", "warning", "cannot", "can't", "could not", "couldn't", "unable", "invalid", "ignor", "denied"),
    *("refus", "problem", "not found", "not valid", "not a valid", "not defined", "not supported", "not parse"),
    *("not exit", "not evaluate", "no effect", "obsolete", "deprecated", "unknown", "disabling", "no longer sup"),
)

# Seen on healthy pools of 23.9 and 25: under churn, with users' mistakes, a scan, a CE, and a restart of every daemon.
NOISE = (
    # Banners, tables and statistics.
    *("is logging:", "query info:", "0 failed to load", "requestsfailed", "transfer exit info", "started succeeded"),
    *("slot_config_failure_mode is", "significant attributes", "invalidate", "permission granted"),
    # What is looked for on every host, and need not be there.
    *("hibernationsupportedstates invalid ''", "not using hibernation", "siocethtool", "encryptedmappingdetect"),
    *("/usr/bin/java", "/usr/bin/mail", "/usr/bin/singularity", "/usr/bin/apptainer", "/condor/apptainer"),
    *("/usr/bin/docker", "docker version; assuming absent", "stash_plugin", "pelican_plugin", "session_keyring"),
    *("keyboard/mouse idle time", "vm-gahp server reported", "error on stat(/dev/", "not tuning kernel parameters"),
    *("condor_admin not specified", "not removing shared port daemon ad file"),
    # A pool that has no slots yet, and a policy at work.
    *("slots match negotiator_slot_poolsize_constraint", "preempting claim refused", "' evaluated to true"),
    # These repeat the line before them.
    *(
        "initializing plugins returned",
        "command not authorized, done",
        "buf::",
        "secman: ",
        "secman:2004",
        "secman:2007",
    ),
    # The end of a job or of a claim.
    *("toe tag", ".update.ad", "state, ignoring", "claimid (", "problem finding resource"),
    *("check_recovery_file", "assuming final_update", "ignoring submitter", "didn't do any work"),
    # A peer that has restarted, and a tool or a scanner that hangs up.
    *("invalid session", "could not read command", "invalidated cached socket", "condor_read()", "condor_write()"),
    *("can't receive command request", " io: ", "server was busy", "failed to receive message from ccb"),
    *("no daemon is currently registered", "unregistered command", "failed to receive request from"),
    # A master starts before its shared port daemon.
    *("sharedportendpoint: did not successfully find", "sharedportendpoint: failed to open"),
    # What a user's own mistake causes.
    *("potential security problem", "is trying to modify", "setattribute", "ownercheck", "submit requirement"),
    *("create_process(", "expression evaluated to"),
    # Other checks read these.
    *(" cronjob", "can't insert '", "failed to initialize job", "not found in passwd file", "jobrouter"),
    *("_cron job ", "error in route ", "error in transform ", "/htcondor-medic-agent"),
    *("attempting to chown", "saw slow dns", 'error "'),
)

# The other side may be away for a moment, so these count only while they go on.
OF_CONNECTIONS = (
    *("connect", "can't send", "failed to send", "update to", "timed out", "timeout", "resolve", "locate"),
    *("failed to read", "failed to receive", "failed to prefetch", "can't find address", "secman:"),
    *("unable to send", "the query to", "couldn't fetch ads"),
)

# A limit that does its job, and notice of a change to come, are no faults.
HARMLESS = (
    "exceeded",
    "limit",
    "not allowed",
    "does not permit",
    "due to",
    "deprecated",
    "will be removed",
    "to silence",
    "evaluated to false",
    " anyway",
)

PATH = r"(?<![\w/.:>])(?:/[\w.+@-]*[\w+@-])+"
RETRY = r"(?:try|retry)[a-z ]* in (\d+) ?s"
_IN_A_NAME = r"[_@/]|\w\.\w|[a-z][A-Z]"
_FAILED_METHOD = r"AUTHENTICATE:1004:Failed to authenticate using (\w+)"
_BOILERPLATE = rf"[ |]*(?:{_FAILED_METHOD}|AUTHENTICATE:1003:Failed to authenticate with any method)"


def to_the_point(text: str) -> str:
    """Without the options of addresses, and with the methods of authentication named once instead of a line each."""
    text = re.sub(r"(<[^<>?\s]*)\?[^>\s]*>", r"\1>", text)
    methods = ", ".join(dict.fromkeys(re.findall(_FAILED_METHOD, text)))
    if not methods:
        return text
    rest = re.sub(r"\|(?=[A-Z_]+:\d+:)", " ", re.sub(_BOILERPLATE, "", text)).strip(" :")
    return f"{rest} (tried {methods})".lstrip()


def is_a_complaint(message: str) -> bool:
    """A file, a user, a host or a setting may have any word in its name, as JOB_TRANSFORM_RetryOnFailure has."""
    sentence = re.sub(r"[\w.@/+-]+", lambda word: "" if re.search(_IN_A_NAME, word[0]) else word[0], message)
    return has_any(WORDS, sentence)


def has_any(phrases: Iterable[str], text: str) -> bool:
    lowered = text.lower()
    return any(phrase in lowered for phrase in phrases)
