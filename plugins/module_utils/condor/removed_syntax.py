"""Numbers with a unit, such as 2G, which the ClassAd language took until HTCondor 23.9."""

import re
from typing import List, Tuple

NUMBER = "(?<![A-Za-z0-9_.])[0-9]+(?:[.][0-9]*)?[BKMGTbkmgt](?![A-Za-z0-9_.])"
_NUMBER_OR_TEXT = re.compile(rf'"(?:[^"\\\n]|\\.)*"?|//.*|/\*[\s\S]*?(?:\*/|\Z)|\n|({NUMBER})')


def suffixed_numbers(expression: str) -> List[Tuple[int, str]]:
    """Each with its line. Strings and comments do not count."""
    found, line = [], 1
    for token in _NUMBER_OR_TEXT.finditer(expression):
        line += token.group().count("\n")
        if token.group(1):
            found.append((line, token.group(1)))
    return found
