"""The file of medic_tasks. Ansible's own parser judges it, so that a mistake is found now and not on the canary."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ansible.errors import AnsibleError
from ansible.playbook.block import Block
from ansible.playbook.helpers import load_list_of_blocks
from ansible.playbook.role_include import IncludeRole
from ansible.playbook.task_include import TaskInclude

from ...module_utils.model.snapshot import Json
from ..run.errors import UsageError
from ..run.variables import MAX_YAML_BYTES

# Any template or condition may, through a variable of the inventory.
_MAY_READ_FACTS = re.compile(r"ansible_|include_|import_|template|\{[{%]|when'|'(?:until|that|var)'")


def read_tasks(given: str, task: Any, loader: Any) -> Json:
    path = Path(os.path.expanduser(given)).absolute()
    written, tasks = _parse(path, task, loader)
    if not written:
        raise UsageError(f"medic_tasks: {path} holds no task.")
    includes = [each for each in tasks if isinstance(each, TaskInclude)]
    for included in filter(None, (_always_included(each, path) for each in includes)):
        _parse(included, task, loader)
    # Only a role can bring a handler, and a missing one ends the whole of ansible-playbook in the middle of the tasks.
    may_have_handlers = bool(includes) or any(each._role for each in tasks)
    for notifying in (each for each in tasks if each.notify and not may_have_handlers):
        raise UsageError(
            f"medic_tasks: '{notifying.get_name()}' in {path} notifies a handler, and a list of tasks has none. "
            "Make the handler a task, or move both into a role."
        )
    # Facts cost each node a second or more, so they are gathered only for tasks that may read them.
    return {"path": str(path), "reads_facts": bool(_MAY_READ_FACTS.search(str(written)))}


def _parse(path: Path, task: Any, loader: Any) -> tuple[list[Any], list[Any]]:
    """The file's tasks as they are written, and as Ansible has loaded them with all that they import."""
    if not path.is_file():
        raise UsageError(f"medic_tasks: there is no file {path}.")
    if path.stat().st_size > MAX_YAML_BYTES:
        raise UsageError(f"medic_tasks: {path} is larger than {MAX_YAML_BYTES >> 20} MiB.")
    try:
        written = loader.load_from_file(str(path), **_as_trusted(loader)) or []
        if not isinstance(written, list):
            raise UsageError(f"medic_tasks: {path} does not hold a list of tasks.")
        if any(isinstance(item, dict) and {"hosts", "import_playbook"} & set(item) for item in written):
            raise UsageError(f"medic_tasks: {path} is a playbook. Give only its list of tasks.")
        loader.set_basedir(str(path.parent))
        blocks = load_list_of_blocks(
            written, task.get_play(), variable_manager=task.get_variable_manager(), loader=loader
        )
    except (AnsibleError, OSError, AssertionError) as error:
        raise UsageError(f"medic_tasks: {path} does not parse: {' '.join(str(error).split())[:600]}") from None
    return written, list(_without_blocks(blocks))


def _without_blocks(items: list[Any]) -> Iterator[Any]:
    for item in items:
        yield from _without_blocks([*item.block, *item.rescue, *item.always]) if isinstance(item, Block) else [item]


def _always_included(include: Any, path: Path) -> Path | None:
    """The file of an include_tasks in `path` itself, if that is the same for every node."""
    name = str(include.args.get("_raw_params", ""))
    is_own = include.get_path().rpartition(":")[0] == str(path) and not isinstance(include, IncludeRole)
    if not is_own or include.when or "{" in name:
        return None
    places = [path.parent / name, path.parent / "tasks" / name]
    return next(filter(Path.is_file, places), places[0])


def _as_trusted(loader: Any) -> Json:
    """From ansible-core 2.19, only such a file's templates are evaluated."""
    return {"trusted_as_template": True} if "trusted_as_template" in loader.load_from_file.__code__.co_varnames else {}
