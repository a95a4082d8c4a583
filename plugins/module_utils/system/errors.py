"""The errors that code on a node raises on purpose."""

from typing import Collection, List


class CannotTell(Exception):
    """Something could not be observed. The text is the reason that the administrator reads."""


class Refused(CannotTell):
    """A change is left for a person, and the run goes on. The text says why, and what to do."""


class DeclarationError(Exception):
    """A mistake in the product's own declaration of a check, probe, section or fix. It stops the run."""


# Noted, not raised: an error while Ansible imports a plugin reads as its own crash, and on a node as a lost host.
MISTAKES: List[str] = []


def require_one_of(valid: Collection[str], word: str, lead: str) -> None:
    if word not in valid:
        MISTAKES.append(f"{lead} {word!r}, which does not exist. There are: {', '.join(sorted(valid))}")


def stop_at_a_mistake() -> None:
    if MISTAKES:
        raise DeclarationError(MISTAKES[0])


def reason_for(error: BaseException) -> str:
    if isinstance(error, CannotTell):
        return str(error)
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    return f"{type(error).__name__}: {error}"
