"""Having the running daemons load the drop-in, and nothing else that nobody asked for."""

import os
import signal
import time
from typing import Collection, Dict, List, Optional, Sequence

from ..condor.characters import words
from ..condor.config import DEFAULT_ORIGIN, Config, Knob, parse_dump
from ..condor.daemons import NAMES_AT_ONCE, daemons, loaded_config, pending_edits, working_daemons
from ..condor.instance import LiveInstance
from ..model.snapshot import Json
from ..model.steps import Invalid
from ..model.wording import listing
from ..probes.node.reconfig_harms import reconfig_harms
from ..state.dropin import Setting, holds
from ..system.errors import CannotTell, Refused
from .change import Operation, Repair
from .validation import check_known_types, overridden_by

RELOAD_SECONDS = 30.0
_BEYOND_FILES = ("<runtime", "<environment")


def listening(instance: LiveInstance) -> List[str]:
    """The running daemons that can be asked for their settings."""
    found = daemons(instance)
    return [name for name in working_daemons(instance) if found[name].process and found[name].address]


def refuse_side_effects(repair: Repair, own_names: Collection[str]) -> None:
    """A reconfig loads every pending edit. `own_names` are those that a run which was cut short has left pending."""
    instance, ours = repair.instance, {_plain(name) for name in own_names}
    running = listening(instance)
    if "MASTER" not in running:
        raise Refused("the master cannot be asked what it has loaded, so a reconfig could bring in anything")
    pending: Dict[str, None] = {}
    fatal = ""
    for daemon in running:
        config = instance.config(daemon)
        names = [name for name in pending_edits(instance, daemon) if _plain(name) not in ours]
        names = _not_loaded(instance, daemon, names[:NAMES_AT_ONCE]) + names[NAMES_AT_ONCE:]
        try:
            check_known_types(instance, daemon, names)
        except Invalid as error:
            if repair.options.accept_pending:
                raise
            fatal = fatal or str(error)
        for name, knob in zip(names, map(config.knob, names)):
            pending[f"{name} ({knob.where if knob and knob.file else 'removed'})"] = None
    if pending and not repair.options.accept_pending:
        edits = f"the files hold edits that the daemons have not loaded: {listing(pending, 12)}"
        # The advice at the end must not be given where following it would do harm.
        if fatal:
            raise Refused(f"{edits}. Correct them before any reconfig: {fatal}")
        refuse_disruption(repair, instance)
        raise Refused(
            f"{edits}. A reconfig would load them, and no rollback could undo that. Run condor_reconfig yourself, or "
            "set medic_accept_pending=true"
        )


def refuse_disruption(repair: Repair, candidate: LiveInstance) -> None:
    """Refuse where a reconfig would stop or restart a daemon. `candidate` has the files as they will be."""
    if repair.instance.master is None:
        return
    harms = reconfig_harms(repair.instance, candidate, repair.assumed_fixed)
    if harms:
        raise Refused(f"{harms[0].sentence()}. {harms[0].cure}".rstrip("."))


def refuse_runtime_overrides(instance: LiveInstance, settings: Sequence[Setting]) -> None:
    """`condor_config_val -rset` leaves no trace in the files, and outlives a reconfig."""
    for setting in settings:
        if setting.reader in listening(instance):
            knob = loaded_config(instance, setting.reader).knob(setting.name)
            if knob and knob.origin.lower().startswith(_BEYOND_FILES) and not holds(setting, knob):
                raise overridden_by(setting, knob)


def what_lags(instance: LiveInstance, names: Collection[str]) -> str:
    """The first daemon that does not run with the files' values of these settings, in a sentence."""
    for daemon in listening(instance):
        lagging = _not_loaded(instance, daemon, names)
        if lagging:
            return f"the {daemon.lower()} has not loaded {listing(lagging)}"
    return ""


def reconfigure(repair: Repair, names: Collection[str]) -> str:
    """Signal the master once, and wait until every daemon shows the values. Gives what went wrong."""
    instance = repair.instance
    if instance.master is None:
        return "the master is not running"
    try:
        refuse_disruption(repair, instance)
    except Refused as refusal:
        return f"the daemons were not told: {refusal}"
    before = {daemon.name: daemon.process.pid for daemon in daemons(instance).values() if daemon.process}
    repair.reconfigured_at = time.time()
    # This is all that condor_reconfig brings about, and it needs no ADMINISTRATOR right.
    os.kill(instance.master.pid, signal.SIGHUP)

    def ended() -> str:
        alive = {process.pid for process in repair.instance.processes}
        gone = [name.lower() for name, pid in before.items() if pid not in alive]
        return f"the {listing(gone)} did not survive the reconfig" if gone else ""

    time.sleep(0.1)
    problem = repair.wait_until(lambda now: "" if ended() else what_lags(now.instance, names), RELOAD_SECONDS)
    return ended() or problem


class Reload(Operation):
    """A reconfig that changes no setting, for what daemons look at only then. There is nothing to undo."""

    description = "reconfigure the daemons"

    def __init__(self, repair: Repair) -> None:
        refuse_side_effects(repair, ())
        refuse_disruption(repair, repair.instance)
        self._repair = repair

    def record(self) -> Json:
        return {"kind": "reload"}

    def perform(self) -> None:
        problem = reconfigure(self._repair, ())
        if problem:
            raise CannotTell(problem)


def _plain(name: str) -> str:
    return name.rpartition(".")[2].upper()


def _not_loaded(instance: LiveInstance, daemon: str, names: Collection[str]) -> List[str]:
    """Asked by name, since a daemon's summary leaves out whatever equals a default."""
    if not names:
        return []
    address = daemons(instance)[daemon].address
    # A daemon that has not answered and one that has none of the names would otherwise look alike.
    output = instance.ask_briefly("condor_config_val", "-address", address, "-verbose", "CONDOR_VERSION", *names)
    loaded, files = Config(parse_dump(output.stdout)), instance.config(daemon)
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
