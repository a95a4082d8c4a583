"""What a later HTCondor drops from expressions, as patterns that Python and ClassAds' regexp() read alike."""

import re
from typing import List, Tuple

# Names are case-blind, but a lower-case "toe" by itself is as likely a user, a folder or a host.
TOE = "(?<![A-Za-z0-9_/-])(?:ToE|(?i:toe[.](?:how(?:code)?|who|when|exit[a-z]+)))(?![A-Za-z0-9_/@-])"
# A number with a unit, such as 2G, which the language took until 23.9.
NUMBER = "(?<![A-Za-z0-9_.])[0-9]+(?:[.][0-9]*)?[BKMGTbkmgt](?![A-Za-z0-9_.])"
_NUMBER_OR_TEXT = re.compile(rf'"(?:[^"\\\n]|\\.)*"?|//.*|/\*[\s\S]*?(?:\*/|\Z)|\n|({NUMBER})')


def suffixed_numbers(expression: str) -> List[Tuple[int, str]]:
    """Each with its line. Strings and comments do not count, even where they are never closed."""
    found, line = [], 1
    for token in _NUMBER_OR_TEXT.finditer(expression):
        line += token.group().count("\n")
        if token.group(1):
            found.append((line, token.group(1)))
    return found
