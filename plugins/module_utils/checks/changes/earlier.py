"""What an edited file was before, as far as the running daemons, a backup or the baseline still show it."""

from typing import Container, Dict, List, NamedTuple, Optional

from ...condor.config import Knob
from ...model.sections.config import ConfigLoaded
from ...model.sections.setting_changes import EditedFile
from ...model.wording import date_and_time
from ..config.site_settings import is_written_by_site
from ..views import Instance
from .peers import Remembered, file_of, spelling


class Earlier(NamedTuple):
    """What a file was before. It has the settings that differ, with None for one that was not set."""

    differences: Dict[str, Optional[str]]
    # Ends the clause "it was 5 ...".
    where: str
    unknown: Container[str] = ()

    def may_differ_in(self, name: str) -> bool:
        return name in self.differences or name in self.unknown


def on_the_host(instance: Instance, file: EditedFile) -> Optional[Earlier]:
    loaded, pending = instance.optional(ConfigLoaded), {}
    for difference in loaded["differences"] if loaded else []:
        written, running = (
            Knob(*stored) if stored else None for stored in (difference["files"], difference["running"])
        )
        if any(file_of(knob) == file["path"] for knob in (written, running) if knob):
            pending[(written.name if written else difference["name"]).upper()] = running.raw if running else None
    if pending:
        return Earlier(pending, "when the daemons last read the files")
    return Earlier(file["copy"]["differences"], f"in {file['copy']['path']}") if "copy" in file else None


def in_the_baseline(remembered: Optional[Remembered], file: EditedFile, knobs: List[Knob]) -> Optional[Earlier]:
    """None if the baseline is from after the edit."""
    if not remembered or remembered.time >= file["written"]:
        return None
    before = {name: raw for settings in remembered.files.values() for name, raw in settings.items()}
    now = {knob.name.upper(): spelling(knob.raw) for knob in knobs if is_written_by_site(knob)}
    # It has no settings of `use` lines.
    unknown = {name for name, raw in before.items() if raw is None} | {knob.name.upper() for knob in knobs} - set(now)
    names = {*now, *remembered.files.get(file["path"], ())} - unknown
    differences = {name: before.get(name) for name in names if now.get(name) != _spelling_or_none(before.get(name))}
    return Earlier(differences, f"at {date_and_time(remembered.time)}", unknown)


def _spelling_or_none(raw: Optional[str]) -> Optional[str]:
    return None if raw is None else spelling(raw)
