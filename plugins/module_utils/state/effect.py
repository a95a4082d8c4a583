"""Whether a setting of the drop-in's is what a daemon ends up with."""

import re
from typing import Optional

from ..condor.config import Knob
from ..repair.change import EXPRESSION, TEXT, Setting


def holds(setting: Setting, knob: Optional[Knob]) -> bool:
    """By value, since a file that repeats a default is not named as the origin. Others may have built on it."""
    raw = squeezed(knob.raw if knob else "")
    own_name = re.escape(setting.name.rpartition(".")[2])
    earlier_value = rf"(?i)\$\((?:\w+\.)?{own_name}(?::(?:[^()]|\([^()]*\))*)?\)"
    pieces = [squeezed(each) for each in re.split(earlier_value, setting.value)]
    if len(pieces) == 1 and (setting.kind != EXPRESSION or not pieces[0]):
        return raw == pieces[0] or (setting.kind == TEXT and bool(pieces[0]) and f" {pieces[0]} " in f" {raw} ")
    return all(piece in raw for piece in pieces) and (len(pieces) > 1 or raw == pieces[0] or f"({pieces[0]})" in raw)


def squeezed(value: str) -> str:
    return " ".join(value.lower().split())
