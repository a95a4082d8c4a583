"""Making a change on the hosts of a pool. Nothing is undone: the pool ends with its trial."""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress

from lab import LabError, wait_until
from lab.plan import NETWORK, full_name

from .change import Change
from .pool import CE, HOSTS, LOCAL_FILE, LOCAL_SETTINGS, PLAN, ChaosPool, host_of

_UNUSED_ADDRESS = f"{NETWORK}.250"
_STRANGER = "carol"
_FILE = {
    "removed": "rm -rf --one-file-system {path}",
    # A program that runs cannot be written to, only replaced.
    "emptied": """if [ -d {path} ]; then find {path} -xdev -mindepth 1 -delete
        else true >{path} || {{ cp -p --attributes-only {path} /tmp/empty && mv /tmp/empty {path}; }}; fi""",
    "reowned": f"chown {_STRANGER}: {{path}}",
    "unreadable": "chmod 0 {path}",
}
_SIGNALS = {"stopped": "TERM", "frozen": "STOP"}
_FILTER = "table inet site {{ chain input {{ type filter hook input priority 0; {rule}; }}; }}"


def inject(pool: ChaosPool, changes: Sequence[Change]) -> None:
    """Return when the daemons have had their chance to notice."""
    _make(pool, [change for change in changes if change.kind != "daemon"])
    restarted = {instance for change in changes if change.restart for instance in change.instances}
    reconfigured = {instance for change in changes if change.kind == "knob" for instance in change.instances}
    for instance in sorted(reconfigured - restarted):
        _reconfigure(pool, instance)
    if restarted:
        _restart(pool, sorted(restarted))
    # Last, since a restart would undo them.
    _make(pool, [change for change in changes if change.kind == "daemon"])


def _make(pool: ChaosPool, changes: list[Change]) -> None:
    for change in changes:
        for instance in change.instances:
            _KINDS[change.kind](pool, change, instance)


def _knob(pool: ChaosPool, change: Change, instance: str) -> None:
    path = f"{pool[instance].config_dir}/{LOCAL_FILE}.conf"
    lines = [line for line in pool[instance].read(path).splitlines() if line.partition(" ")[0] != change.thing]
    lines.insert(len(LOCAL_SETTINGS.splitlines()) // 2, f"{change.thing} = {change.how}")
    pool[instance].write(path, "\n".join(lines) + "\n")


def _file(pool: ChaosPool, change: Change, instance: str) -> None:
    path = shlex.quote(change.thing)
    # Anything but the host's own layer could be this machine's.
    pool[instance].run(f'test "$(findmnt -no TARGET -T "$(realpath -e {path})")" = /')
    pool[instance].run(_FILE[change.how].format(path=path))


def _daemon(pool: ChaosPool, change: Change, instance: str) -> None:
    host, process = pool[instance], pool.master(instance)
    if process and change.thing != "master":
        process = host.run(f"pgrep -P {process} -f '^[^ ]*condor_{change.thing}( |$)'").text
    if not process:
        raise LabError(f"no master runs on {instance}")
    if change.how == "off":
        host.run(f"condor_off -daemon {change.thing}")
    else:
        host.run(f"kill -{_SIGNALS[change.how]} {process}")
    if change.how != "frozen":
        host.run(f"timeout 10 tail -s 0.1 --pid={process} -f /dev/null", check=False)


def _network(pool: ChaosPool, change: Change, instance: str) -> None:
    """In one direction, the other host's own connections still work, as behind a firewall that keeps state."""
    sender = f"ip saddr {PLAN.address(instance)}"
    if change.how == "cut":
        pool[instance].run("nft -f -", stdin=_FILTER.format(rule=f"ip saddr {PLAN.address(change.thing)} drop"))
        rule = f"{sender} drop"
    else:
        # Connections that are open already are cut too. Only answers to the receiver's own come from HTCondor's ports.
        rule = f"{sender} th sport != {{ 9618, 9619 }} {'drop' if change.how == 'dropped' else 'reject'}"
    pool[change.thing].run("nft -f -", stdin=_FILTER.format(rule=rule))


def _name(pool: ChaosPool, change: Change, instance: str) -> None:
    another = next(host for host in reversed(HOSTS) if host not in (instance, change.thing))
    address = {"elsewhere": _UNUSED_ADDRESS, "loopback": "127.0.1.1", "swapped": PLAN.address(another)}.get(change.how)
    lines = [line for line in pool[instance].read("/etc/hosts").splitlines() if change.thing not in line.split()]
    lines += [f"{address} {full_name(change.thing)} {change.thing}"] if address else []
    pool[instance].write("/etc/hosts", "\n".join(lines) + "\n")


def _account(pool: ChaosPool, change: Change, instance: str) -> None:
    pool[instance].run(f"userdel --force {shlex.quote(change.thing)}")


def _script(pool: ChaosPool, change: Change, instance: str) -> None:
    pool[instance].run(change.how)


def _reconfigure(pool: ChaosPool, instance: str) -> None:
    """By signal, as systemd does: condor_reconfig itself may be unable to read the new setting."""
    logs = pool.path(host_of(instance), "/var/log/condor-ce" if instance == CE else "/var/log/condor")

    def all_have_heard() -> bool:
        texts = [log.read_bytes() for log in logs.glob("*Log")]
        return all(b"Got SIGHUP" in text for text in texts if re.search(rb"CONDOR_(?!STARTER)\w+\) STARTING UP", text))

    pool[instance].run(f"kill -HUP {pool.master(instance)}", check=False)
    with suppress(TimeoutError, OSError):
        wait_until(all_have_heard, 3, interval=0.1)


def _restart(pool: ChaosPool, instances: list[str]) -> None:
    for instance in instances:
        pool[instance].stop_condor()
        with suppress(LabError):
            pool[instance].start_condor()
    with suppress(LabError, TimeoutError):
        pool.wait_until_ready(pool.start_seconds)


_KINDS = {
    "knob": _knob,
    "file": _file,
    "daemon": _daemon,
    "network": _network,
    "name": _name,
    "account": _account,
    "script": _script,
}
