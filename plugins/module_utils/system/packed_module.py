"""What a module uses of AnsibleModule, for the calls that the collection's own tasks make through medic_packed.

Compiling Ansible's own would cost a node more than most probes do. The controller has checked the values already.
"""

import json
import os
import sys
from typing import Any, Dict, Mapping

# medic_packed puts `arguments` and `check_mode` here.
CALL: Dict[str, Any] = {}


class AnsibleModule:
    def __init__(self, argument_spec: Mapping[str, Any], supports_check_mode: bool = False) -> None:
        self.check_mode: bool = CALL["check_mode"]
        self.params = completed(CALL["arguments"], argument_spec)
        if self.check_mode and not supports_check_mode:
            self.fail_json(msg="this module does not support check mode")

    def exit_json(self, **result: Any) -> None:
        _answer(result, 0)

    def fail_json(self, **result: Any) -> None:
        _answer({**result, "failed": True}, 1)


def completed(arguments: Mapping[str, Any], options: Mapping[str, Any]) -> Dict[str, Any]:
    """With the defaults, and with each path expanded as only the node can."""
    unknown = set(arguments) - set(options)
    if unknown:
        raise TypeError(f"the module has no option {min(unknown)}")
    return {name: _expanded(arguments.get(name, option.get("default")), option) for name, option in options.items()}


def _expanded(value: Any, option: Mapping[str, Any]) -> Any:
    if value is None:
        return None
    if "elements" in option:
        element = {"type": option["elements"], "options": option.get("options")}
        return [_expanded(item, element) for item in value]
    if option.get("options"):
        return completed(value, option["options"])
    return os.path.expanduser(os.path.expandvars(value)) if option["type"] == "path" else value


def _answer(result: Dict[str, Any], status: int) -> None:
    # On a line of its own, since a login script may have printed half of one.
    print("\n" + json.dumps(result))
    sys.exit(status)
