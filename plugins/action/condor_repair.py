"""The module condor_repair, with one run id for the whole play."""

from ..plugin_utils.repairs.run_ids import JournalledAction


class ActionModule(JournalledAction):
    pass
