"""The section for a support bundle."""

from typing import Dict, List

from ..typed import Section, section


@section("bundle")
class BundleFiles(Section):
    # The text of each file, by its name in the bundle.
    files: Dict[str, str]
    # Why a file is not there, by its name.
    left_out: Dict[str, str]
    # The host's own users, for the controller to disguise.
    users: List[str]
