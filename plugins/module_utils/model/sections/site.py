"""The section on the site's own checks."""

from typing import Dict, List

from ..typed import HOST, NotRequired, Section, TypedDict, section

PASSED, FAILED, UNKNOWN, ELSEWHERE = "passed", "failed", "unknown", "elsewhere"


class SiteResult(TypedDict):
    # ELSEWHERE means that the check is for other hosts.
    state: str
    # What is wrong, or why that is not known.
    said: NotRequired[str]
    subject: NotRequired[str]
    details: NotRequired[List[str]]
    exit_status: NotRequired[int]
    mount_point: NotRequired[str]


@section("site_checks", per=HOST)
class SiteResults(Section):
    # By the entry's name.
    results: Dict[str, SiteResult]
