"""Things that work only when they are both defined and named in a list."""

import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence, Set

from ...condor.config import Config, Knob, plain_name, words_in
from ...model.findings import WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigFiles, ReplacedList
from ...model.wording import listing
from ..declaring import check
from ..views import Instance
from .site_settings import from_template, is_drop_in, is_packaged, quoted, shortened
from .spelling import distance


class Family(NamedTuple):
    noun: str
    daemon: str
    lists: Sequence[str]
    prefix: str
    suffix: str = ""
    # Knobs under the same prefix that define nothing.
    others: str = "NAMES?"

    def knob_for(self, name: str) -> str:
        return f"{self.prefix}{name}{self.suffix}"


_PARTS = r"NAMES?|(?:\w+_)?(?:REASON|SUBCODE|IS_WARNING)"
_PERIODIC = [f"SYSTEM_PERIODIC_{verb}_" for verb in ("HOLD", "RELEASE", "REMOVE", "VACATE")]
_FAMILIES = [
    Family("job transform", "SCHEDD", ["JOB_TRANSFORM_NAMES"], "JOB_TRANSFORM_"),
    Family("submit requirement", "SCHEDD", ["SUBMIT_REQUIREMENT_NAMES"], "SUBMIT_REQUIREMENT_", others=_PARTS),
    *(Family("periodic policy", "SCHEDD", [f"{prefix}NAMES"], prefix, others=_PARTS) for prefix in _PERIODIC),
    Family("route", "JOB_ROUTER", ["JOB_ROUTER_ROUTE_NAMES"], "JOB_ROUTER_ROUTE_"),
    Family(
        "router transform",
        "JOB_ROUTER",
        ["JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES", "JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES"],
        "JOB_ROUTER_TRANSFORM_",
    ),
    Family("cron job", "STARTD", ["STARTD_CRON_JOBLIST"], "STARTD_CRON_", "_EXECUTABLE"),
    Family("cron job", "SCHEDD", ["SCHEDD_CRON_JOBLIST"], "SCHEDD_CRON_", "_EXECUTABLE"),
]


@check(
    "config.list_mismatch",
    severity=WARNING,
    needs=["config", "config_files"],
    finds="A transform, requirement, periodic policy, route or cron job that is defined but not listed, or listed but "
    "not defined; a later line that replaced such a list, or a list of attributes, where it meant to append.",
    silent_on="What a package's defaults offer; a definition that another setting uses; a daemon that the host does "
    "not run; a list that was emptied on purpose.",
    advice="Add the name to the list, as in LIST = $(LIST) Name, or remove the definition.",
)
def list_mismatch(instance: Instance, policy: Policy) -> Iterator[Finding]:
    accounted: Set[str] = set()
    for replaced in instance.section(ConfigFiles)["replaced_lists"]:
        # A repair takes names out of lists on purpose.
        if replaced.get("by_repair", is_drop_in(replaced["file"])):
            accounted.update(family.knob_for(item).upper() for family in _FAMILIES for item, _, _ in replaced["lost"])
            continue
        finding = _replaced(instance, replaced)
        if finding:
            accounted.update(finding.evidence["definitions"])
            yield finding
    for family in _FAMILIES:
        if family.daemon in instance.daemon_list:
            yield from _mismatches(instance, family, accounted)


def _replaced(instance: Instance, replaced: ReplacedList) -> Optional[Finding]:
    name = plain_name(replaced["name"])
    family = next((family for family in _FAMILIES if name in family.lists), None)
    daemon = family.daemon if family else re.sub(r"_(?:ATTRS|EXPRS)$", "", name).replace("SUBMIT", "SCHEDD")
    if daemon not in instance.daemon_list:
        return None
    config = instance.config(daemon)
    listed = {item.upper() for list_name in (family.lists if family else [name]) for item in config.items(list_name)}
    definition = family.knob_for if family else str
    lost = [
        (item, file, line)
        for item, file, line in replaced["lost"]
        if config.value(definition(item)) and item.upper() not in listed and not is_packaged(file)
    ]
    if not lost:
        return None
    definitions = [definition(item).upper() for item, _, _ in lost]
    return Finding(
        subject=replaced["name"],
        cause=f"replaced {name} {replaced['file']}",
        summary=f"{replaced['file']}:{replaced['line']} replaces {replaced['name']}, which drops "
        f"{listing(item for item, _, _ in lost)}.",
        details=[f"{item} was listed at {file}:{line}, and is still defined." for item, file, line in lost[:5]],
        evidence={
            "knob": replaced["name"],
            "file": replaced["file"],
            "line": replaced["line"],
            "dropped": [{"name": item, "file": file, "line": line} for item, file, line in lost],
            "definitions": definitions,
        },
        advice=f"To append, write: {replaced['name']} = $({replaced['name']}) {shortened(replaced['value'])}",
        symptom_of=[
            *(instance.tag("unlisted", knob_name) for knob_name in [name, *definitions]),
            instance.tag("stray-file", replaced["file"]),
        ],
    )


def _mismatches(instance: Instance, family: Family, accounted: Set[str]) -> Iterator[Finding]:
    config = instance.config(family.daemon)
    lists = [knob for knob in map(config.knob, family.lists) if knob]
    listed = {item.upper(): (item, knob) for knob in lists for item in config.items(knob.name)}
    defined = _definitions(config, family)
    unlisted = {name: knob for name, knob in defined.items() if name not in listed}
    for name, (item, knob) in listed.items():
        if name == "#":
            # The rest is a trailing comment, which `config.bad_value` reports.
            break
        if name not in defined and not _defined_otherwise(config, family, name):
            meant = next((other for other in unlisted if distance(other, name) <= (2 if len(name) > 5 else 1)), "")
            yield _undefined(instance, family, item, knob, unlisted.pop(meant, None))
    if unlisted:
        used = words_in(config) | set(instance.section(ConfigFiles)["mentioned"])
        for name, knob in unlisted.items():
            offered = is_packaged(knob.file) or (from_template(knob) and not lists)
            if family.knob_for(name) not in used | accounted and not offered:
                yield _unlisted(instance, family, knob, lists)


def _definitions(config: Config, family: Family) -> Dict[str, Knob]:
    found = {}
    for knob in config.matching(rf"{family.prefix}\w+{family.suffix}"):
        plain = plain_name(knob.name)
        name = plain[len(family.prefix) : len(plain) - len(family.suffix)]
        if knob.value.strip() and not re.fullmatch(family.others, name):
            found[name] = knob
    return found


def _defined_otherwise(config: Config, family: Family, name: str) -> bool:
    """Emptied to switch it off, or a route in the old language."""
    if config.knob(family.knob_for(name)):
        return True
    from_outside = config.value("JOB_ROUTER_ENTRIES_CMD") or config.value("JOB_ROUTER_ENTRIES_FILE")
    return family.noun == "route" and bool(from_outside or name in config.value("JOB_ROUTER_ENTRIES").upper())


def _undefined(instance: Instance, family: Family, item: str, listed_by: Knob, similar: Optional[Knob]) -> Finding:
    wanted = family.knob_for(item)
    return Finding(
        subject=wanted,
        cause=wanted.upper(),
        summary=f"{listed_by.name} names the {family.noun} {item}, but {wanted} is not defined.",
        details=[quoted(listed_by), *([f"{similar.name} is defined, at {similar.where}."] if similar else [])],
        evidence={**listed_by.evidence(), "undefined": wanted, "similar": similar and similar.evidence()},
        advice="Define it, or correct the name in the list.",
        symptom_of=[instance.tag("unlisted", name.upper()) for name in (wanted, similar.name if similar else wanted)],
    )


def _unlisted(instance: Instance, family: Family, knob: Knob, lists: List[Knob]) -> Finding:
    name = plain_name(knob.name)
    return Finding(
        subject=knob.name,
        cause=name,
        summary=f"The {family.noun} {knob.name} has no effect: it is not in {' or '.join(family.lists)}.",
        details=[f"It is defined at {knob.where}.", *map(quoted, lists)],
        evidence={**knob.evidence(), "lists": [list_knob.evidence() for list_knob in lists]},
        symptom_of=[
            instance.tag("unlisted", name),
            *(instance.tag("stray-file", setting.file or "") for setting in (knob, *lists)),
        ],
    )
