"""A recorded host, on which the product's own code runs as if it were root there."""

import contextlib
import errno
import functools
import grp
import json
import os
import pwd
import re
import socket
import textwrap
import time
from unittest import mock

from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import judge
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.condor import daemons, discovery, tools
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.loading import load
from ansible_collections.medic.htcondor.plugins.module_utils.model import snapshot
from ansible_collections.medic.htcondor.plugins.module_utils.model.fix_index import FIXES
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.model.typed import FLEET, HOST, INSTANCE, POOL
from ansible_collections.medic.htcondor.plugins.module_utils.probes import host as host_probes
from ansible_collections.medic.htcondor.plugins.module_utils.probes import pool as pool_probes
from ansible_collections.medic.htcondor.plugins.module_utils.probes.instance_index import INSTANCE_PROBES
from ansible_collections.medic.htcondor.plugins.module_utils.probes.pool_index import POOL_PROBES
from ansible_collections.medic.htcondor.plugins.module_utils.probes.pool_survey import Survey
from ansible_collections.medic.htcondor.plugins.module_utils.repair import configuring
from ansible_collections.medic.htcondor.plugins.module_utils.repair.change import Options, Repair
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import Dropin
from ansible_collections.medic.htcondor.plugins.module_utils.system import accounts, commands
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline

from . import recordings
from .calls import DEFAULT_CONFIG, SCRATCH, Call
from .files import Files, for_the_product

TEST_CONFIG = "/etc/condor/config.d/90-test.conf"
_SECONDS = 600
_ASKS_A_DAEMON = re.compile(r"condor_config_val -address \S+ -verbose -summary")


class NotRecorded(AssertionError):
    pass


class FakeHost:
    """`now` is its clock, which only a sleep moves. `asked` has the calls so far."""

    def __init__(self, name, root, monkeypatch):
        self.name = name
        self._recording = recordings.load(name)
        self.hostname, self.now = self._recording["hostname"], float(self._recording["time"])
        self.files = Files(root, self._recording["files"])
        self.asked, self.unanswered = [], []
        self.closed_ports = set()
        self.options = {}  # Of a repair.
        self._answers, self._in_files, self._loaded = [], [], []
        self._users = [_user(user, *fields.split()) for user, fields in self._recording["users"].items()]
        self.mkdir(SCRATCH)
        self.write("/proc/self/mounts", "/dev/root / ext4 rw 0 0\n")
        self.write("/proc/self/mountinfo", "32 2 254:0 / / rw,relatime - ext4 /dev/vda rw\n")
        self._install(monkeypatch)

    # Running the product. Each of these looks at the host anew, and so sees what the test has changed.

    def instance(self):
        """A LiveInstance, for a probe: the host's CE if it has one. The others are its `siblings`."""
        return discovery.Node([], Deadline(_SECONDS), SCRATCH).instances[-1]

    def survey(self, **hints):
        """For a pool's probe."""
        instance = self.instance()
        return Survey(instance, instance.config().items("COLLECTOR_HOST"), hints)

    def snapshot(self, *sections):
        """The host's document with these sections, so that no test depends on a probe which it does not name."""
        chosen = [probe for probe in INSTANCE_PROBES if probe.section in ("config", *sections)]
        with mock.patch.object(host_probes, "INSTANCE_PROBES", chosen):
            document = host_probes.observe_host([], {probe.subset for probe in chosen}, {}, _SECONDS, SCRATCH)
        return json.loads(snapshot.to_text(document))

    def pool_snapshot(self, *sections):
        chosen = [probe for probe in POOL_PROBES if probe.section in sections]
        with mock.patch.object(pool_probes, "POOL_PROBES", chosen):
            document = pool_probes.observe_pool("", [], {}, {probe.subset for probe in chosen}, _SECONDS, SCRATCH)
        return json.loads(snapshot.to_text(document))

    def findings(self, check_id, **thresholds):
        """Run the probes that this check reads, and then the check. It fails the test where it cannot tell."""
        check = catalogue.all_checks()[check_id]
        sections = {name for rule in check.rules for name in rule.needs + rule.uses}
        hosts = [Host(self.hostname.partition(".")[0], self.snapshot(*sections))]
        # The probes of a pool are recorded on its central manager.
        on_manager = "pool" in self._recording["sections"]
        if not on_manager and all(rule.per == POOL for rule in check.rules):
            raise NotRecorded(f'{check_id} judges a pool, which the recording {self.name} lacks: use fake_host("cm")')
        pools = {pool.name: self.pool_snapshot(*sections) for pool in Fleet(hosts).pools if on_manager}
        kinds = (INSTANCE, HOST, FLEET, POOL) if on_manager else (INSTANCE, HOST, FLEET)
        judged = judge(Fleet(hosts, pools), [check], Policy(thresholds), kinds)
        assert not judged.unknown, "\n".join(self.unanswered or self._explain(judged.unknown, sections))
        return judged.findings

    def _explain(self, unknowns, sections):
        for unknown in unknowns:
            yield f"{unknown['check']} could not tell: {unknown['reason'].replace(self.files.root, '')}"
            if os.strerror(errno.ENOENT) in unknown["reason"]:
                yield "If the recording lacks the file, give it in the test, with host.write(path, text)."
        for name in sorted(sections - {probe.section for probe in (*INSTANCE_PROBES, *POOL_PROBES)}):
            yield f"The index has no probe of the section {name}. If you have written one, run `make generate`."

    def repair(self):
        return Repair(self.instance(), Options("test", **self.options), Deadline(_SECONDS), SCRATCH)

    def prepare(self, fix, **arguments):
        """The Change that the fix of this name returns."""
        assert fix in FIXES, f"The index has no fix {fix}. If you have written it, run `make generate`."
        return load(fix).prepare(self.repair(), arguments)

    def plan(self, fix, **arguments):
        """What the fix would change, in the words of a plan. Empty where it has nothing to do."""
        change, path = self.prepare(fix, **arguments), self.repair().dropin_path
        edits = configuring.edits_for(fix, change, Dropin.read(path))
        return [
            *(operation.description for operation in change.operations),
            *(edit.describe(path) for edit in edits if edit.before != edit.after),
            *(operation.description for operation in change.after_reconfig),
        ]

    def apply(self, fix, **arguments):
        """Perform the fix's operations and write its entries. No tool reads the drop-in, and nothing is verified."""
        change, path = self.prepare(fix, **arguments), self.repair().dropin_path
        for operation in [*change.operations, *change.after_reconfig]:
            operation.perform()
        dropin = Dropin.read(path)
        if change.entries or change.removals:
            self.write(path, configuring.edited(dropin, configuring.edits_for(fix, change, dropin)).text)
        return change

    # Changing the host.

    def configure(self, text, reconfig=True):
        """Add `KNOB = value` lines to a file in config.d. The values of other knobs are not expanded again."""
        self._in_files += textwrap.dedent(text).strip().splitlines()
        self.write(TEST_CONFIG, "".join(f"{line}\n" for line in self._in_files))
        if reconfig:
            self._loaded = list(self._in_files)

    def answer(self, words, stdout="", stderr="", status=0):
        """Answer each call that has all these words, in this order. The latest answer wins. Ads go out as JSON."""
        text = stdout if isinstance(stdout, str) else json.dumps(stdout)
        pattern = re.compile(".*".join(map(re.escape, words.split())), re.DOTALL)
        self._answers.insert(0, (pattern, {"status": status, "stdout": text, "stderr": stderr}))

    def crash(self, daemon):
        """The daemon's process is gone, and the master knows."""
        said = daemons.master_status(self.instance())
        self.remove(f"/proc/{said[f'{daemon}_PID']}")
        now = {**said, daemon: "Dead", f"{daemon}_PID": "0", f"{daemon}_Addr": ""}
        self.answer("condor_who -quick", "".join(f'{name} = "{value}"\n' for name, value in now.items()))

    def pid(self, daemon):
        return daemons.daemons(self.instance())[daemon].process.pid

    def read(self, path):
        return self.files.real(path).read_text()

    def write(self, path, text, owner="root", mode=0o644):
        self._make_parent(path)
        self.files.real(path).write_text(text)
        self._stamp(path, owner, mode)

    def mkdir(self, path, owner="root", mode=0o755):
        self._make_parent(path)
        self.files.real(path).mkdir(exist_ok=True)
        self._stamp(path, owner, mode)

    def remove(self, path):
        self.files.remove(path)

    def chown(self, path, owner):
        user = self.user(owner)
        self.files.chown(path, user.pw_uid, user.pw_gid)

    def chmod(self, path, mode):
        self.files.chmod(path, mode)

    def remove_user(self, name):
        self._users.remove(self.user(name))
        reset_caches()

    def user(self, name_or_uid):
        for user in self._users:
            if name_or_uid in (user.pw_name, user.pw_uid):
                return user
        raise KeyError(name_or_uid)

    def _make_parent(self, path):
        if not self.files.real(os.path.dirname(path)).exists():
            self.mkdir(os.path.dirname(path))

    def _stamp(self, path, owner, mode):
        self.chown(path, owner)
        self.chmod(path, mode)
        os.utime(self.files.real(path), (self.now, self.now))

    # Standing in for the tools, the accounts and the network.

    def _install(self, monkeypatch):
        self.files.install(monkeypatch)
        monkeypatch.setattr(commands, "run", self._run)
        monkeypatch.setattr(discovery, "Tools", functools.partial(_AllInstalled, runner=self._run))
        replace = functools.partial(for_the_product, monkeypatch)
        replace(time, "time", lambda: self.now)
        replace(time, "monotonic", lambda: self.now)
        replace(time, "sleep", self._sleep)
        replace(os, "geteuid", lambda: 0)
        replace(os, "getegid", lambda: 0)
        replace(os, "getgrouplist", lambda user, gid: [gid])
        replace(pwd, "getpwnam", self.user)
        replace(pwd, "getpwuid", self.user)
        groups = self._recording["groups"].items()
        replace(grp, "getgrgid", {gid: grp.struct_group((name, "x", gid, [])) for name, gid in groups}.__getitem__)
        replace(socket, "gethostname", lambda: self.hostname)
        replace(socket, "getaddrinfo", self._resolve)
        replace(socket, "create_connection", self._connect)
        reset_caches()

    def _sleep(self, seconds):
        self.now += seconds

    def _run(self, argv, seconds, env=None, account=None, stdin=""):
        call = Call(argv, env, stdin)
        self.asked.append(call.text)
        given = next((answer for pattern, answer in self._answers if pattern.search(call.text)), None)
        answer = given or self._recorded(call)
        for path, text in answer.get("writes", {}).items():
            self.files.real(call.named(path)).write_text(call.named(text))
        stdout, stderr = (call.named(answer.get(stream, "")) for stream in ("stdout", "stderr"))
        return commands.Output(answer.get("status", 0), stdout, stderr)

    def _recorded(self, call):
        answer = self._recording["calls"].get(call.text)
        if answer is None:
            self.unanswered.append(
                f"The recording {self.name} has no answer to:\n    {call.text}\n"
                f'Give one in the test, with host.answer("{call.words[0]} ...", stdout), or record the host again: '
                "`make generate record`, with ARGS for a host of your own (docs/testing.md)."
            )
            raise NotRecorded(self.unanswered[-1])
        if call.text == "condor_config_val -config" and self._in_files:
            return {**answer, "stdout": f"{answer['stdout'].rstrip()}\n\t{TEST_CONFIG}\n"}
        if call.config == DEFAULT_CONFIG and recordings.DUMP.fullmatch(call.text):
            return {**answer, "stdout": _with_settings(answer["stdout"], self._in_files, is_dump=True)}
        if call.config == DEFAULT_CONFIG and _ASKS_A_DAEMON.search(call.text):
            return {**answer, "stdout": _with_settings(answer.get("stdout", ""), self._loaded, is_dump=False)}
        return answer

    def _resolve(self, name, *_):
        for address, *names in filter(None, map(str.split, self.read("/etc/hosts").splitlines())):
            if name in (address, *names) and ":" not in address:
                return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, 0))]
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    def _connect(self, address, seconds):
        if address[1] in self.closed_ports:
            raise ConnectionRefusedError(111, "Connection refused")
        return _Connection(self._resolve(self.hostname)[0][4])


def reset_caches():
    accounts.account_named.cache_clear()
    accounts.account_numbered.cache_clear()


class _AllInstalled(tools.Tools):
    """So that a tool which no probe has called yet is reported as not recorded, and not as missing."""

    def find(self, tool):
        return f"/usr/bin/{tool}"


class _Connection(contextlib.AbstractContextManager):
    def __init__(self, own_address):
        self.getsockname = lambda: own_address

    def close(self, *error):
        pass

    __exit__ = close


def _user(name, uid, gid, home):
    return pwd.struct_passwd((name, "x", int(uid), int(gid), "", home, "/bin/sh"))


def _with_settings(printed, lines, is_dump):
    """A dump has the expanded value first, and a daemon's summary the raw one."""
    if not lines:
        return printed
    entries = {name.upper(): entry for name, entry in recordings.entries_of(printed).items()}

    def first_value(name):
        return entries.get(name.upper(), "").partition("\n")[0].partition("=")[2].strip()

    def raw_value(name):
        in_note = re.search(r"(?m)^ # raw: ?(.*)", entries.get(name.upper(), ""))
        return in_note[1] if in_note else first_value(name)

    for number, line in enumerate(lines, 1):
        name, _, value = map(str.strip, line.partition("="))
        raw = value.replace(f"$({name})", raw_value(name))
        expanded = re.sub(r"\$\((\w+)\)", lambda macro: first_value(macro[1]), value)
        first, note = (expanded, f"raw: {raw}") if is_dump else (raw, f"expanded: {expanded}")
        if is_dump and " # at: <Default>" in entries.get(name.upper(), ""):
            note += f"\n # default: {raw_value(name)}"
        entries[name.upper()] = f"{name} = {first}\n # at: {TEST_CONFIG}, line {number}\n # {note}\n"
    return "".join(entries.values())
