"""A mistake in declaring a check, rule, probe, section or threshold stops the run, with a message that names it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue, declaring
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import THRESHOLDS
from ansible_collections.medic.htcondor.plugins.module_utils.model.typed import SECTIONS
from ansible_collections.medic.htcondor.plugins.module_utils.probes.declaring import COLLECT, PROBES
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import MISTAKES, DeclarationError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.declarations import refuse_mistakes

ROOT = Path(__file__).parents[3]
NODE_CODE = "ansible_collections.medic.htcondor.plugins.module_utils"
IMPORTS = f"""
from {NODE_CODE}.checks.declaring import check, rule
from {NODE_CODE}.model.policy import threshold
from {NODE_CODE}.model.sections.files import Paths
from {NODE_CODE}.model.typed import Section, section
from {NODE_CODE}.probes.declaring import probe
"""
NEW_SECTION = "@section('new')\nclass New(Section): pass\n"


def a_check(options="", body="[]", check_id="node.new", severity="warning"):
    declaration = f"@check('{check_id}', severity='{severity}', finds='', advice='', {options})"
    return f"{declaration}\ndef judge(subject, policy): return {body}\n"


def a_probe(options="subset='files'", returns="New"):
    return f"{NEW_SECTION}@probe({options})\ndef collect(instance) -> {returns}: pass\n"


@pytest.fixture
def declare():
    """Run source as a file of the product, and take back what it declared after the test."""
    refuse_mistakes()
    catalogue.import_all(f"{NODE_CODE}.probes")
    tables = (declaring.CHECKS, THRESHOLDS, SECTIONS, PROBES, COLLECT)
    copies, rules = [dict(table) for table in tables], list(declaring.EXTRA_RULES)

    def run(source):
        package = "probes" if "@probe" in source else "checks"
        exec(IMPORTS + source, {"__name__": f"{NODE_CODE}.{package}.node.new"})
        catalogue.load.cache_clear()
        refuse_mistakes()

    yield run
    for table, copy in zip(tables, copies, strict=True):
        table.clear()
        table.update(copy)
    declaring.EXTRA_RULES[:], MISTAKES[:] = rules, []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (a_check("needs=['path']"), "checks/node/new.py: node.new reads the section 'path', which does not exist"),
        (a_check("uses=['path']"), "node.new reads the section 'path', which does not exist.* paths,"),
        (a_check("needs='paths'"), "node.new takes a list for `needs` and `uses`"),
        (a_check("daemon='SHEDD'"), "node.new is for the daemon 'SHEDD'"),
        (a_check("per='node'"), "node.new runs per 'node'"),
        (a_check(severity="fatal"), "node.new has the severity 'fatal'"),
        (a_check("needs=['daemon_ads']"), "node.new runs per instance, and daemon_ads is per pool"),
        (a_check(check_id="node.clock_skew"), "new.py: the id node.clock_skew is taken by checks/node/clocks.py"),
        ("@rule('node.clock')\ndef judge(subject, policy): return []", "node.clock has a @rule, and there is no such"),
        ("@rule('node.clock_skew', uses=['ads'])\ndef judge(subject, policy): return []", "the section 'ads'"),
        ("threshold('clock_skew', 1, '')", "the threshold clock_skew is declared twice"),
        ("@section('paths')\nclass New(Section): pass", "New: there is already a section paths"),
        ("@section('new', per='fleet')\nclass New(Section): pass", "New: the section new is per 'fleet'"),
        (a_probe("subset='file'"), "the probe of new is in the subset 'file'"),
        (a_probe("subset='files', daemon='startd'"), "the probe of new is for the daemon 'startd'"),
        (a_probe(returns="dict"), "node.new.collect must return a type that is a @section"),
        (a_probe(returns="Paths"), "node.new and files.paths both have a probe of paths"),
        (a_probe(), "the probe of new: run make generate"),
    ],
    ids=lambda value: "" if "(" in value else value,
)
def test_a_mistake_is_named(declare, source, message):
    with pytest.raises(DeclarationError, match=message):
        declare(source)


@pytest.mark.parametrize(
    ("helpers", "body", "name"),
    [
        ("", "subject.section(Paths)", "paths"),
        ("", "[instance.optional(Paths) for instance in subject.instances]", "paths"),
        ("def helper(subject): return subject.optional(Paths)\n", "helper(subject)", "paths"),
        ("class Helper:\n    def read(self): return self.subject.optional(Paths)\n", "Helper().read()", "paths"),
        ("", "subject.links", "collectors"),
    ],
)
@pytest.mark.parametrize("declared", [False, True])
def test_a_section_that_is_read_must_be_declared(declare, helpers, body, name, declared):
    if declared:
        declare(helpers + a_check(f"uses=['{name}']", body))
        assert "node.new" in catalogue.registered()
    else:
        with pytest.raises(DeclarationError, match=f"node.new reads the section {name}, which is in neither"):
            declare(helpers + a_check(body=body))


@pytest.mark.parametrize(
    ("file", "source", "message"),
    [
        ("checks/node/clocks.py", a_check("daemon='SHEDD'"), "node.new is for the daemon 'SHEDD'"),
        ("model/sections/files.py", NEW_SECTION, "the probe of new: run make generate"),
    ],
    ids=["check", "index"],
)
def test_an_audit_stops_at_its_first_task(tmp_path, file, source, message):
    collection = tmp_path / "ansible_collections/medic/htcondor"
    for folder in ("plugins", "playbooks", "roles", "meta"):
        shutil.copytree(ROOT / folder, collection / folder, ignore=shutil.ignore_patterns("__pycache__"))
    with (collection / "plugins/module_utils" / file).open("a") as code:
        code.write(IMPORTS + source)
    run = subprocess.run(
        [Path(sys.executable).with_name("ansible-playbook"), "medic.htcondor.audit", "-i", "localhost,", "-c", "local"],
        cwd=tmp_path,
        env={**os.environ, "ANSIBLE_COLLECTIONS_PATH": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    said = " ".join((run.stdout + run.stderr).split())
    assert (run.returncode, said.count("TASK [")) == (2, 1), said
    assert message in said
    assert "Traceback" not in said
