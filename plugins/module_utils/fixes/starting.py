"""Starting an instance's master the way that the host would."""

import os

from .. import commands
from ..condor.installation import Installation
from ..errors import CannotTell
from ..probes.daemons import systemd_unit

START_SECONDS = 30.0


def start_master(installation: Installation) -> None:
    unit = systemd_unit(installation)
    if unit:
        # After several failures in a row, systemd refuses a start until they are cleared.
        commands.run(["systemctl", "reset-failed", unit["name"]], START_SECONDS)
        output = commands.run(["systemctl", "start", unit["name"]], START_SECONDS)
    else:
        tools = installation.tools
        program = installation.config().value("MASTER")
        program = program if os.access(program, os.X_OK) else tools.find("condor_master") or "condor_master"
        # The master keeps its standard streams, so they must not be pipes that somebody waits on.
        said = tools.scratch_file()
        script = 'log=$1; shift; "$@" </dev/null >"$log" 2>&1 || { cat "$log"; exit 1; }'
        output = commands.run(["sh", "-c", script, "sh", said, program], START_SECONDS, tools.env, tools.account)
    if output.status:
        raise CannotTell(f"the master did not start: {output.complaint()}")
