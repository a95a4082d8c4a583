"""The sections on files."""

from ..typed import Section, section


@section("credentials")
class Credentials(Section):
    pass


@section("paths")
class Paths(Section):
    pass


@section("sandboxes")
class Sandboxes(Section):
    pass


@section("scratch")
class Scratch(Section):
    pass
