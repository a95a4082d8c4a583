#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_maintenance
short_description: Take one step of a host's maintenance
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Used by C(maintain.yml) and the role C(medic.htcondor.maintain), which keep the steps in order. It is not a public
    interface. In a playbook of your own, use the role.
options:
  request:
    description: The step and its arguments, as JSON text.
    type: json
    required: true
attributes:
  check_mode:
    description: Only the steps that read are taken.
    support: partial
"""

EXAMPLES = r"""
- name: Close this node, and wait until it is empty
  ansible.builtin.include_role:
    name: medic.htcondor.maintain
  vars:
    medic_node_state: closed
"""

RETURN = r"""
answer:
  description: What the step gave, as JSON text. A step that is refused has an C(error) there.
  returned: success
  type: str
"""

import json

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.maintenance.requests import answer

    module = AnsibleModule(argument_spec={"request": {"type": "json", "required": True}}, supports_check_mode=True)
    request = json.loads(module.params["request"])
    if module.check_mode and request["step"] not in ("survey", "count"):
        module.fail_json(msg=f"the step {request['step']} changes the host")
    module.exit_json(changed=False, answer=answer(request))


if __name__ == "__main__":
    main()
