"""What the read-only modules share."""

import json
from typing import Any, Callable, Dict, Set

from ..condor.discovery import scratch_directory
from ..model import snapshot
from ..model.redaction import begin_run, redact_log
from ..model.sections.documents import Document
from ..system.errors import reason_for
from ..system.isolation import isolated
from .running import chosen_subsets

COMMON_OPTIONS: Dict[str, Any] = {
    "gather_subset": {"type": "list", "elements": "str", "default": ["all"]},
    "timeout": {"type": "int", "default": 40},
    "as_text": {"type": "bool", "default": False},
    "disclose": {"type": "list", "elements": "str", "default": []},
}


def exit_with_snapshot(module: Any, observe: Callable[[Set[str], float, str], Document]) -> None:
    """`observe` is given the subsets, its seconds and a scratch folder."""
    seconds = max(5, module.params["timeout"])
    begin_run(module.params["disclose"], module.params.get("digest_key") or "")
    try:
        subsets = chosen_subsets(module.params["gather_subset"])
        with scratch_directory() as scratch:
            text = isolated(lambda: snapshot.to_text(observe(subsets, seconds, scratch)), seconds + 3)
    except Exception as error:
        module.fail_json(msg=redact_log(reason_for(error)))
    module.exit_json(changed=False, snapshot=text if module.params["as_text"] else json.loads(text))
