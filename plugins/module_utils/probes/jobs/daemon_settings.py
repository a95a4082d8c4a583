"""Asking a running daemon on any host for some of its settings, with file and line."""

from typing import List

from ...condor.classads import Ad
from ...condor.config import Config, Knob, as_written, parse_summary
from ...system.errors import CannotTell
from ..pool_survey import Survey
from .queries import text

_SECONDS = 8.0


def settings_matching(survey: Survey, daemon_ad: Ad, pattern: str) -> List[Knob]:
    """What the site has set under the names that hold `pattern`. The values still have their secrets."""
    if not text(daemon_ad, "MyAddress"):
        raise CannotTell(f"the address of {text(daemon_ad, 'Name')} is not known")
    arguments = ("-address", text(daemon_ad, "MyAddress"), "-dump", "-verbose", pattern)
    output = survey.instance.ask_briefly("condor_config_val", *arguments, seconds=_SECONDS)
    if output.status:
        raise CannotTell(f"{text(daemon_ad, 'Name')} would not tell its settings: {output.complaint()}")
    return as_written(Config(parse_summary(output.stdout)).set_by_site())
