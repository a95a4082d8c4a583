#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_rollback
short_description: Undo one run of HTCondor Medic's fixes on one host
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Undoes what the host's journal holds for a run, newest first, to the byte, owner and mode.
  - A change is undone whole or not at all. One of which someone has since altered a part is left alone, and fails
    the task after the others are undone.
  - M(medic.htcondor.condor_node_info) lists the runs, in the C(repairs) section of each instance.
options:
  run_id:
    description: The run to undo.
    type: str
    required: true
  configs:
    description: The C(CONDOR_CONFIG) of each instance that the run changed. By default the host's first instance.
    type: list
    elements: path
    default: []
  as_text:
    description: Return RV(steps) as one JSON string, and succeed however the steps ended. The playbooks use this.
    type: bool
    default: false
extends_documentation_fragment:
  - medic.htcondor.changes
"""

EXAMPLES = r"""
- name: Undo what this play has changed on the host
  medic.htcondor.condor_rollback:
    run_id: "{{ repair.run_id }}"
  become: true
  when: repair is changed  # A run that changed nothing on the host is not in its journal, and is refused.
"""

RETURN = r"""
run_id:
  description: The run that was undone.
  returned: always
  type: str
  sample: 20261225T214500Z-3f9a1c
steps:
  description: How the rollback ended on each instance.
    The fields are those of M(medic.htcondor.condor_repair).
  returned: always
  type: list
  elements: dict
"""

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.repair import session

    module = AnsibleModule(
        argument_spec={
            **session.COMMON_OPTIONS,
            "run_id": {"type": "str", "required": True},
            "configs": {"type": "list", "elements": "path", "default": []},
            "as_text": {"type": "bool", "default": False},
        },
        supports_check_mode=True,
    )
    run_id, configs = module.params["run_id"], module.params["configs"] or [""]
    steps = [{"id": config, "fix": "rollback", "subject": run_id, "config": config} for config in configs]
    session.exit_after(module, session.roll_back_steps, steps)


if __name__ == "__main__":
    main()
