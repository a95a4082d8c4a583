"""What the agents say of the site's own checks. Silence on one is never a pass."""

from collections.abc import Collection, Iterable, Iterator

from ...module_utils.condor.classads import Ad
from ...module_utils.model.agent_attributes import SITE_STATES
from ...module_utils.model.sections.node import Agents
from ...module_utils.model.sections.site import ELSEWHERE, PASSED
from ...module_utils.model.site_checks import SiteCheck, can_be_run, check_id

_NOT_INSTALLED = "the agents of these nodes were installed without this check: run agent.yml with medic_site_checks"
_NO_ROOM = "it has not passed, and the agent's ad has no room to say why: audit the node itself"


def site_checks_of(agents: Agents) -> list[SiteCheck]:
    return [{"name": name} for name in sorted({name for ad in agents["ads"] for name in _states(ad)})]


def not_passed(ad: Ad, host: str, entries: Iterable[SiteCheck], told: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each a check and a reason. `told` are the checks of which the agent has given a finding or a reason."""
    states = _states(ad)
    for entry in (entry for entry in entries if check_id(entry) not in told):
        state = states.get(entry["name"], ELSEWHERE)
        if state == ELSEWHERE and _is_meant(entry, host, ad):
            yield check_id(entry), _NOT_INSTALLED
        elif state not in (PASSED, ELSEWHERE):
            yield check_id(entry), _NO_ROOM


def _is_meant(entry: SiteCheck, host: str, ad: Ad) -> bool:
    has_the_role = ad.get("MyType") == "Machine" or not entry.get("execute_only")
    return can_be_run(entry) and has_the_role and host in entry.get("hosts", [host])


def _states(ad: Ad) -> dict[str, str]:
    pairs = (item.partition("=") for item in str(ad.get(SITE_STATES, "")).split(","))
    return {name: state for name, _, state in pairs if state}
