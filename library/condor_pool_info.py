#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_pool_info
short_description: Describe an HTCondor pool as its collectors see it
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Asks each collector of a pool, side by side, with projected and constrained queries. It changes nothing.
  - Run it once for a pool, on any host that has HTCondor's tools and may read the collectors.
options:
  config:
    description: The C(CONDOR_CONFIG) whose tools and credentials are used. By default, the first instance found.
    type: path
  collectors:
    description: The collectors to ask. By default, the instance's C(COLLECTOR_HOST).
    type: list
    elements: str
    default: []
  hints:
    description:
      - What is already known of the pool.
      - C(unreachable) maps a collector that need not be tried to the reason. C(stale_after) is the age in seconds from
        which an ad is worth a second look. C(thresholds) is C(medic_thresholds). C(suspects) are the jobs
        and machines that the hosts' logs name. With C(only_schedds), a list of names, no other schedd is asked.
        Past 3,000 ads of daemons, only the machines in C(audited) have those of all their startds and masters returned.
    type: dict
    default: {}
  digest_key:
    description: As for M(medic.htcondor.condor_node_info). With it, withheld attributes of machines can be compared.
    type: str
  gather_subset:
    description: V(all) stands for V(collectors) and V(jobs). V(agent) must be named. V(!name) leaves one out.
    type: list
    elements: str
    default: [all]
extends_documentation_fragment:
  - medic.htcondor.snapshots
seealso:
  - module: medic.htcondor.condor_node_info
"""

EXAMPLES = r"""
- name: Ask each collector which daemons it has heard from
  medic.htcondor.condor_pool_info:
    gather_subset: [collectors]
  run_once: true
  register: pool
"""

RETURN = r"""
snapshot:
  description: What was seen. A JSON string with the same content if O(as_text=true).
  returned: success
  type: dict
  contains:
    schema_version:
      description: The version of this format.
      type: int
    taken_at:
      description: The host's clock when the module began, in seconds since 1970.
      type: float
    collectors:
      description: The collectors that were asked.
      type: list
      elements: str
    sections:
      description: 'Each is C({state: present, data: {...}}) or C({state: failed, reason: ...}).'
      type: dict
      contains:
        daemon_ads:
          description: C(collectors) maps each collector to its C(error), or to its C(clock) and C(ads), one for each
            daemon, with the attributes that say when it was last heard from and how many updates were lost.
          type: dict
        dispatchers:
          description: The negotiators and schedds.
          type: dict
        capacity:
          description: For each of the C(machines), the cores, memory and GPUs that are busy, free and closed, and why.
          type: dict
        sleepers:
          description: The offline machines.
          type: dict
        broken_slots:
          description: Slots that HTCondor marks broken, and GPUs that are not offered.
          type: dict
        queues:
          description: What each schedd's queue holds that is stuck, restarted or held.
          type: dict
        schedd_links:
          description: Of the schedds that could not be read, those that take no connection C(from) this host.
          type: dict
        failing_machines:
          description: Machines that quickly fail jobs that succeed elsewhere.
          type: dict
        suspect_machines:
          description: The state of the machines that the hosts' logs name.
          type: dict
        waiting:
          description: The counts of each schedd's jobs, and what keeps each autocluster of idle ones from starting.
          type: dict
        agents:
          description: With V(agent), the C(servers) of the pool and the C(ads) of the node agents.
          type: dict
"""

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.probes.info_module import (
        COMMON_OPTIONS,
        exit_with_snapshot,
    )
    from ansible_collections.medic.htcondor.plugins.module_utils.probes.pool import observe_pool

    module = AnsibleModule(
        argument_spec={
            **COMMON_OPTIONS,
            "config": {"type": "path"},
            "collectors": {"type": "list", "elements": "str", "default": []},
            "hints": {"type": "dict", "default": {}},
            "digest_key": {"type": "str", "no_log": True},
        },
        supports_check_mode=True,
    )
    config, collectors, hints = module.params["config"] or "", module.params["collectors"], module.params["hints"]
    exit_with_snapshot(
        module, lambda subsets, seconds, scratch: observe_pool(config, collectors, hints, subsets, seconds, scratch)
    )


if __name__ == "__main__":
    main()
