"""Which daemons need a certificate. Most need none, although the stock list of methods names SSL."""

import os
from typing import Iterator, Set, Tuple

from ...condor.config import Config, Knob, split_list
from ...condor.instance import LiveInstance
from ...model.sections.security import CertificateNeed, Certificates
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


def _needs(config: Config) -> Iterator[Tuple[str, CertificateNeed]]:
    lists = [knob for knob in config.matching(r"SEC_\w+_AUTHENTICATION_METHODS") if _methods(knob) & _OVER_TLS]
    served = [knob for knob in lists if "SEC_CLIENT_" not in knob.name.upper()]
    only_tls = [knob for knob in served if _methods(knob) <= _OVER_TLS | _LOCAL]
    asked_for = [knob for knob in served if knob.file and "KERBEROS" not in _methods(knob)]
    named = _names_a_certificate(config, "SERVER")
    if only_tls or asked_for or (served and named):
        methods = (only_tls or asked_for or served)[0]
        yield "SERVER", {"only_way": bool(only_tls), "named": named, "methods": stored(methods)}
    # A client shows its certificate only to be known by it, and one that is absent is passed over.
    site_lists_ssl = any(knob.file and "SSL" in _methods(knob) for knob in lists)
    has_own_pair = config.value("AUTH_SSL_CLIENT_CERTFILE") != config.value("AUTH_SSL_SERVER_CERTFILE")
    if site_lists_ssl and has_own_pair and _names_a_certificate(config, "CLIENT"):
        yield "CLIENT", {"only_way": False, "named": True, "methods": stored(lists[0])}


def _methods(knob: Knob) -> Set[str]:
    return set(split_list(knob.value.upper()))


def _names_a_certificate(config: Config, side: str) -> bool:
    knob = config.knob(f"AUTH_SSL_{side}_CERTFILE")
    paths = split_list(knob.value) if knob and knob.file else []
    return any(os.path.basename(path) not in _STOCK_FILES for path in paths)
