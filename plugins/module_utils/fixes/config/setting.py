"""One setting of the administrator's own choice, for the condor_setting module."""

from typing import Dict, List

from ...checks.views import AD_TYPES
from ...condor.daemons import working_daemons
from ...condor.instance import LiveInstance
from ...model.sections.collector import Link
from ...model.snapshot import Json
from ...model.steps import Invalid
from ...model.wording import listing
from ...probes.collector.links import try_collector
from ...repair.change import Change, Repair
from ...state.dropin import Entry, Setting
from ...system.deadlines import Background
from ..declaring import fix
from .candidate_review import new_findings
from .next_start import new_obstacles

_VERIFY_SECONDS = 15.0


@fix("setting", effect="reconfig only", order=55, selectable=False)
def prepare(repair: Repair, arguments: Json) -> Change:
    name, guard = arguments["name"], _Guard(repair, arguments["name"], bool(arguments.get("force")))
    change = Change(
        examine=guard.examine, verify=guard.lost_collectors, verify_seconds=_VERIFY_SECONDS, warnings=guard.warnings
    )
    if arguments["state"] == "absent":
        return change._replace(removals=[name.upper()])
    daemons = working_daemons(repair.instance)
    readers = [arguments["daemon"] or ""] if arguments["daemon"] or "." in name else daemons
    settings = [Setting(name, arguments["value"], arguments["type"], reader) for reader in readers]
    return change._replace(entries=[Entry(name.upper(), arguments["why"], settings)])


class _Guard:
    """A fix knows what its settings do. Here nobody does, so the audit is asked, and the collectors are."""

    def __init__(self, repair: Repair, name: str, force: bool) -> None:
        self._repair, self._name, self._force = repair, name, force
        self._connected: List[str] = []
        self.warnings: List[str] = []

    def examine(self, candidate: LiveInstance) -> None:
        current = self._repair.instance
        tries = [Background(_link_problems, instance) for instance in (current, candidate)]
        objections, remarks = new_findings(current, candidate, self._name)
        self._refuse([f"the audit would report {objection}" for objection in objections])
        self._refuse(new_obstacles(current, candidate))
        self.warnings += [f"the audit will note {remark}" for remark in remarks]
        before, after = (work.result(current.deadline, "the collectors") for work in tries)
        self._connected = [daemon for daemon, problem in before.items() if not problem]
        if before and not self._connected and any(after.values()):
            self.warnings.append("this node reaches no collector as it is, so the change cannot be tried against one")
        cut_off = self._cut_off(after, "would reach")
        self._refuse([cut_off] if cut_off else [])

    def lost_collectors(self, now: Repair) -> str:
        return self._cut_off(_link_problems(now.instance), "reached") if self._connected else ""

    def _refuse(self, objections: List[str]) -> None:
        if objections and not self._force:
            raise Invalid(f"{'; '.join(objections[:5])}. If that is meant, set force: true")
        self.warnings += objections

    def _cut_off(self, problems: Dict[str, str], verb: str) -> str:
        lost = [daemon for daemon in self._connected if problems.get(daemon)]
        return f"the {listing(map(str.lower, lost))} {verb} no collector ({problems[lost[0]]})" if lost else ""


def _link_problems(instance: LiveInstance) -> Dict[str, str]:
    """For each daemon that advertises itself, why it reaches none of its collectors, or nothing."""
    configs = {name: instance.config(name) for name in instance.daemon_list() if name in AD_TYPES}
    tries = {
        name: [Background(try_collector, instance, entry, [config]) for entry in config.items("COLLECTOR_HOST")]
        for name, config in configs.items()
    }
    return {name: _why_none(instance, own) for name, own in tries.items()}


def _why_none(instance: LiveInstance, tries: List["Background[Link]"]) -> str:
    reasons = []
    for work in tries:
        link = work.result(instance.deadline, "a collector")
        failure = link["failure"]
        if not failure and not link["untried"]:
            return ""
        reasons.append(f"{link['entry']}: {failure['message'] if failure else link['untried']}")
    return "; ".join(reasons) or "COLLECTOR_HOST is empty"
