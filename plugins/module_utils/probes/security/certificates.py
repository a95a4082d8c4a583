"""The `certificates` section: the certificates that the daemons need, as openssl sees them."""

import calendar
import os
import re
import time
from typing import Dict, List, NamedTuple, Tuple

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...model.snapshot import Json
from ...system.deadlines import within
from ..config.settings import stored

CERTIFICATE_SECONDS = 10.0


class Setup(NamedTuple):
    """`side` is SERVER or CLIENT. The authorities are those that the other side, if set up alike, would use."""

    side: str
    certificates: str
    keys: str
    ca_files: str
    ca_folder: str
    default_cas: bool


def describe(instance: LiveInstance, needs: List[Tuple[Config, str, Json]]) -> List[Json]:
    found: Dict[Setup, Json] = {}
    for config, side, need in needs:
        other = "CLIENT" if side == "SERVER" else "SERVER"
        authority = (
            other if config.value(f"AUTH_SSL_{other}_CAFILE") or config.value(f"AUTH_SSL_{other}_CADIR") else side
        )
        setup = Setup(
            side,
            config.value(f"AUTH_SSL_{side}_CERTFILE"),
            config.value(f"AUTH_SSL_{side}_KEYFILE"),
            config.value(f"AUTH_SSL_{authority}_CAFILE"),
            config.value(f"AUTH_SSL_{authority}_CADIR"),
            config.flag(f"AUTH_SSL_{other}_USE_DEFAULT_CAS", True) is not False,
        )
        if setup not in found:
            knob = config.knob(f"AUTH_SSL_{side}_CERTFILE")
            pairs = within(CERTIFICATE_SECONDS, "the folder of the certificate", _pairs, setup)
            readable = [pair for pair in pairs if not pair["unreadable"]]
            found[setup] = {
                "side": side,
                "knob": knob and stored(knob),
                "needs": {},
                "pairs": pairs,
                # HTCondor loads each pair that it can open, and the last one stays.
                "in_use": _examine(instance, setup, readable[-1]) if readable else None,
            }
        found[setup]["needs"][config.daemon] = need
    return list(found.values())


def _paths(value: str) -> List[str]:
    return [path.strip() for path in value.split(",") if path.strip()]


def _pairs(setup: Setup) -> List[Json]:
    return [
        {"certificate": certificate, "key": key, "unreadable": _unreadable(certificate) or _unreadable(key)}
        for certificate, key in zip(_paths(setup.certificates), _paths(setup.keys))
    ]


def _unreadable(path: str) -> str:
    try:
        os.close(os.open(path, os.O_RDONLY | os.O_NONBLOCK))
    except OSError as error:
        return f"{path}: {error.strerror}"
    return "" if os.path.isfile(path) else f"{path}: not a file"


def _examine(instance: LiveInstance, setup: Setup, pair: Json) -> Json:
    run, path = instance.tools.run, pair["certificate"]
    shown = run("openssl", "x509", "-in", path, "-noout", "-text", "-pubkey", "-nameopt", "RFC2253")
    if shown.status:
        return {"path": path, "damaged": f"{path} holds no certificate that openssl can read"}
    key = run("openssl", "pkey", "-in", pair["key"], "-pubout", "-passin", "pass:")
    if key.status:
        return {"path": path, "damaged": f"{pair['key']} holds no key that can be read without a password"}
    if key.stdout.strip() not in shown.stdout:
        return {"path": path, "damaged": f"{pair['key']} is not the key of {path}"}
    return {"path": path, "damaged": "", **read_certificate(shown.stdout), **_verify(instance, setup, path)}


def read_certificate(text: str) -> Json:
    """`openssl x509 -text -nameopt RFC2253`."""

    def field(label: str) -> str:
        return next(iter(re.findall(rf"(?m)^ +{label} ?: ?(.*)$", text)), "")

    alternatives = "".join(re.findall(r"Subject Alternative Name:.*\n(.*)", text))
    return {
        "subject": field("Subject"),
        "issuer": field("Issuer"),
        "not_before": calendar.timegm(time.strptime(field("Not Before"), "%b %d %H:%M:%S %Y GMT")),
        "not_after": calendar.timegm(time.strptime(field("Not After"), "%b %d %H:%M:%S %Y GMT")),
        "names": re.findall(r"DNS:([^,\s]+)", alternatives),
        "common_names": re.findall(r"(?:^|[,+])CN=([^,+]+)", field("Subject")),
    }


def _verify(instance: LiveInstance, setup: Setup, path: str) -> Json:
    """Only against an authority that the site named: without one, clients trust a host on first use."""
    if not setup.ca_files and not setup.ca_folder:
        return {"authorities": [], "untrusted": ""}
    files = [each for each in _paths(setup.ca_files) if not _unreadable(each)][-1:]
    trials = [["-CAfile", each, "-no-CApath"] for each in files]
    trials += [["-CApath", setup.ca_folder, "-no-CAfile"]] if os.path.isdir(setup.ca_folder) else []
    trials += [[]] if setup.default_cas else []
    said = []
    for trial in trials:
        output = instance.tools.run("openssl", "verify", "-no_check_time", *trial, "-untrusted", path, path)
        if output.status == 0:
            return {"authorities": trial[1:2], "untrusted": ""}
        said += re.findall(r"depth lookup: ?(.*)", output.stdout + output.stderr)[:1] or [output.complaint()]
    authorities = [*_paths(setup.ca_files), *filter(None, [setup.ca_folder])]
    readable = files or os.path.isdir(setup.ca_folder)
    return {"authorities": authorities, "untrusted": said[0] if readable else "the authority cannot be read"}
