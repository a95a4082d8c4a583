"""The sections on security."""

from ..typed import Section, section


@section("certificates")
class Certificates(Section):
    pass


@section("tokens")
class Tokens(Section):
    pass
