"""A host that has lost its role with a file of its configuration. What is left of it looks healthy."""

from typing import Iterator

from ...condor.daemon_names import WORKING_DAEMONS, in_words
from ...model.findings import WARNING, Finding
from ...model.policy import Policy
from ...model.sections.files import ChangedFiles
from ...model.wording import date_and_time, listing
from ..changes.files import text_of
from ..declaring import check
from ..views import Instance


@check(
    "config.lost_role",
    severity=WARNING,
    needs=["changed_files"],
    finds="A host whose DAEMON_LIST has nothing left but the master since a file or a folder of its configuration "
    "was removed or emptied within `medic_since`, with the daemons that it ran before.",
    silent_on="A host that has had no role; one that keeps any of its daemons.",
    advice="Put it back, before any reconfig if the daemons still run. If they do not, then restart HTCondor. If the "
    "host is retired, name it in medic_maintenance.",
)
def lost_role(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(ChangedFiles)
    lost, former = [file for file in section["files"] if file.get("held_settings")], section["former_daemons"]
    if lost and former and set(instance.daemon_list).isdisjoint(WORKING_DAEMONS):
        daemons = listing(map(in_words, former))
        yield Finding(
            subject=lost[0]["path"],
            cause="lost role",
            summary=f"{listing(map(text_of, lost))}, and this host is no longer set to run its {daemons}.",
            details=[
                f"That was at {date_and_time(lost[0]['time'])}. DAEMON_LIST is now {' '.join(instance.daemon_list)}."
            ],
            evidence={"path": lost[0]["path"], "daemons": former},
            explains=[instance.tag("stray-file", file["path"]) for file in lost],
            symptom_of=[instance.tag("path", lost[0]["path"])],
        )
