"""Runs on a host of the lab: runs every probe, and prints what they asked and read as JSON."""

import builtins
import contextlib
import functools
import glob
import grp
import json
import os
import pwd
import re
import socket
import stat
import sys
import time

from ansible_collections.medic.htcondor.plugins.module_utils.condor import discovery
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.loading import load
from ansible_collections.medic.htcondor.plugins.module_utils.probes.declaring import SUBSETS, SUBSETS_ON_REQUEST
from ansible_collections.medic.htcondor.plugins.module_utils.probes.host import observe_host
from ansible_collections.medic.htcondor.plugins.module_utils.probes.pool import observe_pool
from ansible_collections.medic.htcondor.plugins.module_utils.repair.change import Options, Repair
from ansible_collections.medic.htcondor.plugins.module_utils.system import commands
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline
from ansible_collections.medic.htcondor.plugins.module_utils.system.processes import process_table

from .calls import DEFAULT_CONFIG, SCRATCH, Call, read

SECONDS = 180
_LOG_LINES = 120
_NOT_THE_HOSTS = re.compile(r"/tmp/medic-|/dev/|/proc/self|/proc/\d+/(?:fd|net)|/usr/lib/python")
_SECRETS = [
    (r"(eyJ[\w-]+\.[\w-]+\.)[\w-]+", r"\1c2lnbmF0dXJl"),  # A token's signature.
    (r"(#\[[^\]\n]*\])[0-9a-f]{16,}", r"\1SECRET"),  # A claim's or a session's key.
    (r"(CONDOR_(?:INHERIT|PRIVATE_\w+)=)[^\0]*", r"\1SECRET"),  # Session keys, in a daemon's environment.
    (r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY-----\n).*?(-----END)", r"\1SECRET\n\2"),
]


def without_secrets(text):
    for pattern, replacement in _SECRETS:
        text = re.sub(pattern, replacement, text)
    return text


class Watcher:
    def __init__(self):
        self.calls = {}
        self.seen, self.opened, self.listed = set(), set(), set()
        self._run = commands.run
        commands.run = self.run
        discovery.Tools = functools.partial(discovery.Tools, runner=self.run)
        for name in ("stat", "lstat", "readlink", "access"):
            self._note(os, name, self.seen)
        for name in ("listdir", "scandir"):
            self._note(os, name, self.listed)
        for module in (os, builtins):
            self._note(module, "open", self.opened)

    def _note(self, module, name, paths):
        function = getattr(module, name)

        def noting(path, *arguments, **options):
            if isinstance(path, str) and path.startswith("/") and not _NOT_THE_HOSTS.match(path):
                paths.add(os.path.normpath(path))
            return function(path, *arguments, **options)

        setattr(module, name, noting)

    def run(self, argv, seconds, env=None, account=None, stdin=""):
        call = Call(argv, env, stdin)
        status, stdout, stderr = self._run(argv, seconds, env, account, stdin)
        # The probe gets what a test will get, since it may hand some of that to the next tool.
        output = commands.Output(status, without_secrets(stdout), without_secrets(stderr))
        now = {path: without_secrets(read(path)) for path in call.files}
        answer = {
            "status": status,
            "stdout": call.numbered(output.stdout),
            "stderr": call.numbered(output.stderr),
            "writes": {call.numbered(path): call.numbered(now[path]) for path in now if now[path] != call.files[path]},
        }
        self.calls.setdefault(call.text, {name: value for name, value in answer.items() if value})
        return output

    def files(self):
        """What was touched, all that HTCondor's own folders hold, and of the processes only HTCondor's."""
        pids = {str(process.pid) for process in process_table() if process.name.startswith("condor_")}
        opened = {
            *self.opened,
            "/etc/hosts",
            *glob.glob("/var/log/condor*/*Log"),
            *glob.glob("/etc/condor*/config.d/*"),
        }
        opened |= {f"/proc/{pid}/{name}" for pid in pids for name in ("stat", "status", "cmdline", "environ")}
        self.seen |= {f"/proc/{pid}/{name}" for pid in pids for name in ("exe", "cwd")}
        # Where /proc lacks the first process, the probes take it to hide those of other users.
        opened.add("/proc/1/stat")
        paths = {*self.seen, *opened, *self.listed, *glob.glob("/var/spool/condor/*/*/*/**", recursive=True)}
        for folder in [folder for folder in self.listed if "condor" in folder and os.path.isdir(folder)]:
            paths.update(f"{folder}/{name}" for name in os.listdir(folder))
        files = {}
        for path in sorted(paths):
            process = re.match(r"/proc/(\d+)", path)
            if not process or process[1] in pids or path == "/proc/1/stat":
                with contextlib.suppress(OSError):
                    _add(files, path, path in opened)
        files["/proc/self/ns/pid"] = {"link": os.readlink("/proc/self/ns/pid")}
        return dict(sorted(files.items()))


def _add(files, path, with_text):
    """The entries for a path, the folders above it, and wherever its links lead."""
    if path == "/":
        return
    folder, name = os.path.split(os.path.normpath(path))
    _add(files, folder, False)
    path = os.path.join(os.path.realpath(folder), name)
    status = os.lstat(path)
    if stat.S_ISLNK(status.st_mode):
        files[path] = {"link": os.readlink(path)}
        _add(files, os.path.realpath(path), with_text)
    elif stat.S_ISDIR(status.st_mode) or stat.S_ISREG(status.st_mode):
        listing = f"{stat.filemode(status.st_mode)} {status.st_uid} {status.st_gid} {int(status.st_mtime)}"
        entry = files.setdefault(path, {"is": listing})
        if with_text and stat.S_ISREG(status.st_mode):
            entry["text"] = _text_of(path)


def _text_of(path):
    if "/passwords.d/" in path or path.endswith("pool_password"):
        return "SECRET"
    text = without_secrets(read(path))
    if text.startswith("\x7fELF"):
        return "\x7fELF"
    lines = text.splitlines(keepends=True)
    if re.fullmatch(r"/proc/\d+/status", path):
        lines = [line for line in lines if line.startswith(("Uid", "Sig"))]
    if path.startswith("/etc/") and "/config.d/" not in path:
        lines = ["#\n" if line.startswith("#") else line for line in lines]  # The package's commentary.
    if path.startswith("/var/lib/dpkg/"):
        lines = [line for line in lines if "_dh_action=" in line]
    if path.startswith("/var/log/") and len(lines) > _LOG_LINES:
        # The start has the banner, which probes look for.
        lines = lines[: _LOG_LINES // 2] + lines[-_LOG_LINES // 2 :]
    return "".join(lines)


def prepare_fix(name, arguments):
    """Only the fix's function runs, which changes nothing. A refusal is as much worth recording."""
    node = discovery.Node([], Deadline(SECONDS), SCRATCH)
    config = arguments.get("router", DEFAULT_CONFIG)
    instance = next(instance for instance in node.instances if instance.config_path == config)
    try:
        load(name).prepare(Repair(instance, Options("test", check_mode=True), Deadline(SECONDS), SCRATCH), arguments)
    except Exception as error:
        print(f"{name}: {error!r}", file=sys.stderr)


def main(fixes):
    os.makedirs(SCRATCH, exist_ok=True)
    watcher, subsets = Watcher(), SUBSETS + SUBSETS_ON_REQUEST
    documents = observe_host([], subsets, {}, SECONDS, SCRATCH)["instances"]
    if socket.gethostname().startswith("cm"):
        documents = [*documents, {"name": "pool", **observe_pool("", [], {}, subsets, SECONDS, SCRATCH)}]
    for name, arguments in fixes:
        prepare_fix(name, arguments)
    files = watcher.files()
    users = [user for user in pwd.getpwall() if user.pw_name in ("root", "condor") or user.pw_uid >= 1000]
    recording = {
        "hostname": socket.gethostname(),
        "time": int(time.time()) + 1,
        "sections": {document["name"]: " ".join(document["sections"]) for document in documents},
        "users": {user.pw_name: f"{user.pw_uid} {user.pw_gid} {user.pw_dir}" for user in users},
        "groups": {grp.getgrgid(user.pw_gid).gr_name: user.pw_gid for user in users},
        "calls": dict(sorted(watcher.calls.items())),
        "files": files,
    }
    json.dump(recording, sys.stdout)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
