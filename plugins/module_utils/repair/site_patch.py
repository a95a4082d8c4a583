"""An export's entries as changes to the site's own files. A line that may hold a secret is never quoted."""

import os
import re
from typing import Dict, List, Optional, Sequence, Set, Tuple

from ..condor.config import Knob, plain_name
from ..condor.config_files import Statement, statements
from ..condor.instance import LiveInstance
from ..model.redaction import redact_config, redact_log
from ..probes.config.settings import secrets_of
from ..state.dropin import Setting, builds_on_earlier_value, holds, setting_lines
from ..system.errors import CannotTell, Refused, reason_for
from ..system.patches import Replacement, unified
from ..system.safe_files import read_file

# Nothing tells what a comment holds, so it must neither speak of a secret nor have a word that looks like one.
_DOUBTFUL_COMMENT = re.compile(r"(?i)passw|\bpw|secret|token|\bkey|credential|\b(?=\w*\d)(?=\w*[a-z])\w{8,}|\w{40}")


class SiteFile:
    def __init__(self, path: str, content: bytes, secrets: Set[str]) -> None:
        text = content.decode("utf-8", "surrogateescape")
        self.path, self._secrets = path, secrets
        self._lines: List[str] = re.findall(r"[^\n]*\n|[^\n]+", text)
        self._ending = "\r\n" if "\r\n" in text else "\n"
        # For each line of a statement: where that starts, and the statement.
        self._statements: Dict[int, Tuple[int, Statement]] = {}
        start = 0
        for statement in statements(text):
            while start < statement.line - 1 and self._lines[start].strip()[:1] in ("", "#"):
                start += 1
            self._statements.update(dict.fromkeys(range(start, statement.line), (start, statement)))
            start = statement.line

    def is_harmless(self, text: str) -> bool:
        is_utf8 = not re.search("[\udc80-\udcff]", text)
        comments = re.findall(r"(?m)^\s*#+\s*(.*)", text)
        if not is_utf8 or any(map(_DOUBTFUL_COMMENT.search, comments)) or any(word in text for word in self._secrets):
            return False
        return all(redact_log(part) == part == redact_config(part) for part in (text, *comments))

    def may_show(self, number: int) -> bool:
        start, statement = self._statements.get(number, (number, None))
        # A command, or a template's arguments, can hold anything.
        if statement and not statement.name and re.search(r"(?i)\||^use\b.*\(|^include\s+command", statement.value):
            return False
        return self.is_harmless("".join(self._lines[start : statement.line if statement else number + 1]))

    def replacing(self, line: int, setting: Setting) -> Optional[Replacement]:
        """None where the line has to stay, or cannot be shown with the one after it."""
        start, statement = self._statements.get(line - 1, (0, None))
        if not statement or plain_name(statement.name) != plain_name(setting.name):
            return None
        if setting.only_if or builds_on_earlier_value(setting) or not (self.may_show(start) and self.may_show(line)):
            return None
        indent = self._lines[start][: -len(self._lines[start].lstrip())]
        written = setting_lines([setting._replace(name=statement.name)])
        return Replacement(start, line, [indent + each + self._ending for each in written])

    def appending(self, setting: Setting) -> Replacement:
        end = len(self._lines)
        # git cannot add to a file of one line without quoting it.
        must_quote_the_last = end == 1 or not self._lines[-1].endswith("\n")
        if must_quote_the_last and not self.may_show(end - 1):
            raise Refused(f"the last line of {self.path} would be quoted, and may hold a secret")
        if self._lines[-1].rstrip().endswith("\\"):
            raise Refused(f"{self.path} ends with a backslash")
        return Replacement(end, end, [line + self._ending for line in setting_lines([setting])])

    def diff(self, replacements: Sequence[Replacement]) -> str:
        last = len(self._lines) - 1
        is_open = not self._lines[last].endswith("\n") and not any(
            each.start <= last < each.end for each in replacements
        )
        is_added_to = any(each.start > last for each in replacements)
        closing = [Replacement(last, last + 1, [self._lines[last] + self._ending])] if is_open and is_added_to else []
        return unified(self.path, self._lines, [*closing, *replacements], self.may_show)


class SitePatch:
    """It grows with each step, as the exported drop-in does."""

    def __init__(self) -> None:
        self._files: Dict[str, SiteFile] = {}
        self._replacements: Dict[str, List[Replacement]] = {}

    def add(self, instance: LiveInstance, dropin_path: str, settings: Sequence[Setting]) -> str:
        """All of a step's settings, or none and the reason."""
        try:
            edits = self._edits(instance, dropin_path, settings)
        except (CannotTell, OSError) as error:
            return reason_for(error)
        for path, replacement in edits:
            if replacement not in self._replacements.setdefault(path, []):
                self._replacements[path].append(replacement)
        return ""

    def diffs(self) -> Dict[str, str]:
        return {path: self._files[path].diff(own) for path, own in self._replacements.items()}

    def _edits(self, instance: LiveInstance, dropin: str, settings: Sequence[Setting]) -> List[Tuple[str, Replacement]]:
        knobs = [(setting, instance.config(setting.reader).knob(plain_name(setting.name))) for setting in settings]
        wanted = [(setting, knob) for setting, knob in knobs if not holds(setting, knob)]
        files = [self._file_of(instance, knob) for _, knob in wanted]
        anchor = next(filter(None, files), None)
        if anchor is None or any(file and file.path == dropin for file in files):
            raise Refused("no line of the site's makes the setting")
        edits = []
        for (setting, knob), own in zip(wanted, files):
            file = own or anchor
            if not file.is_harmless("\n".join(setting_lines([setting]))):
                raise Refused(f"the new value of {setting.name} may hold a secret")
            replacement = own.replacing(knob.line or 0, setting) if own and knob else None
            edits.append((file.path, replacement or file.appending(setting)))
        return edits

    def _file_of(self, instance: LiveInstance, knob: Optional[Knob]) -> Optional[SiteFile]:
        """Under its real name: git will not patch through a link."""
        if not (knob and knob.file and os.path.isfile(knob.file)):
            return None
        path = os.path.realpath(knob.file)
        if path not in self._files:
            found = read_file(path)
            if not (found and found.content and path.isprintable()):
                return None
            self._files[path] = SiteFile(path, found.content, set.union(*secrets_of(instance)))
        return self._files[path]
