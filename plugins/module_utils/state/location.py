"""Where the journals are. Every audit asks, so this file stays small."""

from ..condor.instance import LiveInstance

# Not in SPOOL, which preen clears, nor in config.d, which configuration management purges.
SYSTEM_STATE = "/var/lib/htcondor-medic"


def state_root(instance: LiveInstance) -> str:
    return f"{instance.owner.home}/.local/state/htcondor-medic" if instance.personal else SYSTEM_STATE
