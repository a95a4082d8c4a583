"""One setting of the administrator's own choice, for the condor_setting module."""

from ..condor.daemons import working_daemons
from ..snapshot import Json
from .base import Change, Entry, Setting
from .site import Site


def prepare(site: Site, arguments: Json) -> Change:
    name = arguments["name"]
    if arguments["state"] == "absent":
        return Change(removals=[name.upper()])
    daemons = working_daemons(site.installation)
    readers = [arguments["daemon"] or ""] if arguments["daemon"] or "." in name else daemons
    settings = [Setting(name, arguments["value"], arguments["type"], reader) for reader in readers]
    return Change(entries=[Entry(name.upper(), arguments["why"], settings)])
