"""How each daemon sends its updates: how often, to which collectors, and by which transport."""

import re
from typing import List, Optional

from ...condor.addresses import parse_endpoint
from ...condor.classads import evaluate, evaluate_boolean
from ...condor.config import Config, Knob
from ...condor.instance import LiveInstance
from ...model.sections.collector import Sender
from ..config.settings import stored

TRANSPORT_KNOB = "UPDATE_COLLECTOR_WITH_TCP"
_DEFAULT_INTERVAL = 300.0
_INTERVAL_KNOBS = {"STARTD": "UPDATE_INTERVAL", "SCHEDD": "SCHEDD_INTERVAL"}


def describe_sender(instance: LiveInstance, config: Config) -> Sender:
    knob = config.knob(TRANSPORT_KNOB)
    udp = udp_collectors(instance, config)
    return {
        "daemon": config.daemon,
        "interval": _interval(instance, config),
        "collectors": config.items("COLLECTOR_HOST"),
        "chosen_at_random": _is_random(config, config.knob("COLLECTOR_HOST"), 0),
        "udp": udp,
        "transport_knob": stored(knob) if knob and udp else None,
    }


def udp_collectors(instance: LiveInstance, config: Config) -> List[str]:
    """The entries of COLLECTOR_HOST that this daemon really updates by UDP."""
    wants_tcp = config.flag(TRANSPORT_KNOB, True)
    if wants_tcp is None:
        wants_tcp = evaluate_boolean(instance.tools, config.value(TRANSPORT_KNOB))
    # A value that is no boolean ends the daemon, which is another check's business.
    if wants_tcp is not False:
        return []
    forced = config.items("TCP_UPDATE_COLLECTORS")
    able = [entry for entry in config.items("COLLECTOR_HOST") if parse_endpoint(entry).takes_udp]
    return [entry for entry in able if not any(_fits(entry, pattern) for pattern in forced)]


def _fits(entry: str, pattern: str) -> bool:
    """HTCondor compares the text, blind to case, and knows `*` as the only wildcard."""
    return bool(re.fullmatch(".*".join(map(re.escape, pattern.split("*", 2))), entry, re.IGNORECASE))


def _interval(instance: LiveInstance, config: Config) -> float:
    knob = config.knob(_INTERVAL_KNOBS.get(config.daemon, f"{config.daemon}_UPDATE_INTERVAL"))
    if knob is None or not knob.value.strip():
        return _DEFAULT_INTERVAL
    longest = re.fullmatch(r"\$RANDOM_INTEGER\(\s*\d+\s*,\s*(\d+).*\)", knob.raw.strip())
    text = longest.group(1) if longest else knob.value.strip()
    value = text if text.isdigit() else evaluate(instance.tools, f"int({text})") or ""
    return float(value) if value.isdigit() and int(value) else _DEFAULT_INTERVAL


def _is_random(config: Config, knob: Optional[Knob], depth: int) -> bool:
    if knob is None or depth > 8:
        return False
    names = re.findall(r"\$\(([\w.]+)", knob.raw)
    return "$RANDOM_" in knob.raw or any(_is_random(config, config.knob(name), depth + 1) for name in names)
