"""Whether authentication, encryption and integrity are required. HTCondor reads only the first letter of the word."""

import difflib
import re
from typing import Dict, Iterable, Iterator, List, NamedTuple, Optional, Tuple

from ...condor.config import Config, Knob, plain_name
from ...condor.knob_kinds import kind_of
from ...model.findings import Finding
from ...model.policy import Policy
from ...model.typed import POOL
from ...model.wording import listing
from ..collector.outage_tags import no_agreement_tag
from ..config.site_settings import about_setting, quoted, shortened, site_knobs
from ..declaring import rule
from ..views import Instance, Pool
from .levels import security_setting

_NEVER, _REQUIRED = "NEVER", "REQUIRED"
_FEATURES = ("NEGOTIATION", "AUTHENTICATION", "ENCRYPTION", "INTEGRITY")
# The words that mean what their first letter makes of them.
_MEANT: Dict[str, List[str]] = {
    _REQUIRED: [_REQUIRED, "TRUE", "YES"],
    "PREFERRED": ["PREFERRED"],
    "OPTIONAL": ["OPTIONAL"],
    _NEVER: [_NEVER, "FALSE", "NONE"],
}
_BY_LETTER = {word[0]: meaning for meaning, words in _MEANT.items() for word in words}


# Of a connection: its settings, and CLIENT or the level that the server is asked for.
End = Tuple[Config, str]


class Clash(NamedTuple):
    never: Knob
    required: Knob


@rule("config.bad_value", needs=["config"])
def misread_requirement(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for knob in _requirements(instance):
        meaning, word = _meaning(knob), re.split(r"\W", knob.value.upper())[0]
        if meaning and not _is_like_one_of(word, _MEANT[meaning]):
            yield about_setting(
                knob,
                summary=f"{knob.name} is {shortened(knob.value, 60)}, which HTCondor takes for {meaning}.",
                details=["It reads only the first letter."],
                advice="Write REQUIRED, PREFERRED, OPTIONAL or NEVER, then run condor_reconfig.",
            )._replace(
                explains=[
                    instance.tag("bad-value", plain_name(knob.name)),
                    *([no_agreement_tag(instance.machine)] if meaning == _NEVER else []),
                ],
            )


@rule("collector.unreachable", per=POOL, uses=["collectors"])
def collector_forbids_what_hosts_require(pool: Pool, policy: Policy) -> Iterator[Finding]:
    hung_up = [
        (member, member.collector_key(link["entry"]).rpartition(":")[0])
        for member in pool.members
        for link in member.links
        if link["failure"] and link["failure"].get("hung_up")
    ]
    for manager in pool.running("COLLECTOR") if hung_up else ():
        collector = manager.config("COLLECTOR")
        clients = (member for member, machine in hung_up if machine == manager.machine)
        clashes = (
            (each, clash_between((collector, "ADVERTISE_MASTER"), (each.config(), "CLIENT"))) for each in clients
        )
        own = [(each, clash) for each, clash in clashes if clash]
        if own:
            client, clash = own[0]
            yield about_setting(
                clash.never,
                summary=f"The collector hangs up on {listing(sorted({each.host.name for each, _ in own}))}: "
                f"{clash.never.name} forbids what they require.",
                details=[f"On {client.host.name}: {quoted(clash.required)}"],
                advice="Make the two ends agree, and run condor_reconfig. OPTIONAL goes with either.",
            )._replace(host=manager.host.name, instance=manager.name, explains=[no_agreement_tag(manager.machine)])


def clash_between(forbidding: End, requiring: End, features: Iterable[str] = _FEATURES[1:]) -> Optional[Clash]:
    return _first_clash((security_setting(*forbidding, each), security_setting(*requiring, each)) for each in features)


def clash_within(client: Config) -> Optional[Clash]:
    """Encryption and integrity need the key that authentication gives, and all three need negotiation."""
    demands = [security_setting(client, "CLIENT", feature) for feature in _FEATURES]
    return _first_clash((basis, built) for at, basis in enumerate(demands[:2]) for built in demands[at + 1 :])


def ban_on_authentication(client: Config) -> Optional[Knob]:
    knob = security_setting(client, "CLIENT", "AUTHENTICATION")
    return knob if knob and _meaning(knob) == _NEVER else None


def _first_clash(pairs: Iterable[Tuple[Optional[Knob], Optional[Knob]]]) -> Optional[Clash]:
    both_set = (Clash(one, other) for one, other in pairs if one and other)
    return next((pair for pair in both_set if tuple(map(_meaning, pair)) == (_NEVER, _REQUIRED)), None)


def set_to_never(instance: Instance) -> List[Knob]:
    return [knob for knob in _requirements(instance) if _meaning(knob) == _NEVER]


def _requirements(instance: Instance) -> Iterator[Knob]:
    of_security = (knob for knob in site_knobs(instance) if "SEC_" in knob.name.upper())
    return (knob for knob in of_security for kind in [kind_of(knob.name)] if kind and kind.name == "requirement")


def _meaning(knob: Knob) -> str:
    return _BY_LETTER.get(knob.value[:1].upper(), "")


def _is_like_one_of(word: str, words: List[str]) -> bool:
    return any(each.startswith(word) for each in words) or bool(difflib.get_close_matches(word, words, cutoff=0.7))
