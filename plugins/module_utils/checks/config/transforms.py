"""Routes and job transforms that HTCondor reads otherwise than their author does."""

import re
from typing import Iterator, NamedTuple, Union

from ...condor.config import Knob, plain_name
from ...condor.transforms import COMMANDS, JOB_TRANSFORM, ROUTE, ROUTER_TRANSFORM, listed_transforms
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.policy import Policy
from ...model.sections.config import ConfigValues, TransformMistake
from ..declaring import check
from ..views import Instance
from .bare_words import is_meant_as_boolean
from .site_settings import is_packaged, shortened
from .spelling import distance


class Wording(NamedTuple):
    """`fails` is for a statement at which HTCondor gives up the whole transform."""

    problem: str
    cure: str
    fails: bool = False


_WORDINGS = {
    "no_requirements": Wording(
        "defines a macro and is no condition, so {unconditional}", "Leave out the equals sign after REQUIREMENTS"
    ),
    "command_as_macro": Wording("defines a macro and is no {word} command", "Leave out the equals sign after {word}"),
    "attribute_as_macro": Wording(
        "defines a macro that nothing uses, and changes no job",
        "Use SET, EVALSET, COPY or DELETE, then the attribute's name, or remove the line",
    ),
    "route_setting": Wording("does not set the route's {word}", "Write {word} = and the value"),
    "bare_word": Wording(
        "takes {word} for the name of an attribute, which is undefined unless the job has one",
        'If it is text, write "{word}" in quotes. If it is an attribute of the job, put MY. before it',
    ),
    "truth": Wording(
        "has the word {word}, which is neither True nor False, and so is undefined", "Write True or False"
    ),
    "unexpanded": Wording("takes the macro {word} for an attribute, which is undefined", "Write $({word})"),
    "syntax": Wording(
        "has a value that is no ClassAd expression, so HTCondor skips the line",
        "Put text in double quotes, define each macro, and leave out any comment, unit or semicolon",
    ),
    "bad_requirements": Wording(
        "is no ClassAd expression, so HTCondor drops the whole {noun}",
        "Compare with ==, put text in double quotes, and leave out any comment or semicolon",
    ),
    "macro_in_heading": Wording(
        "has a macro, which REQUIREMENTS does not expand, so HTCondor drops the whole {noun}", "Write the value out"
    ),
    "no_target": Wording("reads TARGET.{word}, which is always undefined here: the job is MY", "Leave out TARGET."),
    "ignored_text": Wording("goes on with {word}, which HTCondor ignores", "Give the command one name or expression"),
    "attribute_name": Wording(
        "has {word} where the name of an attribute belongs",
        "Write the plain name, between spaces, with no prefix or punctuation. A pattern goes between slashes",
    ),
    "universe": Wording("names no universe, so the route uses its default, grid", "Write vanilla, grid or a number"),
    "repeated": Wording("has no effect: only the last REQUIREMENTS counts", "Join the conditions with &&"),
    "heading_under_if": Wording("stands under an if, which does not apply to {keyword}", "Move it out of the if"),
    "early_end": Wording("ends the {noun}, and HTCondor ignores the lines after it", "Make it the last line"),
    "no_command": Wording("is no command", "Begin the line with a command, or with # for a comment", True),
    "misspelt_command": Wording("is no command", "Write {word} and a space", True),
    "incomplete": Wording("lacks an argument", "Give each argument after a space, as in SET Name value", True),
    "open_pattern": Wording("has a pattern without its closing slash", "Close the pattern", True),
    "condition": Wording(
        "is more than an if can decide", "Work it out with EVALMACRO name expression, then write if $(name)", True
    ),
    "no_if": Wording("belongs to no if", "Add the if, or remove the line", True),
    "no_endif": Wording("has no endif", "Add the endif", True),
}
_FAILURE = {
    JOB_TRANSFORM: "The schedd refuses each submission that reaches that line.",
    ROUTE: "The router drops the route, or fails on each job that reaches that line.",
    ROUTER_TRANSFORM: "The router cannot route a job that reaches that line.",
}


@check(
    "config.bad_transform",
    severity=WARNING,
    needs=["config", "config_values"],
    finds="A line of a route or a job transform that does not do what it says: `Requirements = ...`, which defines a "
    "macro; text without quotes; a value that does not parse; `TARGET.`; a wrong name, universe or `if`. Critical "
    "where HTCondor gives up at that line.",
    silent_on="A macro that something expands; an attribute of HTCondor's, or one that the configuration uses "
    "elsewhere; a value that depends on the job; what is not listed; a package's defaults; the old syntax.",
    advice="Correct the line, and reconfigure.",
)
def bad_transform(instance: Instance, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    section = instance.section(ConfigValues)
    if "transforms" not in section:
        if any(listed_transforms(instance.config(name)) for name in instance.daemon_list):
            yield Unknown("this snapshot does not say whether the routes and transforms are sound")
        return
    # A template's leftovers or a deceptive character are the cause, which `config.bad_value` reports.
    spoilt = {blemish["name"] for blemish in section["spoilt"]} if "spoilt" in section else set()
    for mistake in section["transforms"]:
        knob = Knob(*mistake["knob"])
        if knob.name not in spoilt and not is_packaged(knob.file):
            yield _finding(instance, knob, _refined(mistake))


def _refined(mistake: TransformMistake) -> TransformMistake:
    problem, word = mistake["problem"], mistake["word"]
    if problem == "bare_word" and is_meant_as_boolean(word.upper()):
        return {**mistake, "problem": "truth", "sure": True}
    if problem == "syntax" and mistake["keyword"] == "REQUIREMENTS":
        return {**mistake, "problem": "bad_requirements"}
    if problem == "no_command":
        letters = re.split(r"\W", word.upper())[0]
        meant = next((command for command in COMMANDS if distance(letters, command) <= 1), None)
        return {**mistake, "problem": "misspelt_command", "word": meant} if meant else mistake
    return mistake


def _without_requirements(instance: Instance, family: str) -> str:
    if family != ROUTE:
        return "the transform applies to every job"
    is_constrained = instance.config("JOB_ROUTER").value("JOB_ROUTER_SOURCE_JOB_CONSTRAINT")
    return "the route takes every job" if is_constrained else "the router drops the route"


def _finding(instance: Instance, knob: Knob, mistake: TransformMistake) -> Finding:
    problem, family, statement = mistake["problem"], mistake["family"], shortened(mistake["statement"], 100)
    wording, plain = _WORDINGS[problem], plain_name(knob.name)
    blanks = {
        "word": shortened(mistake["word"], 60),
        "keyword": mistake["keyword"],
        "noun": "route" if family == ROUTE else "transform",
        "unconditional": _without_requirements(instance, family),
    }
    stops_work = wording.fails and not mistake["conditional"]
    return Finding(
        subject=knob.name,
        cause=f"{plain} {problem} {mistake['keyword']} {mistake['name'].upper()}",
        severity=CRITICAL if stops_work else WARNING if mistake["sure"] else INFO,
        summary=f"In {knob.name}, `{statement}` {wording.problem.format(**blanks)}.",
        details=[f"{knob.name} ends at {knob.where}.", *([_FAILURE[family]] if wording.fails else [])],
        evidence={"knob": knob.name, "file": knob.file, "line": knob.line, "statement": statement, "problem": problem},
        advice=f"{wording.cure.format(**blanks).rstrip('.')}. Then reconfigure.",
        explains=[instance.tag("bad-value", plain)] if mistake["sure"] else [],
        symptom_of=[instance.tag("unlisted", plain)],
    )
