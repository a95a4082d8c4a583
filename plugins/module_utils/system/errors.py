"""The one error that code on a node raises on purpose."""


class CannotTell(Exception):
    """Something could not be observed. The text is the reason that the administrator reads."""


def reason_for(error: BaseException) -> str:
    if isinstance(error, CannotTell):
        return str(error)
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    return f"{type(error).__name__}: {error}"
