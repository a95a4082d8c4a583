"""What an earlier task of this run left for a later one."""

from typing import Any

from ansible.plugins.lookup import LookupBase

from ..plugin_utils.run.workspace import Workspace

DOCUMENTATION = r"""
name: worklist
short_description: The hosts or items that the collection's playbooks work on next
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Used by the collection's own playbooks, for C(hosts), C(serial) and C(loop). It is not a public interface.
options:
  _terms:
    description: The name of the list.
    required: true
  default:
    description: The list to give if there is none, or it is empty.
    type: list
    elements: raw
    default: []
"""


class LookupModule(LookupBase):
    def run(self, terms: list[str], variables: Any = None, **options: Any) -> list[Any]:
        return list(Workspace().get(f"work-{terms[0]}") or options.get("default", []))
