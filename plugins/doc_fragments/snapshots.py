"""What the read-only modules have in common."""


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  timeout:
    description: Seconds for the whole call, at least 5. What is not finished by then is returned as failed.
    type: int
    default: 40
  as_text:
    description: Return RV(snapshot) as one JSON string, which Ansible handles much faster for a large pool.
    type: bool
    default: false
  disclose:
    description:
      - Settings and attributes whose values are returned although they are not known to be harmless, as names or globs.
      - Signed tokens, private keys and claim ids are removed all the same.
    type: list
    elements: str
    default: []
attributes:
  check_mode:
    description: Runs in check mode as it does otherwise.
    support: full
  diff_mode:
    description: Changes nothing, so has no diff.
    support: none
"""
