"""A recording on disk: one YAML file for a host, in which a dump of the settings has only what is its own.

A dump has 4,000 lines. The defaults of each HTCondor version are kept once, the master's dump is stored as its
difference from those, and any other daemon's as its difference from the master's.
"""

import functools
import re
from pathlib import Path

import yaml

FOLDER = Path(__file__).parents[1] / "recorded" / "hosts"
DUMP = re.compile(r"((?:CONDOR_CONFIG=\S+ )?condor_config_val -subsystem) (\w+) (-dump -expand -verbose)")
_ENTRY = re.compile(r"(?ms)^([^\s#=]+) @?=.*?^ # at: [^\n]*\n(?: #[^\n]*\n)*")


def entries_of(dump):
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(dump)}


def save(name, recording):
    FOLDER.mkdir(exist_ok=True)
    calls = recording["calls"]
    dumps = {call: entries_of(answer["stdout"]) for call, answer in calls.items() if _is_dump(call, answer)}
    for call, entries in dumps.items():
        masters = DUMP.sub(r"\1 MASTER \3", call)
        like = _defaults_file(entries).name if call == masters else masters
        base = _defaults(like) if call == masters else dumps[masters]
        calls[call] = {
            "like": like,
            "lacks": " ".join(knob for knob in base if knob not in entries),
            "stdout": "".join(entry for knob, entry in entries.items() if base.get(knob) != entry),
        }
    path = FOLDER / f"{name}.yml"
    text = yaml.dump(recording, Dumper=_Dumper, sort_keys=False, width=10**6, allow_unicode=True)
    path.write_text(f"# Written by `make record`.\n{text}", encoding="utf-8")
    return path


@functools.cache
def load(name):
    """Shared between tests, so not to be changed."""
    path = FOLDER / f"{name}.yml"
    assert path.exists(), f"There is no recording {name}. Make it with: make record ARGS={name}"
    recording = yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)
    calls = recording["calls"]

    def whole(answer):
        base = whole(calls[answer["like"]]) if answer["like"] in calls else _defaults(answer["like"])
        entries = {**base, **entries_of(answer["stdout"])}
        for knob in answer["lacks"].split():
            del entries[knob]
        return dict(sorted(entries.items(), key=lambda entry: entry[0].lower()))

    dumps = {call: {"stdout": "".join(whole(answer).values())} for call, answer in calls.items() if "like" in answer}
    return {**recording, "calls": {**calls, **dumps}}


def _is_dump(call, answer):
    return DUMP.fullmatch(call) and not answer.get("status")


def _defaults_file(entries):
    """Written only once, since other recordings build on it."""
    path = FOLDER / f"defaults-{entries['CONDOR_VERSION'].split()[2]}.txt"
    if not path.exists():
        path.write_text("".join(entry for entry in entries.values() if " # at: <Default>" in entry), encoding="utf-8")
    return path


@functools.cache
def _defaults(file_name):
    return entries_of((FOLDER / file_name).read_text(encoding="utf-8"))


class _Dumper(yaml.SafeDumper):
    """Writes a text of several lines as a block, also where it has tabs or lines that end in a space."""

    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)

    def analyze_scalar(self, text):
        analysis = super().analyze_scalar(text)
        analysis.allow_block = bool(re.fullmatch(r"[\n -~][\t\n -~]*", text)) and not text.lstrip("\n").startswith("\t")
        return analysis


_Dumper.add_representer(str, _Dumper.represent_str)
