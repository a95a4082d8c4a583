"""The sections on security."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section


class CertificateNeed(TypedDict):
    # Some list of methods leaves other hosts nothing but TLS.
    only_way: bool
    # The site named a certificate of its own.
    named: bool
    # The setting that lists the methods.
    methods: List[str]


class KeyPair(TypedDict):
    certificate: str
    key: str
    # Why one of them cannot be read, or empty.
    unreadable: str


class Certificate(TypedDict):
    path: str
    # Why the pair is of no use. Where this is not empty, the rest is absent.
    damaged: str
    subject: NotRequired[str]
    issuer: NotRequired[str]
    not_before: NotRequired[int]
    not_after: NotRequired[int]
    names: NotRequired[List[str]]
    common_names: NotRequired[List[str]]
    authorities: NotRequired[List[str]]
    # Why those authorities do not vouch for it, or empty.
    untrusted: NotRequired[str]


class CertificateSetup(TypedDict):
    # SERVER or CLIENT
    side: str
    knob: Optional[List[str]]
    # By daemon.
    needs: Dict[str, CertificateNeed]
    pairs: List[KeyPair]
    in_use: Optional[Certificate]


@section("certificates")
class Certificates(Section):
    certificates: List[CertificateSetup]


class Claims(TypedDict):
    """All are absent for a line that is no token."""

    issuer: NotRequired[str]
    subject: NotRequired[str]
    # The name of the signing key.
    key: NotRequired[str]
    scope: NotRequired[str]
    issued: NotRequired[Optional[int]]
    expires: NotRequired[Optional[int]]


class Token(Claims):
    file: str
    line: int
    daemons: List[str]


class PoolKey(TypedDict):
    path: str
    # None where it does not exist.
    written: Optional[float]
    # Such as "is empty", if it is no key.
    problem: str


@section("tokens")
class Tokens(Section):
    tokens: List[Token]
    # The names of the signing keys that the host has.
    keys: List[str]
    # The signing key of that name, where a collector runs.
    pool_key: NotRequired[PoolKey]
