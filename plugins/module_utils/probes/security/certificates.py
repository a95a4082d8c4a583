"""The `certificates` section: the certificates that the daemons need, as openssl sees them."""

import calendar
import os
import re
import time
from typing import Dict, List, NamedTuple, Tuple

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...model.sections.security import Certificate, CertificateNeed, CertificateSetup, KeyPair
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


def describe(instance: LiveInstance, needs: List[Tuple[Config, str, CertificateNeed]]) -> List[CertificateSetup]:
    found: Dict[Setup, CertificateSetup] = {}
    for config, side, need in needs:
        other = "CLIENT" if side == "SERVER" else "SERVER"
        other_names_one = config.value(f"AUTH_SSL_{other}_CAFILE") or config.value(f"AUTH_SSL_{other}_CADIR")
        authority = other if other_names_one else side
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
                "knob": stored(knob) if knob else None,
                "needs": {},
                "pairs": pairs,
                # HTCondor loads file pair that it can open, and the last one stays.
                "in_use": _examine(instance, setup, readable[-1]) if readable else None,
            }
        found[setup]["needs"][config.daemon] = need
    return list(found.values())


def _paths(value: str) -> List[str]:
    return [path.strip() for path in value.split(",") if path.strip()]


def _pairs(setup: Setup) -> List[KeyPair]:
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


def _examine(instance: LiveInstance, setup: Setup, pair: KeyPair) -> Certificate:
    run, path = instance.tools.run, pair["certificate"]
    shown = run("openssl", "x509", "-in", path, "-noout", "-text", "-pubkey", "-nameopt", "RFC2253")
    if shown.status:
        return {"path": path, "damaged": f"{path} holds no certificate that openssl can read"}
    key = run("openssl", "pkey", "-in", pair["key"], "-pubout", "-passin", "pass:")
    if key.status:
        return {"path": path, "damaged": f"{pair['key']} holds no key that can be read without a password"}
    if key.stdout.strip() not in shown.stdout:
        return {"path": path, "damaged": f"{pair['key']} is not the key of {path}"}
    subject = _field(shown.stdout, "Subject")
    alternatives = "".join(re.findall(r"Subject Alternative Name:.*\n(.*)", shown.stdout))
    authorities, untrusted = _verify(instance, setup, path)
    return {
        "path": path,
        "damaged": "",
        "subject": subject,
        "issuer": _field(shown.stdout, "Issuer"),
        "not_before": _moment(_field(shown.stdout, "Not Before")),
        "not_after": _moment(_field(shown.stdout, "Not After")),
        "names": re.findall(r"DNS:([^,\s]+)", alternatives),
        "common_names": re.findall(r"(?:^|[,+])CN=([^,+]+)", subject),
        "authorities": authorities,
        "untrusted": untrusted,
    }


def _field(text: str, label: str) -> str:
    """Of `openssl x509 -text`."""
    return next(iter(re.findall(rf"(?m)^ +{label} ?: ?(.*)$", text)), "")


def _moment(date: str) -> int:
    return calendar.timegm(time.strptime(date, "%b %d %H:%M:%S %Y GMT"))


def _verify(instance: LiveInstance, setup: Setup, path: str) -> Tuple[List[str], str]:
    """The authorities, and why they do not vouch for it. Where the site names none, a host is trusted on first use."""
    if not setup.ca_files and not setup.ca_folder:
        return [], ""
    files = [file for file in _paths(setup.ca_files) if not _unreadable(file)][-1:]
    trials = [["-CAfile", file, "-no-CApath"] for file in files]
    trials += [["-CApath", setup.ca_folder, "-no-CAfile"]] if os.path.isdir(setup.ca_folder) else []
    trials += [[]] if setup.default_cas else []
    said = []
    for trial in trials:
        output = instance.tools.run("openssl", "verify", "-no_check_time", *trial, "-untrusted", path, path)
        if output.status == 0:
            return trial[1:2], ""
        said += re.findall(r"depth lookup: ?(.*)", output.stdout + output.stderr)[:1] or [output.complaint()]
    authorities = [*_paths(setup.ca_files), *filter(None, [setup.ca_folder])]
    readable = files or os.path.isdir(setup.ca_folder)
    return authorities, said[0] if readable else "the authority cannot be read"
