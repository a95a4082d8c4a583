"""The files that have changed on a host, beside what its settings say."""

from typing import Iterator

from ...model.sections.files import EDITED, EMPTIED, GIVEN_AWAY, REMOVED, THINNED, ChangedFile, ChangedFiles
from ...model.sections.timeline import FIRST_START, Timeline
from ...model.wording import listing
from ..config.site_settings import is_drop_in
from ..views import Instance
from .change import TELLING, Change

_PHRASES = {
    EDITED: "{path} was edited",
    EMPTIED: "{path} was emptied",
    REMOVED: "{path} was removed",
    GIVEN_AWAY: "{path} is now {detail}",
    THINNED: "A file in {path} was removed",
}


def text_of(file: ChangedFile) -> str:
    lost = file.get("lost_accounts")
    return _PHRASES[file["how"]].format(**file) + (f", and lost {listing(lost)}" if lost else "")


def changed_files(instance: Instance) -> Iterator[Change]:
    section, timeline = instance.optional(ChangedFiles), instance.optional(Timeline)
    starts = (event["time"] for event in (timeline["events"] if timeline else []) if event["what"] == FIRST_START)
    # What was written before the first start is the installation.
    installed = max(starts, default=0) + 1
    for file in section["files"] if section else []:
        # The drop-in goes with its last entry, as when a node is reopened.
        is_our_own = file["how"] == REMOVED and is_drop_in(file["path"])
        if file["time"] > installed and not is_our_own:
            lost, held_settings = file.get("lost_accounts", []), file.get("held_settings", False)
            yield Change(
                name=file["path"],
                time=file["time"],
                text=text_of(file),
                words=[file["path"], *lost],
                # Lost settings can harm jobs on other hosts too.
                weight=0 if file["how"] == EDITED and not lost else TELLING + held_settings,
                facts={"path": file["path"], "how": file["how"], "held_settings": held_settings},
            )
