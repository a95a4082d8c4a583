"""A misspelt attribute is merely undefined in a ClassAd, so nothing else would ever show it."""

import ast
import builtins
import difflib
import re
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor import knob_names

CHECKOUT = Path(__file__).parents[2]
SOURCES = [path for folder in ("plugins", "library") for path in sorted((CHECKOUT / folder).rglob("*.py"))]

# From condor_attributes.h and the manual, by tools/generate_knobs.py.
LISTED = set(knob_names.ATTRIBUTES.split())
# What HTCondor spells out or puts together elsewhere, by the place in its source.
UNLISTED = {
    "JobRouter.cpp": "EditJobInPlace FailureRateThreshold JobFailureTest JobShouldBeSandboxed MaxIdleJobs MaxJobs "
    "RoutedBy RoutedFromJobId RoutedToJobId RouteName SendIDTokens SharedX509UserProxy TargetUniverse "
    "UseSharedX509UserProxy",
    "xform_utils.cpp": "OverrideRoutingEntry",
    "ResAttributes.cpp": "AssignedGPUs BrokenSlotGPUs DetectedGPUs ExecuteVolume OfflineGPUs TotalGPUs TotalSlotGPUs",
    "qmgmt_factory.cpp": "JobFactoryTotalProcs",
    "annex.cpp": "IsAnnex",
    "file_transfer.cpp": "PluginData",
    "file_transfer_stats.cpp": "TransferHostName",
    "masterDaemon.cpp": "InShutdownMode NumDaemons",
    "matchmaker.cpp": "LastNegotiationCycleDuration0 LastNegotiationCycleEnd0 LastNegotiationCyclePeriod0",
    "startd_named_classad.cpp": "SlotMergeConstraint",
}
OTHER_WORDS = {
    "attributes that sites set": "IsGlidein MaxRuntime maxWallTime MaxWallTimeMins WantJobRouter",
    "Python's": "ModuleSpec",
    "the product's own": "SectionType UpdatesLostBefore",
    "parts of names, in a pattern": "NewCluster NewDSlot SetSize TotalClaim TotalJob TotalMachineDrain TotalTime",
    "types of ad": "Collector DaemonMaster Negotiator StartD",
    "values of attributes": "Matched ScheddDone Unclaimed WaitForStartup",
    "HTCondor's other words": "ClassAd ClassAds CredMon DaemonCore InstanceLock JobRouter MasterAds OneShot "
    "PrivAddr RulesFile SciToken SetAttribute SetEffectiveOwner XFormId",
    "systemd's and the kernel's": "ActiveState LoadState SigBlk SigCgt SigIgn SubState UnitFileState",
    "handlers in a daemon's statistics": "CleanJobQueue DaemonCommandProtocol DCNameResolve SharedPortEndpoint",
    "Ansible's": "AnsibleUndefined",
    "units and letters": "GiB KiB MiB TiB PpOoFfNn",
}
ALLOWED = LISTED | {word.upper() for words in (*UNLISTED.values(), *OTHER_WORDS.values()) for word in words.split()}
_LOOKS_LIKE_ONE = re.compile(r"(?<![\w\\\[])[A-Z]+[a-z]+[A-Z0-9]\w*")
_NOT_HTCONDORS = re.compile(r"Medic\w+|\w+(?:Log|Error)")
_READERS = {"get", "attribute", "number", "text"}
# An operator, a scope, a call or a tool's option; or nothing but names.
_FOR_HTCONDOR = re.compile(r"=|&&|\|\||\?:| [<>] |\b(?:MY|TARGET)\.|\w\(|-af|-attributes|^(?:[\s,]*[A-Z]\w*\b)+\s*$")
CLASSES = {*dir(builtins), *(name for path in SOURCES for name in re.findall(r"class (\w+)[(:]", path.read_text()))}


def names_in(source):
    """Words in CamelCase that may be attributes, and words that are read from an ad or stand in a list of them."""
    nodes = list(ast.walk(ast.parse(source)))
    not_code = [node.value for node in nodes if isinstance(node, ast.Expr) and _is_text(node.value)]
    not_code += [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    skipped = {id(part) for node in filter(None, not_code) for part in ast.walk(node)}
    for node in nodes:
        if _is_text(node) and id(node) not in skipped:
            words = set(_LOOKS_LIKE_ONE.findall(node.value)) - CLASSES
            yield from words if _FOR_HTCONDOR.search(node.value) else filter(_is_nearly_an_attribute, words)
        if id(node) not in skipped:
            yield from (word for word in _keys(node) if re.fullmatch(r"[A-Z]+[a-z]\w+", word))


def _is_nearly_an_attribute(word):
    """In a sentence, any other word is a name like GitHub."""
    return word.upper() not in ALLOWED and bool(difflib.get_close_matches(word.upper(), LISTED, 1, cutoff=0.9))


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _keys(node):
    if isinstance(node, ast.Subscript) and _is_text(node.slice):
        is_a_type = getattr(node.value, "id", "").istitle()  # List["LiveInstance"]
        return [] if is_a_type else [node.slice.value]
    if isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", "")) in _READERS:
        return [argument.value for argument in node.args if _is_text(argument)][:1]
    if isinstance(node, ast.List | ast.Tuple):
        words = [element.value for element in node.elts if _is_text(element)]
        return words if any(_LOOKS_LIKE_ONE.fullmatch(word) and word.upper() in LISTED for word in words) else []
    return []


def unknown_names(source):
    return {name for name in names_in(source) if not _is_known(name, source)}


def _is_known(name, source):
    if name.upper() in ALLOWED or _NOT_HTCONDORS.fullmatch(name) or name.upper() in knob_names.NAMES.split():
        return True
    # A pattern or a format may hold a piece of a name.
    is_piece = re.search(rf"{name}(?:\\w|\{{|[\w|]*\)\\?\w)|\w\(\?:[\w|]*\)?{name}", source)
    return bool(is_piece) and any(name.upper() in whole for whole in ALLOWED)


def test_every_attribute_that_the_product_names_is_one_of_htcondors():
    unknown = {
        f"{name} in {path.relative_to(CHECKOUT)}" for path in SOURCES for name in unknown_names(path.read_text())
    }
    assert not unknown, "Correct the name; or find it in HTCondor's source and add it to UNLISTED; or to OTHER_WORDS"


@pytest.mark.parametrize(
    ("source", "wrong"),
    [
        ('ad.get("SuccessExitCode", 0)', "SuccessExitCode"),
        ('query(f"JobStatus == 5 && HoldCode =!= {code}")', "HoldCode"),
        ('text(ad, "Onwer")', "Onwer"),
        ('ATTRIBUTES = ["ClusterId", "Exectuable"]', "Exectuable"),
        ('ATTRIBUTE = "HoldCode"', "HoldCode"),
        ('ATTRIBUTES = "ClusterId HoldCode".split()', "HoldCode"),
        ('ad["DaemonStatus"]', "DaemonStatus"),
        ('advice = "Raise RequestMemmory in the submit file."', "RequestMemmory"),
    ],
)
def test_a_wrong_name_is_noticed(source, wrong):
    assert unknown_names(source) == {wrong}


@pytest.mark.parametrize(
    "source",
    [
        'raise CannotTell("CannotTell: see the page on GitHub, or ask whoever runs PostgreSQL")',
        'Probes = List["LiveInstance"]',
        'contextlib.suppress(getattr(builtins, "KeyboardInterrupt"))',
    ],
)
def test_a_harmless_word_is_passed_over(source):
    assert unknown_names(source) == set()
