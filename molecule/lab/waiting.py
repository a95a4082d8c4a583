"""Waiting for a condition, with a deadline."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def wait_until(condition: Callable[[], T | None], timeout: float = 60, what: str = "", interval: float = 0.25) -> T:
    """Return the first true value of `condition()`; raise TimeoutError if `timeout` seconds bring none."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout:g} s for {what or condition}; its last value was {value!r}")
        time.sleep(interval)
    return value
