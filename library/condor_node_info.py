#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: condor_node_info
short_description: Describe every HTCondor instance on a host
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Finds each HTCondor instance on the host and returns one versioned snapshot of them, with secrets removed.
  - What is not known to be harmless in a value reads C(<removed>).
  - It asks HTCondor's command-line tools, needs no Python bindings, and changes nothing.
  - A host without HTCondor gives an empty list of instances. A part that cannot be read is returned as failed, with the
    reason, and the task still succeeds.
  - As root it sees everything. It runs the tools of a personal instance as the user who owns that instance.
options:
  gather_subset:
    description:
      - What to gather. V(all) stands for V(config), V(daemons), V(files), V(collectors), V(logs), V(security),
        V(timeline), V(router) and V(jobs). V(upgrade) and V(bundle) must be named.
      - V(!name) leaves one out. The C(config) section is always returned.
    type: list
    elements: str
    default: [all]
  configs:
    description:
      - The C(CONDOR_CONFIG) of each further instance, such as a tarball or a personal install.
      - The batch and HTCondor-CE packages, and any master that root has started, are found without it.
    type: list
    elements: path
    default: []
  options:
    description: Values that some probes take, named as the C(medic_*) variables are, without that prefix.
      With C(thresholds), even an empty one, the users of a file system that is short of room are measured.
    type: dict
    default: {}
  site_checks:
    description: The validated entries of C(medic_site_checks) to run, as JSON text. The roles supply it.
    type: str
  digest_key:
    description:
      - With this key, the C(config) section has a digest of each withheld value, by which hosts can be compared.
      - Make it at random for one run, and store it nowhere. Whoever has it can test guesses.
    type: str
extends_documentation_fragment:
  - medic.htcondor.snapshots
seealso:
  - module: medic.htcondor.condor_pool_info
"""

EXAMPLES = r"""
- name: Look at HTCondor's directories
  medic.htcondor.condor_node_info:
    gather_subset: [files]
  become: true
  register: condor

- name: Show the paths that the condor user cannot use
  ansible.builtin.debug:
    msg: "{{ item.sections.paths.data.paths | rejectattr('usable') | map(attribute='path') }}"
  loop: "{{ condor.snapshot.instances }}"
  when: item.sections.paths.state | default('') == 'present'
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
      sample: 1
    taken_at:
      description: The host's clock when the module began, in seconds since 1970.
      type: float
    hostname:
      description: The host's own name.
      type: str
    root:
      description: Whether the module ran as root.
      type: bool
    missing_configs:
      description: Those of O(configs) that do not exist here.
      type: list
      elements: str
    instances:
      description: One entry for each HTCondor instance.
      type: list
      elements: dict
      contains:
        name:
          description: V(batch), V(ce), V(local), or the path of the configuration.
          type: str
        config_path:
          description: The instance's C(CONDOR_CONFIG).
          type: str
        owner:
          description: The user who starts the master. Not V(root) for a personal instance.
          type: str
        owner_uid:
          description: That user's uid.
          type: int
        privileged:
          description: Whether the module could see all that the daemons see.
          type: bool
        sections:
          description:
            - 'Each is C({state: present, data: {...}}) or C({state: failed, reason: ...}). One that was not gathered
              is left out. C(data.gaps) lists what a present section could not see.'
            - A setting is a list of its name, expanded value, raw value and origin (file and line).
          type: dict
          contains:
            config:
              description:
                - C(daemon_list); C(knobs), the settings that the site has made; and C(daemons), how each daemon's view
                  differs once its prefix is applied.
                - With O(digest_key), C(digests) has C(run), which is equal for equal keys, and C(knobs), the digests
                  of the C(value) and the C(raw) value of each setting of which a part is withheld.
                - Only C(error), with C(message), C(file) and C(line), if HTCondor cannot load the configuration.
              type: dict
            paths:
              description: C(account), the condor user, and C(paths), each with its C(path), C(roles), C(daemons),
                C(knob), C(type), C(owner), C(mode), C(usable) and, for a directory, C(file_system).
              type: dict
            credentials:
              description: C(files), the C(path), C(kind), C(owner) and C(mode) of each token and key. Never its
                content.
              type: dict
            sandboxes:
              description: On an access point, C(examined), a count, and C(faults), the spooled sandboxes with a
                wrong owner.
              type: dict
            needed_files:
              description: C(faults), the files that the daemons or the users' tools depend on and cannot use.
                C(changed_files) has the C(files) that were lately written, removed or given away.
              type: dict
            accounts:
              description: C(missing), the accounts of the daemons and of recent jobs that the host does not know.
              type: dict
            peers:
              description: C(unreached), the addresses that a daemon has lately failed to connect to, and still cannot.
              type: dict
            scratch:
              description: On an execute point, C(faults), the running jobs that cannot write to their sandbox.
              type: dict
            daemons:
              description: C(daemons), each with its C(name), C(pid), C(started), C(address), the master's C(state) for
                it, why it is C(not_answering), and its recent C(exits).
              type: dict
            collectors:
              description: C(collectors), each with its C(entry), C(addresses), C(dns_seconds) and any C(failure); and
                C(senders), each daemon's update C(interval) and the collectors that it reaches by C(udp).
              type: dict
            log_events:
              description: C(events) from the ends of the daemons' logs, each with its C(kind), C(time), C(log)
                and C(line).
              type: dict
            timeline:
              description: The C(events) since C(options.since), by default of the last day, and the logs that are
                C(cuts) in that view. C(complaints) has what the running daemons say is wrong.
              type: dict
            config_values:
              description:
                C(faults), the settings whose value has the wrong type or does not parse.
              type: dict
            config_files:
              description:
                C(strays), backup files that HTCondor loads; C(replaced_lists); and C(writable) files.
              type: dict
            config_loaded:
              description:
                C(differences) between the files' raw values and the running daemons'.
              type: dict
            tokens:
              description:
                The claims of each token, such as C(issuer), C(key) and C(expires), and the names of the C(keys).
              type: dict
            certificates:
              description:
                C(certificates), each that a daemon needs, with its C(knob) and its C(pairs) of files.
              type: dict
            repairs:
              description:
                The journal's C(runs), the drop-in's C(entries), and the changes that have been C(reverted).
              type: dict
            match_log:
              description:
                On a negotiator, the recent matches. C(rooster_log) and C(schedd_log) are alike.
              type: dict
            start_inputs:
              description: On an execute point, which of the C(cron_jobs) publishes each attribute that START reads.
              type: dict
            negotiator_waits:
              description:
                On a negotiator, the C(failures) to reach schedds, and what it is waiting for now.
              type: dict
            contact_files:
              description:
                On an access point, C(files), what the contact file of each parallel job holds.
              type: dict
            router_routes:
              description:
                With a Job Router, its routes. The other C(router_*) sections have its log, its destination, the
                submit requirements there, and how its waiting jobs would fare.
              type: dict
            upgrade_package:
              description:
                With V(upgrade), how HTCondor is installed. The other C(upgrade_*) sections have what its files,
                scripts, map files and queue use that a later version drops.
              type: dict
            bundle:
              description:
                With V(bundle), the redacted files of a support bundle.
              type: dict
"""

import json

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.medic.htcondor.plugins.module_utils.system.payload import speed_up_imports


def main() -> None:
    speed_up_imports()
    from ansible_collections.medic.htcondor.plugins.module_utils.probes.host import observe_host
    from ansible_collections.medic.htcondor.plugins.module_utils.probes.info_module import (
        COMMON_OPTIONS,
        exit_with_snapshot,
    )

    module = AnsibleModule(
        argument_spec={
            **COMMON_OPTIONS,
            "configs": {"type": "list", "elements": "path", "default": []},
            "options": {"type": "dict", "default": {}},
            "site_checks": {"type": "str", "no_log": True},
            "digest_key": {"type": "str", "no_log": True},
        },
        supports_check_mode=True,
    )
    configs, options = module.params["configs"], module.params["options"]
    options = {**options, "site_checks": json.loads(module.params["site_checks"] or "[]")}
    exit_with_snapshot(
        module, lambda subsets, seconds, scratch: observe_host(configs, subsets, options, seconds, scratch)
    )


if __name__ == "__main__":
    main()
