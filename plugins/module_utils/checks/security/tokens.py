"""Will the collectors take the daemons' tokens?"""

from typing import Iterator, List, Optional, Set, Union

from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.policy import Policy, threshold
from ...model.sections.security import Tokens
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import duration, listing
from ..declaring import check, rule
from ..views import Instance, Pool

NOTICE = threshold(
    "expiry_notice", 14 * 86400, "Seconds before a token or certificate expires, from which it is named."
)
_TOKEN_METHODS = ("IDTOKENS", "IDTOKEN", "TOKEN", "TOKENS")
_RENEW = "Make a new token on the central manager with condor_token_create, put it in this file, and reconfigure."


@check(
    "security.token",
    severity=WARNING,
    needs=["tokens"],
    uses=["collectors"],
    finds="A daemon's token that has expired or soon will, is damaged, or whose issuer or signing key no collector "
    "of the pool has. Critical where authentication fails, `info` while another credential works.",
    silent_on="A token for another pool on a host that flocks. Only claims leave the node.",
    advice=_RENEW,
)
def token(instance: Instance, policy: Policy) -> Iterator[Finding]:
    tokens = instance.section(Tokens)["tokens"]
    for each in tokens:
        if "issuer" not in each:
            yield _finding(instance, each, "damaged", "is not a token", _severity_if_useless(instance))
        elif _has_expired(each, instance):
            text = f"expired {duration(instance.now - each['expires'])} ago"
            yield _finding(instance, each, "expiry", text, _severity_if_useless(instance))
        elif expires_soon(each["expires"], instance.now, policy):
            text = f"expires in {duration(each['expires'] - instance.now)}"
            yield _finding(instance, each, "expiry", text, WARNING if _is_relied_on(instance, each, policy) else INFO)


@rule("security.token", per=POOL, uses=["tokens", "collectors"])
def foreign_token(pool: Pool, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    collectors = [each for each in pool.running("COLLECTOR") if each.optional(Tokens)]
    for member in pool.members:
        tokens = (member.optional(Tokens) or {}).get("tokens", [])
        valid = [each for each in tokens if "issuer" in each and not _has_expired(each, member)]
        refusing = {pool.collector_of(member, link["entry"]) for link in _refusals(member)}
        judges = [each for each in collectors if not refusing or refusing & _keys_of(pool, each)]
        if valid and refusing and not judges:
            reason = "the collector that refuses this host was not audited, so its issuer and keys are not known"
            yield Unknown(reason, member.host.name)
        for each in valid if judges else []:
            objections = [_objection(each, collector) for collector in judges]
            flocks = member.config().value("FLOCK_TO") and not any(each["issuer"] == _issuer(one) for one in judges)
            if all(objections) and (refusing or not flocks):
                yield _finding(member, each, "signer", str(objections[0]), _severity_if_useless(member))


def expires_soon(expires: Optional[float], now: float, policy: Policy) -> bool:
    return expires is not None and expires - now < policy.limit(NOTICE)


def _has_expired(token: Json, instance: Instance) -> bool:
    return token["expires"] is not None and bool(token["expires"] < instance.now)


def _issuer(collector: Instance) -> str:
    return next(iter(collector.config("COLLECTOR").items("TRUST_DOMAIN")), "")


def _keys_of(pool: Pool, collector: Instance) -> Set[str]:
    entries = collector.config().items("COLLECTOR_HOST")
    own = [entry for entry in entries if collector.collector_key(entry).startswith(f"{collector.machine}:")]
    # Where no entry has this host's own name, it is known by an alias, and could be any of them.
    return {pool.collector_of(collector, entry) for entry in own or entries}


def _objection(token: Json, collector: Instance) -> Optional[str]:
    name, keys = collector.host.name, collector.section(Tokens)["keys"]
    if token["issuer"] != _issuer(collector):
        return f"was issued by {token['issuer']}, but the TRUST_DOMAIN of {name} is {_issuer(collector)}"
    if token["key"] not in keys:
        return f"was signed with the key {token['key']}, but {name} has {listing(keys) or 'no key'}"
    return None


def _refusals(instance: Instance) -> List[Json]:
    """Without its token, a daemon may still get in under another name, which is then denied."""
    kinds = ("authentication", "authorization")
    return [link for link in instance.links if link["failure"] and link["failure"]["kind"] in kinds]


def _severity_if_useless(instance: Instance) -> str:
    if any(link["failure"]["kind"] == "authentication" for link in _refusals(instance)):
        return CRITICAL
    links = instance.links
    return (
        INFO
        if links and not _refusals(instance) and any(not (each["failure"] or each["untried"]) for each in links)
        else WARNING
    )


def _is_relied_on(instance: Instance, token: Json, policy: Policy) -> bool:
    section = instance.section(Tokens)
    methods = [link["method"].upper() for link in instance.links]
    if methods and all(method and method not in _TOKEN_METHODS for method in methods):
        return False
    if token["key"] in section["keys"] and token["issuer"] in instance.config().items("TRUST_DOMAIN"):
        # A host that has the signing key makes its own token.
        return False
    return not any(
        other.get("issuer") == token["issuer"]
        and not _has_expired(other, instance)
        and not expires_soon(other["expires"], instance.now, policy)
        for other in section["tokens"]
    )


def _finding(instance: Instance, token: Json, kind: str, text: str, severity: str) -> Finding:
    consequence = {
        CRITICAL: "This host cannot authenticate to its collector. Sessions that are open last until they end.",
        WARNING: "No other credential is known to work.",
        INFO: "Another credential works.",
    }
    claims = (
        [f"It names {token['subject']}, issuer {token['issuer']}, key {token['key']}."] if "issuer" in token else []
    )
    return Finding(
        host=instance.host.name,
        instance=instance.name,
        subject=token["file"],
        cause=f"{token['file']}:{token['line']} {kind}",
        severity=severity,
        summary=f"{'The token at ' if claims else ''}{token['file']}:{token['line']} {text}.",
        details=[*claims, consequence[severity]],
        evidence=token,
        advice="If nothing else needs this token, remove it. Otherwise renew it." if severity == INFO else "",
        explains=[instance.tag("authentication")] if severity == CRITICAL else [],
    )
