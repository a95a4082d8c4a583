"""What an upgrade rule is: a check that is made only where the host's way to the target passes its version."""

import re
from typing import Callable, Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple, Union

from ...condor.config import DEFAULT_ORIGIN, Config, Knob
from ...condor.versions import Version
from ...model.findings import CRITICAL, WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.upgrade import UpgradeFiles, UpgradeQueue, UpgradeScripts
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance
from .target import Target, dotted, read_target

# Links name a release, so that they go on showing what the rules were written from.
UPSTREAM = "https://github.com/htcondor/htcondor/blob"
_HISTORIES = {
    9: "V10_0_9/docs/version-history/development-release-series-91.rst",
    10: "v23.0.28/docs/version-history/feature-versions-10-x.rst",
    23: "v24.0.23/docs/version-history/feature-versions-23-x.rst",
    24: "v25.0.13/docs/version-history/v24-version.hist",
    25: "v25.13.2/docs/version-history/v25-version.hist",
}
_GUIDES = {
    10: "V10_0_9/docs/version-history/upgrading-from-9-0-to-10-0-versions.rst",
    23: "v23.0.28/docs/version-history/upgrading-from-10-0-to-23-0-versions.rst",
    24: "v24.0.23/docs/version-history/upgrading-from-23-0-to-24-0-versions.rst",
    25: "v25.0.13/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst",
}


class Move(NamedTuple):
    installed: Version
    target: Target

    def passes(self, version: Version) -> bool:
        return self.installed < version and self.target.reaches(version)


class Change(NamedTuple):
    """`stages` are the versions that bring it, such as a deprecation and then the removal."""

    stages: Tuple[Version, ...]
    note: str = ""
    daemon: str = ""
    # What a package does, it does whichever version it replaces.
    on_every_update: bool = False

    def stages_in(self, move: Move) -> List[Version]:
        if self.on_every_update:
            updates = move.target.reaches(move.installed) and move.installed != tuple(move.target)
            return [stage for stage in self.stages if updates and move.target.reaches(stage)]
        return [stage for stage in self.stages if move.passes(stage)]

    def applies(self, instance: Instance, policy: Policy) -> Optional[Move]:
        if instance.version is None or (self.daemon and self.daemon not in instance.daemon_list):
            return None
        move = Move(instance.version, target_of(policy))
        return move if self.stages_in(move) else None

    def link(self, stage: Version) -> str:
        return f"{UPSTREAM}/{self.note or (_GUIDES if stage[1] == 0 else _HISTORIES)[stage[0]]}"

    def complete(self, finding: Finding, move: Move, severity: str) -> Finding:
        stage = self.stages_in(move)[-1]
        source = "Upstream" if stage[:2] == (9, 0) else f"From HTCondor {dotted(stage)}"
        versions = {"since": dotted(stage), "installed": dotted(move.installed), "target": str(move.target)}
        harmless = finding.severity or (WARNING if severity == CRITICAL else severity)
        return finding._replace(
            severity=CRITICAL if finding.blocks_upgrade else harmless,
            details=[*finding.details, f"{source}: {self.link(stage)}"],
            evidence={**finding.evidence, **versions, "upstream": self.link(stage)},
        )


Inspection = Callable[[Instance, Move], Outcomes]
CHANGES: Dict[str, Change] = {}


def target_of(policy: Policy) -> Target:
    return read_target(policy.options.get("target_version"))


def change(
    check_id: str,
    *stages: Version,
    finds: str,
    advice: str,
    severity: str = WARNING,
    silent_on: str = "",
    daemon: str = "",
    needs: Sequence[str] = (),
    uses: Sequence[str] = (),
    note: str = "",
    on_every_update: bool = False,
    habit: str = "",
) -> Callable[[Inspection], Inspection]:
    """Declare a rule. Only one of severity `critical` may block, and its other findings are warnings.

    A rule about the jobs with a `habit` of probes/upgrade/queue.py is for a schedd, and needs `upgrade_queue`.
    """
    if habit:
        daemon, needs = "SCHEDD", ["upgrade_queue", *needs]
    declared = CHANGES[check_id] = Change(stages, note, daemon, on_every_update)

    def register(inspect: Inspection) -> Inspection:
        def judge(instance: Instance, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
            move = declared.applies(instance, policy)
            if move is None:
                return
            # Not left to the engine: a section that is missing matters only where the change applies.
            missing = [Unknown(reason) for reason in map(instance.why_no_section, needs) if reason]
            yield from missing or [Unknown(gap) for name in needs for gap in instance.gaps(name)]
            if missing:
                return
            if habit and habit not in instance.section(UpgradeQueue)["habits"]:
                yield Unknown("an earlier HTCondor Medic took this snapshot, and did not look for such jobs")
                return
            for outcome in inspect(instance, move):
                yield declared.complete(outcome, move, severity) if isinstance(outcome, Finding) else outcome

        check(
            check_id,
            severity=severity,
            finds=f"{finds} From {listing(map(dotted, stages))}: {declared.link(stages[-1])}",
            advice=advice,
            silent_on=silent_on,
            uses=["config", "upgrade_queue", *needs, *uses],
            daemon=daemon,
            upgrade_only=True,
        )(judge)
        return inspect

    return register


def site_knobs(config: Config, pattern: str) -> List[Knob]:
    """What the site wrote itself. A template's settings change with the version."""
    return [knob for knob in config.matching(pattern) if is_the_sites(knob) and knob.value.strip()]


def is_the_sites(knob: Knob) -> bool:
    return knob.origin not in (DEFAULT_ORIGIN, "<Detected>") and ", use " not in knob.origin


def in_any_daemon(instance: Instance, pattern: str) -> List[Knob]:
    found = (site_knobs(instance.config(name), rf"(?:\w+\.)?(?:{pattern})") for name in instance.daemon_list)
    return sorted({knob for knobs in found for knob in knobs})


def is_chosen(instance: Instance, daemon: str, name: str) -> bool:
    """Whether a file or template sets this knob, if only to today's default. It needs `upgrade_files`."""
    knob = instance.config(daemon).knob(name)
    return bool(knob and knob.origin != DEFAULT_ORIGIN) or name.upper() in instance.section(UpgradeFiles)["restated"]


def new_default(instance: Instance, daemon: str, name: str, summary: str) -> List[Finding]:
    return [] if is_chosen(instance, daemon, name) else [Finding(name, summary)]


def about(knob: Knob, summary: str, *details: str, blocks: bool = False) -> Finding:
    line = knob.describe()
    shown = line if len(line) <= 200 else f"{knob.name} ({knob.where})"
    return Finding(knob.name.upper(), summary, [*details, shown], knob.evidence(), blocks_upgrade=blocks)


def about_flag(config: Config, name: str, value: bool, summary: str) -> List[Finding]:
    """A finding where the site has set a boolean knob to `value`."""
    return [about(knob, summary) for knob in site_knobs(config, name) if config.flag(name, not value) is value]


def about_scripts(instance: Instance, kind: str, what: str) -> Iterator[Finding]:
    for use in instance.section(UpgradeScripts)["uses"]:
        if use["kind"] == kind:
            knob = Knob(*use["knob"])
            summary = f"{use['file']}:{use['line']} {what}."
            yield Finding(use["file"], summary, [knob.describe()], {**use, "knob": knob.evidence()}, severity=WARNING)


def about_mentions(instance: Instance, pattern: str, what: str) -> List[Finding]:
    """A finding for each of the site's settings whose text matches."""
    knobs = in_any_daemon(instance, r"\w+")
    return [about(knob, f"{knob.name} {what}.") for knob in knobs if re.search(pattern, knob.raw)]


def about_jobs(instance: Instance, habit: str, what: str, *details: str, blocks: bool = False) -> List[Finding]:
    """A finding that counts the jobs with a habit, if there are any. It `blocks` only while one is queued."""
    jobs = instance.section(UpgradeQueue)["habits"][habit]
    queued = ("at least " if jobs["more_queued"] else "") + count(jobs["queued"], "queued job")
    numbers = [queued] * bool(jobs["queued"]) + [count(jobs["finished"], "recent job")] * bool(jobs["finished"])
    if not numbers:
        return []
    examples = f"Here: {listing(numbers)} of {listing(jobs['owners'])}, such as {listing(jobs['jobs'])}."
    subject = f"{habit} jobs".replace("_", " ")
    return [Finding(subject, what, [examples, *details], jobs, blocks_upgrade=blocks and jobs["queued"] > 0)]
