"""The terminal shows the report, and of Ansible's own output only what went wrong."""

import sys
from pathlib import Path
from typing import Any

from ansible import constants
from ansible.plugins.callback.default import CallbackModule as DefaultCallback

from ..plugin_utils.run.ending import EXPLAINED, REPORTED
from ..plugin_utils.run.project import PROJECT, is_our_playbook

DOCUMENTATION = r"""
name: report
type: stdout
short_description: Progress, and then the report with its verdict last
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - While one of the collection's playbooks runs, this leaves out Ansible's banners, each host's result and the recap.
  - Errors, warnings, diffs and a site's own tasks are printed as usual.
  - With C(-v), and for any other playbook, it is Ansible's default callback.
extends_documentation_fragment:
  - ansible.builtin.default_callback
  - ansible.builtin.result_format_callback
requirements:
  - Set as C(stdout_callback) in the configuration.
"""

_ERASE_LINE = "\r\x1b[K"
# Of the tasks that run once, these wait for nodes and print nothing.
_SLOW_ACTIONS = ("medic.htcondor.medic_inspect", "medic.htcondor.medic_collector")


class CallbackModule(DefaultCallback):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "stdout"
    CALLBACK_NAME = "medic.htcondor.report"

    def __init__(self) -> None:
        super().__init__()
        self._is_quiet = self._hides_task = self._shows_progress = self._has_error = False
        self._hosts = self._finished = 0

    def v2_playbook_on_start(self, playbook: Any) -> None:
        self._is_quiet = not self._display.verbosity and is_our_playbook(playbook._file_name)
        super().v2_playbook_on_start(playbook)

    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._erase_progress()
        self._play = play
        if not self._is_quiet:
            super().v2_playbook_on_play_start(play)
        elif sys.stderr.isatty():
            # With `serial`, the inventory is restricted to this batch.
            self._hosts = len(play.get_variable_manager()._inventory.get_hosts(play.hosts))

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        self._erase_progress()
        self._hides_task = self._is_quiet and _is_ours(task)
        if not self._hides_task:
            super().v2_playbook_on_task_start(task, is_conditional)
            return
        self._last_task_name = task.name
        self._finished = 0
        is_worth_showing = task.action in _SLOW_ACTIONS if task.run_once else task.action.startswith("medic.")
        if is_worth_showing and sys.stderr.isatty() and task.args.get("step") != "conclude":
            self._show_progress(task.name if task.run_once else self._count())

    def v2_playbook_on_handler_task_start(self, task: Any) -> None:
        self._erase_progress()
        self._hides_task = False
        super().v2_playbook_on_handler_task_start(task)

    def v2_runner_on_ok(self, result: Any) -> None:
        if self._hides_task:
            self._note_result(result)
        else:
            super().v2_runner_on_ok(result)

    def v2_runner_on_skipped(self, result: Any) -> None:
        if self._hides_task:
            self._note_result(result)
        else:
            super().v2_runner_on_skipped(result)

    def v2_runner_item_on_ok(self, result: Any) -> None:
        if not self._hides_task:
            super().v2_runner_item_on_ok(result)

    def v2_runner_item_on_skipped(self, result: Any) -> None:
        if not self._hides_task:
            super().v2_runner_item_on_skipped(result)

    def v2_runner_retry(self, result: Any) -> None:
        if not self._hides_task:
            super().v2_runner_retry(result)

    def v2_runner_item_on_failed(self, result: Any) -> None:
        self._erase_progress()
        super().v2_runner_item_on_failed(result)

    def v2_on_file_diff(self, result: Any) -> None:
        self._erase_progress()
        super().v2_on_file_diff(result)

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self._erase_progress()
        answer = _answer(result) if self._hides_task else {}
        if answer.get(EXPLAINED):
            self._display.display(f"ERROR: {answer['msg']}", color=constants.COLOR_ERROR, stderr=True)
        elif not answer.get(REPORTED):
            self._has_error = self._has_error or (self._hides_task and not ignore_errors)
            super().v2_runner_on_failed(result, ignore_errors)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._erase_progress()
        super().v2_runner_on_unreachable(result)

    def v2_playbook_on_include(self, included_file: Any) -> None:
        if not self._hides_task:
            super().v2_playbook_on_include(included_file)

    def v2_playbook_on_no_hosts_matched(self) -> None:
        if not self._is_quiet:
            super().v2_playbook_on_no_hosts_matched()

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        if not self._is_quiet:
            super().v2_playbook_on_no_hosts_remaining()

    def v2_playbook_on_stats(self, stats: Any) -> None:
        self._erase_progress()
        if not self._is_quiet or self._has_error:
            super().v2_playbook_on_stats(stats)

    def _note_result(self, result: Any) -> None:
        answer = _answer(result)
        if answer.get("warnings") or answer.get("deprecations"):
            self._erase_progress()
            self._handle_warnings(answer)
        self._finished += 1
        if self._shows_progress and self._finished < self._hosts:
            self._show_progress(self._count())

    def _count(self) -> str:
        return f"{self._last_task_name}: {self._finished:,} of {self._hosts:,} hosts"

    def _show_progress(self, text: str) -> None:
        """The cursor goes back to the line's start, so that whatever a task prints replaces it."""
        self._shows_progress = True
        print(f"{_ERASE_LINE}{text[: self._display.columns]}", end="\r", file=sys.stderr, flush=True)

    def _erase_progress(self) -> None:
        if self._shows_progress:
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)
        self._shows_progress = False


def _is_ours(task: Any) -> bool:
    """The tasks that a site gives to maintain.yml are not, even if their file lies in the clone."""
    path = Path(task.get_path().rpartition(":")[0]).resolve()
    return any(path.is_relative_to(PROJECT / folder) for folder in ("playbooks", "roles"))


def _answer(result: Any) -> Any:
    # The public name came with ansible-core 2.19.
    return result.result if hasattr(result, "result") else result._result
