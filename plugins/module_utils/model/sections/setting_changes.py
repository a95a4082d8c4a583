"""The section on the config files that were written lately. The `config` section has their settings."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section


class EarlierCopy(TypedDict):
    """A backup that an editor, a package or Ansible has left beside a file."""

    path: str
    # Its value of each setting that is another now. None where it lacks the setting.
    differences: Dict[str, Optional[str]]


class EditedFile(TypedDict):
    path: str
    written: float
    copy: NotRequired[EarlierCopy]


@section("setting_changes")
class SettingChanges(Section):
    """The keys beside `files` are there only if it has any. Names are in capitals."""

    files: List[EditedFile]
    # HTCondor's own value of each of their settings that has one, and the earlier line that a setting overrides.
    defaults: NotRequired[Dict[str, str]]
    overridden: NotRequired[Dict[str, List[str]]]
    # Their lines that HTCondor credits to another place: one that restores a default, or that a later line extends.
    uncredited: NotRequired[List[List[str]]]
    # The settings whose value is a path that does not exist.
    missing_paths: NotRequired[List[str]]
