"""What pre_upgrade.yml reads on a host. None of it depends on the target version."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section


class DeletedFile(TypedDict):
    path: str
    site_lines: List[int]


class BatchSettings(TypedDict):
    # The site's own lines in blah.config that say where the batch system's tools are, and in which folders jobs run.
    tools: List[int]
    folders: List[int]


class BatchConfig(BatchSettings):
    path: str


class SuffixedNumber(TypedDict):
    file: str
    line: int
    number: str


@section("upgrade_files")
class UpgradeFiles(Section):
    # Knobs that a file sets to today's default, in capitals.
    restated: List[str]
    # The file that a newer package deletes, if this instance reads it.
    deleted_file: Optional[DeletedFile]
    gains_security_file: bool
    uses_policy_fragments: bool
    # None without a schedd. The first release did not store it.
    batch_config: NotRequired[Optional[BatchConfig]]
    ganglia_suffixes: List[SuffixedNumber]


class RejectedMapEntry(TypedDict):
    file: str
    line: Optional[int]
    # The part of the pattern that PCRE2 rejects.
    fault: str


@section("upgrade_maps")
class UpgradeMaps(Section):
    rejected: List[RejectedMapEntry]


class Package(TypedDict):
    # deb or rpm
    kind: str
    name: str


class OperatingSystem(TypedDict):
    id: str
    version: str


@section("upgrade_package")
class UpgradePackage(Section):
    # None for a tarball.
    package: Optional[Package]
    restarts_service: bool
    system: OperatingSystem
    has_gpus: bool
    has_swap: bool
    jobs_here: int


class JobsWithHabit(TypedDict):
    queued: int
    more_queued: bool
    finished: int
    # A few examples.
    jobs: List[str]
    owners: List[str]


class SubmitFileUse(TypedDict):
    kind: str
    file: str
    line: int


@section("upgrade_queue")
class UpgradeQueue(Section):
    running: int
    # By their names in probes/upgrade/queue.py. Only those that a newer version than the installed one minds.
    habits: Dict[str, JobsWithHabit]
    submit_files: List[SubmitFileUse]


class ScriptLine(TypedDict):
    kind: str
    line: int
    # For the kind `bindings`: what is imported, and whether it is `required` or `optional`.
    module: NotRequired[str]
    need: NotRequired[str]


class ScriptUse(ScriptLine):
    file: str
    # It runs in a virtual environment with its own copy of the bindings.
    own_bindings: bool
    # The program that leads to the file, and the knob that names the program.
    program: str
    knob: List[str]


@section("upgrade_scripts")
class UpgradeScripts(Section):
    programs: int
    uses: List[ScriptUse]
