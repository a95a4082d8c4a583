"""What the modules that change a host have in common."""


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  accept_pending:
    description: Reconfigure even if that loads other edits to the files, which no rollback can undo.
    type: bool
    default: false
  timeout:
    description: Seconds for the whole call, at least 120. The last 60 are kept for undoing a change that fails.
    type: int
    default: 300
attributes:
  check_mode:
    description: Tests every precondition and validates the configuration, but writes nothing.
    support: full
  diff_mode:
    description: Shows the drop-in's diff, or else each change on a line.
    support: full
"""

    JOURNALLED = r"""
options:
  run_id:
    description: The name under which the changes are journalled. By default one for the whole play, which all its
      hosts and tasks share, so that C(rollback.yml) undoes them together.
    type: str
  dropin:
    description: The file for settings, as a path or as a name in the last C(LOCAL_CONFIG_DIR). By default
      C(zzz-htcondor-medic.conf) there.
    type: str
    default: ""
"""
