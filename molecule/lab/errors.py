"""The lab's one exception."""


class LabError(Exception):
    """Something that the person running the lab can act on; shown without a traceback."""
