"""Replacing the names of hosts, domains and users, and addresses, in the same way throughout a bundle."""

import functools
import ipaddress
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...module_utils.model.snapshot import Json

# HTCondor's and the snapshots' own words. As a name they give nothing away, and replacing them would spoil the data.
_VOCABULARY = re.compile(
    r"(?i)condor(?:[-_].*)?|htcondor|slot[\d_]*|root|nobody|localhost|unknown|unauthenticated|anonymous|daemons?|"
    r"master|manager|collectors?|negotiator|schedd|startd|starter|shadow|rooster|router|routes?|submit|execute|spool|"
    r"batch|ce|local|pool|hosts?|users?|owner|jobs?|logs?|lock|run|config|data|state|name|kind|time|line|paths?|"
    r"files?|directory|scratch|events|default|error|true|false|var|etc|usr|lib|bin|home|tmp|udp|tcp|dns|[^a-z]*|."
)
_LABEL = r"[A-Za-z0-9][A-Za-z0-9-]{0,62}"
# After one label only, most pairs of letters are the ending of a file.
_PUBLIC_ENDING = (
    rf"{_LABEL}\.(?:com|org|net|edu|gov|mil|int|info|io|eu|ch|de|fr|it|es|nl|uk|ca|jp|cn|ru|cloud|internal|lan)"
    rf"|{_LABEL}\.{_LABEL}\.(?!gz|xz|so|sh|py|db|md|js|ad|id)[a-z]{{2}}"
)
_IPV4 = re.compile(r"(?<![\d.])(\d{1,3}\.\d{1,3})\.(?:(\d{1,3})\.(\d{1,3}(?!\.?\d)|\*)|\*)")
_IPV6 = re.compile(r"(?i)(?<![\w:])[0-9a-f]{1,4}(?::[0-9a-f]{0,4}){2,7}(?![\w:])|(?<=\[)[0-9a-f-]{6,39}(?=\])")
_WORD = re.compile(r"\w[\w.-]*")
_USER_IN_TEXT = re.compile(
    rf"(?<![\w.-])(?:group_\w+\.)?(\w[\w.-]{{0,63}})@{_LABEL}\.[A-Za-z]|/home/(\w[\w.-]*)"
    r'|\b(?:Owner|OsUser|AcctGroupUser) = "([^"\s]+)"'
)
_COMMON_NAME = re.compile(r"(?<=\bCN=)[^/,\"\\\n']+")
_USER_KEYS = ("owner", "job_owner", "user", "users", "osuser", "account")
_MOST_PIECES = 15


class Pseudonyms:
    """Learn from everything first, since a name may show what it is only in the last file."""

    def __init__(self, machines: Iterable[str], domains: Iterable[str]) -> None:
        self.key: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self._numbers: dict[str, dict[str, int]] = {}
        self._domains = {name.lower() for name in domains if re.fullmatch(rf"{_LABEL}(?:\.{_LABEL})+", name)}
        for machine in sorted(set(machines)):
            name, _, domain = machine.partition(".")
            self._learn_word(name, "host")
            self._domains |= {domain.lower()} if re.fullmatch(rf"(?:{_LABEL}\.)+[A-Za-z][\w-]*", domain) else set()
        own = sorted({".".join(domain.split(".")[-2:]) for domain in self._domains}, key=len, reverse=True)
        endings = "|".join([*(f"(?i:{re.escape(domain)})" for domain in own), rf"(?:{_PUBLIC_ENDING})(?![_-])"])
        self._full_name = re.compile(rf"(?<![A-Za-z0-9-])(?:{_LABEL}\.){{0,8}}(?:{endings})(?![A-Za-z0-9])")
        self._in_word = functools.cache(self._replace_in_word)
        self._in_line = functools.lru_cache(maxsize=100_000)(self._replace_in_line)

    def learn(self, documents: Any) -> None:
        lines = ((key, line) for key, text in _strings(documents) for line in text.split("\n"))
        for key, text in dict.fromkeys(lines):
            if key.lower() in _USER_KEYS and _WORD.fullmatch(text):
                self._learn_word(text, "user")
            for found in _USER_IN_TEXT.finditer(text):
                self._learn_word(found[1] or found[2] or found[3], "user")
            for found in self._full_name.finditer(text):
                first = found[0].partition(".")[0]
                # Standing alone, `www`, or the `s3` of a service's URL, is no host's name.
                if re.search(r"\d", first) and not text.endswith("://", 0, found.start()):
                    self._learn_word(first, "host")

    def apply(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.apply(key): self.apply(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.apply(item) for item in value]
        # Line by line, because most lines of a configuration are the same on every host.
        return "\n".join(map(self._in_line, value.split("\n"))) if isinstance(value, str) else value

    def _learn_word(self, name: str, kind: str) -> None:
        if not _VOCABULARY.fullmatch(name) and not name.lower().endswith(tuple(self._domains)):
            self._words[name] = self._words[name.lower()] = self._pseudonym(name.lower(), kind)

    def _pseudonym(self, name: str, kind: str) -> str:
        if name not in self.key:
            self.key[name] = f"anon{kind}{self._number(kind, name)}"
        return self.key[name]

    def _number(self, series: str, name: str) -> int:
        numbers = self._numbers.setdefault(series, {})
        return numbers.setdefault(name, len(numbers) + 1)

    def _replace_in_line(self, text: str) -> str:
        text = self._full_name.sub(self._replace_full_name, text)
        text = _COMMON_NAME.sub(self._replace_common_name, text)
        text = _IPV6.sub(self._replace_ipv6, _IPV4.sub(self._replace_ipv4, text))
        return _WORD.sub(lambda found: self._in_word(found[0]), text)

    def _replace_full_name(self, found: re.Match[str]) -> str:
        """Label by label, so that short names, wildcards and subdomains still fit together."""
        first, *rest, _ = found[0].lower().split(".")
        is_domain = not rest or found[0].lower() in self._domains
        if is_domain or not _VOCABULARY.fullmatch(first):
            first = self._pseudonym(first, "domain" if is_domain else "host")
        return ".".join([first, *(self._pseudonym(label, "domain") for label in rest), "example"])

    def _replace_common_name(self, found: re.Match[str]) -> str:
        return found[0] if found[0].endswith(".example") else self._pseudonym(found[0].lower(), "user")

    def _replace_ipv4(self, found: re.Match[str]) -> str:
        """Addresses of one /16 or /24 stay in one."""
        network, subnet, last = found.groups()
        if network.partition(".")[0] in ("0", "127", "255") or any(int(part) > 255 for part in network.split(".")):
            return found[0]
        number = self._number("network", network)
        rest = f"{self._number(network, subnet) % 256}.{last}" if subnet else "*"
        return self.key.setdefault(found[0], f"{10 + number // 256 % 100}.{number % 256}.{rest}")

    def _replace_ipv6(self, found: re.Match[str]) -> str:
        """In a daemon's address, dashes stand for the colons."""
        try:
            address = ipaddress.IPv6Address(found[0].replace("-", ":"))
        except ValueError:
            return found[0]
        other = self.key.setdefault(str(address), f"2001:db8::{self._number('ipv6', str(address)):x}")
        return other.replace(":", "-") if "-" in found[0] else other

    def _replace_in_word(self, word: str) -> str:
        """A name may be part of a word, as in `group_a.alice`, and have parts of its own, as in `node-07`."""
        pieces, result, start = re.split(r"([._-])", word), [], 0
        while start < len(pieces):
            for end in range(min(len(pieces), start + _MOST_PIECES), start, -1):
                name = "".join(pieces[start:end])
                # A host called `ap` is not the AP of a knob's name.
                other = self._words.get(name.lower() if re.search(r"\d", name) else name)
                if other:
                    break
            result.append(other or name)
            start = end
        return "".join(result)


def _strings(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield "", name
            yield from _strings(item, name)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item, key)
    elif isinstance(value, str):
        yield key, value


def machines_in(documents: Json) -> Iterator[str]:
    return (text for key, text in _strings(documents) if key.lower() in ("hostname", "machine"))
