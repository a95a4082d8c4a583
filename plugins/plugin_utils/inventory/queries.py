"""Asking every collector for the ads that name machines."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from ...module_utils.condor.classads import Ad, parse_json, projection
from ...module_utils.condor.config import split_list
from ...module_utils.system import commands
from ...module_utils.system.commands import Output
from ...module_utils.system.errors import CannotTell
from ..run.errors import UsageError
from . import ssh
from .machines import ATTRIBUTES, ROLES

Runner = Callable[[list[str]], Output]

_TYPES = " || ".join(f'MyType == "{name}"' for name in ROLES)
# A collector hides its absent ads from a query that does not mention them.
_WANTED = f'({_TYPES}) && SlotType =!= "Dynamic" && (Absent =?= true || Absent =!= true)'


class Request(NamedTuple):
    collectors: list[str]
    condor_config: str | None
    constraint: str
    own_machines: list[str]
    attributes: list[str]
    timeout: int
    ssh_host: list[str]
    ssh_port: int
    ssh_user: str | None
    ssh_private_key_file: str | None
    ssh_known_hosts: str | None

    @classmethod
    def of(cls, options: Mapping[str, Any], source: Path) -> "Request":
        values = dict(options)
        for name in ("collectors", "own_machines", "attributes", "ssh_host"):
            values[name] = [word for item in values[name] or [] for word in split_list(str(item))]
        for name in ("ssh_private_key_file", "ssh_known_hosts"):
            values[name] = values[name] and str(source.parent / os.path.expanduser(values[name]))
        for word in (word for word in values["attributes"] if not re.fullmatch(r"\w+", word)):
            raise UsageError(f"attributes: '{word}' is not the name of an attribute.")
        if (values["timeout"] or 0) < 1:
            raise UsageError("timeout must be at least 1 second.")
        return cls(**{**values, "constraint": values["constraint"] or "true"})

    def digest(self) -> str:
        """Differs where the answer may: an edited source must not be served from the cache."""
        asked = self.collectors, self.condor_config, self.constraint, self.own_machines, self.attributes, self.ssh_host
        return hashlib.sha256(repr(asked).encode()).hexdigest()[:12]


class Answer(NamedTuple):
    ads: list[Ad]
    failures: list[str]


def ask_pool(request: Request) -> Answer:
    if not request.ssh_host:
        return _ask_collectors(request, lambda argv: _run_here(argv, request.timeout))
    login = ssh.Login(request.ssh_port, request.ssh_user, request.ssh_private_key_file, request.ssh_known_hosts)
    failures = []
    for host in request.ssh_host:
        try:
            with ssh.session(host, login, request.timeout) as run:
                return _ask_collectors(request, run)
        except CannotTell as error:
            failures.append(f"{host}: {error}")
    raise CannotTell("; ".join(failures))


def _run_here(argv: list[str], seconds: int) -> Output:
    if not shutil.which("condor_status"):
        raise CannotTell("condor_status is not installed here. Set ssh_host to run it on a central manager")
    return commands.run(argv, seconds, env=os.environ)


def _ask_collectors(request: Request, run: Runner) -> Answer:
    """Each by itself: condor_status would pick one at random, which may be the one that has lost a machine."""
    env = ["env", *([f"CONDOR_CONFIG={request.condor_config}"] if request.condor_config else [])]
    collectors = request.collectors
    if not collectors:
        output = run([*env, "condor_config_val", "COLLECTOR_HOST"])
        collectors = [] if output.status else split_list(output.stdout)
        if not collectors:
            raise CannotTell(f"no collector is configured, so set collectors: {output.complaint()}")
    query = projection([*ATTRIBUTES, *request.attributes], f"{_WANTED} && ({request.constraint})")

    def ask(collector: str) -> Answer:
        try:
            return Answer(parse_json(run([*env, "condor_status", "-pool", collector, "-any", *query]), "the query"), [])
        except CannotTell as error:
            return Answer([], [f"collector {collector} could not be asked: {error}"])

    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(ask, collectors))
    failures = [failure for answer in answers for failure in answer.failures]
    if len(failures) == len(collectors):
        raise CannotTell("; ".join(failures))
    return Answer([ad for answer in answers for ad in answer.ads], failures)
