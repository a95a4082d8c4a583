"""The sections on jobs."""

from ..typed import Section, section


@section("contact_files")
class ContactFiles(Section):
    pass


@section("match_log")
class MatchLog(Section):
    pass


@section("negotiator_waits")
class NegotiatorWaits(Section):
    pass


@section("rooster_log")
class RoosterLog(Section):
    pass


@section("schedd_log")
class ScheddLog(Section):
    pass
