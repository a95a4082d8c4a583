"""What the name of a knob or of an attribute says about its value."""

import functools
import re
from typing import FrozenSet, List, Tuple

from ...condor import knob_names
from ...condor.config import plain_name

# How far a name vouches for its value, from least to most.
ARGUMENTS, SECRET, UNKNOWN, WORDS, KNOWN = range(5)

_ARGUMENT_ENDINGS = ("ARGS", "ARGUMENTS", "_OPTS", "ENVIRONMENT", "_ENV", "USERDATA", "METADATA", "EC2PARAM")
_ARGUMENT_WORDS = {"ARG", "ARGS", "ARGUMENTS", "ENV", "ENVIRONMENT", "OPTS", "OPTIONS", "HEADER", "HEADERS"}
_SECRET_PARTS = ("PASS", "PWD", "SECRET", "TOKEN", "KEY", "CRED", "COOKIE", "BEARER", "AUTHORIZATION", "CLAIMID")
_SECRET_WORDS = {"PW", "PIN", "PSK", "SALT", "AUTH", "OTP", "SIG", "SIGNATURE", "PRIV"}
_KNOWN_SECRETS = ("PASSWORD", "CLAIMID", "CLAIMIDS", "CLAIMIDLIST")
_PRIVATE_ATTRIBUTES = (
    "AUTHTOKEN AZUREADMINKEY CAPABILITY COOKIE EC2ACCESSKEYID EC2SECRETACCESSKEY EC2SESSIONTOKEN SSHPRIVATECLIENTKEY "
    "TOKEN TRANSFERKEY _CONDOR_PRIVREMOTEADMINCAPABILITY"
).split()
# A site's name that ends so holds a place or an amount, even where it also speaks of a password.
_ABOUT_A_SECRET = frozenset(
    "DIR DIRECTORY FILE PATH HOST HOSTS SERVER DOMAIN ISSUER ISSUERS AUDIENCE SUBJECT METHODS PORT LIFETIME TIMEOUT "
    "INTERVAL PERIOD TIME COUNT LIMIT".split()
)
# A site's name that ends so holds a label or a sentence.
_LABELS = _ABOUT_A_SECRET | frozenset(
    "NAME NAMES SITE QUEUE PARTITION GROUP GROUPS PROJECT VO VOS TYPE CLASS ROLE REASON MESSAGE DESCRIPTION LIST ATTRS "
    "USER USERS OWNER OWNERS DAEMONS NODE NODES MACHINE MACHINES POOL CLUSTER RACK VERSION OS ARCH MODEL MODE STATE "
    "STATUS REQUIREMENTS EXPR POLICY RESOURCE EXPERIMENT DEPARTMENT LOCATION SITES FLAVOR FLAVOUR "
    "QOS ACCOUNT CATEGORY TIER IMAGE RESOURCES".split()
)
_RULE_PREFIXES = ("JOB_TRANSFORM_", "JOB_ROUTER_ROUTE_", "JOB_ROUTER_TRANSFORM_", "SUBMIT_TEMPLATE_")
_POLICY_PREFIXES = ("SUBMIT_REQUIREMENT_", "SYSTEM_PERIODIC_")
_LEVEL = "(?:READ|WRITE|ADMINISTRATOR|CONFIG|DAEMON|NEGOTIATOR|OWNER|CLIENT|DEFAULT|ADVERTISE_[A-Z]+)"
_AS_GOOD_AS_KNOWN = (
    rf"(?:HOST)?(?:ALLOW|DENY)_{_LEVEL}(?:_[A-Z]+)?|JOB_ROUTER_SCHEDD\d_\w+|\w+_CLASSAD_USER_MAP_NAMES"
    rf"|SEC_{_LEVEL}_(?:AUTHENTICATION|CRYPTO|ENCRYPTION|INTEGRITY|NEGOTIATION|SESSION)(?:_[A-Z]+)?"
)
_INNOCENT_WORDS = "KEYBOARD|KEYWORD|MONKEY|TURKEY|CREDD|CREDMON|CREDIT|COMPASS|BYPASS|PASSIVE|PASSTHROUGH|PASSED"


@functools.lru_cache(maxsize=None)
def trust_in(name: str) -> int:
    """No name stands for a part of a policy."""
    if not name:
        return WORDS
    bare = name.rpartition(".")[2].lstrip("+")
    plain = bare.upper()
    if plain.startswith(_POLICY_PREFIXES) and plain not in htcondors_names():
        return WORDS
    if plain.endswith(_ARGUMENT_ENDINGS) and not _is_rule(plain):
        return ARGUMENTS
    if plain in _PRIVATE_ATTRIBUTES or (plain.endswith(_KNOWN_SECRETS) and "PUBLIC" not in plain):
        return SECRET
    if plain in htcondors_names():
        return ARGUMENTS if plain == "ENV" else KNOWN
    if re.fullmatch(_AS_GOOD_AS_KNOWN, plain):
        return KNOWN
    # A group or a cron job may have any name, dots included.
    if _is_rule(plain) or any(_fits_a_family(form, tagged=True) for form in (plain, name.upper())):
        return WORDS
    words = words_of(bare) or [""]
    if words[-1] not in _ABOUT_A_SECRET:
        if _ARGUMENT_WORDS.intersection(words):
            return ARGUMENTS
        if _SECRET_WORDS.intersection(words) or _speaks_of_a_secret(plain):
            return SECRET
    if words[-1] in _LABELS or words[0] == "MEDIC" or _fits_a_family(plain, tagged=False):
        return WORDS
    return SECRET if _speaks_of_a_secret(plain) else UNKNOWN


def is_surely_a_password(name: str) -> bool:
    """Unlike SITE_AUTH or TOKEN_USERS, which may hold methods or identities."""
    return trust_in(name) == SECRET and re.search(r"PASS|PWD|SECRET", name.upper()) is not None


def holds_statements(name: str) -> bool:
    """A route, a transform or a submit template."""
    return _is_rule(plain_name(name))


def words_of(name: str) -> List[str]:
    return [word.upper() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


@functools.lru_cache(maxsize=None)
def htcondors_names() -> FrozenSet[str]:
    """Of knobs and attributes, in capitals."""
    return frozenset(f"{knob_names.NAMES} {knob_names.REMOVED} {knob_names.ATTRIBUTES}".split())


def _is_rule(plain: str) -> bool:
    return plain.startswith(_RULE_PREFIXES) and not plain.endswith("_NAMES")


def _speaks_of_a_secret(plain: str) -> bool:
    rest = re.sub(_INNOCENT_WORDS, "", plain)
    return rest.endswith("PW") or any(part in rest for part in _SECRET_PARTS)


def _fits_a_family(name: str, tagged: bool) -> bool:
    # The first test spares an ordinary node the compiling of most patterns.
    return any(fixed_part in name and re.fullmatch(pattern, name) for fixed_part, pattern in _families(tagged))


@functools.lru_cache(maxsize=None)
def _families(tagged: bool) -> List[Tuple[str, str]]:
    """The manual's names with a variable part: inside, as in STARTD_CRON_<NAME>_MODE, or else at the start.

    Of each, its longest fixed part and its pattern.
    """
    chosen = (family for family in knob_names.FAMILIES.split() if family.startswith("<") != tagged)
    return [
        (max(re.split(r"<\w+>|\*", family), key=len), re.sub(r"<\w+>", ".+", family.replace("*", _LEVEL)))
        for family in chosen
        if family != "<SUBSYS>"
    ]
