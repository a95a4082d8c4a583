#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_test_jobs
short_description: Run test jobs, and leave nothing behind
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Used by the collection's own playbooks. It is not a public interface; use the role C(medic.htcondor.smoke).
options:
  how:
    description:
      - V(job) sends real jobs from this access point, and V(route) one through each route of this CE.
      - V(starter) runs a job through a stand-alone starter. V(logs) explains O(failures) from this node's logs.
    type: str
    required: true
    choices: [job, route, starter, logs]
  config:
    description: The instance's C(CONDOR_CONFIG). By default, the first that has the daemon.
    type: path
  second_daemon:
    description: The name in C(DAEMON_LIST) of a schedd or startd under C(-local-name), in place of the usual one.
    type: str
  request:
    description: JSON text with the user, script, submit lines, image and time limit of the jobs. It is not logged.
    type: str
    required: true
  machines:
    description: The machines that each get a job.
    type: list
    elements: str
    default: []
  names:
    description: Full or short names of further machines, which get one if the collector knows them.
    type: list
    elements: str
    default: []
  failures:
    description: The jobs that failed on this node, as their access point saw them.
    type: list
    elements: dict
    default: []
  seconds_ago:
    description: How long ago the first of those may have been submitted.
    type: float
    default: 0
"""

EXAMPLES = r"""
- name: Prove that a closed node could run a job
  medic.htcondor.condor_test_jobs:
    how: starter
    request: "{{ request | to_json }}"
  vars:
    request: {run_id: example, user: alice, script: "", submit: [], requirements: "", image: "", seconds: 60}
  become: true
"""

RETURN = r"""
outcome:
  description: JSON text. C(attempts) has the C(result), C(stage), C(cause) and log C(lines) of each job, and C(own)
    the access point's own result.
  returned: success
  type: str
"""

import json
import signal
import sys

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.model.redaction import redact_log
    from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import to_text
    from ansible_collections.medic.htcondor.plugins.module_utils.smoke.running import run_tests
    from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import reason_for

    module = AnsibleModule(
        argument_spec={
            "how": {"type": "str", "required": True, "choices": ["job", "route", "starter", "logs"]},
            "config": {"type": "path"},
            "second_daemon": {"type": "str"},
            # As text, or Ansible would mask each of its values in the result.
            "request": {"type": "str", "required": True, "no_log": True},
            "machines": {"type": "list", "elements": "str", "default": []},
            "names": {"type": "list", "elements": "str", "default": []},
            "failures": {"type": "list", "elements": "dict", "default": []},
            "seconds_ago": {"type": "float", "default": 0},
        }
    )
    # So that Ansible's own temporary folder goes too.
    for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda number, frame: sys.exit(1))
    try:
        results = to_text(run_tests({**module.params, "request": json.loads(module.params["request"])}))
    except Exception as error:
        module.fail_json(msg=redact_log(reason_for(error)))
    module.exit_json(changed=False, outcome=results)


if __name__ == "__main__":
    main()
