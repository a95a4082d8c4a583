"""Starting an instance's master the way that the host would."""

import os

from ..condor.instance import LiveInstance
from ..probes.node.systemd_unit import systemd_unit
from ..system import commands
from ..system.errors import CannotTell

START_SECONDS = 30.0
_LIVE_ON_THEIR_OWN = ("condor_starter", "condor_shadow", "condor_procd")


def orphaned_daemon(instance: LiveInstance) -> str:
    """A sentence about a daemon that has outlived the master. Daemons work in their LOG, which tells whose they are."""
    log = os.path.realpath(instance.config().value("LOG"))
    for process in instance.processes:
        is_daemon = process.name.startswith("condor_") and process.name not in _LIVE_ON_THEIR_OWN
        if is_daemon and process.real_uid() == instance.owner.uid and process.link("cwd") == log:
            return (
                f"{process.name} (pid {process.pid}) has outlived the master, and a second one could do harm. "
                "It usually ends by itself within minutes"
            )
    return ""


def start_master(instance: LiveInstance) -> None:
    unit = systemd_unit(instance)
    if unit:
        # After several failures in a row, systemd refuses a start until they are cleared.
        commands.run(["systemctl", "reset-failed", unit["name"]], START_SECONDS)
        output = commands.run(["systemctl", "start", unit["name"]], START_SECONDS)
    else:
        tools = instance.tools
        program = instance.config().value("MASTER")
        program = program if os.access(program, os.X_OK) else tools.find("condor_master") or "condor_master"
        # The master keeps its standard streams, so they must not be pipes that somebody waits on.
        said = tools.scratch_file()
        script = 'log=$1; shift; "$@" </dev/null >"$log" 2>&1 || { cat "$log"; exit 1; }'
        # The package's own master finds its configuration unaided, and scripts tell it from the others by that.
        env = {name: value for name, value in tools.env.items() if (name, instance.name) != ("CONDOR_CONFIG", "batch")}
        output = commands.run(["sh", "-c", script, "sh", said, program], START_SECONDS, env, tools.account)
    if output.status:
        raise CannotTell(f"the master did not start: {output.complaint()}")
