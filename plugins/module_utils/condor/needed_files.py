"""The files that HTCondor needs beside its folders and the programs of its settings, and what is lost with each."""

from typing import NamedTuple

from .programs import CONDOR, DAEMON, EVERY_JOB, FEATURE, ROOT, USER

# What must be true of a file beside access. One that is OPTIONAL may be absent.
OPTIONAL, PRESENT, FILLED, PROGRAM = "optional", "present", "filled", "program"


class Need(NamedTuple):
    # Such as "the job queue". `{daemon}` and `{pid}` are filled in, here and in the two sentences.
    role: str
    consequence: str
    advice: str
    stake: str = FEATURE
    account: str = USER
    # Of r, w and x.
    access: str = "r"
    state: str = PRESENT


_REWRITE = "kill -HUP {pid} has the {daemon} write it again. Like any reconfig, that also loads pending edits."
_REINSTALL = "Put it back as the package has it, or install the package again."
_OPEN_UP = "Let everyone read it, as the system's package does."
_RESTART = "Drain the node if it runs jobs, and restart HTCondor."

ADDRESS_FILE = Need(
    "the {daemon}'s address file",
    "Tools on this host find the {daemon} through it.",
    _REWRITE,
    account=CONDOR,
    state=FILLED,
)
SHARED_PORT_AD = Need(
    "the address of the shared port daemon",
    "Each shadow, starter and daemon that starts takes its own address from it, and cannot be reached without.",
    _REWRITE,
    EVERY_JOB,
    CONDOR,
    state=FILLED,
)
# Where a daemon's differs from the usual one. Users submit through the schedd's.
ADDRESS_FILES = {
    "SHARED_PORT": ("SHARED_PORT_DAEMON_AD_FILE", SHARED_PORT_AD),
    "SCHEDD": ("SCHEDD_ADDRESS_FILE", ADDRESS_FILE._replace(account=USER)),
}
PROCD_PIPE = Need(
    "a pipe of the procd",
    "A daemon that cannot talk to the procd exits as it starts a job or another daemon.",
    "If it is there, give it back to the condor user with mode 0600. If not, restart HTCondor.",
    DAEMON,
    CONDOR,
    "rw",
)
AUTHENTICATION_FOLDER = Need(
    "the folder of FS authentication",
    "Users prove there who they are, so condor_submit fails for those who have no token.",
    "It must be a folder in which everyone can write, with mode 1777.",
    EVERY_JOB,
    access="wx",
)
# The starter mounts a folder of the job's own over it, so its mode does not matter.
JOBS_TMP = Need("the jobs' temporary folder", "Jobs that write there fail.", "Create it, with mode 1777.", access="")
TOOL = Need("a tool of HTCondor", "Users cannot submit or manage the jobs that need it.", _REINSTALL, state=PROGRAM)
LIBRARY = Need(
    "a library that HTCondor loads",
    "Its tools and plug-ins do not start, or go without what it provides.",
    _REINSTALL,
    state=FILLED,
)
MAIN_CONFIG = Need(
    "the configuration",
    "The daemons lose every setting at their next start or reconfig, and the tools have none.",
    "Put it back.",
    DAEMON,
    ROOT,
    state=FILLED,
)
USERS_CONFIG = Need("the configuration", "Every tool fails for users, condor_submit too.", _OPEN_UP, EVERY_JOB)
POOL_CONFIG = Need(
    "a file of the configuration",
    "Users' tools go without the settings by which they find this pool and its folders.",
    "Let everyone read it, and move any secret to a file of its own.",
)
MAP_FILE = Need(
    "a map of names",
    "A daemon maps nobody by it from its next reconfig on.",
    "Put it back, or correct the setting.",
    account=ROOT,
)
MAP_KNOBS = (
    r"(?:CERTIFICATE|PROTECTED_URL_TRANSFER|CHECKPOINT_DESTINATION)_MAPFILE|CLASSAD_USER_MAPFILE_\w+|KERBEROS_MAP_FILE"
)
SYSTEM_FILE = Need(
    "a file of the system",
    "The daemons use it as the condor user, and tools and jobs as their users.",
    _OPEN_UP,
    state=OPTIONAL,
)
SYSTEM_FILES = ("/etc/passwd", "/etc/group", "/etc/hosts", "/etc/nsswitch.conf", "/etc/resolv.conf", "/dev/urandom")
NULL_DEVICE = SYSTEM_FILE._replace(access="rw", advice="Give it the mode 0666.")
TOOLS = ("condor_submit", "condor_submit_dag", "condor_dagman", "condor_q", "condor_rm", "condor_history")
READ_BY_USERS = ("CONDOR_HOST", "COLLECTOR_HOST", "UID_DOMAIN", "FILESYSTEM_DOMAIN", "LOCAL_DIR", "SPOOL")

# A daemon keeps these open, and does not notice that they are gone.
_OPEN_FILE = Need(
    "a file that the {daemon} writes", "What it records there is lost.", "Restart the {daemon} at a quiet time."
)
_OPEN_FILES = {
    "JOB_QUEUE_LOG": Need(
        "the job queue",
        "The schedd has its jobs only in memory, and loses them when it ends. A job router no longer sees them.",
        "Do not kill the schedd. If the file is missing, create an empty one for the condor user, with mode 0600. Then "
        "run condor_restart -daemon schedd, which writes the whole queue from memory.",
        DAEMON,
    ),
    "ACCOUNTANT_DATABASE_FILE": Need(
        "the record of users' priorities",
        "The negotiator has them only in memory, and loses them when it ends.",
        "Note the factors that condor_userprio -all shows, restart the negotiator, and set them again.",
    ),
    "MASTER_INSTANCE_LOCK": Need("the master's lock", "Nothing keeps a second master from starting.", _RESTART),
}
REPLACED = "was replaced while in use"
TRANSACTION_LOGS = ("JOB_QUEUE_LOG", "ACCOUNTANT_DATABASE_FILE")


def need_of_open_file(knob: str) -> Need:
    return _OPEN_FILES.get(knob, _OPEN_FILE)
