"""What the run does on one host. The node has the last word on every step."""

import random
import time
from collections.abc import Callable

from ...module_utils.checks.node.maintenance import PUPPET_LINE, RETURN, WORK
from ...module_utils.model.sections import maintenance as phases
from ...module_utils.model.sections.maintenance import Failure, NodeStatus, Outage
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, duration
from . import workers
from .calls import Caller
from .nodes import AWAY, CLOSED, DONE, FAILED, NOT_NEEDED, NOT_STARTED, OPEN, PENDING, WAITING, WORKING, name_jobs
from .proving import known_faults, note_reopening, prove

# How long one call waits on the node, and so how long the others wait for it once one of them is empty.
WATCH_SECONDS = 4.0
_AFTER_BEGINNING = (phases.WORKING, phases.TESTING, phases.FAILED)
PURGE_ADVICE = f"If Puppet purges the folder, add this line to the manifest: {PUPPET_LINE}"


class Visit(Caller):
    # Where the node stands.

    def survey(self) -> Json:
        node, answer = self.node, self.ask("survey", needed=self.request["needed"], revisit=not self.action.check_mode)
        if "error" in answer:
            node.end(NOT_STARTED, f"it could not be asked: {answer['error']}", at_fault=True)
            node.outage = answer.get("outage")
            if node.outage and self._is_ours(node.outage) and node.outage["phase"] in _AFTER_BEGINNING:
                # Its tasks may be what has broken it, so no other node gets them.
                node.end(AWAY, node.reason)
            return answer
        self._note(answer["status"])
        node.failed_elsewhere = answer["failed_elsewhere"]
        node.end(PENDING)
        if self.settings["node_state"]:
            return answer
        self._follow(answer["status"])
        if node.state in (PENDING, WAITING) and not node.is_resumed:
            if answer["needed"] is None and node.state == PENDING:
                node.end(NOT_STARTED, answer["doubt"], at_fault=True)
            elif answer["needed"] is False and (not node.outage or self._release()):
                node.end(NOT_NEEDED, "medic_needed says so")
            elif node.why_down and node.state == PENDING:
                node.end(NOT_STARTED, f"{node.why_down}, so its return could not be judged", at_fault=True)
        return answer

    def _is_ours(self, outage: Outage) -> bool:
        return bool(outage["campaign"]) and outage["campaign"] == self.request["campaign"]

    def _note(self, status: NodeStatus) -> None:
        node = self.node
        node.outage, node.jobs, node.why_down = status["outage"], status["jobs"], status["why_down"]
        node.machine, node.executes, node.asked_at = status["machine"], status["executes"], time.time()

    def _follow(self, status: NodeStatus) -> None:
        """Go by the node's record, which a run that was killed, another run or a person may have written."""
        self._note(status)
        node, outage = self.node, status["outage"]
        is_ours = outage is not None and self._is_ours(outage)
        if outage and is_ours and outage["phase"] == phases.OPENING:
            if self._release():
                node.end(DONE if status["finished"] else PENDING)
        elif status["finished"]:
            node.end(DONE, "in an earlier run")
        elif outage is None:
            if node.state == WAITING:
                node.end(NOT_STARTED, "somebody opened it while it waited")
        elif not is_ours:
            node.end(CLOSED, f"not by this campaign, which leaves it alone: {outage['reason']}")
        elif outage["phase"] == phases.FAILED:
            node.end(FAILED, f"in an earlier run: {outage['failure']}")
        elif workers.is_at_work(outage.get("worker")):
            node.end(NOT_STARTED, _other_run(outage))
        elif outage["phase"] == phases.CLOSING:
            node.end(PENDING)
        elif status["why_open"]:
            self._opened_again(outage, status["why_open"])
        else:
            node.end(WAITING, f"waits for {name_jobs(node.jobs)}" if node.jobs else node.why_down or "it is empty")

    def _opened_again(self, outage: Outage, why: str) -> None:
        if outage["phase"] != phases.WAITING:
            self.fail(f"it opened again before it was tested: {why}", advice=PURGE_ADVICE)
        elif self._release():
            self.node.end(FAILED, f"it has opened again, so the tasks were not run: {why}. {PURGE_ADVICE}")

    # Before the tasks.

    def close(self, allowed: int, known_out: list[str]) -> bool:
        """False if there is no room after all."""
        node, answer = self.node, self.ask("close", reason=self.request["reason"], allowed=allowed, known_out=known_out)
        if "error" in answer:
            node.end(NOT_STARTED, f"it could not be closed: {answer['error']}", at_fault=True)
            self.say(node.reason)
        elif answer.get("no_room"):
            # Two runs that have both backed off must not meet again.
            time.sleep(random.uniform(0, 2))
            return False
        elif self.request["campaign"]:
            self._follow(answer["status"])
            if node.executes and answer.get("changed"):
                self.say(f"closed; {node.reason}")
        else:
            self._note(answer["status"])
            jobs = f"; still has {name_jobs(node.jobs)}" if node.jobs else "; it is empty"
            node.end(CLOSED, self.request["reason"] + jobs)
        node.is_changed |= bool(answer.get("changed"))
        return True

    def watch(self, until: float, is_called_off: Callable[[], bool] = lambda: False) -> None:
        """Ask the node itself until it is empty."""
        node = self.node
        while node.state == WAITING:
            seconds = 0.0 if is_called_off() else max(0.0, min(WATCH_SECONDS, until - time.time()))
            started, answer = time.time(), self.ask("wait", seconds=seconds)
            if "error" in answer:
                node.why_down = f"it could not be asked: {answer['error']}"
                node.end(WAITING, node.why_down, at_fault=True)
            else:
                self._follow(answer["status"])
            if (node.is_ready and not node.at_fault) or is_called_off() or time.time() >= until:
                return
            time.sleep(max(0.0, started + seconds - time.time()))

    def await_return(self) -> None:
        """It was rebooting, perhaps, when the last run was killed."""
        deadline, is_announced = time.time() + self._policy.limit(RETURN), False
        while "error" in self.survey():
            if not is_announced:
                self.say(f"waiting for it to come back; {self.node.reason}")
                is_announced = True
            if time.time() >= deadline or "failure" in (self.node.outage or {}):
                self.node.end(FAILED, f"it has not come back: {self.node.reason}")
                self.node.is_untold = True
                return
            time.sleep(2)

    def begin(self, again: bool = False) -> bool:
        """Whether the tasks are to run now. They are not, too, where a killed run had finished them."""
        node = self.node
        if node.outage and node.outage["phase"] == phases.TESTING and not again:
            node.end(WORKING)
            return False
        known = known_faults(self.workspace, node.host)
        answer = self.ask("begin", known=known, work_seconds=self._policy.limit(WORK))
        if answer.get("begun"):
            node.end(WORKING)
            node.is_changed = True
            copies = "".join(f"; its schedd is stopped, and the queue copied to {path}" for path in answer["copies"])
            self.say(f"the tasks begin{copies}")
        elif "status" in answer:
            self._follow(answer["status"])
        else:
            self._refused(answer["error"])
        return node.state == WORKING

    def _refused(self, error: str) -> None:
        """If the record has moved on, as by the last step of a killed run, the next round goes by that."""
        node, before = self.node, self.node.outage
        self.watch(0)
        if node.state == WAITING and node.outage == before:
            is_open = not node.is_resumed and not node.at_fault and self._release()
            if node.state != FAILED:
                node.end(NOT_STARTED, error + ("" if is_open else ". It may still be closed"), at_fault=True)
            self.say(node.reason)

    # After them.

    def conclude(self) -> None:
        """Wait until it is back, audit it, run the test job, and only then reopen it."""
        node, back = self.node, self._await_daemons()
        if "error" in back and not back.get("silent") and self._is_finished():
            node.end(DONE, "in an earlier run")
        elif back.get("away") or back.get("error"):
            self.fail(f"it did not come back: {back.get('away') or back['error']}")
        elif back["fault"]:
            self.fail(back["fault"], back["tasks_done"], PURGE_ADVICE if back["opened"] else "")
        elif fault := prove(self.action, self.workspace, node, back["known"]):
            self.fail(fault, tasks_done=True)
        elif "error" in (reopened := self.ask("finish")):
            node.end(FAILED, f"it passed its tests, but could not be reopened: {reopened['error']}")
            self.say(f"FAILED: {node.reason}")
        else:
            note_reopening(self.workspace, node.host, reopened["until"])
            node.outage, node.why_down, node.is_changed, node.is_audited = None, "", True, True
            jobs = back["reconnected"]
            node.end(DONE, f"{count(jobs, 'running job')} reconnected" if jobs else "")
            self.say("; ".join(filter(None, ["done, and open again" if node.executes else "done", node.reason])))

    def _is_finished(self) -> bool:
        """The last step of a killed run may have reopened it only now."""
        return bool(self.ask("wait", seconds=0).get("status", {}).get("finished"))

    def _await_daemons(self, by_hand: Outage | None = None) -> Json:
        seconds = self._policy.limit(RETURN)
        deadline, shown_at = time.time() + seconds, time.time()
        while True:
            patience = 10.0 if by_hand else seconds / 3
            answer = self.ask("settle", seconds=patience, target=self.request["target"], by_hand=by_hand)
            if by_hand or not (answer.get("silent") or answer.get("booting")) or time.time() >= deadline:
                return answer
            if time.time() - shown_at >= 30:
                shown_at = time.time()
                self.say(f"not back yet; waiting for at most {duration(deadline - shown_at)} more")
            time.sleep(2)

    def open_by_hand(self) -> None:
        node, outage = self.node, self.node.outage
        if outage is None:
            node.end(OPEN, "it was not closed for maintenance")
        elif workers.is_at_work(outage.get("worker")):
            node.end(CLOSED, _other_run(outage), at_fault=True)
        elif self.action.check_mode:
            node.end(CLOSED, f"would be tested and opened. It is closed for: {outage['reason']}")
        else:
            back = self._await_daemons(outage)
            fault = back.get("away") or back.get("error") or back.get("never_matched")
            fault = fault or prove(self.action, self.workspace, node, back["known"])
            fault = fault or self.ask("open_by_hand", tested=outage).get("error")
            node.is_changed = not fault
            node.end(FAILED if fault else OPEN, f"it stays closed: {fault}" if fault else "")

    def stand_down(self, reopen: bool, remember: dict[str, Failure] | None) -> None:
        """The campaign is over for this run."""
        node = self.node
        if remember is not None:
            self.ask("remember", failures=remember)
        if node.is_untold:
            self.ask("fail", failure=node.failure or node.reason, tasks_done=False)
        elif reopen and self._release():
            node.end(NOT_STARTED, "it was only waiting when the campaign stopped, and is open again")


def _other_run(outage: Outage) -> str:
    worker = outage["worker"]
    return (
        f"another run began its tasks {duration(time.time() - worker['since'])} ago, as process {worker['pid']} on "
        f"{worker['controller']}, and may still be at work"
    )
