"""HTCondor's tools with a daemon's own settings, and ads in the form that they read and print."""

import re
from typing import Dict, Iterable, List, Mapping

from ...condor.classads import parse_long
from ...condor.config import Config
from ...condor.config_files import assignment_text
from ...condor.tools import Tools
from ...system.commands import Output

# Attribute names in lower case, and values as `-long` prints them.
RawAd = Dict[str, str]

_OF_THE_TOOLS = re.compile(r"(?:TOOL|XFORM)[._]")
_NO_OTHER_SOURCES = {
    "LOCAL_CONFIG_FILE": "",
    "LOCAL_CONFIG_DIR": "",
    "USER_CONFIG_FILE": "",
    "ENABLE_PERSISTENT_CONFIG": "false",
}


def settings_of(config: Config) -> Dict[str, str]:
    """A daemon's settings, unexpanded, under names that a tool obeys: it knows no `SCHEDD.` and has its own maps."""
    raw = {knob.name.upper(): knob.raw for knob in config.set_by_site() if not _OF_THE_TOOLS.match(knob.name.upper())}
    for prefix in (f"{name}." for name in reversed(config.prefixes)):
        raw.update({name[len(prefix) :]: value for name, value in raw.items() if name.startswith(prefix)})
    maps = config.value(f"{config.daemon}_CLASSAD_USER_MAP_NAMES")
    return {
        **raw,
        **_NO_OTHER_SOURCES,
        "CONFIG_ROOT": config.value("CONFIG_ROOT"),
        "TOOL_CLASSAD_USER_MAP_NAMES": maps,
        "XFORM_CLASSAD_USER_MAP_NAMES": maps,
    }


class OfflineTools:
    """The tools read files, while a daemon uses what it last loaded. So they get one private file of the latter."""

    def __init__(self, tools: Tools, settings: Mapping[str, str]) -> None:
        self._tools = tools
        self.scratch_file = tools.scratch_file
        self._path = tools.scratch_file(
            "".join(assignment_text(name, value) + "\n" for name, value in settings.items())
        )

    def run(self, tool: str, *arguments: str, stdin: str = "") -> Output:
        return self._tools.run(tool, *arguments, env={"CONDOR_CONFIG": self._path}, stdin=stdin)


def read_ads(text: str) -> List[RawAd]:
    """A tool's messages may lie among the attributes, and only a space in the name tells them apart."""
    ads = ({name.lower(): value for name, value in ad.items() if " " not in name} for ad in parse_long(text))
    return [ad for ad in ads if ad]


def write_ads(ads: Iterable[RawAd]) -> str:
    return "".join("\n".join(map(" = ".join, ad.items())) + "\n\n" for ad in ads)


def text_of(ad: RawAd, name: str) -> str:
    """A string attribute, without its quotes."""
    return ad.get(name, "")[1:-1].replace('\\"', '"')
