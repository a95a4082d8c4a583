"""Following what is withheld from one setting into the others, and into logs."""

import functools
import re
from typing import Callable, Dict, Iterable, List, Set, Tuple

from ...condor.config import DEFAULT_ORIGIN, Config, Knob, advertised_names, plain_name, split_list
from .knob_names import ARGUMENTS, KNOWN, SECRET, UNKNOWN, WORDS, htcondors_names, is_surely_a_password, trust_in
from .values import Sieve
from .words import MACRO, REMOVED, is_harmless, is_number, is_path, is_plain

# A shorter password may be an ordinary word, and taking that out of every line would show which.
_SHORTEST_SOUGHT = 8
_MAX_SOUGHT = 2000
# What a site's macro puts into these is a host, a folder or the name of something else in the configuration.
_NAMES_THINGS = (
    r".*(?:_HOST|HOSTNAME|_DOMAIN|_LIST|JOBLIST|_NAMES|_ATTRS|_EXPRS|_METHODS|_ADDRESS|_INTERFACE|_DIR|_LOG|EXECUTE)"
    r"|(?:ALLOW|DENY|FLOCK|SEC)_.*|LOG|LOCK|RUN|SPOOL"
)


class Discretion:
    """What may be told of one configuration. After `X = -p $(DB_PASSWORD)`, nothing in X's value marks the password."""

    def __init__(self, knobs: Iterable[Knob], is_disclosed: Callable[[str], bool]) -> None:
        self._is_disclosed = is_disclosed
        self._by_name: Dict[str, List[Knob]] = {}
        self._own_names: Set[str] = set()
        for knob in knobs:
            self._by_name.setdefault(plain_name(knob.name), []).append(knob)
            if knob.origin != DEFAULT_ORIGIN:
                self._own_names.update(knob.name.upper().split("."))
            if knob.name.upper().endswith("_NAMES") and trust_in(knob.name) == KNOWN:
                self._own_names.update(split_list(knob.raw.upper()))
        self._advertised = advertised_names(Config(knob for named in self._by_name.values() for knob in named))
        self._hidden_in = functools.lru_cache(maxsize=None)(self._find_hidden)

    def shown(self, knob: Knob) -> Knob:
        if self._is_disclosed(knob.name):
            return knob
        if knob.origin == DEFAULT_ORIGIN and not any(map(self._hidden_in, self._used_by(knob))):
            return knob
        raw = knob.raw if knob.origin == DEFAULT_ORIGIN else self._sieve().setting(knob.name, knob.raw)
        if knob.value == knob.raw:
            return knob._replace(value=raw, raw=raw)
        value = _without(self._inherited(knob), knob.value)
        return knob._replace(value=self._sieve().setting(knob.name, value), raw=raw)

    def disguised(self, knob: Knob) -> Knob:
        """The value with each password's letters and digits replaced. It parses, or fails to, as the true one does."""
        value = knob.value
        for secret in (text for used in self._used_by(knob) if _is_password(used) for text in self._hidden_in(used)):
            value = value.replace(secret, _disguise(secret))
        return knob._replace(value=value)

    def secrets(self) -> Tuple[Set[str], Set[str]]:
        """What to look for elsewhere: passwords, and other opaque words that no host's name or path is made of."""
        passwords: Set[str] = set()
        opaque_words: Set[str] = set()
        site = [knob for knobs in self._by_name.values() for knob in knobs if knob.origin != DEFAULT_ORIGIN]
        for knob in site:
            texts = {text for text in self._hidden_in(knob) if len(text) >= _SHORTEST_SOUGHT}
            if _is_password(knob):
                passwords |= texts
            else:
                opaque_words.update(text for text in texts if _is_worth_seeking(knob, text))
        if not passwords and not opaque_words:
            return set(), set()
        shown = " ".join(self.shown(knob).value for knob in site if _names_things(knob))
        sought = (sorted(texts)[:_MAX_SOUGHT] for texts in (passwords, opaque_words))
        passwords, opaque_words = ({text for text in texts if text not in shown} for texts in sought)
        return passwords, opaque_words

    def _sieve(self) -> Sieve:
        return Sieve(self._own_names, self._advertised)

    def _inherited(self, knob: Knob) -> Set[str]:
        """Also in disguise, which tells a password's length."""
        macros = self._used_by(knob)
        texts = {text for used in macros for text in self._hidden_in(used) if not _vouches(knob, used, text)}
        return texts | {_disguise(text) for text in texts if len(text) >= _SHORTEST_SOUGHT}

    def _used_by(self, knob: Knob) -> List[Knob]:
        """The site's settings that go into the value, directly or not."""
        seen: Set[str] = set()
        used, waiting = [], [knob]
        while waiting:
            for name in {plain_name(name) for name in re.findall(r"\$\w*\(([\w.]+)", waiting.pop().raw)} - seen:
                seen.add(name)
                used += self._by_name.get(name, [])
                waiting += self._by_name.get(name, [])
        return [macro for macro in used if macro.origin != DEFAULT_ORIGIN]

    def _find_hidden(self, knob: Knob) -> Set[str]:
        if self._is_disclosed(knob.name):
            return set()
        sieve = self._sieve()
        sieve.setting(knob.name, knob.raw)
        if sieve.withheld or re.search(r"\$\w+\(", knob.raw):
            sieve.setting(knob.name, knob.value)
        texts = {part.strip().strip("\"'") for text in sieve.withheld for part in re.split(MACRO, text)}
        words = {word for text in texts for word in re.split(r"[\s=:\"'@/?&]+", text) if not is_plain(word)}
        if _is_password(knob):
            return {text for text in texts if re.search(r"\w", text)} | words
        return {text for text in texts | words if re.search(r"\w", text) and not is_harmless(text)}


def without(secrets: Iterable[str], text: str) -> str:
    """For free text. A password that is an ordinary word stays where it is a part of a name or a path."""
    for secret in sorted((secret for secret in secrets if secret in text), key=len, reverse=True):
        if not is_plain(secret):
            text = text.replace(secret, REMOVED)
        elif secret.upper() not in htcondors_names():
            text = re.sub(rf"(?<![\w/]){re.escape(secret)}(?![\w/-]|\.\w)", REMOVED, text)
    return text


def _without(secrets: Set[str], value: str) -> str:
    """In one pass, so that a short password is not found again in the mark of a longer one."""
    present = sorted((secret for secret in secrets if secret in value), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, present)), REMOVED, value) if present else value


def _disguise(secret: str) -> str:
    return re.sub(r"\d", "1", re.sub(r"[^\W\d]", "x", secret))


def _vouches(knob: Knob, macro: Knob, text: str) -> bool:
    """Where a macro is used can show what it is. Checks go by such values, and would be misled without them."""
    if trust_in(knob.name) >= WORDS and is_number(knob.value.strip()):
        return not is_surely_a_password(macro.name)
    if _is_password(macro):
        return _names_things(knob) and not is_surely_a_password(macro.name) and _is_list_of_words(text, at_least=1)
    is_ordinary = trust_in(macro.name) == UNKNOWN and trust_in(knob.name) >= WORDS
    return _names_things(knob) or (is_ordinary and _is_list_of_words(text, at_least=2))


def _is_list_of_words(text: str, at_least: int) -> bool:
    items = re.split(r"[\s,]+", text)
    return len(items) >= at_least and all(re.fullmatch(r"[\w.%*/@=-]*", item) and is_plain(item) for item in items)


def _is_worth_seeking(knob: Knob, text: str) -> bool:
    """An ordinary word is not, since a log that lacked it everywhere could not be read."""
    has_digit = trust_in(knob.name) == UNKNOWN and re.fullmatch(r"\S*\d\S*", text) is not None
    return has_digit or not is_plain(text) or trust_in(knob.name) == ARGUMENTS


def _names_things(knob: Knob) -> bool:
    return bool(re.fullmatch(_NAMES_THINGS, plain_name(knob.name)) or is_path(knob.value))


def _is_password(knob: Knob) -> bool:
    return trust_in(knob.name) == SECRET
