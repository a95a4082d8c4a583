"""The forms that are harmless in themselves, and the difference between a word and an opaque string."""

import functools
import re
import unicodedata
from typing import List

from ...condor import knob_names
from ...condor.config import split_list
from .knob_names import htcondors_names

REMOVED = "<removed>"
MACRO = r"\$\$?\w*\([\w.]+\)"

_SWITCHES = frozenset("TRUE FALSE YES NO ON OFF UNDEFINED ERROR NONE AUTO REQUIRED PREFERRED OPTIONAL NEVER".split())
_METHODS = frozenset(
    "ANONYMOUS CLAIMTOBE FS FS_REMOTE GSI IDTOKEN IDTOKENS KERBEROS MUNGE NTSSPI PASSWORD SCITOKEN SCITOKENS SSL TOKEN "
    "TOKENS".split()
)
_NUMBER = r"(?i)[-+]?(?:\d+(?:[.:/-]\d+)*|\.\d+)(?:e[-+]?\d{1,2}|%|[smhdw]|[kmgt]i?b?)?"
_PATH = r"(?:file:/*|~|\.\.?)?/[\w.@+*/%~-]*"
_HOST = (
    r"(?:[\w*-]+\.)+(?:[a-z]{2,8}|localdomain|\*)|localhost|\*|[\d.]+\.[\d*]+|\[?[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}\]?"
)
_SHORT_WORD = r"(?:[A-Z]?[a-z]{1,6}|[A-Z]{1,6})(?:\d{1,3}[a-z]?)?|IPv[46]|\d{1,19}(?:[A-Za-z]|[KMGT]B)?"
_BASE64 = r"(?=.*[a-z])(?=.*[A-Z])[A-Za-z0-9+/]{12,}"
_LONGEST_LABEL = 24
_LONGEST_WORD = 64


def is_switch(word: str) -> bool:
    """Or a slip for one, such as Flase."""
    return word.upper() in _SWITCHES or sorted(word.upper()) in (sorted("TRUE"), sorted("FALSE"))


def lists_methods(text: str) -> bool:
    return _METHODS.issuperset(split_list(text))


def is_number(word: str) -> bool:
    """Or a sum of numbers. More digits than an integer holds are a key."""
    return re.fullmatch(rf"{_NUMBER}|[(\d][\d.()*/+-]*[\d)]", word) is not None and not re.search(r"\d{20}", word)


def is_path(word: str) -> bool:
    """A key in base64 can start with a slash too, but not with a folder's name."""
    if not re.fullmatch(_PATH, word):
        return False
    return bool(re.match(r"[^/]*/+[a-z][a-z0-9_.-]{2,}/", word)) or is_plain(word)


def is_host(word: str) -> bool:
    """A full name, a pattern or an address, with any port or mask."""
    found = re.fullmatch(rf"({_HOST})(?::\d+|/[\d.]+)?", word)
    labels = found.group(1).split(".") if found else []
    return bool(labels) and all(
        ":" in label or (label == label.lower() and len(label) <= _LONGEST_LABEL) or is_plain(label) for label in labels
    )


def is_identity(word: str) -> bool:
    """`user@domain`, or `user@domain/host` as in an ALLOW list."""
    user, _, place = word.partition("@")
    domain, _, host = place.partition("/")
    return ":" not in user and is_plain(user) and is_host(domain) and (not host or is_host(host))


def is_harmless(word: str) -> bool:
    """Under any name that does not speak of a secret."""
    if is_switch(word) or word.upper() in htcondors_names() or is_number(word) or is_path(word):
        return True
    if re.fullmatch(r"D_[A-Z_]{2,12}(?::\d)?", word):
        return True
    return is_identity(word) if "@" in word else is_host(word)


@functools.lru_cache(maxsize=None)
def is_plain(text: str) -> bool:
    """Made of words, as a name or a sentence is and a generated key is not."""
    # Without accents. Generated keys are ASCII, so a word in another script is a word.
    runs = re.findall(r"[A-Za-z0-9]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))
    scraps = [run for run in runs if len(run) <= 3 and not run.isdigit()]
    if len(scraps) > 2 and len(scraps) * 2 > len(runs) and len({run[0].isupper() for run in scraps}) > 1:
        return False
    if "+" in text and re.fullmatch(_BASE64, text) and not htcondors_names().issuperset(map(str.upper, runs)):
        return False
    return all(re.fullmatch(_SHORT_WORD, run) or _reads_as_words(run) for run in runs)


def _reads_as_words(run: str) -> bool:
    """HTCondor's names serve as the sample of English: a word shares most of its triples of letters with them."""
    if run.upper() in htcondors_names():
        return True
    pieces = re.findall(r"[xX]509|[CG]PUs|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", run)
    if len(run) > _LONGEST_WORD:
        return False
    triples = [piece[at : at + 3].upper() for piece in pieces if piece.isalpha() for at in range(len(piece) - 2)]
    usual = sum(map(_is_usual, triples))
    if _is_camel_case(run, pieces) and usual * 3 >= len(triples):
        return True
    if len(pieces) > 2 + len(run) // 5:
        return False
    if len(run) <= 8 and len(pieces) <= 2 and pieces[0].isalpha():
        return re.search(r"(?i)[^aeiouy\d]{5}|\d{4}", run) is None
    if len(run) <= 11 and len(pieces) == 1 and len(re.findall(r"(?i)[aeiouy]", run)) * 3 >= len(run):
        return True
    return usual * 4 >= len(run) and usual >= len(triples) * (0.5 if len(run) < 12 else 0.7)


@functools.lru_cache(maxsize=None)
def _is_usual(triple: str) -> bool:
    return triple in knob_names.NAMES or triple in knob_names.ATTRIBUTES


def _is_camel_case(run: str, pieces: List[str]) -> bool:
    words = [piece for piece in pieces if not re.fullmatch(r"\d+|[A-Z]{2,4}s?|[xX]509", piece)]
    if not words or len(pieces) < 2 or len(pieces) > len(words) + 2 or len(run) < 3 * len(pieces):
        return False
    is_sayable = all(re.fullmatch(r"(?i)(?=.*[aeiouy])(?!.*[^aeiouy]{4})..+", word) for word in words)
    return is_sayable and all(word.istitle() or run.startswith(word) for word in words)
