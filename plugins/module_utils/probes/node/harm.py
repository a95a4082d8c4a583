"""One way in which a reconfig would stop a daemon or end a job."""

from typing import NamedTuple

# These lie in wait for anyone's reconfig, and no other check reports them.
NEW_PROGRAM, SWITCHED_OFF = "new_program", "switched_off"
# The others come from a setting or a path, or pass by themselves.
SETTING, PATH, STOPPING = "setting", "path", "stopping"


class Harm(NamedTuple):
    """`effect` completes "a reconfig would", `reason` follows "because", and `cure` is a sentence."""

    kind: str
    effect: str
    reason: str
    cure: str
    certain: bool = True

    def sentence(self) -> str:
        return f"a reconfig {'would' if self.certain else 'could'} {self.effect}, because {self.reason}"
