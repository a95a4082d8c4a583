"""A tool's call as one line of text, which is the same when it is recorded and when it is replayed."""

import hashlib
import os
import re
import shlex

SCRATCH = "/tmp/medic-scratch"
DEFAULT_CONFIG = "/etc/condor/condor_config"

_SCRATCH_FILE = re.compile(rf"{SCRATCH}/tmp\w+")
_UNIX_TIME = re.compile(r"\b[12]\d{9}(?:\.\d+)?\b")
_SAME_IN_EVERY_CALL = re.compile(r"HOME|PATH|_CONDOR_SEC_(?:SYSTEM_)?KNOWN_HOSTS|_CONDOR_SEC_SCITOKENS_CACHE")


class Call:
    """Scratch files have random names, so they are numbered. A digest stands for what they and stdin hold."""

    def __init__(self, argv, env, stdin):
        variables = {name: value for name, value in (env or {}).items() if not _SAME_IN_EVERY_CALL.fullmatch(name)}
        self.config = variables.pop("CONDOR_CONFIG", DEFAULT_CONFIG)
        self.words = [os.path.basename(argv[0]), *argv[1:]]
        if self.config != DEFAULT_CONFIG:
            variables["CONDOR_CONFIG"] = self.config
        line = shlex.join([*(f"{name}={value}" for name, value in sorted(variables.items())), *self.words])
        self.files = {}
        self._add_files(line)
        given = _UNIX_TIME.sub("TIME", self.numbered("".join([stdin, *self.files.values()])))
        digest = hashlib.sha256(given.encode(errors="replace")).hexdigest()[:8]
        self.text = _UNIX_TIME.sub("TIME", self.numbered(line)) + (f" < input-{digest}" if given else "")

    def _add_files(self, text):
        for path in _SCRATCH_FILE.findall(text):
            if path not in self.files:
                self.files[path] = read(path)
                self._add_files(self.files[path])

    def numbered(self, text):
        for number, path in enumerate(self.files, 1):
            text = text.replace(path, f"SCRATCH_{number}")
        return text

    def named(self, text):
        """The reverse of `numbered`."""
        return re.sub(r"SCRATCH_(\d+)", lambda found: list(self.files)[int(found[1]) - 1], text)


def read(path):
    with open(path, encoding="utf-8", errors="replace", newline="") as file:
        return file.read()
