"""HTCondor's command-line tools, pointed at one instance."""

import os
import shutil
import tempfile
from typing import Callable, Dict, Mapping, Optional, Sequence

from ..system import commands
from ..system.commands import Account, Output
from ..system.deadlines import Deadline
from ..system.errors import CannotTell

COMMAND_SECONDS = 15.0
# A healthy daemon waits up to 20 s for a peer, and is deaf meanwhile. Two collectors do so after a reconfig of both.
SILENCE_SECONDS = 25.0


class Tools:
    def __init__(
        self,
        search_path: Sequence[str],
        env: Mapping[str, str],
        account: Optional[Account],
        deadline: Deadline,
        scratch: str,
        runner: Callable[..., Output] = commands.run,
    ) -> None:
        self.search_path = list(search_path)
        self.env: Dict[str, str] = dict(env)
        self.account = account
        self.deadline = deadline
        self._scratch = scratch
        self._runner = runner

    def find(self, tool: str) -> Optional[str]:
        return shutil.which(tool, path=os.pathsep.join(self.search_path))

    def run(
        self,
        tool: str,
        *arguments: str,
        knobs: Optional[Mapping[str, str]] = None,
        env: Optional[Mapping[str, str]] = None,
        seconds: float = COMMAND_SECONDS,
        stdin: str = "",
    ) -> Output:
        """Run a tool that opens no connection. `knobs` override the configuration for this call."""
        program = self.find(tool)
        if program is None:
            raise CannotTell(f"{tool} is not installed")
        overrides = {f"_CONDOR_{name}": value for name, value in (knobs or {}).items()}
        return self._runner(
            [program, *arguments],
            self.deadline.left(seconds),
            env={**self.env, **overrides, **(env or {})},
            account=self.account,
            stdin=stdin,
        )

    def scratch_file(self, text: str = "") -> str:
        """A private file that the tools can read and write. It goes when the module ends."""
        descriptor, path = tempfile.mkstemp(dir=self._scratch)
        with open(descriptor, "w", encoding="utf-8", errors="surrogateescape") as file:
            if self.account is not None:
                os.fchown(descriptor, self.account.uid, self.account.gid)
            file.write(text)
        return path

    def scratch_folder(self, name: str, text: str) -> str:
        """A folder that holds only such a file, under this name."""
        folder = tempfile.mkdtemp(prefix="folder-", dir=self._scratch)
        os.chmod(folder, 0o755)
        os.rename(self.scratch_file(text), os.path.join(folder, name))
        return folder
