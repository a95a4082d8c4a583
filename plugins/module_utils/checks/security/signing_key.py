"""A collector that has lost the key with which its hosts' tokens were signed. Every host then looks at fault."""

from typing import Iterator, List

from ...model.findings import CRITICAL, Finding
from ...model.policy import Policy
from ...model.sections.security import PoolKey, Token, Tokens
from ...model.typed import POOL
from ...model.wording import count, date_and_time
from ..declaring import rule
from ..views import Instance, Pool
from .tokens import issuer_of, keys_of, refusals, signing_key_tag, valid_tokens


@rule("security.token", per=POOL, uses=["tokens", "collectors"])
def lost_signing_key(pool: Pool, policy: Policy) -> Iterator[Finding]:
    for collector in pool.running("COLLECTOR"):
        section, own = collector.optional(Tokens), keys_of(pool, collector)
        users = [
            member for member in pool.members if member.host is not collector.host and _uses_key(member, collector)
        ]
        refused = [
            member
            for member in users
            if any(pool.collector_of(member, each["entry"]) in own for each in refusals(member))
        ]
        key = section.get("pool_key") if section and refused else None
        problem = key and _problem(key, collector, refused, is_everyone=len(refused) == len(users))
        if key and problem:
            names = sorted({name.rpartition(":")[0] for name in own})
            yield Finding(
                host=collector.host.name,
                instance=collector.name,
                subject=key["path"],
                severity=CRITICAL,
                summary=f"The collector's signing key {key['path']} {problem}.",
                details=[
                    f"It refuses {count(len(refused), 'audited host')}. Sessions that are open last until they end."
                ],
                evidence={"path": key["path"], "refused": len(refused)},
                advice="Put the old key back, from a backup or from a host that has it, and reconfigure. With a new "
                "key, every token must be made again.",
                explains=[
                    signing_key_tag(collector),
                    *(f"{step}/{name}" for name in names for step in ("authentication", "authorization")),
                ],
            )


def _signed_with_it(member: Instance, collector: Instance) -> List[Token]:
    return [
        token for token in valid_tokens(member) if (token["issuer"], token["key"]) == (issuer_of(collector), "POOL")
    ]


def _uses_key(member: Instance, collector: Instance) -> bool:
    """A host that has the key makes its own token."""
    section = member.optional(Tokens)
    return bool(_signed_with_it(member, collector) or (section and "POOL" in section["keys"]))


def _problem(key: PoolKey, collector: Instance, refused: List[Instance], is_everyone: bool) -> str:
    written = key["written"]
    if written is None or key["problem"]:
        return key["problem"]
    issued = [token["issued"] or written for member in refused for token in _signed_with_it(member, collector)]
    failures = (link["failure"] for member in refused for link in refusals(member))
    is_unproven = all(failure and failure["kind"] == "authentication" for failure in failures)
    is_newer = bool(issued) and max(issued) < written - 1
    if is_everyone and is_unproven and is_newer:
        return f"was written at {date_and_time(written)}, after the tokens that it should prove"
    return ""
