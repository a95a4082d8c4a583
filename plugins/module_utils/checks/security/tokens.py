"""Will the collectors take the daemons' tokens?"""

from typing import Iterator, List, Optional, Set, Union

from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.policy import Policy, threshold
from ...model.sections.collector import Link
from ...model.sections.security import Token, Tokens
from ...model.typed import POOL
from ...model.wording import duration, listing
from ..declaring import check, rule
from ..views import Instance, Pool

NOTICE = threshold(
    "expiry_notice", 14 * 86400, "Seconds before a token or certificate expires, from which it is named."
)
_TOKEN_METHODS = ("IDTOKENS", "IDTOKEN", "TOKEN", "TOKENS")


@check(
    "security.token",
    severity=WARNING,
    needs=["tokens"],
    uses=["collectors"],
    finds="A daemon's token that has expired or soon will, is damaged, or whose issuer or signing key no collector "
    "of the pool has; a collector whose signing key is gone, empty or newer than the tokens. Critical where "
    "authentication fails, `info` while another credential works.",
    silent_on="A token for another pool on a host that flocks. Only claims leave the node.",
    advice="Make a new token on the central manager with condor_token_create, put it in this file, and reconfigure.",
)
def unusable_token(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for token in instance.section(Tokens)["tokens"]:
        if "issuer" not in token:
            yield _finding(instance, token, "damaged", "is not a token", _severity_if_useless(instance))
        elif _seconds_left(token, instance) < 0:
            text = f"expired {duration(-_seconds_left(token, instance))} ago"
            yield _finding(instance, token, "expiry", text, _severity_if_useless(instance))
        elif _seconds_left(token, instance) < policy.limit(NOTICE):
            text = f"expires in {duration(_seconds_left(token, instance))}"
            yield _finding(instance, token, "expiry", text, WARNING if _is_relied_on(instance, token, policy) else INFO)


@rule("security.token", per=POOL, uses=["tokens", "collectors"])
def foreign_token(pool: Pool, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    collectors = [collector for collector in pool.running("COLLECTOR") if collector.optional(Tokens)]
    for member in pool.with_second_daemons:
        valid = valid_tokens(member)
        refusing = {pool.collector_of(member, link["entry"]) for link in refusals(member)}
        judges = [collector for collector in collectors if not refusing or refusing & keys_of(pool, collector)]
        if valid and refusing and not judges:
            reason = "the issuer and keys of the collector that refuses this host were not read"
            yield Unknown(reason, member.host.name)
        for token in valid if judges else []:
            objections = [_objection(token, collector) for collector in judges]
            flocks = member.config().value("FLOCK_TO") and token["issuer"] not in map(issuer_of, judges)
            if all(objections) and (refusing or not flocks):
                finding = _finding(member, token, "signer", str(objections[0]), _severity_if_useless(member))
                is_of_pool_key = token["key"] == "POOL" and token["issuer"] in map(issuer_of, judges)
                yield finding._replace(symptom_of=[signing_key_tag(judge) for judge in judges if is_of_pool_key])


def signing_key_tag(collector: Instance) -> str:
    return collector.tag("signing-key")


def _seconds_left(token: Token, instance: Instance) -> float:
    return float("inf") if token["expires"] is None else token["expires"] - instance.now


def valid_tokens(instance: Instance) -> List[Token]:
    section = instance.optional(Tokens)
    tokens = section["tokens"] if section else []
    return [token for token in tokens if "issuer" in token and _seconds_left(token, instance) >= 0]


def issuer_of(collector: Instance) -> str:
    return next(iter(collector.config("COLLECTOR").items("TRUST_DOMAIN")), "")


def keys_of(pool: Pool, collector: Instance) -> Set[str]:
    entries = collector.config().items("COLLECTOR_HOST")
    own = [entry for entry in entries if collector.collector_key(entry).startswith(f"{collector.machine}:")]
    # Where no entry has this host's own name, it is known by an alias, and could be any of them.
    return {pool.collector_of(collector, entry) for entry in own or entries}


def _objection(token: Token, collector: Instance) -> Optional[str]:
    name, keys = collector.host.name, collector.section(Tokens)["keys"]
    if token["issuer"] != issuer_of(collector):
        return f"was issued by {token['issuer']}, but the TRUST_DOMAIN of {name} is {issuer_of(collector)}"
    if token["key"] not in keys:
        return f"was signed with the key {token['key']}, but {name} has {listing(keys) or 'no key'}"
    return None


def refusals(instance: Instance) -> List[Link]:
    """Without its token, a daemon may still get in under another name, which is then denied."""
    kinds = ("authentication", "authorization")
    return [link for link in instance.links if link["failure"] and link["failure"]["kind"] in kinds]


def _severity_if_useless(instance: Instance) -> str:
    refused = refusals(instance)
    if any(link["failure"] and link["failure"]["kind"] == "authentication" for link in refused):
        return CRITICAL
    gets_in = any(not link["failure"] and not link["untried"] for link in instance.links)
    return INFO if gets_in and not refused else WARNING


def _is_relied_on(instance: Instance, token: Token, policy: Policy) -> bool:
    section = instance.section(Tokens)
    methods = [link["method"].upper() for link in instance.links]
    if methods and all(method and method not in _TOKEN_METHODS for method in methods):
        return False
    if token["key"] in section["keys"] and token["issuer"] in instance.config().items("TRUST_DOMAIN"):
        # A host that has the signing key makes its own token.
        return False
    of_same_issuer = (other for other in valid_tokens(instance) if other["issuer"] == token["issuer"])
    return all(_seconds_left(other, instance) < policy.limit(NOTICE) for other in of_same_issuer)


def _finding(instance: Instance, token: Token, kind: str, text: str, severity: str) -> Finding:
    consequence = {
        CRITICAL: "This host cannot authenticate to its collector. Sessions that are open last until they end.",
        WARNING: "No other credential is known to work.",
        INFO: "Another credential works.",
    }
    is_token = "issuer" in token
    claims = [f"It names {token['subject']}, issuer {token['issuer']}, key {token['key']}."] if is_token else []
    return Finding(
        host=instance.host.name,
        instance=instance.name,
        subject=token["file"],
        cause=f"{token['file']}:{token['line']} {kind}",
        severity=severity,
        summary=f"{'The token at ' if claims else ''}{token['file']}:{token['line']} {text}.",
        details=[*claims, consequence[severity]],
        evidence=dict(token),
        advice="If nothing else needs this token, remove it. Otherwise renew it." if severity == INFO else "",
        explains=[instance.tag("authentication")] if severity == CRITICAL else [],
    )
