"""The sections on collector."""

from ..typed import POOL, Section, section


@section("daemon_ads", per=POOL)
class DaemonAds(Section):
    pass


@section("collectors")
class CollectorLinks(Section):
    pass


@section("udp_fragments")
class UdpFragments(Section):
    pass
