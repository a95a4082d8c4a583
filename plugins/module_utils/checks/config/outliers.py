"""The odd host among many alike."""

import re
from collections import Counter
from typing import Dict, FrozenSet, Iterator, List, Optional, Union

from ...condor.config import Knob
from ...model.findings import INFO, Finding, Unknown
from ...model.policy import Policy, threshold
from ...model.redaction import REMOVED
from ...model.sections.config import ConfigSettings, Digests
from ...model.typed import POOL
from ..declaring import check
from ..views import Instance, Pool
from .site_settings import quoted, shortened

SHARE = threshold(
    "outlier_share", 0.05, "The largest share of its peers, above two hosts, that counts as a few.", most=1
)
_MANY_TIMES = 3

# Hardware, slots and paths differ for good reasons, and are left out.
_MATTERS = re.compile(
    r"(?:\w+\.)?(?:CONDOR_VERSION|COLLECTOR_HOST|(?:UID|TRUST|FILESYSTEM)_DOMAIN|TRUST_UID_DOMAIN|SOFT_UID_DOMAIN"
    r"|(?:ALLOW|DENY)_\w+|SEC_\w+_(?:AUTHENTICATION|METHODS|ENCRYPTION|INTEGRITY)|UPDATE_COLLECTOR_WITH_TCP"
    r"|UPDATE_INTERVAL|USE_SHARED_PORT|CCB_ADDRESS|ENABLE_IPV[46]|START|RANK|SUSPEND|PREEMPT|KILL|WANT_(?:SUSPEND|VACATE|HOLD)"
    r"|MAXJOBRETIREMENTTIME|MACHINEMAXVACATETIME|CLAIM_WORKLIFE|CGROUP_MEMORY_LIMIT_POLICY|USER_JOB_WRAPPER"
    r"|MOUNT_UNDER_SCRATCH|SINGULARITY_JOB|DEDICATEDSCHEDULER|SYSTEM_PERIODIC_(?:HOLD|RELEASE|REMOVE)|MAX_JOBS_RUNNING"
    r"|JOB_TRANSFORM_NAMES|SUBMIT_REQUIREMENT_NAMES|FLOCK_TO)"
)


@check(
    "config.outlier",
    severity=INFO,
    per=POOL,
    uses=["config"],
    finds="A few hosts whose version, or whose raw value of a setting for security, networking or job policy, is not "
    "that of their many peers. Peers run the same daemons in the same pool.",
    silent_on="Slots, hardware and paths; a value that differs only once expanded; a pool split into large groups.",
    advice="If this is not meant, give the host its peers' setting. If it is, waive the finding.",
)
def outlier(pool: Pool, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    groups: Dict[FrozenSet[str], List[Instance]] = {}
    for member in pool.members:
        groups.setdefault(frozenset(member.daemon_list) - {"SHARED_PORT"}, []).append(member)
    for peers in (group for group in groups.values() if len(group) > _MANY_TIMES):
        settings = [_settings(peer) for peer in peers]
        for name in sorted({name for of_peer in settings for name in of_peer}):
            knobs = [of_peer.get(name) for of_peer in settings]
            if _can_compare(peers, knobs):
                yield from _odd_ones(name, peers, knobs, policy)
            else:
                yield Unknown(f"a part of {name} is withheld, and the hosts gave no digests of one run to compare")


def _settings(instance: Instance) -> Dict[str, Knob]:
    return {knob.name.upper(): knob for knob in instance.config() if _MATTERS.fullmatch(knob.name.upper())}


def _can_compare(peers: List[Instance], knobs: List[Optional[Knob]]) -> bool:
    withheld = [_digests(peer) for peer, knob in zip(peers, knobs) if knob and REMOVED in knob.raw + knob.value]
    runs = {digests["run"] if digests else None for digests in withheld}
    return len(withheld) < 2 or (None not in runs and len(runs) == 1)


def _digests(instance: Instance) -> Optional[Digests]:
    section = instance.optional(ConfigSettings)
    return section["digests"] if section and "digests" in section else None


def comparable(peer: Instance, knob: Optional[Knob], form: str) -> str:
    """`form` is `raw` or `value`."""
    text = getattr(knob, form) if knob else ""
    digests = _digests(peer) if REMOVED in text else None
    by_form = digests["knobs"].get(knob.name.upper(), {}) if knob and digests else {}
    return by_form.get(form) or re.sub(r"[\s,]+", "", text).lower()


def _odd_ones(name: str, peers: List[Instance], knobs: List[Optional[Knob]], policy: Policy) -> Iterator[Finding]:
    raws = [comparable(peer, knob, "raw") for peer, knob in zip(peers, knobs)]
    usual_raw, agreeing = Counter(raws).most_common(1)[0]
    usual_peer, usual = peers[raws.index(usual_raw)], knobs[raws.index(usual_raw)]
    usual_value = comparable(usual_peer, usual, "value")
    odd = [
        (peer, knob)
        for peer, knob, raw in zip(peers, knobs, raws)
        if raw != usual_raw and not (knob and usual and comparable(peer, knob, "value") == usual_value)
    ]
    if len(odd) > max(2, policy.limit(SHARE) * len(peers)) or agreeing < _MANY_TIMES * len(odd):
        return
    for peer, knob in odd:
        here, there = (shortened(side.raw, 80) if side and side.raw else "not set" for side in (knob, usual))
        others = f"{agreeing:,} of its {len(peers) - 1:,} peers"
        read_alike = knob and usual and knob.raw == usual.raw
        yield Finding(
            host=peer.host.name,
            instance=peer.name,
            subject=name,
            summary=f"{name} differs from that of {others}, in a part that is withheld."
            if read_alike
            else f"{name} is {here} here, but {there} on {others}.",
            details=[quoted(knob)] if knob and knob.file else [],
            evidence={**(knob.evidence() if knob else {"knob": name}), "usual": usual and usual.raw, "peers": agreeing},
        )
