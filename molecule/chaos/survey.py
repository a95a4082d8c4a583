"""Asking a working pool what can be changed. The answer is kept in catalogue.json, so that a seed keeps its meaning."""

import json
import re
import shlex
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from lab import LabError, Place, ce, place

from .draw import CATALOGUE, Surveyed
from .pool import ACCESS_POINT, CE, HOSTS, MANAGER, NODES, ChaosPool, healthy_pool, host_of, installed_pool
from .workload import DONE, FOLDER, JOBS, Workload

# The nodes are alike.
_INSTANCES = (MANAGER, ACCESS_POINT, CE, NODES[0])
# Each daemon, shadow and starter has a socket behind the shared port, and counts how often it has read each knob.
_USED_KNOBS = r"""
port=$(condor_config_val SHARED_PORT_PORT)
for socket in $(grep -o '@.*/[^/]*$' /proc/net/unix | sed 's|.*/||' | sort -u); do
  timeout 10 condor_config_val -address "<{address}:$port?sock=$socket>" -dump -used -expanded || true
done
"""
_SETTING = re.compile(r"(?m)^([A-Za-z_][\w.]*) (?:= ?|@=)(.*)$")
# DAGMan takes no commands, but logs what it read.
_DAGMAN_SETTING = re.compile(r"(?m) (DAGMAN_\w+) setting: (.*)$")
_OPENED = re.compile(r'(?m)^\d+<condor_\w*> +(?:openat\(\w+, |(?:execve|chdir|mkdir)\()"(/[^"]*)"')
_NEEDED_TO_LOG_IN = "ldd /usr/sbin/sshd /usr/lib/openssh/sshd-* /bin/bash /usr/bin/python3 | grep -o '/[^ :]*'"
_ACCOUNTS = "ps -eo user= | sort -u; awk -F: '$3 >= 1000 {print $1}' /etc/passwd"


def survey() -> None:
    with place(HOSTS, "chaos") as held:
        CATALOGUE.write_text(json.dumps(_ask(held), indent=1, sort_keys=True) + "\n")


def _ask(held: Place) -> dict[str, Surveyed]:
    with TemporaryDirectory() as folder:
        traces = {instance: Path(folder, instance.replace("/", "-")) for instance in _INSTANCES}
        with installed_pool(held) as pool:
            tracers = [_start_traced(pool, instance, trace) for instance, trace in traces.items()]
            pool[NODES[1]].start_condor()
            knobs = _knobs_under_work(pool)
        for tracer in tracers:
            tracer.wait()
        opened = {instance: set(_OPENED.findall(trace.read_text())) for instance, trace in traces.items()}
    # A change comes before the workload, so only what exists then can be changed.
    with healthy_pool(held) as pool:
        return {name: _describe(pool, name, knobs[name], opened[name]) for name in _INSTANCES}


def _start_traced(pool: ChaosPool, instance: str, trace: Path) -> "subprocess.Popen[bytes]":
    strace = ["strace", "-fzYqq", "--seccomp-bpf", "-e", "openat,execve,chdir,mkdir", "-o", str(trace)]
    master = [f"CONDOR_CONFIG={ce.CONFIG}"] * (instance == CE) + ["condor_master"]
    return subprocess.Popen([*strace, *pool.lab[host_of(instance)].command(master)], stdin=subprocess.DEVNULL)


def _knobs_under_work(pool: ChaosPool) -> dict[str, dict[str, str]]:
    pool.wait_until_ready(120)
    workload = Workload(pool)
    workload.submit(JOBS)
    if set((outcomes := workload.watch(60, 0)).values()) != {DONE}:
        raise LabError(f"the workload failed on a healthy pool: {outcomes}")
    access_point = pool[ACCESS_POINT]
    access_point.wait_for_jobs(access_point.submit(f'requirements = regexp("^{NODES[0]}", Machine)'))
    knobs = {}
    for instance in _INSTANCES:
        host = pool[instance]
        knobs[instance] = dict(_SETTING.findall(host.run(_USED_KNOBS.format(address=host.address), timeout=300).stdout))
    knobs[ACCESS_POINT].update(_DAGMAN_SETTING.findall(access_point.read(f"{FOLDER}/work.dag.dagman.out")))
    return knobs


def _describe(pool: ChaosPool, instance: str, knobs: dict[str, str], opened: set[str]) -> Surveyed:
    host = pool[instance]

    def existing(paths: set[str]) -> set[str]:
        return set(host.run(f"realpath -qe {shlex.join(paths)}", check=False).lines)

    named = {value for value in knobs.values() if value.startswith("/")}
    # A daemon's own entries in /proc would resolve to those of realpath.
    files = existing({path for path in opened | named if not path.startswith(("/proc", "/sys", "/dev", "/home"))})
    return {
        "knobs": knobs,
        "files": sorted(files - existing(set(host.run(_NEEDED_TO_LOG_IN).lines))),
        "daemons": sorted(_daemons(pool, instance)),
        "accounts": sorted(set(host.run(_ACCOUNTS).lines) - {"root"}),
    }


def _daemons(pool: ChaosPool, instance: str) -> set[str]:
    master = pool.master(instance)
    commands = pool[instance].run(f"ps -o args= -p {master} --ppid {master}").lines
    return {Path(command.split()[0]).name.removeprefix("condor_") for command in commands}
