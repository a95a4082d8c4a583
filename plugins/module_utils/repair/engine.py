"""Carrying out the steps for one instance. Read it from the top: validate, journal, change, verify, undo."""

import itertools
import json
from typing import Dict, List, Mapping, Optional, Sequence

from ..condor.config import plain_name
from ..condor.daemons import working_daemons
from ..model import steps
from ..model.fix_index import FIXES
from ..model.snapshot import Json, to_text
from ..model.steps import Skipped, outcome, status_after, why_stopped
from ..state import candidates
from ..state.dropin import Dropin, Setting
from ..state.journal import STANDING, WITHDRAWN, Journal
from ..system.deadlines import within
from ..system.errors import CannotTell, Refused, reason_for
from . import configuring, reconfig, undo
from .change import LOOK_SECONDS, Change, Operation, Prepare, Repair
from .second_daemons import prepared
from .site_patch import SitePatch
from .starting import orphaned_daemon, start_master
from .validation import validate

# Kept back from the host's time, so that a change that fails can still be undone.
UNDO_SECONDS = 60.0


class _Task:
    """A step whose change is known."""

    def __init__(self, step: Json, change: Change) -> None:
        self.step, self.change = step, change
        self.outcome = outcome(step, steps.NOT_RUN)
        self.edits: List[configuring.Edit] = []
        self.records: List[Json] = []
        self.needs_restart: Dict[str, List[str]] = {}

    @property
    def settings(self) -> List[Setting]:
        return [setting for entry in self.change.entries for setting in entry.settings]

    def end(self, status: str, *reasons: str) -> None:
        self.outcome.update(status=status, reason="; ".join(dict.fromkeys(filter(None, reasons))))
        if status in (*steps.COMPLETE, steps.PARTIAL):
            optional = {"needs_restart": self.needs_restart, "warnings": list(self.change.warnings)}
            self.outcome.update({key: value for key, value in optional.items() if value})


class Engine:
    def __init__(self, repair: Repair, journal: Journal, fixes: Mapping[str, Prepare]) -> None:
        self._repair, self._journal, self._fixes = repair, journal, fixes
        self._run = journal.run(repair.options.run_id)
        self._outcomes: Dict[str, Json] = {}
        # The drop-in as it was read, before the edits in the repair's draft.
        self._installed = Dropin()
        self._site_patch = SitePatch()

    def apply(self, requested: Sequence[Json]) -> List[Json]:
        """Each step has `id`, `fix`, `subject`, `arguments`, `stage`, and `expect` if a reviewed plan limits it."""
        for _, stage in itertools.groupby(requested, lambda step: step["stage"]):
            sharing_a_reconfig = []
            for task in filter(None, map(self._validate, stage)):
                if task.edits:
                    sharing_a_reconfig.append(task)
                else:
                    self._carry_out([task])
            if sharing_a_reconfig:
                self._carry_out(sharing_a_reconfig)
                self._repair.draft = None
        return [self._outcomes[step["id"]] for step in requested]

    def _carry_out(self, tasks: List[_Task]) -> None:
        reason = self._why_not_go_on()
        try:
            if reason:
                for task in tasks:
                    task.end(steps.NOT_RUN, reason)
                return
            self._change(tasks)
        except Exception as error:
            self._undo(tasks, reason_for(error), status_after(error) if isinstance(error, Refused) else steps.FAILED)
        else:
            for task in tasks:
                self._verify(task)
        finally:
            self._repair.look_again()

    def _why_not_go_on(self) -> str:
        late = "medic_fix_timeout left no time for it" if self._repair.deadline.left() < 1.5 * UNDO_SECONDS else ""
        return why_stopped(self._outcomes.values(), self._repair.options.check_mode) or late

    # 1. Validate. Nothing is written.

    def _validate(self, step: Json) -> Optional[_Task]:
        """Ask the fix for its change, and judge that. None if the step ends here."""
        reason = self._why_not_go_on()
        self._outcomes[step["id"]] = outcome(step, steps.NOT_RUN, reason)
        if reason:
            return None
        try:
            if self._repair.instance.deadline.left() < LOOK_SECONDS / 2:
                self._repair.look_again()
            if step["fix"] not in self._fixes:
                raise Refused(f"there is no fix {step['fix']}. There are {', '.join(FIXES)}")
            change = within(
                LOOK_SECONDS, "the node", prepared, self._fixes[step["fix"]], self._repair, step["arguments"]
            )
            task = _Task(step, change)
            self._outcomes[step["id"]] = task.outcome
            return task if self._is_to_be_made(task) else None
        except Exception as error:
            status = status_after(error) if isinstance(error, (CannotTell, OSError)) else steps.FAILED
            self._outcomes[step["id"]].update(status=status, reason=reason_for(error))
            return None

    def _is_to_be_made(self, task: _Task) -> bool:
        """Otherwise the task is ended: there is nothing to change, or the change is only exported or planned."""
        repair, change = self._repair, task.change
        task.edits = self._needed_edits(task) if change.entries or change.removals else []
        operations = [*change.operations, *change.after_reconfig]
        changes = [operation.description for operation in change.operations]
        changes += [edit.describe(repair.dropin_path) for edit in task.edits if edit.before != edit.after]
        changes += [reconfig.Reload.description] if task.edits else []
        changes += [operation.description for operation in change.after_reconfig]
        permanent = [operation.description for operation in operations if not operation.reversible]
        task.outcome.update(changes=changes, permanent=permanent)
        if not changes:
            task.end(steps.REFUSED if change.left else steps.UNCHANGED, *change.left)
            return False
        _refuse_unreviewed(changes, task.step.get("expect"))
        if task.edits:
            repair.draft = self._validated_draft(task)
            if repair.options.export:
                task.outcome["export"] = {"path": repair.dropin_path, "text": repair.draft.text, **self._patch(task)}
                task.end(steps.EXPORTED, *change.left)
                return False
        if repair.options.check_mode:
            repair.assumed_fixed.update(operation.path for operation in operations)
            task.end(steps.PLANNED, *change.left)
            return False
        return True

    def _patch(self, task: _Task) -> Json:
        """The closing of a node is for that node alone, and for a while, so it does not belong in the site's files."""
        repair, why_not = self._repair, "it does not change a setting for good"
        is_lasting = not FIXES[task.step["fix"]].closes_node and not any(edit.temporary for edit in task.edits)
        if is_lasting and task.settings:
            why_not = self._site_patch.add(repair.instance, repair.dropin_path, task.settings)
        return {"patch": self._site_patch.diffs(), "not_patched": why_not}

    def _needed_edits(self, task: _Task) -> List[configuring.Edit]:
        """Nothing if the file has the entries and the daemons have loaded them."""
        repair, instance = self._repair, self._repair.instance
        if repair.draft is None:
            self._installed = repair.draft = Dropin.read(repair.dropin_path)
        edits = configuring.edits_for(task.step["fix"], task.change, repair.draft)
        if any(edit.before != edit.after for edit in edits):
            return edits
        keys = {edit.key for edit in edits}
        cut_short = any(tuple(record["undo"]["key"]) in keys for _, record in configuring.unfinished(self._journal))
        if cut_short or reconfig.what_lags(instance, {setting.name for setting in task.settings}):
            return edits
        validate(instance, instance, task.settings)
        for edit in edits:
            names, moment = configuring.names_in(edit.after), configuring.written_at(self._journal, edit.key)
            task.needs_restart.update(reconfig.restarts_needed_since(instance, names, moment))
        return []

    def _validated_draft(self, task: _Task) -> Dropin:
        repair, before = self._repair, self._repair.draft or Dropin()
        instance, after = repair.instance, configuring.edited(before, task.edits)
        task.outcome["diff"] = configuring.diff(repair.dropin_path, before, after)
        candidate = candidates.candidate(instance, repair.dropin_path, after.text)
        validate(instance, candidate, task.settings)
        reconfig.refuse_runtime_overrides(instance, task.settings)
        if task.change.examine:
            task.change.examine(candidate)
        if not repair.options.export:
            if instance.master is None:
                raise Refused("the master is not running, so the setting could not be verified. Start it first")
            configuring.refuse_unwritable(repair.dropin_path)
            known = (edit for edit in task.edits if edit.before == edit.after or task.change.puts_back)
            already_there = configuring.names_in(*(edit.after for edit in known))
            reconfig.refuse_side_effects(repair, already_there | configuring.unfinished_names(self._journal))
            reconfig.refuse_disruption(repair, candidate)
        task.needs_restart = reconfig.restarts_needed_for(instance, candidate)
        return after

    # 2. Journal. Each change is on the disk as a record before it is made.

    def _record(self, task: _Task, description: str, record: Json) -> Json:
        try:
            task.records.append(self._run.begin(task.step["fix"], task.step["subject"], description, record))
        except OSError as error:
            raise Refused(f"no change is made without an undo record: {self._run.path}: {error.strerror}") from None
        return task.records[-1]

    # 3. Change.

    def _change(self, tasks: List[_Task]) -> None:
        for task in tasks:
            self._perform(task, task.change.operations)
        if tasks[0].edits:
            self._configure(tasks)
        for task in tasks:
            self._perform(task, task.change.after_reconfig)

    def _perform(self, task: _Task, operations: Sequence[Operation]) -> None:
        for operation in operations:
            if self._repair.deadline.left() < UNDO_SECONDS:
                raise Refused("medic_fix_timeout left no time to finish")
            self._record(task, operation.description, operation.record())
            try:
                operation.perform()
            except Refused:
                self._run.mark([task.records.pop()], WITHDRAWN)
                raise
            except FileNotFoundError as error:
                raise Skipped(f"{operation.path or error.filename} went away while the fix was running") from None
            task.outcome["changed"] = True

    def _configure(self, tasks: List[_Task]) -> None:
        repair, path = self._repair, self._repair.dropin_path
        if Dropin.read(path).text != self._installed.text:
            raise Skipped(f"{path} was changed while the fix was running")
        blocks = [block for task in tasks for edit in task.edits for block in (edit.before, edit.after)]
        names = configuring.unfinished_names(self._journal) | configuring.names_in(*blocks)
        configuring.withdraw_unmade(self._journal)
        edits = [(task, edit) for task in tasks for edit in task.edits if edit.before != edit.after]
        undos = [(task, edit, {**edit.record(path), "site_had": self._site_values(edit)}) for task, edit in edits]
        records = [self._record(task, edit.describe(path), record) for task, edit, record in undos]
        if records:
            configuring.install(repair, path, self._repair.draft or Dropin(), records[0]["undo"]["file"])
        for task in tasks:
            task.outcome["changed"] = True
        # The candidate was a model of the files. These are the files themselves, and still no daemon has read them.
        told = repair.instance.whole.told_settings
        repair.look_again()
        repair.instance.whole.told_settings.update(told)
        validate(repair.instance, repair.instance, [setting for task in tasks for setting in task.settings])
        problem = reconfig.reconfigure(repair, names)
        if problem:
            raise CannotTell(problem)
        configuring.settle(self._journal, self._run.id)

    def _site_values(self, edit: configuring.Edit) -> Dict[str, str]:
        """What the drop-in sets already is no longer the site's value."""
        taken, instance = set(map(plain_name, configuring.names_in(self._installed.text))), self._repair.instance
        names = [setting.name for setting in edit.settings if plain_name(setting.name) not in taken]
        return candidates.values_read(instance, working_daemons(instance), names)

    # 4. Verify.

    def _verify(self, task: _Task) -> None:
        repair, verify = self._repair, task.change.verify
        seconds = min(task.change.verify_seconds, repair.deadline.left() - UNDO_SECONDS)
        problem = repair.wait_until(verify, seconds) if verify else ""
        if problem:
            self._undo([task], f"not verified: {problem}", steps.FAILED)
            return
        temporary = [record for record in task.records if record["undo"].get("temporary")]
        undone = undo.withdraw(repair, self._journal, self._run, temporary)
        self._run.mark([record for record in task.records if record not in temporary], STANDING)
        left = [*task.change.left, *undone.left]
        status = steps.PARTIAL if left else steps.DONE
        task.end(steps.FAILED if undone.failures else status, *undone.failures, *left)

    # 5. Undo what has failed.

    def _undo(self, tasks: List[_Task], problem: str, status: str) -> None:
        repair = self._repair
        records = [record for task in tasks for record in task.records]
        undone = undo.withdraw(repair, self._journal, self._run, sorted(records, key=lambda record: record["number"]))
        remains = [*undone.failures, *undone.left, *undone.irreversible()]
        repair.look_again()
        if tasks[0].edits and repair.instance.master is None:
            remains.append(_revive_master(repair))
        for task in tasks:
            said = "the change was undone" if undone.changes and not undone.left else ""
            task.outcome["changed"] = bool(remains)
            task.end(steps.FAILED if remains else status, problem, said, *remains)


def _refuse_unreviewed(changes: List[str], reviewed: Optional[List[str]]) -> None:
    if reviewed is not None:
        # A plan holds what left the node: valid text, without secrets.
        for change in json.loads(to_text({"changes": changes}))["changes"]:
            if change not in reviewed:
                raise Skipped(f"things have changed since the plan was made, which does not have: {change}")


def _revive_master(repair: Repair) -> str:
    try:
        orphan = repair.wait_until(lambda now: orphaned_daemon(now.instance), UNDO_SECONDS / 3)
        if orphan:
            raise CannotTell(orphan)
        start_master(repair.instance)
    except (CannotTell, OSError) as error:
        return f"the master could not be started again: {reason_for(error)}"
    return "the master was started again"
