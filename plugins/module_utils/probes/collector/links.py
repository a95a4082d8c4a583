"""The `collectors` section: whether this instance's daemons can get their updates to each collector."""

import os
import re
import socket
import time
from typing import Callable, Container, Dict, List, NamedTuple, Tuple

from ...condor.addresses import DEFAULT_PORT, Endpoint, parse_endpoint
from ...condor.config import Config
from ...condor.daemon_names import STOPPED
from ...condor.daemons import daemons, running_configs
from ...condor.instance import LiveInstance
from ...condor.tools import SILENCE_SECONDS
from ...model.sections.collector import UNUSED_PROTOCOL, CollectorLinks, Link
from ...system.commands import TimedOut
from ...system.deadlines import Background, Deadline, within
from ...system.errors import CannotTell, reason_for
from ..declaring import probe
from .senders import describe_sender

NAME_SECONDS = 12.0
CONNECT_SECONDS = 5.0
# A master starts a daemon that ended again after 10 s, and holds the shared port open meanwhile.
RESPAWN_SECONDS = 12.0
# A master that restarts closes the port for a moment. Every node waits this long for a collector that is really down.
REOPEN_SECONDS = 3.0
_HOSTS_FILE = "/etc/hosts"
_PROTOCOL_KNOBS = {socket.AF_INET: "ENABLE_IPV4", socket.AF_INET6: "ENABLE_IPV6"}
_LEVELS = {
    "MASTER": "ADVERTISE_MASTER",
    "STARTD": "ADVERTISE_STARTD",
    "SCHEDD": "ADVERTISE_SCHEDD",
    "NEGOTIATOR": "NEGOTIATOR",
}


class Session(NamedTuple):
    method: str
    process: str


class LinkFailure(Exception):
    """`kind` is name, refused, timeout, authentication or authorization. It counts once it has lasted `grace`."""

    def __init__(self, kind: str, message: str, grace: float = 0.0) -> None:
        super().__init__(message)
        self.kind, self.grace = kind, grace


class HungUp(LinkFailure):
    def __init__(self, said: str) -> None:
        super().__init__("refused", f"the port is open, but no collector answers behind it: {said}", RESPAWN_SECONDS)


class RefusedByClient(LinkFailure):
    def __init__(self, said: str) -> None:
        super().__init__("authorization", said)


@probe(subset="collectors")
def collect(instance: LiveInstance) -> CollectorLinks:
    # A frozen daemon is slow to give its settings, so the collectors that the files name are tried meanwhile.
    in_files = [instance.config(name) for name in instance.daemon_list() if name in _LEVELS]
    tries = _try_all(instance, in_files, {})
    running = [config for config in running_configs(instance) if config.daemon in _LEVELS]
    tries.update(_try_all(instance, running, tries))
    links = [work.result(Deadline(instance.deadline.left() + 1), entry) for entry, work in tries.items()]
    return {"collectors": links, "senders": [describe_sender(instance, config) for config in running]}


def _try_all(instance: LiveInstance, configs: List[Config], tried: Container[str]) -> Dict[str, "Background[Link]"]:
    users: Dict[str, List[Config]] = {}
    for config in configs:
        for entry in config.items("COLLECTOR_HOST"):
            users.setdefault(entry, []).append(config)
    return {entry: Background(try_collector, instance, entry, users[entry]) for entry in users if entry not in tried}


def try_collector(instance: LiveInstance, entry: str, configs: List[Config]) -> Link:
    """Resolve, connect and authenticate, in that order."""
    link: Link = {"entry": entry, "addresses": [], "dns_seconds": 0.0, "failure": None, "method": "", "untried": ""}
    endpoint = parse_endpoint(entry, int(configs[0].number("COLLECTOR_PORT", DEFAULT_PORT)))
    if endpoint.port == 0 and _can_learn_the_port(instance.whole):
        return link
    try:
        if not configs[0].flag("NO_DNS", False):
            _resolve(endpoint, configs[0], link)
        session = _past_a_restart(instance.deadline, lambda: _reach(instance, endpoint, configs, link))
        link["method"], link["process"] = session.method, session.process
    except LinkFailure as failure:
        link["failure"] = {
            "kind": failure.kind,
            "message": str(failure),
            "hung_up": isinstance(failure, HungUp),
            "by_client": isinstance(failure, RefusedByClient),
        }
        link["hosts_file"] = _in_hosts_file(endpoint.host)
    except CannotTell as error:
        link["untried"] = reason_for(error)
    return link


def _can_learn_the_port(instance: LiveInstance) -> bool:
    """Port 0 leaves the choice to the kernel, and only a collector on this host can write down what it was."""
    return "COLLECTOR" in instance.daemon_list() or os.path.exists(instance.config().value("COLLECTOR_ADDRESS_FILE"))


def _in_hosts_file(name: str) -> str:
    try:
        with open(_HOSTS_FILE, encoding="utf-8", errors="replace") as file:
            for number, line in enumerate(file, 1):
                address, *names = line.partition("#")[0].lower().split() or [""]
                if name in names:
                    return f"{_HOSTS_FILE}:{number} gives it the address {address[:45]}."
    except OSError as error:
        return f"{reason_for(error)}."
    return f"{_HOSTS_FILE} has no line for it."


def _past_a_restart(deadline: Deadline, attempt: Callable[[], Session]) -> Session:
    began = time.monotonic()
    while True:
        try:
            return attempt()
        except LinkFailure as failure:
            if time.monotonic() - began >= failure.grace or deadline.left() < 2 * CONNECT_SECONDS:
                raise
        time.sleep(1)


def _reach(instance: LiveInstance, endpoint: Endpoint, configs: List[Config], link: Link) -> Session:
    target, is_own = ["-pool", link["entry"], "-type", "collector"], False
    if link["addresses"]:
        address, link["local_address"] = _connect(link["addresses"], endpoint.port)
        target = ["-address", _sinful(address, endpoint)]
        is_local = address.startswith("127.") or address == link["local_address"]
        is_own = is_local and _has_collector_at(instance.whole, endpoint.port)
    # Daemons of one master trust each other without the credentials that a tool would need.
    own = daemons(instance.whole)["COLLECTOR"].process if is_own else None
    if own:
        _try_client_policy(instance, target, configs)
        return Session("FAMILY", f"{configs[0].value('HOSTNAME').lower()}:{own.pid}")
    stopped = instance.options.get("stopped_collectors", [])
    is_stopped = any([endpoint.host, address, endpoint.port] in stopped for address in link["addresses"])
    if is_stopped and endpoint.socket_name in ("", "collector"):
        raise LinkFailure("timeout", f"the port is open, but the collector {STOPPED}")
    if not instance.privileged:
        raise CannotTell("only root has the daemons' credentials, to try them on the collectors")
    try:
        return _ping(instance, target, configs)
    except LinkFailure as failure:
        if is_own and failure.kind in ("authentication", "authorization") and not isinstance(failure, RefusedByClient):
            return Session("FAMILY", "")
        raise


def _try_client_policy(instance: LiveInstance, target: List[str], configs: List[Config]) -> None:
    """It binds this host's tools, also towards a collector of the same master."""
    if configs[0].value("ALLOW_CLIENT", "*") != "*" or configs[0].value("DENY_CLIENT"):
        try:
            _ping(instance, target, configs)
        except RefusedByClient:
            raise
        except (LinkFailure, CannotTell):
            # The daemons' own way to it does not depend on what else keeps a tool out.
            pass


def _resolve(endpoint: Endpoint, config: Config, link: Link) -> None:
    began = time.monotonic()
    try:
        found = within(NAME_SECONDS, "the name server", socket.getaddrinfo, endpoint.host, None, 0, socket.SOCK_STREAM)
    except (CannotTell, OSError, UnicodeError) as error:
        raise LinkFailure("name", getattr(error, "strerror", None) or str(error)) from None
    finally:
        link["dns_seconds"] = round(time.monotonic() - began, 3)
    unused = {family for family, knob in _PROTOCOL_KNOBS.items() if config.flag(knob, True) is False}
    addresses = {str(socket_address[0]) for family, _, _, _, socket_address in found if family not in unused}
    if not addresses:
        raise LinkFailure("name", UNUSED_PROTOCOL)
    link["addresses"] = sorted(addresses, key=lambda address: (":" in address, address))


def _connect(addresses: List[str], port: int) -> Tuple[str, str]:
    """The first address that takes a connection, and this host's end of it."""
    errors = []
    for address in addresses[:3]:
        try:
            with socket.create_connection((address, port), CONNECT_SECONDS) as connection:
                return address, connection.getsockname()[0]
        except OSError as error:
            errors.append(error)
    if isinstance(errors[0], (socket.timeout, TimeoutError)):
        raise LinkFailure("timeout", f"no answer from {addresses[0]} port {port} within {CONNECT_SECONDS:.0f} s")
    raise LinkFailure("refused", f"{addresses[0]} port {port}: {errors[0].strerror}", REOPEN_SECONDS)


def _has_collector_at(instance: LiveInstance, port: int) -> bool:
    found = daemons(instance)
    ports = (parse_endpoint(found[name].address).port for name in ("COLLECTOR", "MASTER"))
    return "COLLECTOR" in found and port in ports


def _sinful(address: str, endpoint: Endpoint) -> str:
    """Naming the address spares the tool a second, perhaps slow, look-up. The alias is what a certificate must show."""
    options = "&".join(filter(None, [f"alias={endpoint.host}" if endpoint.host != address else "", endpoint.options]))
    return f"<{f'[{address}]' if ':' in address else address}:{endpoint.port}{'?' if options else ''}{options}>"


def _ping(instance: LiveInstance, target: List[str], configs: List[Config]) -> Session:
    """Ask for each daemon's right to advertise, with that daemon's security settings."""
    levels: Dict[Tuple[Tuple[str, str], ...], List[str]] = {}
    for config in configs:
        prefixed = config.matching(rf"(?:TOOL|{'|'.join(map(re.escape, config.prefixes))})\.(?:SEC|AUTH_SSL)_\w+")
        names = {knob.name.rpartition(".")[2].upper() for knob in prefixed}
        security = tuple((f"TOOL.{name}", config.value(name)) for name in sorted(names))
        levels.setdefault(security, []).append(_LEVELS[config.daemon])
    session = Session("", "")
    for knobs, wanted in levels.items():
        try:
            output = instance.ask_briefly(
                "condor_ping", *target, "-verbose", *wanted, knobs=dict(knobs), seconds=SILENCE_SECONDS
            )
        except TimedOut:
            if instance.deadline.passed():
                raise
            silence = f"the port is open, but the collector was silent for {SILENCE_SECONDS:.0f} s"
            raise LinkFailure("timeout", silence) from None
        session = read_ping(output.status, output.stdout + output.stderr)
    return session


def read_ping(status: int, text: str) -> Session:
    """Every failure exits 1, so the text tells them apart."""
    errors = re.findall(r"(?m)^(?:\w+ failed!|[A-Z_]+:\d+:.*|ERROR.*)$", text)
    said = " ".join(dict.fromkeys(errors))[:400]
    if status == 0 and not errors and "Authorized:" in text:
        method = re.search(r"Authenticated using:\s+(\S+)", text)
        # The server makes up the session's id, from its own host name and pid.
        process = re.search(r"Session ID:\s+([\w.-]+:\d+):", text)
        return Session(method.group(1) if method else "", process.group(1).lower() if process else "")
    if "(I am acting as the client)" in text:
        raise RefusedByClient(said)
    if "DENIED" in text:
        raise LinkFailure("authorization", said)
    if re.search(r"AUTHENTICATE:|SECMAN:200[47]", text):
        raise LinkFailure("authentication", said)
    if "unknown host" in text:
        raise LinkFailure("name", said)
    if re.search(r"(?i)failed to (make )?connect|connection closed|failed to read|SECMAN:2011", text):
        raise HungUp(said)
    raise CannotTell(f"condor_ping gave an answer that is not understood (exit status {status}): {said or text[:200]}")
