"""Is the way from the installed version to the target an upgrade that the rules cover?"""

from typing import Iterator, Union

from ...model.findings import CRITICAL, INFO, Finding, Unknown
from ...model.policy import Policy
from ...model.wording import listing
from ..declaring import check
from ..views import Instance
from .changes import UPSTREAM, target_of
from .target import LAST_SERIES, OLDEST, dotted


@check(
    "upgrade.downgrade",
    severity=CRITICAL,
    needs=["config"],
    upgrade_only=True,
    finds="A host whose HTCondor is newer than the target. One older than 9.0 is unknown.",
    silent_on="A host that is in the target's series already, when the target names no patch release.",
    advice="Name a newer target, or leave this host out with --limit. A bare major version means its LTS series.",
)
def downgrade(instance: Instance, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    target, installed = target_of(policy), instance.version
    if installed is None:
        yield Unknown("CONDOR_VERSION is not a version number")
    elif installed < OLDEST:
        yield Unknown(f"HTCondor {dotted(installed)} is older than the rules, which start at {dotted(OLDEST)}")
    elif not target.reaches(installed):
        yield Finding(
            subject=dotted(installed),
            summary=f"Going from {dotted(installed)} to {target} is a downgrade, which the rules do not cover.",
            details=["An older schedd may be unable to read the job queue that a newer one wrote."],
            evidence={"installed": dotted(installed), "target": str(target)},
            blocks_upgrade=True,
        )


@check(
    "upgrade.version_gap",
    severity=INFO,
    uses=["config"],
    upgrade_only=True,
    finds="A target that is more than one major version ahead. Upstream tests a pool with two neighbouring ones.",
    advice="While jobs run, take the whole pool through one major version at a time. In one downtime, go straight.",
)
def version_gap(instance: Instance, policy: Policy) -> Iterator[Finding]:
    target, installed = target_of(policy), instance.version or (max(LAST_SERIES),)
    link = f"{UPSTREAM}/v25.0.13/docs/version-history/introduction-version-history.rst"
    stops = target.stops_from(installed)
    if stops:
        yield Finding(
            subject=f"{installed[0]} to {target.major}",
            summary=f"From HTCondor {installed[0]}, the path to {target} leads through {listing(stops)}.",
            details=[f"Upstream: {link}"],
            evidence={"installed": dotted(installed), "target": str(target), "upstream": link},
        )
