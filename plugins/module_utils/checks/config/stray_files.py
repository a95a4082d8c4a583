"""Backups and leftovers that HTCondor loads like any other file."""

from typing import Iterator

from ...condor.config import Knob
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigFiles, Override
from ...model.snapshot import Json
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance
from .site_settings import quoted

_CHANGES_SHOWN = 5


@check(
    "config.stray_file",
    severity=WARNING,
    needs=["config_files"],
    finds="A `.bak`, `.orig`, `.dpkg-new` or the like that HTCondor loads, and what it overrides. `info` while it "
    "changes nothing.",
    silent_on="Names that LOCAL_CONFIG_DIR_EXCLUDE_REGEXP passes over, such as `.rpmnew` and Ansible's backups.",
    advice="Move the file out of the folder, or end its name with ~. First copy over any setting that you rely on.",
)
def stray_file(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for stray in instance.section(ConfigFiles)["strays"]:
        path, changes = stray["path"], stray["changes"]
        names = [Knob(*change["knob"]).name for change in changes or []]
        if changes is None:
            effect = "The configuration does not load without it, or without another like it"
        elif changes:
            effect = f"It decides {count(len(names), 'setting')}: {listing(names)}"
        else:
            effect = "It changes nothing today, but can undo a later edit"
        yield Finding(
            subject=path,
            severity=INFO if changes == [] else WARNING,
            summary=f"HTCondor loads {path}. {effect}.",
            details=[_describe(change) for change in (changes or [])[:_CHANGES_SHOWN]],
            evidence={"file": path, "overrides": [_evidence(change) for change in changes or []]},
            explains=[instance.tag("stray-file", path)],
        )


def _describe(change: Override) -> str:
    otherwise = f"in place of {quoted(Knob(*change['without']))}" if change["without"] else "which is otherwise unset"
    return f"{quoted(Knob(*change['knob']))}, {otherwise}"


def _evidence(change: Override) -> Json:
    return {**Knob(*change["knob"]).evidence(), "without": change["without"] and Knob(*change["without"]).evidence()}
