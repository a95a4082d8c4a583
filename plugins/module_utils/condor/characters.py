"""Characters that a person cannot tell from plain ones, and that HTCondor takes as they are."""

import re
import unicodedata
from typing import Iterator, List, Optional

# All that HTCondor takes for white space. Python's own strip() and split() also drop a no-break space.
WHITE_SPACE = " \t\n\r\f\v"

_NOT_PLAIN = re.compile(r"[^ -~\t\n\r\f\v]")
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs", "Zs", "Zl", "Zp")
# Blank on the screen, though Unicode files them as letters, marks or symbols.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0" + "".join(map(chr, range(0xFE00, 0xFE10)))
_LIKE_PUNCTUATION = "\u00b4\u00d7\u02b9\u02ba\u02bc\u02c2\u02c3\u02c6\u02dc\u01c0\u01c3\u2032\u2033\u2044\u3001\u3002"
_LOOK_ALIKE_SCRIPTS = ("CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE")
# What surrogateescape makes of the bytes 0x80 to 0xff.
_BYTES = range(0xDC80, 0xDD00)
_LATIN_1_LETTERS = range(0xDCC0, 0xDD00)


def trimmed(text: str) -> str:
    return text.strip(WHITE_SPACE)


def words(text: str) -> List[str]:
    """`text.split()`, as HTCondor would do it."""
    return re.findall(r"[^ \t\n\r\f\v]+", text)


def first_deceptive(text: str) -> Optional[str]:
    """The first character that is invisible or passes for an ASCII one. The é of a name does neither."""
    return next((text[place] for place in _deceptive_places(text)), None)


def first_foreign(text: str) -> Optional[str]:
    """The first character that is not plain ASCII, for a place where HTCondor takes nothing else."""
    found = _NOT_PLAIN.search(text)
    return found.group() if found else None


def visible(text: str) -> str:
    """With each deceptive character spelt out, as in `<U+00A0>4`."""
    places = set(_deceptive_places(text))
    if not places:
        return text
    return "".join(f"<{_code(letter)}>" if place in places else letter for place, letter in enumerate(text))


def described(character: str) -> str:
    """Such as `U+00A0 (no-break space)`."""
    name = "a byte that is not UTF-8" if ord(character) in _BYTES else unicodedata.name(character, "control character")
    return f"{_code(character)} ({name if ord(character) in _BYTES else name.lower()})"


def _code(character: str) -> str:
    number = ord(character)
    return f"0x{number - 0xDC00:02X}" if number in _BYTES else f"U+{number:04X}"


def _deceptive_places(text: str) -> Iterator[int]:
    for found in _NOT_PLAIN.finditer(text):
        if _is_invisible(found.group()) or _is_look_alike(found.group(), text, found.start()):
            yield found.start()


def _is_invisible(character: str) -> bool:
    hidden = unicodedata.category(character) in _INVISIBLE_CATEGORIES or character in _BLANKS
    return hidden and ord(character) not in _LATIN_1_LETTERS


def _is_look_alike(character: str, text: str, place: int) -> bool:
    is_punctuation = unicodedata.category(character) in ("Pd", "Pi", "Pf", "Sm") or character in "\u201a\u201e"
    # A full-width digit, a ligature, an ellipsis, a mathematical letter.
    is_variant = not _NOT_PLAIN.search(unicodedata.normalize("NFKC", character))
    if is_punctuation or is_variant or character in _LIKE_PUNCTUATION:
        return True
    # A word that is Cyrillic throughout is meant so.
    beside = text[max(place - 1, 0) : place + 2]
    return unicodedata.name(character, "").startswith(_LOOK_ALIKE_SCRIPTS) and bool(re.search("[A-Za-z]", beside))
