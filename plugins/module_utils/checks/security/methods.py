"""Lists of methods from which HTCondor can pick none. It passes over a name that it does not know."""

import re
from typing import Iterator

from ...condor.config import plain_name, split_list
from ...model.findings import Finding
from ...model.policy import Policy
from ...model.redaction import REMOVED
from ...model.wording import listing
from ..collector.outage_tags import no_agreement_tag
from ..config.site_settings import about_setting, site_knobs
from ..declaring import rule
from ..views import Instance

_USUAL = {
    "AUTHENTICATION": ["FS", "IDTOKENS", "SSL", "SCITOKENS", "KERBEROS", "PASSWORD", "MUNGE", "FS_REMOTE"],
    "CRYPTO": ["AES", "BLOWFISH", "3DES"],
}
# Other spellings, methods that are judged elsewhere, and NONE, which is meant.
_OTHERS = {
    "AUTHENTICATION": ["IDTOKEN", "TOKEN", "TOKENS", "SCITOKEN", "CLAIMTOBE", "ANONYMOUS", "NTSSPI", "GSI", "NONE"],
    "CRYPTO": ["TRIPLEDES", "NONE"],
}


@rule("config.bad_value", needs=["config"])
def no_known_method(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for knob in site_knobs(instance):
        found = re.fullmatch(r"SEC_(\w+)_(AUTHENTICATION|CRYPTO)_METHODS", plain_name(knob.name))
        named = split_list(knob.value.upper()) if found and REMOVED not in knob.value else []
        if found and named and set(named).isdisjoint([*_USUAL[found[2]], *_OTHERS[found[2]]]):
            yield about_setting(
                knob,
                summary=f"{knob.name} names no method that HTCondor knows.",
                details=["A connection that needs a method from this list fails."],
                advice=f"Choose among {listing(_USUAL[found[2]], 8)}, then run condor_reconfig.",
            )._replace(
                explains=[
                    instance.tag("bad-value", plain_name(knob.name)),
                    instance.tag("authentication"),
                    no_agreement_tag(instance.machine),
                ],
            )
