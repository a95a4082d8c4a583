"""Has the site's own configuration moved on since an entry of the drop-in was written?"""

from typing import Iterator, List

from ...condor.config import Knob
from ...model.findings import INFO, Finding
from ...model.policy import Policy
from ...model.sections.repairs import BEATS_EDIT, NEEDLESS, Override, Overrides
from ...model.wording import listing
from ...system.grouping import grouped
from ..declaring import check
from ..views import Instance


@check(
    "fix.outdated",
    severity=INFO,
    needs=["overrides"],
    finds="An entry of the drop-in that beats a later edit of the site's, or that the site's own settings have made "
    "needless.",
    silent_on="An entry that builds on the site's value; an edit of other lines; an entry that only ever repeated it.",
    advice="If the site's own setting is to count, take the entry out.",
)
def outdated(instance: Instance, policy: Policy) -> Iterator[Finding]:
    entries = grouped(
        instance.section(Overrides)["settings"], lambda each: (each["path"], each["fix"], each["subject"])
    )
    for settings in entries.values():
        beating = [each for each in settings if each["state"] == BEATS_EDIT]
        was_needed = any(each["was_edited"] is not False for each in settings)
        if beating:
            yield _finding(beating, f"The site has since edited {_names(beating)}, to no effect: the drop-in beats it.")
        elif was_needed and all(each["state"] == NEEDLESS for each in settings):
            yield _finding(settings, f"The drop-in's {_names(settings)} is needless: it would be the same without.")


def _names(settings: List[Override]) -> str:
    return listing(each["name"] for each in settings)


def _finding(settings: List[Override], summary: str) -> Finding:
    first, site = settings[0], [Knob(*each["site"]) for each in settings if each["site"]]
    undo = f"Run rollback.yml with -e medic_run_id={first['run_id']}, which undoes all of that run."
    return Finding(
        subject=first["subject"],
        cause=f"{first['fix']} {first['subject']} {first['state']}",
        summary=summary,
        details=[
            *(f"Without the drop-in: {knob.describe()}" for knob in site),
            *(f"From {each['fix']}: {each['name']} = {each['value']} ({each['path']})" for each in settings),
        ],
        evidence={**(site[0].evidence() if site else {}), "state": first["state"], "fix": first["fix"]},
        advice=f"If the site's own setting is to count, take the entry out. {undo}" if first["run_id"] else "",
    )
