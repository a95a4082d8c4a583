#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_setting
short_description: Change one HTCondor setting without endangering a daemon
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Puts a setting in HTCondor Medic's drop-in, or takes it out, and reconfigures once. Site files are never edited.
  - The value is checked first, against O(type) and against the type and range that HTCondor lists for the name.
  - It fails, and names the winner, where a later file, a prefixed name, the environment or a runtime setting would
    beat the drop-in.
  - It fails where the audit's checks of the configuration would then have a new warning, such as for a misspelt
    name, or where the node would reach no collector. A macro of the site's own is no such case.
  - The change is journalled. It is undone at once if a daemon does not load it, does not survive it, or no longer
    reaches any collector.
options:
  name:
    description: The setting, perhaps with a daemon's prefix.
    type: str
    required: true
  value:
    description: Its value, which may have several lines. C($(NAME\)) stands for what the site's own files set.
    type: str
  type:
    description: What the value must be.
    type: str
    choices: [text, boolean, integer, number, expression]
    default: text
  why:
    description: The comment that goes with the setting.
    type: str
  daemon:
    description: The daemon that must end up with the value. By default every one.
    type: str
  state:
    description: Whether the drop-in has the setting. V(present) needs O(value) and O(why).
    type: str
    choices: [present, absent]
    default: present
  force:
    description: Make the change although the audit would report it. A value that would end a daemon is still refused,
      and a change that cuts the node off from its collectors is still undone.
    type: bool
    default: false
  config:
    description: The instance's C(CONDOR_CONFIG). By default the host's first instance.
    type: path
    default: ""
extends_documentation_fragment:
  - medic.htcondor.changes
  - medic.htcondor.changes.journalled
"""

EXAMPLES = r"""
- name: Keep one user off this node
  medic.htcondor.condor_setting:
    name: START
    value: ($(START)) && Owner != "bob"
    type: expression
    why: His jobs fill the scratch disk.
  become: true

- name: Define a transform, which the audit would report until the next task lists it
  medic.htcondor.condor_setting:
    name: JOB_TRANSFORM_Site
    value: SET Site "north"
    why: For accounting.
    force: true
  become: true
"""

RETURN = r"""
run_id:
  description: What M(medic.htcondor.condor_rollback) takes to undo the changes.
  returned: always
  type: str
  sample: 20261225T214500Z-3f9a1c
restart_required:
  description: Whether a running daemon acts on a setting only after a restart, as with C(NUM_CPUS). None is made. It
    stays true on later runs, until that daemon has been restarted.
  returned: always
  type: bool
steps:
  description: One entry, with how the change ended. The fields are those of M(medic.htcondor.condor_repair).
  returned: always
  type: list
  elements: dict
"""

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports

KINDS = ["text", "boolean", "integer", "number", "expression"]


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.fixes.config.setting import prepare
    from ansible_collections.medic.htcondor.plugins.module_utils.repair import session

    module = AnsibleModule(
        argument_spec={
            **session.COMMON_OPTIONS,
            "name": {"type": "str", "required": True},
            "value": {"type": "str"},
            "type": {"type": "str", "choices": KINDS, "default": "text"},
            "why": {"type": "str"},
            "daemon": {"type": "str"},
            "state": {"type": "str", "choices": ["present", "absent"], "default": "present"},
            "force": {"type": "bool", "default": False},
            "config": {"type": "path", "default": ""},
            "run_id": {"type": "str"},
            "dropin": {"type": "str", "default": ""},
        },
        required_if=[("state", "present", ("value", "why"))],
        supports_check_mode=True,
    )
    given = module.params
    step = {"id": "1", "fix": "setting", "subject": given["name"], "config": given["config"], "stage": 0}
    session.exit_after(module, session.applying({"setting": prepare}), [{**step, "arguments": given}])


if __name__ == "__main__":
    main()
