"""Is the certificate that a daemon needs fit for use?"""

from typing import Iterator, List, Tuple

from ...condor.addresses import parse_endpoint
from ...condor.config import DEFAULT_ORIGIN, Knob
from ...model.findings import CRITICAL, INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.security import Certificates, CertificateSetup
from ...model.wording import duration, listing
from ..declaring import check
from ..views import Instance
from .tokens import NOTICE


@check(
    "security.certificate",
    severity=WARNING,
    needs=["config", "certificates"],
    finds="The certificate that a daemon needs is missing, unreadable, without its key, expired or soon to expire, for "
    "another name, or not signed by the configured authority. Critical where TLS is the only way in.",
    silent_on="The stock list of methods with the stock certificate; an absent pair beside a usable one; a "
    "self-signed certificate where no authority is configured.",
    advice="Install a valid certificate and its key for this host's name, and reconfigure.",
)
def certificate(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for setup in instance.section(Certificates)["certificates"]:
        knob = Knob(*(setup["knob"] or [f"AUTH_SSL_{setup['side']}_CERTFILE", "", "", DEFAULT_ORIGIN]))
        need = max(setup["needs"].values(), key=lambda need: need["only_way"])
        faults = list(_faults(instance, setup, policy))
        if not faults:
            continue
        broken = any(kind != "expiring" for kind, _ in faults)
        last_named = setup["pairs"][-1]["certificate"] if setup["pairs"] else ""
        path = setup["in_use"]["path"] if setup["in_use"] else last_named
        unused = not setup["in_use"] and not need["only_way"] and not need["named"]
        refusals = instance.tag("authentication") if setup["side"] == "CLIENT" else f"authentication/{instance.machine}"
        yield Finding(
            subject=path or knob.name,
            cause=f"{setup['side']} {path}",
            severity=INFO if unused else CRITICAL if broken and need["only_way"] else WARNING,
            summary=f"{faults[0][1]}.",
            details=[
                *(f"{text}." for _, text in faults[1:]),
                knob.describe(),
                f"It serves the {listing(map(str.lower, setup['needs']))}: {Knob(*need['methods']).describe()}",
            ],
            evidence={
                **knob.evidence(),
                "problems": [kind for kind, _ in faults],
                "pairs": setup["pairs"],
                "certificate": setup["in_use"],
            },
            explains=[refusals] if broken and (need["only_way"] or setup["side"] == "CLIENT") else [],
        )


def _faults(instance: Instance, setup: CertificateSetup, policy: Policy) -> Iterator[Tuple[str, str]]:
    used = setup["in_use"]
    if used is None:
        reasons = "; ".join(pair["unreadable"] for pair in setup["pairs"]) or "no certificate with a key is named"
        yield "missing", f"There is no usable {setup['side'].lower()} certificate: {reasons}"
        return
    if used["damaged"]:
        yield "damaged", used["damaged"]
        return
    path, now = used["path"], instance.now
    if used["not_after"] < now:
        yield "expired", f"{path} expired {duration(now - used['not_after'])} ago"
    elif used["not_before"] > now:
        yield "not_yet_valid", f"{path} is not valid for another {duration(used['not_before'] - now)}"
    if setup["side"] == "SERVER" and not instance.config().flag("SSL_SKIP_HOST_CHECK", False):
        names, own = used["names"] + used["common_names"], _own_names(instance)
        if not any(_covers(name, own_name) for name in names for own_name in own):
            yield "name", f"{path} is for {listing(dict.fromkeys(names)) or 'no host'}, not for {own[0]}"
    if used["untrusted"]:
        yield "authority", f"{path} is not signed by {listing(used['authorities'])}: {used['untrusted']}"
    if 0 <= used["not_after"] - now < policy.limit(NOTICE):
        yield "expiring", f"{path} expires in {duration(used['not_after'] - now)}"


def _own_names(instance: Instance) -> List[str]:
    config = instance.config()
    names = [instance.machine, config.value("HOST_ALIAS"), config.value("TCP_FORWARDING_HOST")]
    if "COLLECTOR" in instance.daemon_list:
        names += [parse_endpoint(entry).host for entry in config.items("COLLECTOR_HOST")]
    return [name.lower() for name in names if name]


def _covers(pattern: str, name: str) -> bool:
    """A star stands for the end of the first label."""
    (first, _, domain), (label, _, own_domain) = pattern.lower().partition("."), name.partition(".")
    return domain == own_domain and (label.startswith(first[:-1]) if first.endswith("*") else label == first)
