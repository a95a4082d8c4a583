"""Which daemons need a certificate. Most need none, although the stock list of methods names SSL."""

import os
from typing import Iterator, Set, Tuple

from ...condor.config import Config, Knob, split_list
from ...condor.instance import LiveInstance
from ...model.sections.security import Certificates
from ...model.snapshot import Json
from ...system.errors import CannotTell
from ..config.settings import stored
from ..declaring import probe

_OVER_TLS = {"SSL", "SCITOKENS", "SCITOKEN"}
# FS serves only the same host, so it does not make up for a certificate.
_LOCAL = {"FS"}
_STOCK_FILES = ("ssl-cert-snakeoil.pem", "localhost.crt")


@probe(subset="security")
def collect(instance: LiveInstance) -> Certificates:
    configs = instance.daemon_configs()
    needs = [(config, side, need) for config in configs for side, need in _needs(config)]
    if not needs:
        return {"certificates": []}
    if not instance.privileged:
        raise CannotTell("only root can read the key of the daemons' certificate")
    from .certificates import describe

    return {"certificates": describe(instance, needs)}


def _needs(config: Config) -> Iterator[Tuple[str, Json]]:
    """`only_way` is true where some list of methods leaves other hosts nothing but TLS."""
    lists = [knob for knob in config.matching(r"SEC_\w+_AUTHENTICATION_METHODS") if _methods(knob) & _OVER_TLS]
    for side, not_its_own in (("SERVER", "SEC_CLIENT_"), ("CLIENT", None)):
        own = [knob for knob in lists if not (not_its_own and not_its_own in knob.name.upper())]
        sole = [knob for knob in own if _methods(knob) <= _OVER_TLS | _LOCAL] if side == "SERVER" else []
        asked = [knob for knob in own if knob.file and "KERBEROS" not in _methods(knob)] if side == "SERVER" else []
        named = config.knob(f"AUTH_SSL_{side}_CERTFILE")
        chosen = named and named.file and not all(map(_is_stock, split_list(named.value)))
        if side == "CLIENT" and chosen:
            # A client shows its certificate only to be known by it, and one that is absent is passed over.
            chosen = any(knob.file and "SSL" in _methods(knob) for knob in own) and _is_own_pair(config)
        if own and (sole or asked or chosen):
            yield side, {"only_way": bool(sole), "named": bool(chosen), "methods": stored((sole or asked or own)[0])}


def _methods(knob: Knob) -> Set[str]:
    return set(split_list(knob.value.upper()))


def _is_stock(path: str) -> bool:
    return os.path.basename(path) in _STOCK_FILES


def _is_own_pair(config: Config) -> bool:
    return config.value("AUTH_SSL_CLIENT_CERTFILE") != config.value("AUTH_SSL_SERVER_CERTFILE")
