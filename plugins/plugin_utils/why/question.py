"""`medic_job`, `medic_machine` and `medic_compare`, as people type them."""

import re
from collections.abc import Iterable

from ...module_utils.condor.identifiers import could_mean, is_host_name
from ...module_utils.model.sections.why import JobQuestion
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import listing
from ..run.errors import UsageError

PEERS = "peers"
_ID = r"(?P<cluster>[0-9]{1,9})(?:\.(?P<proc>[0-9]{1,9})?)?"
_SCHEDD = r"(?P<schedd>\w[\w.@-]{0,300})"
_GLOBAL_ID = re.compile(rf"{_SCHEDD}#{_ID}#(?P<time>[0-9]+)", re.ASCII)
_JOB = re.compile(rf"(?:{_SCHEDD}\s*[:#]\s*)?{_ID}", re.ASCII)


def refuse_bad_question(settings: Json) -> None:
    job, machine, other = settings["job"], settings["machine"], settings["compare"]
    if other and not machine:
        raise UsageError("medic_compare needs medic_machine, the host to compare.")
    if bool(job) == bool(machine):
        lead = "why.yml answers one question at a time" if job else "why.yml needs a question"
        raise UsageError(f"{lead}: give -e medic_job=12.0, or -e medic_machine=NAME.")
    if job:
        read_job(job)
    elif other and read_machine("medic_compare", other).lower() == read_machine("medic_machine", machine).lower():
        raise UsageError(f"medic_compare names {machine} itself. Give another host, or {PEERS}.")
    else:
        read_machine("medic_machine", machine)


def read_job(given: str) -> JobQuestion:
    text = given.strip().strip("\"'")
    found = _GLOBAL_ID.fullmatch(text) or _JOB.fullmatch(text)
    if not found:
        raise UsageError(
            f"medic_job cannot be '{given[:100]}'. It takes one job: 12.0, a cluster such as 12, ap1:12.0, "
            "or a GlobalJobId such as ap1.example.org#12.0#1700000000."
        )
    # A user's event log pads both numbers with zeros.
    job = ".".join(str(int(part)) for part in (found["cluster"], found["proc"]) if part)
    global_id = text if found.re is _GLOBAL_ID else ""
    return {"job": job, "schedd": (found["schedd"] or "").rstrip("."), "global_id": global_id}


def read_machine(variable: str, given: str) -> str:
    """A slot's name stands for its machine."""
    name = given.strip().strip("\"'").rpartition("@")[2].rstrip(".")
    if not is_host_name(name.replace(":", "-")):
        raise UsageError(f"{variable} cannot be '{given[:100]}'. It takes one host's or machine's name.")
    return name


def host_named(variable: str, name: str, inventory: Iterable[str]) -> str:
    """The inventory's name for what was typed. Empty if it has none."""
    hosts = list(inventory)
    exact = [host for host in hosts if host == name] or [host for host in hosts if host.lower() == name.lower()]
    fitting = exact or [host for host in hosts if could_mean(name, host) or could_mean(host, name)]
    if len(fitting) > 1:
        raise UsageError(f"{variable}: in the inventory, {name} could be {listing(fitting)}. Give one of these.")
    return fitting[0] if fitting else ""
