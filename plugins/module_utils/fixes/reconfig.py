"""Having the running daemons load the drop-in, and nothing else that nobody asked for."""

import os
import signal
import time
from typing import Collection, Dict, List, Optional, Sequence

from ..checks.wording import listing
from ..condor.characters import words
from ..condor.config import DEFAULT_ORIGIN, Config, Knob, parse_dump
from ..condor.daemons import NAMES_AT_ONCE, daemons, loaded_config, pending_edits, working_daemons
from ..condor.installation import Installation
from ..errors import CannotTell
from ..probes.master.reconfig_harms import reconfig_harms
from ..snapshot import Json
from .base import Invalid, Refused, Setting
from .effect import holds
from .operations import Operation
from .site import Site
from .validation import check_known_types, overridden_by

RELOAD_SECONDS = 30.0
_BEYOND_FILES = ("<runtime", "<environment")


def listening(installation: Installation) -> List[str]:
    """The running daemons that can be asked for their settings."""
    found = daemons(installation)
    return [name for name in working_daemons(installation) if found[name].process and found[name].address]


def refuse_side_effects(site: Site, own_names: Collection[str]) -> None:
    """A reconfig loads every pending edit. `own_names` are those that a run which was cut short has left pending."""
    installation, ours = site.installation, {_plain(name) for name in own_names}
    running = listening(installation)
    if "MASTER" not in running:
        raise Refused("the master cannot be asked what it has loaded, so a reconfig could bring in anything")
    pending: Dict[str, None] = {}
    fatal = ""
    for daemon in running:
        config = installation.config(daemon)
        names = [name for name in pending_edits(installation, daemon) if _plain(name) not in ours]
        names = _not_loaded(installation, daemon, names[:NAMES_AT_ONCE]) + names[NAMES_AT_ONCE:]
        try:
            check_known_types(installation, daemon, names)
        except Invalid as error:
            if site.options.accept_pending:
                raise
            fatal = fatal or str(error)
        for name, knob in zip(names, map(config.knob, names)):
            pending[f"{name} ({knob.where if knob and knob.file else 'removed'})"] = None
    if pending and not site.options.accept_pending:
        edits = f"the files hold edits that the daemons have not loaded: {listing(pending, 12)}"
        # The advice at the end must not be given where following it would do harm.
        if fatal:
            raise Refused(f"{edits}. Correct them before any reconfig: {fatal}")
        refuse_disruption(site, installation)
        raise Refused(
            f"{edits}. A reconfig would load them, and no rollback could undo that. Run condor_reconfig yourself, or "
            "set medic_accept_pending=true"
        )


def refuse_disruption(site: Site, candidate: Installation) -> None:
    """Refuse where a reconfig would stop or restart a daemon. `candidate` has the files as they will be."""
    if site.installation.master is None:
        return
    harms = reconfig_harms(site.installation, candidate, site.assumed_fixed)
    if harms:
        raise Refused(f"{harms[0].sentence()}. {harms[0].cure}".rstrip("."))


def refuse_runtime_overrides(installation: Installation, settings: Sequence[Setting]) -> None:
    """`condor_config_val -rset` leaves no trace in the files, and outlives a reconfig."""
    for setting in settings:
        if setting.reader in listening(installation):
            knob = loaded_config(installation, setting.reader).knob(setting.name)
            if knob and knob.origin.lower().startswith(_BEYOND_FILES) and not holds(setting, knob):
                raise overridden_by(setting, knob)


def what_lags(installation: Installation, names: Collection[str]) -> str:
    """The first daemon that does not run with the files' values of these settings, in a sentence."""
    for daemon in listening(installation):
        lagging = _not_loaded(installation, daemon, names)
        if lagging:
            return f"the {daemon.lower()} has not loaded {listing(lagging)}"
    return ""


def reconfigure(site: Site, names: Collection[str]) -> str:
    """Signal the master once, and wait until every daemon shows the values. Gives what went wrong."""
    installation = site.installation
    if installation.master is None:
        return "the master is not running"
    try:
        refuse_disruption(site, installation)
    except Refused as refusal:
        return f"the daemons were not told: {refusal}"
    before = {daemon.name: daemon.process.pid for daemon in daemons(installation).values() if daemon.process}
    site.reconfigured_at = time.time()
    # This is all that condor_reconfig brings about, and it needs no ADMINISTRATOR right.
    os.kill(installation.master.pid, signal.SIGHUP)

    def ended() -> str:
        alive = {process.pid for process in site.installation.processes}
        gone = [name.lower() for name, pid in before.items() if pid not in alive]
        return f"the {listing(gone)} did not survive the reconfig" if gone else ""

    time.sleep(0.1)
    problem = site.wait_until(lambda now: "" if ended() else what_lags(now.installation, names), RELOAD_SECONDS)
    return ended() or problem


class Reload(Operation):
    """A reconfig that changes no setting, for what daemons look at only then. There is nothing to undo."""

    description = "reconfigure the daemons"

    def __init__(self, site: Site) -> None:
        refuse_side_effects(site, ())
        refuse_disruption(site, site.installation)
        self._site = site

    def record(self) -> Json:
        return {"kind": "reload"}

    def perform(self) -> None:
        problem = reconfigure(self._site, ())
        if problem:
            raise CannotTell(problem)


def _plain(name: str) -> str:
    return name.rpartition(".")[2].upper()


def _not_loaded(installation: Installation, daemon: str, names: Collection[str]) -> List[str]:
    """Asked by name, since a daemon's summary leaves out whatever equals a default."""
    if not names:
        return []
    address = daemons(installation)[daemon].address
    # A daemon that has not answered and one that has none of the names would otherwise look alike.
    output = installation.ask_briefly("condor_config_val", "-address", address, "-verbose", "CONDOR_VERSION", *names)
    loaded, files = Config(parse_dump(output.stdout)), installation.config(daemon)
    if not loaded.value("CONDOR_VERSION"):
        raise CannotTell(f"the {daemon.lower()} would not tell its settings: {output.complaint()}")
    return [
        name for name in names if not _same(files.knob(name), loaded.exact(name) or loaded.exact(f"{daemon}.{name}"))
    ]


def _same(in_files: Optional[Knob], loaded: Optional[Knob]) -> bool:
    if loaded and loaded.origin.lower().startswith(_BEYOND_FILES):
        return True
    if all(knob is None or knob.origin == DEFAULT_ORIGIN for knob in (in_files, loaded)):
        return True
    # A named query repeats the name before the raw value.
    wanted, running = in_files.raw if in_files else "", loaded.raw.partition("=")[2] if loaded else ""
    return words(wanted.lower()) == words(running.lower())
