"""The hosts that an HTCondor pool's collectors know."""

DOCUMENTATION = r"""
name: pool
short_description: The hosts that an HTCondor pool's collectors know
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Runs C(condor_status), here or on a central manager over SSH, and groups the machines by role, version and
    operating system. The source is a YAML file.
  - Offline and Windows machines are only in C(htcondor_offline) and C(htcondor_windows). All others are in C(htcondor).
  - Other sites' machines, such as glideins and access points that flock to the pool, are left out.
  - The answers of all collectors are merged. If none answers, the run stops.
  - What the ads say is never templated, and a machine whose name is no host name is left out with a warning.
requirements:
  - HTCondor's tools, or paramiko with O(ssh_host)
extends_documentation_fragment:
  - ansible.builtin.constructed
  - ansible.builtin.inventory_cache
options:
  plugin:
    description: Marks the file as a source for this plugin.
    required: true
    choices: [medic.htcondor.pool]
  collectors:
    description: The collectors to ask. By default, the C(COLLECTOR_HOST) of the machine where C(condor_status) runs.
    type: list
    elements: str
    default: []
  condor_config:
    description: The C(CONDOR_CONFIG) on the machine where C(condor_status) runs.
    type: str
  constraint:
    description: A ClassAd expression. Ads for which it is not true are left out.
    type: str
    default: "true"
  own_machines:
    description: Machines to list though they look like another site's, as names or globs such as C(*.example.org).
    type: list
    elements: str
    default: []
  attributes:
    description: More attributes of the ads to put into each host's C(htcondor_attributes).
    type: list
    elements: str
    default: []
  timeout:
    description: Seconds for each connection and for each query.
    type: int
    default: 30
  ssh_host:
    description: Run C(condor_status) on this host, and not here. Several are tried in order.
    type: list
    elements: str
    default: []
  ssh_port:
    description: The port of O(ssh_host).
    type: int
    default: 22
  ssh_user:
    description: Any user who may read the collectors. By default, the user who runs Ansible.
    type: str
    env:
      - name: HTCONDOR_MEDIC_SSH_USER
  ssh_private_key_file:
    description:
      - A key with no passphrase. By default, the SSH agent's keys and those in C(~/.ssh).
      - A relative path starts from the source's folder, here and in O(ssh_known_hosts).
    type: str
    env:
      - name: HTCONDOR_MEDIC_SSH_KEY_FILE
  ssh_known_hosts:
    description:
      - A file with the key of O(ssh_host). By default, C(~/.ssh/known_hosts) and C(/etc/ssh/ssh_known_hosts).
      - A host whose key is unknown or has changed is always refused.
    type: str
    env:
      - name: HTCONDOR_MEDIC_SSH_KNOWN_HOSTS
"""

EXAMPLES = r"""
---
# On a machine that has HTCondor's tools.
plugin: medic.htcondor.pool

---
# In an execution environment, with the pilots on the site's own cluster, and with a group for each architecture.
plugin: medic.htcondor.pool
ssh_host: [cm1.example.org, cm2.example.org]
ssh_user: medic
ssh_known_hosts: known_hosts
own_machines: ["*.hpc.example.org"]
attributes: [Arch]
keyed_groups:
  - key: htcondor_attributes.Arch
    prefix: arch
"""

from pathlib import Path
from typing import Any

from ansible import constants, template
from ansible.errors import AnsibleError, AnsibleParserError
from ansible.plugins.inventory import BaseInventoryPlugin, Cacheable, Constructable

from ..module_utils.model.snapshot import Json
from ..module_utils.system.errors import CannotTell
from ..plugin_utils.inventory import machines, queries
from ..plugin_utils.reports.text import printable
from ..plugin_utils.run.errors import UsageError, nearest


class InventoryModule(BaseInventoryPlugin, Constructable, Cacheable):
    NAME = "medic.htcondor.pool"

    def verify_file(self, path: str) -> bool:
        return bool(super().verify_file(path)) and path.endswith((".yml", ".yaml"))

    def parse(self, inventory: Any, loader: Any, path: str, cache: bool = True) -> None:
        super().parse(inventory, loader, path, cache)
        source = loader.load_from_file(path)
        if not isinstance(source, dict) or source.get("plugin") != self.NAME:
            raise AnsibleParserError(f"{path} is not a source for {self.NAME}")
        try:
            self._read_config_data(path)
            for name in (str(name) for name in source if not self.has_option(str(name))):
                raise UsageError(f"there is no option {name}. {nearest(name, self.get_options())}")
            self._populate(self._machines(path, cache))
        except (UsageError, CannotTell, AnsibleError, ValueError, TypeError) as error:
            # Ansible would only warn, and then run the playbook on no hosts, or on the other sources' alone.
            constants.INVENTORY_ANY_UNPARSED_IS_FAILED = True
            raise AnsibleParserError(printable(f"{self.NAME}: {error}")) from None

    def _machines(self, path: str, may_read_cache: bool) -> Json:
        request = queries.Request.of({name: self.get_option(name) for name in queries.Request._fields}, Path(path))
        key = f"{self.get_cache_key(path)}_{request.digest()}"
        if self.get_option("cache") and may_read_cache and (cached := self._cache.get(key)):
            return dict(cached)
        answer = queries.ask_pool(request)
        found, refused = machines.from_ads(answer.ads, request.attributes, request.own_machines)
        for warning in (*answer.failures, *refused):
            self.display.warning(printable(f"{self.NAME}: {warning}"))
        if not found:
            narrowed = "" if request.constraint == "true" else f" for which {request.constraint}"
            raise CannotTell(f"the collectors answered, but know no machine of this site{narrowed}")
        # What one collector of two said should not outlive the other's outage.
        if self.get_option("cache") and not answer.failures:
            self._cache[key] = found
        return found

    def _populate(self, found: Json) -> None:
        for group in machines.FIXED_GROUPS:
            self.inventory.add_group(group)
        strict = self.get_option("strict")
        for name, variables in found.items():
            for group in machines.groups_of(variables):
                self.inventory.add_host(name, self.inventory.add_group(group))
            for variable, value in _never_templated(variables).items():
                self.inventory.set_variable(name, variable, value)
            known = self.inventory.get_host(name).get_vars()
            self._set_composite_vars(self.get_option("compose"), known, name, strict)
            self._add_host_to_composed_groups(self.get_option("groups"), known, name, strict)
            self._add_host_to_keyed_groups(self.get_option("keyed_groups"), known, name, strict)


def _never_templated(variables: Json) -> Json:
    """From ansible-core 2.19, only trusted text is templated. Before, all is that lacks a mark, now deprecated."""
    if hasattr(template, "trust_as_template"):
        return variables
    from ansible.utils.unsafe_proxy import wrap_var

    return dict(wrap_var(variables))
