"""The steps of one host's outage. Any of them may be cut short and asked for again.

closing -> waiting -> working -> testing -> opening, or failed. Each step checks under the lock that the record is
still in a phase that allows it, so neither a second run nor a person can be overtaken.
"""

import contextlib
import time
from typing import Dict, List, Optional

from ..condor.classads import quote
from ..condor.identifiers import MAINTENANCE_ATTRIBUTE
from ..model.sections import maintenance as phases
from ..model.sections.maintenance import Failure, NodeStatus, Outage, Record
from ..model.snapshot import Json
from ..repair.starting import start_master
from ..system.errors import CannotTell, Refused
from . import census, returning, schedds
from .host import LiveHost
from .keeping import Keeper
from .occupancy import jobs_on, why_open
from .reasons import published_reason

_ADVERTISED_SECONDS = 30.0
_BEFORE_TASKS = (phases.CLOSING, phases.WAITING)


class Steps(Keeper):
    def status(self) -> NodeStatus:
        """By the step's last look. The closure is judged before the jobs: only a closed node stays empty."""
        host, record = self.host, self.record()
        outage, off = record["outage"], returning.daemons_off(host)
        is_down = f"{host.first.name} STARTD" in off or any(not each.master for each in [host.first, *host.executing])
        return {
            "machine": host.machine,
            "executes": bool(host.executing),
            "outage": outage,
            "finished": self.campaign in record["finished"],
            "why_open": why_open(host) if outage else "",
            "jobs": jobs_on(host),
            "why_down": returning.why_daemons_away(host, []) if is_down else "",
        }

    def close(self, reason: str, allowed: int, known_out: List[str]) -> Json:
        """A campaign leaves another's closure alone. A person's takes it over, so that no campaign reopens the node."""
        with self._changing() as record:
            old = record["outage"]
            if self.campaign and (self.campaign in record["finished"] or (old and not self._is_ours_to_wait(old))):
                return {}
            phase = phases.CLOSING if self.campaign else phases.BY_HAND
            outage: Outage = {"reason": reason, "campaign": self.campaign, "since": time.time(), "phase": phase}
            if old and self.campaign:
                outage = old
            elif old:
                outage["since"] = old["since"]
                outage.update({"worker": old["worker"]} if "worker" in old else {})
                outage["done_for"] = _campaign_done(old)
            is_new = old is None or old["phase"] == phases.CLOSING
            if is_new and self.host.executing:
                notice = self._notice(outage)
                if not census.take_place(self.host.first, self.host.machine, notice, allowed, known_out):
                    return {"no_room": True}
            self._save(record, outage)
            if outage["phase"] != phases.WAITING:
                self._close(record, outage, is_new)
            if old and not self.campaign:
                census.send_notice(self.host.first, self._notice(outage))
        return {"changed": old is None or published_reason(old) != published_reason(outage)}

    def _close(self, record: Record, outage: Outage, is_new: bool) -> None:
        try:
            for instance in self.host.executing:
                self.switch.close(instance, outage)
            still_open = self.wait_until(why_open, _ADVERTISED_SECONDS)
            if still_open:
                raise Refused(f"{still_open} although it should be closed")
        except CannotTell:
            if is_new:
                with contextlib.suppress(CannotTell):
                    self._reopen(record, None)
            raise
        if outage["phase"] == phases.CLOSING:
            self._save(record, {**outage, "phase": phases.WAITING})

    def revisit(self) -> None:
        """So that an audit does not take a node for forgotten while a schedule looks after it."""
        if self.record()["outage"]:
            with self._changing() as record:
                outage = record["outage"]
                if outage and self._is_ours_to_wait(outage):
                    self._save(record, {**outage, "revisited": time.time()})

    def remember(self, failures: Dict[str, Failure]) -> Json:
        with self._changing() as record:
            by_campaign = {**record.get("failed_elsewhere", {}), self.campaign: failures}
            record["failed_elsewhere"] = {campaign: each for campaign, each in by_campaign.items() if each}
            self._save(record, record["outage"])
        return {}

    def wait(self, seconds: float) -> Json:
        self.wait_until(lambda host: "it has jobs" if jobs_on(host) else "", seconds, pause=1.0)
        return {}

    def begin(self, known: List[str], work_seconds: float) -> Json:
        """The last word before the tasks: the node is closed, is empty, and is this run's alone."""
        with self._changing() as record:
            status, old = self.status(), self.own_outage(record, phases.WAITING, phases.WORKING, phases.TESTING)
            if status["why_open"] or status["jobs"] or (status["why_down"] and old["phase"] == phases.WAITING):
                return {}
            queues = schedds.queues_that_can_wait(self.host, work_seconds)
            left_running = {schedds.key_of(queue.instance, queue.schedd.name): queue.started for queue in queues}
            outage: Outage = {
                **old,
                "phase": phases.WORKING,
                "worker": {**self.request["worker"], "since": time.time()},  # type: ignore[typeddict-item]
                "known": old.get("known", known),
                "daemons_off": old.get("daemons_off", returning.daemons_off(self.host)),
                "left_running": {**old.get("left_running", {}), **left_running},
            }
            self._save(record, outage)
            if self.host.executing:
                census.send_notice(self.host.first, self._notice(outage))
            try:
                for queue in queues:
                    schedds.stop(queue)
                    schedds.copy_queue(queue.instance, queue.schedd.name)
            except (CannotTell, OSError):
                self._start_schedds()
                self._save(record, old)
                raise
            copies = [schedds.queue_copy(queue.instance, queue.schedd.name) for queue in queues]
        return {"begun": True, "copies": copies}

    def end_tasks(self) -> Outage:
        with self._changing() as record:
            old = self.own_outage(record, phases.WORKING, phases.TESTING)
            worker = {**self.request["worker"], "since": old["worker"]["since"]}
            outage: Outage = {**old, "phase": phases.TESTING, "worker": worker}  # type: ignore[typeddict-item]
            self._save(record, outage)
            return outage

    def fail(self, failure: str, tasks_done: bool) -> Json:
        """The record comes first: it alone keeps a later run from opening the node."""
        with self._changing() as record:
            old = self.own_outage(record, *_BEFORE_TASKS, phases.WORKING, phases.TESTING)
            outage: Outage = {**old, "phase": phases.FAILED, "failure": failure, "tasks_done": tasks_done}
            outage.pop("worker", None)
            self._save(record, outage)
            self._start_schedds()
            if self.host.executing:
                census.send_notice(self.host.first, self._notice(outage))
            for instance in self.host.executing:
                self.switch.close(instance, outage, load_edits=True)
        return {}

    def finish(self) -> Json:
        """After its tests."""
        with self._changing() as record:
            outage = self.own_outage(record, phases.TESTING)
            self._reopen(record, {**outage, "tasks_done": True})
        return {"until": record["past"][-1]["until"]}

    def release(self) -> Json:
        """Only a node whose tasks never began, or that has passed its tests."""
        with self._changing() as record:
            self._reopen(record, self.own_outage(record, *_BEFORE_TASKS, phases.OPENING))
        return {}

    def open_by_hand(self, tested: Outage) -> Json:
        with self._changing() as record:
            outage = record["outage"]
            if outage is None or (outage["phase"], outage.get("worker")) != (tested["phase"], tested.get("worker")):
                raise Refused("another run has worked on it since it was tested")
            self._reopen(record, outage)
        return {}

    def _reopen(self, record: Record, outage: Optional[Outage]) -> None:
        """Without `outage` it never was closed, and leaves no trace."""
        if outage:
            done_for = _campaign_done(outage)
            if done_for not in ("", phases.SITE_PLAYBOOK):
                record["finished"].setdefault(done_for, time.time())
            outage.pop("worker", None)
            self._save(record, {**outage, "phase": phases.OPENING})
        for instance in self.look_again().instances:
            # The tasks may have taken its startd away, and the closure would meet the next one.
            if instance in self.host.executing or instance.config("STARTD").value(MAINTENANCE_ATTRIBUTE):
                self.switch.open(instance)
        if self.host.executing:
            # Until the collectors know, its place is not free for the next node.
            self.wait_until(_still_advertised_as_closed, _ADVERTISED_SECONDS)
            census.withdraw_notice(self.host.first, self.host.machine)
        if outage:
            reason, campaign, since = outage["reason"], outage["campaign"], outage["since"]
            record["past"].append({"reason": reason, "campaign": campaign, "since": since, "until": time.time()})
        self._save(record, None)

    def _start_schedds(self) -> None:
        """Whatever has gone wrong, their jobs' leases are running out."""

        def start(host: LiveHost) -> str:
            stopped = list(filter(schedds.has_stopped_schedd, host.instances))
            for instance in (instance for instance in stopped if instance.master is None):
                start_master(instance)
            schedds.start_stopped(host)
            return "a schedd is stopped" if stopped else ""

        self.wait_until(start, _ADVERTISED_SECONDS, pause=1.0)

    def _is_ours_to_wait(self, outage: Outage) -> bool:
        return outage["campaign"] == self.campaign and outage["phase"] in _BEFORE_TASKS

    def _notice(self, outage: Outage) -> str:
        return census.notice_of(self.host.machine, outage["campaign"], published_reason(outage), "failure" in outage)


def _campaign_done(outage: Outage) -> str:
    """The campaign whose tasks need not be run here again, if there is one."""
    return outage["campaign"] if outage.get("tasks_done") else outage.get("done_for", "")


def _still_advertised_as_closed(host: LiveHost) -> str:
    closed = f"Machine == {quote(host.machine)} && DynamicSlot =!= true && isString({MAINTENANCE_ATTRIBUTE})"
    return "it is closed" if census.ask_every_collector(host.executing[0], "-slots", ["Name"], closed) else ""
