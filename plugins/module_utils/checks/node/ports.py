"""Does another program hold a port that a daemon needs?"""

from typing import Iterator

from ...condor.config import Knob
from ...model.findings import CRITICAL, Finding
from ...model.policy import Policy
from ...model.sections.machine import Ports, TakenPort
from ..declaring import check
from ..views import Instance

_IF_ORPHAN = (
    "Such a daemon usually ends by itself within a few minutes. If it stays, end it with kill {pid}. Then run "
    "condor_on, or start HTCondor if it has given up."
)


@check(
    "node.port",
    severity=CRITICAL,
    needs=["ports"],
    uses=["daemons"],
    finds="Another program that listens on the shared port, on the collector's, or on one that a daemon is given with "
    "`-p`. Without root, only its user may be known.",
    silent_on="An installation that has never run.",
    advice="Stop that program, or give one of the two another port. Then start HTCondor, if it has given up.",
)
def port(instance: Instance, policy: Policy) -> Iterator[Finding]:
    if instance.daemons and not instance.daemons[0].get("has_run", True):
        return
    for taken in instance.section(Ports)["taken"]:
        knob, name = Knob(*taken["knob"]), taken["daemon"]
        process = [f"It is pid {taken['pid']}, run by {taken['user']}."] if taken["pid"] else []
        stopped = [name, *instance.daemon_list] if name == "SHARED_PORT" else [name]
        daemon = name.lower().replace("_", " ")
        yield Finding(
            subject=str(taken["port"]),
            summary=f"Port {taken['port']} is held by {_holder(taken)}, so the {daemon} daemon cannot listen there.",
            advice=_IF_ORPHAN.format(pid=taken["pid"]) if taken.get("is_orphan") else "",
            details=[*process, knob.describe()],
            evidence={**taken, "knob": knob.evidence()},
            explains=[instance.tag("port"), *(instance.tag("down", each) for each in stopped)],
        )


def _holder(taken: TakenPort) -> str:
    if taken.get("is_orphan"):
        return f"a {taken['program']} that an earlier master left behind"
    if taken["program"].startswith("condor_"):
        return f"the {taken['program']} of another running HTCondor"
    return taken["program"] or f"a program of {taken['user']}"
