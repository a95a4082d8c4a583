"""The settings that a running schedd or negotiator works with, each with its file and line, wherever it runs."""

import re
from typing import Iterable, List, Optional

from ....condor.classads import Ad, evaluate
from ....condor.config import DEFAULT_ORIGIN, Config, Knob, parse_dump
from ....condor.identifiers import machine_in
from ....system.deadlines import once
from ....system.errors import CannotTell
from ...pool_survey import Survey
from ..queries import text
from .conditions import Attributes, Undecidable, job_value

_SECONDS = 8.0


def settings_of(survey: Survey, daemon: str, ad: Ad, patterns: Iterable[str]) -> Config:
    """A negotiator answers nobody during a cycle. On its own host, its files are the next best thing."""
    try:
        return _asked(survey, daemon, text(ad, "MyAddress"), "|".join(patterns))
    except CannotTell:
        files = survey.instance.config(daemon)
        if daemon in survey.instance.daemon_list() and files.value("FULL_HOSTNAME").lower() == machine_in(ad):
            return files
        raise


def _asked(survey: Survey, daemon: str, address: str, names: str) -> Config:
    # It must not begin with ^, which the tool takes for a question about `use`. CONDOR_VERSION shows that it answered.
    pattern = rf"(^|\.)(CONDOR_VERSION|{names})$"
    output = survey.instance.ask(
        "condor_config_val", "-address", address, "-dump", "-expand", "-verbose", pattern, seconds=_SECONDS
    )
    knobs = parse_dump(output.stdout)
    if output.status or not knobs:
        raise CannotTell(f"the {daemon.lower()} would not tell its settings: {output.complaint()}")
    # A daemon repeats the name before the raw value.
    named = (knob._replace(raw=re.sub(rf"(?i)^\s*{re.escape(knob.name)} = ?", "", knob.raw)) for knob in knobs)
    return Config(named, daemon)


def set_by_site(config: Config, *names: str) -> List[Knob]:
    knobs = filter(None, map(config.knob, names))
    return [knob for knob in knobs if knob.value.strip() and knob.origin not in (DEFAULT_ORIGIN, "<Detected>")]


@once
def value_of(survey: Survey, expression: str) -> Optional[str]:
    """What a setting that may be an expression comes to. None if it does not parse."""
    is_plain = re.fullmatch(r"-?\d+(\.\d*)?", expression, re.ASCII)
    return expression if is_plain else evaluate(survey.instance.tools, expression)


def value_in_job(survey: Survey, job: Attributes, expression: str) -> str:
    """Empty where the tools cannot say."""
    try:
        return value_of(survey, job_value("", {**job, "": expression})) or ""
    except Undecidable:
        return ""
