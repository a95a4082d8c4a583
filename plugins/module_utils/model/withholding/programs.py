"""What a site's own program has printed, which may repeat its arguments or show a key with nothing to tell it by."""

import re
from typing import Iterable, Iterator, Sequence

from .macros import without
from .patterns import redact_log
from .words import REMOVED, is_harmless, is_plain

_SPEAKS_OF_A_SECRET = r"(?i)pass|pwd?\b|secret|token|key|auth|cred|community|login"
# What the Monitoring Plugins and common clients take a password or a community by. Others give them other meanings.
_SHORT_OPTIONS = r"-[pPaAXCkb]"
_SHORTEST_SECRET = 4
_GENERATED_WORD = r"[A-Za-z0-9+_=-]{16,}"


def without_secrets(text: str, arguments: Sequence[str], known_secrets: Iterable[str]) -> str:
    for secret in sorted(set(_secrets_among(arguments)), key=len, reverse=True):
        text = text.replace(secret, REMOVED) if len(secret) >= _SHORTEST_SECRET else without([secret], text)
    text = redact_log(without(known_secrets, text))
    return re.sub(_GENERATED_WORD, lambda word: word.group() if is_plain(word.group()) else REMOVED, text)


def _secrets_among(arguments: Sequence[str]) -> Iterator[str]:
    yield from _secrets_in_words(arguments)
    # An argument may be a command line itself, as after `sh -c`.
    for argument in (argument for argument in arguments if " " in argument):
        yield from _secrets_in_words([word.strip("\"';") for word in argument.split()])


def _secrets_in_words(words: Sequence[str]) -> Iterator[str]:
    for before, word in zip(["", *words], words):
        joined = re.fullmatch(rf"([\w-]+)=(.*)|({_SHORT_OPTIONS})(.+)", word, re.DOTALL)
        option, value = (joined[1] or joined[3], joined[2] or joined[4] or "") if joined else (before, word)
        is_option = bool(joined) or option.startswith("-")
        if value and not value.startswith("-") and _is_secret(option if is_option else "", value):
            yield from filter(None, [value, value.partition(":")[2].partition("@")[0]])


def _is_secret(option: str, value: str) -> bool:
    if re.search(_SPEAKS_OF_A_SECRET, option):
        return not (value.startswith("/") and is_harmless(value))
    if re.fullmatch(_SHORT_OPTIONS, option):
        return not is_harmless(value) or bool(re.fullmatch(r"\d{6,}", value))
    return " " not in value and not (is_harmless(value) or is_plain(value))
