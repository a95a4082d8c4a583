"""Whether expressions parse, and what they come to, as HTCondor's own parser says."""

import re
from typing import Dict, List, NamedTuple

from ...condor.tools import Tools
from ...system.errors import CannotTell

# One argument of a command holds 128 KiB, and a question holds the expression twice.
MAX_EXPRESSION_BYTES = 60_000
_BYTES_FOR_ONE_CALL = 500_000


class Meaning(NamedTuple):
    """`result` is a number, `true`, `false`, `undefined`, `error` or `text`, with no ad around the expression."""

    parses: bool
    result: str


def is_too_long(text: str) -> bool:
    return len(_for_eval(text).encode("utf-8", "replace")) > MAX_EXPRESSION_BYTES


def meanings_of(tools: Tools, texts: List[str]) -> Dict[str, Meaning]:
    """One call for all. A tool stops at the first expression that it cannot parse, so each goes through eval()."""
    meanings: Dict[str, Meaning] = {}
    for batch in _batches(texts):
        ad = tools.scratch_file('MyType = "Generic"\n')
        questions = [question for text in batch for question in _questions(text)]
        # The site's configuration stays out of it, since its bad value could stop the tool as well.
        output = tools.run("condor_status", "-ads", ad, "-af", *questions, env={"CONDOR_CONFIG": "ONLY_ENV"})
        words = output.stdout.split()
        if output.status or len(words) != len(questions):
            raise CannotTell(f"condor_status could not parse the expressions: {output.complaint()}")
        for text, parses, result in zip(batch, words[::2], words[1::2]):
            meanings[text] = Meaning(parses == "true", result)
    return meanings


def _batches(texts: List[str]) -> List[List[str]]:
    batches: List[List[str]] = []
    size = _BYTES_FOR_ONE_CALL
    for text in texts:
        cost = sum(map(len, _questions(text)))
        if size + cost > _BYTES_FOR_ONE_CALL:
            batches.append([])
            size = 0
        batches[-1].append(text)
        size += cost
    return batches


def _questions(text: str) -> List[str]:
    text = _for_eval(text)
    not_a_scalar = "isString(medic_v) || isList(medic_v) || isClassAd(medic_v)"
    return [
        # eval() ignores what follows an expression. Only one whole expression fits both kinds of bracket.
        f'eval("true ? true : ({text} \n) + {{{text} \n}}")',
        f'[medic_v = eval("{text}"); medic_r = {not_a_scalar} ? "text" : medic_v].medic_r',
    ]


def _for_eval(text: str) -> str:
    """A setting is in the old syntax, where a backslash escapes only a quote, and not even that at the very end.

    eval() takes the new syntax, from a string that is itself in the old.
    """
    text = re.sub(r'\\"(?!$)|\\', lambda found: "\\042" if found.group() == '\\"' else "\\134", text)
    return text.replace('"', '\\"').replace("\n", " \n")
