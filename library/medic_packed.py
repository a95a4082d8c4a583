#!/usr/bin/python
# SPDX-License-Identifier: Apache-2.0

DOCUMENTATION = r"""
module: medic_packed
short_description: Run one of the collection's modules from memory
version_added: 0.1.0
author: HTCondor Medic contributors (!UNKNOWN)
description:
  - Used by the collection's own playbooks and roles, which send the code with each call. It is not a public interface.
  - It is a JSONARGS module, so Ansible builds no archive, and the node compiles none of Ansible's code.
options:
  module:
    description: The full Python name of the module to run.
    type: str
    required: true
  arguments:
    description: Its arguments, as JSON in Base64.
    type: str
    required: true
  sources:
    description: The text of each Python module by its name, as compressed JSON in Base64.
    type: str
    required: true
attributes:
  check_mode:
    description: As the module that it runs.
    support: partial
"""

EXAMPLES = r"""
- name: Audit this play's hosts
  ansible.builtin.include_role:
    name: medic.htcondor.audit
"""

import sys

# Python would import first from the working directory or from the script's, where the login user can write.
if not sys.flags.isolated and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]

import binascii
import importlib
import json
import os
import zlib
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Dict, Optional

GIVEN = r"""<<INCLUDE_ANSIBLE_MODULE_JSON_ARGS>>"""


class MemoryImporter:
    def __init__(self, sources: Dict[str, str]) -> None:
        self._sources = sources
        self._packages = {name.rsplit(".", up)[0] for name in sources for up in range(1, name.count(".") + 1)}

    def find_spec(self, name: str, path: object = None, target: object = None) -> Optional[ModuleSpec]:
        if name not in self._sources and name not in self._packages:
            return None
        return ModuleSpec(name, self, is_package=name in self._packages)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(compile(self._sources.get(module.__name__, ""), module.__name__, "exec"), vars(module))


def main() -> None:
    # After sudo, the login user's home may be closed to this process, as under root squashing.
    if not os.access(".", os.R_OK):
        os.chdir("/")
    given = json.loads(GIVEN)
    sys.meta_path.insert(0, MemoryImporter(json.loads(zlib.decompress(binascii.a2b_base64(given["sources"])))))
    importlib.import_module("ansible.module_utils.basic").CALL.update(
        arguments=json.loads(binascii.a2b_base64(given["arguments"])), check_mode=given["_ansible_check_mode"]
    )
    importlib.import_module(given["module"]).main()


if __name__ == "__main__":
    main()
