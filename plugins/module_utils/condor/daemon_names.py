"""HTCondor's own daemons, as DAEMON_LIST names them."""

DAEMON_NAMES = """
    MASTER SHARED_PORT COLLECTOR NEGOTIATOR SCHEDD STARTD JOB_ROUTER ROOSTER DEFRAG HAD REPLICATION CREDD GANGLIAD KBDD
""".split()
# Ends the reason why a daemon does not answer, where it or its shared port daemon is frozen.
STOPPED = "is stopped by a signal"
# Those that give a host its role.
WORKING_DAEMONS = ("COLLECTOR", "NEGOTIATOR", "SCHEDD", "STARTD", "JOB_ROUTER")


def in_words(daemon: str) -> str:
    return daemon.lower().replace("shared_port", "shared port daemon").replace("_", " ")
