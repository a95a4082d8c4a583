"""The sections on bundle."""

from ..typed import Section, section


@section("bundle")
class BundleFiles(Section):
    pass
