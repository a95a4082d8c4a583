#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_repair
short_description: Apply HTCondor Medic's fixes to one host
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Runs fixes as C(remediate.yml) does on each host. A fix looks at the node itself, and changes only what is wrong.
  - Each change is journalled first, and verified afterwards. One that fails verification is undone at once.
  - Settings go in one drop-in, are validated before any daemon sees them, and share one reconfig.
  - It needs root, but changes a personal instance with its owner's rights alone.
options:
  steps:
    description: The fixes to run, in this order.
    type: list
    elements: dict
    required: true
    suboptions:
      fix:
        description: The name of the fix, such as V(tcp_updates).
        type: str
        required: true
      arguments:
        description:
          - What C(fix.arguments) of the finding holds.
          - V(path_owner) and V(credential_mode) take C(path), V(sandbox_owner) takes C(job) and C(path), and
            V(start_daemon) takes C(daemon). V(tcp_updates) needs none.
        type: dict
        default: {}
      config:
        description: The instance's C(CONDOR_CONFIG). By default the host's first instance.
        type: path
        default: ""
      subject:
        description: What the step is about, for the journal.
        type: str
        default: ""
      id:
        description: Returned with the step's result. By default its position.
        type: str
      stage:
        description: Neighbouring steps of one stage share a reconfig, and are verified before the next stage begins.
        type: int
        default: 0
      expect:
        description: The C(changes) of an earlier run in check mode. The step is skipped if it would make any other.
        type: list
        elements: str
  export:
    description: Return the drop-in's path and text as the step's C(export), and do not install it.
    type: bool
    default: false
  payload:
    description: Data that all the steps share, such as the content of a file.
    type: dict
    default: {}
  as_text:
    description: Return RV(steps) as one JSON string, and succeed however the steps ended. The playbooks use this.
    type: bool
    default: false
extends_documentation_fragment:
  - medic.htcondor.changes
  - medic.htcondor.changes.journalled
"""

EXAMPLES = r"""
- name: Give EXECUTE back to condor, and update the collectors by TCP
  medic.htcondor.condor_repair:
    steps:
      - fix: path_owner
        arguments: {path: /var/lib/condor/execute}
      - fix: tcp_updates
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
  description: How each step ended, with its C(id), C(fix) and C(subject).
  returned: always
  type: list
  elements: dict
  contains:
    status:
      description:
        - V(done), V(unchanged), V(exported), or in check mode V(planned). Any other fails the task.
        - V(refused), V(overridden), V(skipped), V(invalid) and V(not_run) changed nothing. V(partial) left a part for a
          person. V(failed) was not verified, and RV(steps[].reason) says whether it was undone.
      type: str
    reason:
      description: Why the step was not done, or not all of it.
      type: str
    changed:
      description: Whether the node is now different.
      type: bool
    changes:
      description: Each change, on a line.
      type: list
      elements: str
    permanent:
      description: Those of the changes that cannot be undone.
      type: list
      elements: str
    diff:
      description: The unified diff of the drop-in.
      type: str
    needs_restart:
      description: For each daemon that needs a restart, the settings that wait for it.
      returned: where RV(restart_required) is true
      type: dict
      sample: {STARTD: [NUM_CPUS]}
    warnings:
      description: What is worth knowing, though it stopped nothing.
      returned: where there are any
      type: list
      elements: str
    unsettled:
      description: The step was cut short, or another run was at work, so the change may or may not be in force.
      returned: where it is true
      type: bool
"""

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports

STEP = {
    "fix": {"type": "str", "required": True},
    "arguments": {"type": "dict", "default": {}},
    "config": {"type": "path", "default": ""},
    "subject": {"type": "str", "default": ""},
    "id": {"type": "str"},
    "stage": {"type": "int", "default": 0},
    "expect": {"type": "list", "elements": "str"},
}


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.fixes.loading import load
    from ansible_collections.medic.htcondor.plugins.module_utils.model.fix_index import FIXES
    from ansible_collections.medic.htcondor.plugins.module_utils.repair import session

    module = AnsibleModule(
        argument_spec={
            **session.COMMON_OPTIONS,
            "steps": {"type": "list", "elements": "dict", "required": True, "options": STEP},
            "export": {"type": "bool", "default": False},
            "payload": {"type": "dict", "default": {}, "no_log": True},
            "run_id": {"type": "str"},
            "dropin": {"type": "str", "default": ""},
            "as_text": {"type": "bool", "default": False},
        },
        supports_check_mode=True,
    )
    steps = [{**step, "id": step["id"] or str(number)} for number, step in enumerate(module.params["steps"], 1)]
    fixes = {step["fix"]: load(step["fix"]).prepare for step in steps if step["fix"] in FIXES}
    session.exit_after(module, session.applying(fixes), steps)


if __name__ == "__main__":
    main()
