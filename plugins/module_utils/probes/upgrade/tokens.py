"""The `upgrade_tokens` section: who issued the daemons' tokens. No token leaves the node."""

import re

from ...condor.installation import Installation
from ...condor.versions import parse_version
from ...errors import CannotTell
from ...snapshot import Json

FIRST_WITH_NEW_TRUST_DOMAIN = (10, 0)


def collect(installation: Installation) -> Json:
    """Only an old collector's tokens are at stake, and the hosts that hold them are seldom newer than it."""
    if (parse_version(installation.config().value("CONDOR_VERSION")) or ()) >= FIRST_WITH_NEW_TRUST_DOMAIN:
        return {"issuers": []}
    if not installation.privileged:
        raise CannotTell("only root can read the daemons' tokens")
    output = installation.ask("condor_token_list")
    if output.status:
        raise CannotTell(f"condor_token_list failed: {output.complaint()}")
    return {"issuers": sorted(set(re.findall(r'"iss"\s*:\s*"([^"]*)"', output.stdout.replace("\\/", "/"))))}
