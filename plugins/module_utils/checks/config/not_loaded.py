"""Do the daemons run with what the files say?"""

from typing import Dict, Iterable, Iterator, List, Optional

from ...condor.config import Knob
from ...model.findings import WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigLoaded, Difference
from ...model.sections.files import ChangedFiles
from ...model.snapshot import Json
from ...model.wording import listing
from ..changes.files import text_of
from ..declaring import check
from ..views import Instance
from .site_settings import quoted

_SETTINGS_SHOWN = 5


@check(
    "config.not_loaded",
    severity=WARNING,
    needs=["config_loaded"],
    uses=["changed_files"],
    finds="A running daemon whose raw value differs from the files': an edit that awaits a reconfig, or a setting "
    "made with `condor_config_val -rset`.",
    silent_on="`$RANDOM_INTEGER` and other values that differ only once expanded; the environment that the master "
    "gives a daemon; a line that repeats a default; a setting for another daemon.",
    advice="If the files are right, run condor_reconfig; slots, ports and folders need a restart. If not, correct "
    "them now: any reconfig or restart loads them.",
)
def not_loaded(instance: Instance, policy: Policy) -> Iterator[Finding]:
    by_source: Dict[str, Dict[str, List[Difference]]] = {}
    changed = instance.optional(ChangedFiles)
    lost = {file["path"]: file for file in (changed["files"] if changed else []) if file.get("held_settings")}
    for difference in instance.section(ConfigLoaded)["differences"]:
        by_source.setdefault(_source(difference, lost), {}).setdefault(difference["name"], []).append(difference)
    for source, by_name in by_source.items():
        every = [difference for differences in by_name.values() for difference in differences]
        daemons = listing(sorted({difference["daemon"].lower() for difference in every}))
        at_runtime = source == "runtime"
        if at_runtime:
            what = f"Set at run time in the {daemons}, against the files"
        elif source in lost:
            what = f"{text_of(lost[source])}, but its settings are still loaded by the {daemons}"
        else:
            what = f"Changed in {source}, but not loaded by the {daemons}"
        yield Finding(
            subject=listing(by_name),
            cause=source,
            summary=f"{what}: {listing(by_name)}.",
            details=[_describe(differences[0]) for differences in list(by_name.values())[:_SETTINGS_SHOWN]],
            evidence={
                "file": None if at_runtime else source,
                "differences": [_evidence(difference) for difference in every],
            },
            advice="Put it in a file, or take it out with condor_config_val -runset: the next restart loses it."
            if at_runtime
            else "",
            # The advice to reconfigure must not stand beside a value that would kill the daemon.
            symptom_of=[
                *(instance.tag(fault, name.upper()) for name in by_name for fault in ("bad-value", "purged")),
                instance.tag("stray-file", source),
            ],
        )


def _sides(difference: Difference) -> List[Optional[Knob]]:
    return [Knob(*stored) if stored else None for stored in (difference["files"], difference["running"])]


def _source(difference: Difference, lost: Iterable[str]) -> str:
    """The file that was edited, the folder that was lost with it, or `runtime`."""
    files, running = _sides(difference)
    if running and running.where == "runtime":
        return "runtime"
    file = next((knob.file for knob in (files, running) if knob and knob.file), "the configuration")
    return next((path for path in lost if file.startswith(f"{path}/")), file)


def _describe(difference: Difference) -> str:
    files, running = _sides(difference)
    unset = f"{difference['name']} is unset"
    both = f"Files: {quoted(files) if files else unset}. Running: {quoted(running) if running else unset}."
    read_alike = files and running and files.raw == running.raw
    return f"{both} They differ in a part that is withheld." if read_alike else both


def _evidence(difference: Difference) -> Json:
    files, running = _sides(difference)
    return {**difference, "files": files and files.evidence(), "running": running and running.evidence()}
