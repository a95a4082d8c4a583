"""A queue that the negotiator must match job by job."""

import re
from typing import List

from ...model.findings import INFO, WARNING, Finding, Outcomes
from ...model.policy import Policy
from ...model.sections.workloads import AttributeReader, Autoclusters
from ...model.typed import POOL
from ...model.wording import listing
from ..config.site_settings import is_written_by_site, quoted
from ..declaring import check
from ..views import Pool
from .workloads import NEEDS, ScheddWork, unread_workloads, workloads

# From here on, even a user's own doing slows every cycle for all.
_COSTLY = 2000


@check(
    "schedd.autoclusters",
    severity=WARNING,
    per=POOL,
    needs=NEEDS,
    uses=["daemons"],
    finds="An attribute that gives nearly every idle job an autocluster of its own, and the expression that reads it, "
    f"on that expression's host. Where only the jobs themselves read it, `info` below {_COSTLY:,} autoclusters.",
    silent_on="Fewer than `autoclusters` of them; many autoclusters that hold many jobs each.",
    advice="The negotiator matches once for each autocluster, so its cycles grow long. Read an attribute with few "
    "values instead, such as one that a transform rounds.",
)
def autoclusters(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    for schedd in workloads(pool):
        if "autoclusters" in schedd.workload:
            yield _finding(pool, schedd, schedd.workload["autoclusters"])


def _finding(pool: Pool, schedd: ScheddWork, found: Autoclusters) -> Finding:
    names = listing(splitter["name"] for splitter in found["splitters"]) or "some attribute"
    details, at_fault = [], []
    for splitter in found["splitters"]:
        details.append(
            f"{splitter['name']} has {splitter['values']:,} values in a sample of {found['sampled']:,} jobs."
        )
        for reader in splitter["readers"]:
            details += _describe(pool, reader, splitter["name"])
            at_fault += reader["machines"]
    return Finding(
        host=pool.host_name(min(at_fault, key=lambda name: not pool.member(name))) if at_fault else schedd.host,
        subject=names,
        cause=f"{schedd.name} {names}",
        severity=WARNING if at_fault or found["autoclusters"] >= _COSTLY else INFO,
        summary=f"The {found['jobs']:,} idle jobs of {listing(found['owners'])} on {schedd.name} fall into "
        f"{found['autoclusters']:,} autoclusters, because they differ in {names}.",
        details=details,
        evidence={**found, "schedd": schedd.name},
    )


def _describe(pool: Pool, reader: AttributeReader, attribute: str) -> List[str]:
    hosts = listing(map(pool.host_name, reader["machines"]))
    if reader["kind"] == "jobs":
        return [f"The jobs' own {reader['name']} reads it."]
    if "setting" in reader:
        return [f"The {reader['kind']} on {hosts} reads it: {reader['setting']}"]
    node = next(filter(None, map(pool.member, reader["machines"])), None)
    knobs = filter(is_written_by_site, node.config("STARTD")) if node else ()
    settings = [quoted(knob) for knob in knobs if re.search(rf"(?i)\b{re.escape(attribute)}\b", knob.raw)]
    return [f"The slots' {reader['name']} reads it, on {hosts}.", *settings[:3]]
