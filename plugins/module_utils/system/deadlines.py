"""Running work that may never return: a frozen daemon, a dead name server, a hung mount."""

import functools
import threading
import time
from typing import Any, Callable, Dict, Generic, List, Optional, Tuple, TypeVar, cast

from .errors import CannotTell

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Deadline:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._end = time.monotonic() + seconds

    def left(self, at_most: float = float("inf")) -> float:
        return max(0.0, min(at_most, self._end - time.monotonic()))

    def passed(self) -> bool:
        return time.monotonic() >= self._end


class Background(Generic[T]):
    """Work on a thread that can be abandoned, which concurrent.futures does not allow."""

    def __init__(self, work: Callable[..., T], *arguments: Any) -> None:
        self._outcome: List[T] = []
        self._error: Optional[Exception] = None
        self._thread = threading.Thread(target=self._run, args=(work, arguments), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[..., T], arguments: Tuple[Any, ...]) -> None:
        try:
            self._outcome.append(work(*arguments))
        except Exception as error:
            self._error = error

    def result(self, deadline: Deadline, what: str) -> T:
        self._thread.join(deadline.left())
        if self._error is not None:
            raise self._error
        if not self._outcome:
            raise CannotTell(f"{what} did not answer within {deadline.seconds:.0f} s")
        return self._outcome[0]


def within(seconds: float, what: str, work: Callable[..., T], *arguments: Any) -> T:
    return Background(work, *arguments).result(Deadline(seconds), what)


def once(function: F) -> F:
    """Remember the result, or the error, for each set of arguments. Threads wait for the first caller."""
    locks: Dict[Any, Any] = {}
    outcomes: Dict[Any, Tuple[Any, Optional[Exception]]] = {}

    @functools.wraps(function)
    def remembered(*arguments: Any) -> Any:
        with locks.setdefault(arguments, threading.Lock()):
            if arguments not in outcomes:
                try:
                    outcomes[arguments] = (function(*arguments), None)
                except Exception as error:
                    outcomes[arguments] = (None, error)
        value, failure = outcomes[arguments]
        if failure is not None:
            raise failure
        return value

    return cast(F, remembered)
