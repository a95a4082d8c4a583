"""What the modules that change things share: one locked turn on each instance, as the user who owns it."""

import contextlib
import functools
import json
import os
import signal
from typing import Any, Callable, Dict, List, Mapping, Sequence

from ..condor.discovery import Node, scratch_directory
from ..condor.instance import LiveInstance
from ..model.snapshot import Json, outcomes_to_text
from ..model.steps import COMPLETE, FAILED, NOT_RUN, PLANNED, REFUSED, outcome, shown_as_diff, warnings_of, why_stopped
from ..state.journal import RUN_ID, Busy, Journal, journal_of, new_run_id
from ..system.deadlines import Deadline, within
from ..system.errors import CannotTell, Refused, reason_for
from ..system.isolation import isolated
from ..system.payload import import_the_rest
from . import undo
from .change import LOOK_SECONDS, Options, Prepare, Repair
from .engine import Engine

MIN_SECONDS = 120
_WORDS_OF_ROLLBACK = ("latest", "list")
COMMON_OPTIONS: Dict[str, Any] = {
    "accept_pending": {"type": "bool", "default": False},
    "timeout": {"type": "int", "default": 300},
}

Work = Callable[[Repair, Journal, List[Json]], List[Json]]


def applying(fixes: Mapping[str, Prepare]) -> Work:
    """The fixes are imported beforehand: the owner of a personal instance cannot read the files that root was sent."""
    return lambda repair, journal, steps: Engine(repair, journal, fixes).apply(steps)


def roll_back_steps(repair: Repair, journal: Journal, steps: List[Json]) -> List[Json]:
    return [undo.carry_out(repair, journal, step) for step in steps]


def take_turns(work: Work, steps: Sequence[Json], options: Options, seconds: float) -> List[Json]:
    """A step's `config` names its instance: the path of its CONDOR_CONFIG, or nothing for the host's first."""
    deadline = Deadline(max(seconds, MIN_SECONDS))
    outcomes: List[Json] = []
    for config in dict.fromkeys(step["config"] for step in steps):
        own = [step for step in steps if step["config"] == config]
        reason = why_stopped(outcomes, options.check_mode)
        if reason:
            outcomes += [outcome(step, NOT_RUN, reason) for step in own]
            continue
        try:
            # In a process of its own, which finishes the turn even if the connection is lost.
            text = isolated(functools.partial(_turn, work, own, options, deadline), deadline.left() + 5)
            outcomes += json.loads(text)["outcomes"]
        except CannotTell as error:
            reason = f"the fix was cut short ({error}). Run it again, or roll back run {options.run_id}"
            unsettled = {"changed": not options.check_mode, "unsettled": True}
            outcomes += [{**outcome(step, FAILED, reason), **unsettled} for step in own]
    return outcomes


def _turn(work: Work, steps: List[Json], options: Options, deadline: Deadline) -> str:
    signal.signal(signal.SIGHUP, lambda *_: None)
    with contextlib.ExitStack() as stack:
        try:
            repair = _open_repair(steps[0]["config"], options, deadline, stack)
            journal = journal_of(repair.instance)
            if not options.check_mode:
                stack.enter_context(journal.locked())
                repair.look_again()
            # A journal that cannot be trusted is refused here, before any step.
            journal.runs()
        except (CannotTell, OSError) as error:
            unsettled = {"unsettled": True} if isinstance(error, Busy) else {}
            return outcomes_to_text([{**outcome(step, REFUSED, reason_for(error)), **unsettled} for step in steps])
        return outcomes_to_text(work(repair, journal, steps))


def _open_repair(config: str, options: Options, deadline: Deadline, stack: contextlib.ExitStack) -> Repair:
    with scratch_directory() as scratch:
        instance = within(LOOK_SECONDS, "the search for instances", _find, config, scratch)
    owner = instance.owner
    if os.geteuid() == 0 and instance.personal:
        # Its configuration is its owner's word, so whatever that names is touched with the owner's rights alone.
        import_the_rest()
        os.setgroups(owner.groups)
        os.setgid(owner.gid)
        os.setuid(owner.uid)
    elif os.geteuid() != owner.uid:
        raise Refused(f"only {owner.name} can change this instance, and the login user cannot become root")
    os.umask(0o022)
    repair = Repair(instance, options, deadline, stack.enter_context(scratch_directory()))
    repair.look_again()
    return repair


def _find(config: str, scratch: str) -> LiveInstance:
    node = Node([config] if config else [], Deadline(LOOK_SECONDS), scratch)
    wanted = os.path.realpath(config) if config else None
    for instance in node.instances:
        if wanted in (None, os.path.realpath(instance.config_path)):
            return instance
    raise CannotTell(f"there is no HTCondor instance at {config or 'the usual places'}")


def exit_after(module: Any, work: Work, steps: Sequence[Json]) -> None:
    """With `as_text`, a step that fails comes back as data, so that the report can still be written."""
    given, is_rollback = module.params, work is roll_back_steps
    run_id = given["run_id"] if given["run_id"] or is_rollback else new_run_id()
    if not RUN_ID.fullmatch(run_id):
        module.fail_json(msg=f"run_id takes up to 64 letters, digits, dots, dashes and underscores, not {run_id!r}")
    if not is_rollback and run_id.lower() in _WORDS_OF_ROLLBACK:
        module.fail_json(msg=f"run_id cannot be {run_id!r}, which rollback.yml takes for a word of its own")
    choices = {name: given[name] for name in ("export", "accept_pending", "dropin", "payload") if name in given}
    outcomes = take_turns(work, steps, Options(run_id, module.check_mode, **choices), given["timeout"])
    changed = any(ended["changed"] or ended["status"] == PLANNED for ended in outcomes)
    if given.get("as_text"):
        module.exit_json(changed=changed, steps=json.dumps(outcomes))
    result: Json = {"changed": changed, "run_id": run_id, "steps": outcomes}
    if not is_rollback:
        result["restart_required"] = any("needs_restart" in step for step in outcomes)
    for warning in (warning for step in outcomes for warning in warnings_of(step)):
        module.warn(warning)
    if module._diff:
        result["diff"] = {"prepared": "".join(map(shown_as_diff, outcomes))}
    problems = ["{fix} {status}: {reason}".format_map(step) for step in outcomes if step["status"] not in COMPLETE]
    if problems:
        module.fail_json(msg=". ".join(problems), **result)
    module.exit_json(**result)
