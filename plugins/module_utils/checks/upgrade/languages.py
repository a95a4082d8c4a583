"""Changes in the languages of routes, transforms, expressions and scripts."""

import re
from typing import Dict, Iterator, Set, Tuple

from ...condor.config import Config, Knob
from ...condor.knob_kinds import ALL, kind_of
from ...condor.removed_syntax import TOE, suffixed_numbers
from ...condor.transforms import ROUTE, is_old_syntax, listed
from ...model.findings import CRITICAL, Finding
from ...model.sections.upgrade import UpgradeFiles, UpgradeScripts
from ...model.wording import listing
from ..views import Instance
from .changes import Move, about, about_jobs, about_mentions, about_scripts, change, is_chosen, is_the_sites, site_knobs
from .target import dotted

ROUTES_NEED_A_SWITCH, ROUTES_REMOVED = (23, 5), (24, 10)
TRANSFORMS_REMOVED = (25, 8)
# `?:` binds tightly from the first, and a slot's WithinResourceLimits relies on that from the second.
TIGHT_ELVIS, LIMITS_NEED_TIGHT_ELVIS = (23, 10, 1), (25, 12)

_NOT_TOE = "Use VacateReason, VacateReasonCode and VacateReasonSubCode, or ExitCode for a job that ended by itself."
_DESKTOP_MACROS = (
    "ActivationTimer ConsoleBusy CpuBusy CpuIdle JustCPU KeyboardBusy KeyboardNotBusy LastCkpt MachineBusy "
    "NonCondorLoadAvg"
).split()
_DESKTOP_TEMPLATE = re.compile(r"(?i), use POLICY:(?:UWCS_)?DESKTOP")
_TRANSFORM_EXPRESSION = re.compile(r"(?im)^[ \t]*(?:SET|EVALSET|DEFAULT|EVALMACRO|REQUIREMENTS)[ \t](.*)")


@change(
    "upgrade.toe",
    (24, 8),
    needs=["upgrade_scripts"],
    finds="A setting, hook or job wrapper that reads the job attribute ToE.",
    advice=_NOT_TOE,
)
def toe(instance: Instance, move: Move) -> Iterator[Finding]:
    what = "reads the job attribute ToE, which is removed"
    yield from about_scripts(instance, "toe", what)
    yield from about_mentions(instance, TOE, what)


@change(
    "upgrade.queued_toe",
    (24, 8),
    habit="toe",
    finds="Jobs whose policy or requirements read the job attribute ToE.",
    advice=f"Tell their owners. {_NOT_TOE}",
)
def queued_toe(instance: Instance, move: Move) -> Iterator[Finding]:
    yield from about_jobs(instance, "toe", "Jobs' expressions read ToE, which is then always undefined.")


@change(
    "upgrade.servers_first",
    LIMITS_NEED_TIGHT_ELVIS,
    finds="A central manager or access point older than 23.10.1, to which the WithinResourceLimits of an upgraded "
    "execute node is an error.",
    silent_on="A host that only runs jobs.",
    advice="Upgrade the central managers and access points before any execute node.",
)
def servers_first(instance: Instance, move: Move) -> Iterator[Finding]:
    if move.installed < TIGHT_ELVIS and {"COLLECTOR", "NEGOTIATOR", "SCHEDD"}.intersection(instance.daemon_list):
        yield Finding(
            subject=dotted(move.installed),
            summary=f"HTCondor {dotted(move.installed)} cannot match a job to an execute node that has {move.target}.",
            details=[f"Before {dotted(TIGHT_ELVIS)}, the ?: in such a slot's WithinResourceLimits makes it an error."],
        )


@change(
    "upgrade.old_routes",
    (23, 0),
    ROUTES_NEED_A_SWITCH,
    (24, 0),
    ROUTES_REMOVED,
    severity=CRITICAL,
    daemon="JOB_ROUTER",
    finds="Routes in ClassAd syntax, in JOB_ROUTER_ENTRIES and its kin or in a `JOB_ROUTER_ROUTE_<name>`. It blocks "
    "where a route that works today is then ignored.",
    silent_on="A host with no job router; a route that is not listed.",
    advice="Convert the routes with condor_transform_ads -convert, list them in JOB_ROUTER_ROUTE_NAMES, and remove "
    "the old settings.",
)
def old_routes(instance: Instance, move: Move) -> Iterator[Finding]:
    config = instance.config("JOB_ROUTER")
    routes = [(name, knob) for family, name, knob in listed(config) if family == ROUTE]
    switched_on = config.flag("JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES", False) is not False
    entries_are_listed = not routes or any(knob is None for _, knob in routes)
    in_use = entries_are_listed and (switched_on or move.installed < ROUTES_NEED_A_SWITCH)
    stops = move.passes(ROUTES_REMOVED) or (move.passes(ROUTES_NEED_A_SWITCH) and not switched_on)
    entries = site_knobs(config, "JOB_ROUTER_ENTRIES(?:_CMD|_FILE)?")
    defaults = site_knobs(config, "JOB_ROUTER_DEFAULTS")
    for knob in entries:
        fate = "is no longer read, so its routes vanish" if stops else "is deprecated"
        details = [f"So does {other.name} ({other.where})." for other in defaults if in_use and stops]
        summary = f"{knob.name} {fate if in_use else 'is deprecated, and the router ignores it even today'}."
        yield about(knob, summary, *details, blocks=in_use and stops)
    for knob in [] if entries else defaults:
        yield about(knob, f"{knob.name} is deprecated, and has no effect on routes in today's syntax.")
    for name, route in routes:
        if route and is_old_syntax(route.raw):
            fate = "the router no longer reads" if move.passes(ROUTES_REMOVED) else "is deprecated"
            yield about(route, f"Route {name} is in ClassAd syntax, which {fate}.", blocks=move.passes(ROUTES_REMOVED))


@change(
    "upgrade.old_transforms",
    (25, 0),
    TRANSFORMS_REMOVED,
    severity=CRITICAL,
    daemon="SCHEDD",
    finds="A job transform in ClassAd syntax: a warning while it is deprecated, a blocker once it is ignored.",
    silent_on="A transform that JOB_TRANSFORM_NAMES does not list.",
    advice="Rewrite it with SET, COPY and REQUIREMENTS statements. The SchedLog shows the converted form at startup.",
)
def old_transforms(instance: Instance, move: Move) -> Iterator[Finding]:
    removed = move.passes(TRANSFORMS_REMOVED)
    for _, name, knob in listed(instance.config("SCHEDD")):
        if knob and is_old_syntax(knob.raw):
            fate = (
                "the schedd ignores: jobs are queued without it" if removed else "is deprecated, and ignored from 25.8"
            )
            yield about(knob, f"Job transform {name} is in ClassAd syntax, which {fate}.", blocks=removed)


def _expressions(instance: Instance) -> Dict[Knob, Tuple[str, bool]]:
    """The settings that are parsed as ClassAd expressions here: their text, and whether a bad one breaks the host."""
    found: Dict[Knob, Tuple[str, bool]] = {}
    for daemon in instance.daemon_list:
        config = instance.config(daemon)
        for knob in config.set_by_site():
            kind = kind_of(knob.name)
            if kind and kind.name in ("expression", "integer", "long", "real", "boolean"):
                read_here = bool({ALL, *instance.daemon_list} & set(kind.readers))
                found[knob] = (knob.value, read_here and (kind.fatal or kind.name == "expression"))
        lists = [f"{daemon}_ATTRS", f"{daemon}_EXPRS", *(["SUBMIT_ATTRS", "SUBMIT_EXPRS"] * (daemon == "SCHEDD"))]
        for attribute in (config.knob(name.lstrip("+")) for list_name in lists for name in config.items(list_name)):
            if attribute:
                found[attribute] = (attribute.value, True)
        for _, _, transform in listed(config):
            if transform:
                statements = "\n".join(_TRANSFORM_EXPRESSION.findall(transform.value))
                found[transform] = (transform.value if is_old_syntax(transform.raw) else statements, True)
    return found


@change(
    "upgrade.unit_suffix",
    (23, 9),
    severity=CRITICAL,
    needs=["upgrade_files"],
    finds="A number with a unit, such as `2G`, in an expression or a numeric setting, or in a Ganglia metric. "
    "It blocks where a daemon of this host reads the setting.",
    silent_on="Strings, paths, log sizes, cron periods, slot types, and macros that no expression uses.",
    advice="Write the number out. Each of K, M, G and T stood for a power of 1024, whatever the attribute's own unit.",
)
def unit_suffix(instance: Instance, move: Move) -> Iterator[Finding]:
    for knob, (text, breaks) in _expressions(instance).items():
        numbers = sorted({number for _, number in suffixed_numbers(text)})
        if numbers:
            yield about(knob, f"{knob.name} no longer parses, because of {listing(numbers)}.", blocks=breaks)
    for use in instance.section(UpgradeFiles)["ganglia_suffixes"]:
        summary = f"The Ganglia metric at {use['file']}:{use['line']} no longer parses, because of {use['number']}."
        yield Finding(use["file"], summary, evidence=use)


@change(
    "upgrade.queued_unit_suffix",
    (23, 9),
    severity=CRITICAL,
    habit="unit_suffix",
    finds="Jobs whose requirements, requests or policies have a number with a unit. It blocks while one is queued.",
    advice="Write the numbers out with condor_qedit and restart the schedd, which rewrites its queue; or let the jobs "
    "finish. Have their owners change the submit files.",
)
def queued_unit_suffix(instance: Instance, move: Move) -> Iterator[Finding]:
    summary = "Jobs have expressions with a unit, such as 2G, which no longer parse."
    harm = "The new schedd takes such a queue for corrupt, and does not start."
    for finding in about_jobs(instance, "unit_suffix", summary, blocks=True):
        yield finding._replace(details=[*finding.details, harm]) if finding.blocks_upgrade else finding


def _macros_in(config: Config, knob: Knob) -> Set[str]:
    """The macros that a setting's text is made from, at any depth."""
    names: Set[str] = set()
    waiting = [knob]
    while waiting:
        new = {name.upper() for name in re.findall(r"\$\((\w+)\)", waiting.pop().raw)} - names
        names |= new
        waiting += filter(None, map(config.knob, new))
    return names


@change(
    "upgrade.desktop_macros",
    (10, 4),
    severity=CRITICAL,
    daemon="STARTD",
    needs=["upgrade_files"],
    finds="An expression that leans on one of ten macros that lose their defaults, such as `$(KeyboardBusy)`, which "
    "blocks; or on the attribute CpuBusyTime, which changes its meaning.",
    silent_on="Macros that the site or a desktop template defines.",
    advice="Add `use FEATURE : POLICY_EXPR_FRAGMENTS` under `if version >= 10.4`, and write $(CpuBusyTimer) for "
    "CpuBusyTime.",
)
def desktop_macros(instance: Instance, move: Move) -> Iterator[Finding]:
    config = instance.config("STARTD")
    from_template = any(_DESKTOP_TEMPLATE.search(knob.origin) for knob in config)
    kept = from_template or instance.section(UpgradeFiles)["uses_policy_fragments"]
    undefined = [] if kept else [name for name in _DESKTOP_MACROS if not is_chosen(instance, "STARTD", name)]
    for knob, (text, breaks) in _expressions(instance).items():
        used = _macros_in(config, knob) if is_the_sites(knob) else set()
        lost = [f"$({name})" for name in undefined if name.upper() in used]
        if lost:
            yield about(knob, f"{knob.name} uses {listing(lost)}, which then expands to nothing.", blocks=breaks)
        elif is_the_sites(knob) and re.search(r"(?i)\bCpuBusyTime\b", text):
            yield about(knob, f"{knob.name} uses CpuBusyTime, which becomes a time of day, or is not advertised.")


@change(
    "upgrade.python_bindings",
    (25, 0),
    severity=CRITICAL,
    needs=["upgrade_scripts"],
    finds="A cron job, hook, plugin, wrapper or site daemon that imports the removed `htcondor` or `classad` module, "
    "itself or through a script or module beside it. Also CLASSAD_USER_PYTHON_MODULES.",
    silent_on="Comments and strings; a script that takes `htcondor2` where it can; cron jobs that are not listed; "
    "HTCondor's own scripts. An import that may fail, or a virtual environment with its own copy, does not block.",
    advice="Import htcondor2 and classad2, and test the script: a few calls differ. Both come with HTCondor 24.",
)
def python_bindings(instance: Instance, move: Move) -> Iterator[Finding]:
    uses = [use for use in instance.section(UpgradeScripts)["uses"] if use["kind"] == "bindings"]
    # Of several imports in one file, the first finding stands.
    for use in sorted(uses, key=lambda use: (use["own_bindings"], use["need"] != "required", use["line"])):
        knob, fails = Knob(*use["knob"]), use["need"] == "required" and not use["own_bindings"]
        fate = "runs on its virtual environment's old copy" if use["own_bindings"] else "goes on without the module"
        yield Finding(
            subject=use["file"],
            summary=f"{use['file']}:{use['line']} imports {use['module']}, which is removed.",
            details=["It fails at that line." if fails else f"It {fate}.", knob.describe()],
            evidence={**use, "knob": knob.evidence()},
            blocks_upgrade=fails,
        )
    for knob in site_knobs(instance.config(), r"(?:\w+\.)?CLASSAD_USER_PYTHON_MODULES"):
        yield about(knob, "ClassAd functions written in Python need the old bindings, which are removed.", blocks=True)
