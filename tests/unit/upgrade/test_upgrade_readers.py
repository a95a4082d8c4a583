import subprocess

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.removed_syntax import suffixed_numbers
from ansible_collections.medic.htcondor.plugins.module_utils.probes.upgrade import files, imports, maps, queue
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("script", "needs"),
    [
        ("import os, htcondor.dags as dags", ["required"]),
        ("def f():\r\n    from classad import ClassAd\r\n", ["required"]),
        ("import importlib\nimportlib.import_module('htcondor')", ["required"]),
        ("import htcondor\nprint 'Python 2'", ["required"]),
        ('#!/bin/sh\nx=$(python3 -c "import classad; print(1)")', ["required"]),
        ("#!/bin/sh\npython3 <<EOF\nimport htcondor\nEOF\nfi)", ["required"]),
        ("try:\n import htcondor\nexcept ImportError:\n sys.exit(1)", ["required"]),
        ("try:\n import htcondor\nexcept KeyError:\n pass", ["required"]),
        ("try:\n import htcondor\nexcept (OSError, ImportError):\n htcondor = None", ["optional"]),
        ("try:\n import htcondor\nexcept ImportError:\n import htcondor2 as htcondor", ["replaced"]),
        ("try:\n import htcondor2\nexcept ImportError:\n import htcondor", ["replaced"]),
        ("import htcondor2 as htcondor, htcondor_cli\nfrom . import classad\nfrom .htcondor import a", []),
        ('"""\nimport htcondor\n"""\n# import classad', []),
        ('#!/bin/sh\n# import htcondor\necho "import htcondor failed"\nfi)', []),
    ],
)
def test_imports(script, needs):
    assert [each.need for each in imports.imports_in(script) if each.module in imports.OLD_MODULES] == needs


@given(st.text("import fclsad,.;:'\"\n\0(#", max_size=60))
def test_any_text_gives_lines_that_exist(text):
    assert all(0 < each.line <= text.count("\n") + 1 for each in imports.imports_in(text))


_PARTS = ["a", "z", "-", r"\w", r"\d", r"\-", "[:alpha:]", r"\y", r"\\"]


@given(st.lists(st.sampled_from(_PARTS), min_size=1, max_size=5))
def test_the_verdict_on_a_character_class_is_that_of_pcre2(parts):
    pattern = f"[{''.join(parts)}]"
    said = subprocess.run(["grep", "-P", pattern, "/dev/null"], capture_output=True, text=True, env={"LC_ALL": "C"})
    # The old library refused these too, so they are no change.
    if "out of order" not in said.stderr:
        assert bool(maps.pcre2_fault(pattern)) == (said.returncode == 2), said.stderr


def test_literal_keys_are_no_regular_expressions():
    text = 'SSL "[\\w-.]" a\n* /[\\w-.]/i b\n'
    assert [line for line, _ in maps.rejected_entries(text, all_regexes=False)] == [2]
    assert [line for line, _ in maps.rejected_entries(text, all_regexes=True)] == [1, 2]


def test_units_count_outside_strings_and_comments():
    assert suffixed_numbers('a > 2G && b == "x\\" 4G" /* 1K\n */ && Ext4K // 3M\n|| 1.5k') == [(1, "2G"), (3, "1.5k")]


def test_settings_under_an_if_may_never_be_read():
    assert list(files.assigned_names("A = 1\r\nIF false\n B = 2\nendif\n c @=end\n# D = 3")) == ["A", "c"]


def test_a_line_inside_another_setting_restates_nothing():
    assert list(files.assigned_names("ROUTE @=end\n RANK = 1\n@end\nA = x \\\n START = 2\n")) == ["ROUTE", "A"]


def test_only_a_sites_own_last_word_in_blah_config_counts():
    stock = (
        "pbs_binpath=/usr/bin\nsge_binpath=\n#lsf_binpath=/opt\nblah_shared_directories=/\nblah_run_in_workdir=yes\n"
    )
    assert files.own_batch_settings(stock) == {"tools": [], "folders": []}
    edits = 'pbs_binpath="/opt/pbs/bin"\r\nlsf_binpath=/a\nlsf_binpath=/usr/bin/\nexport blah_run_in_workdir=no # ours'
    assert files.own_batch_settings(stock + edits) == {"tools": [6], "folders": [9]}


def test_submit_files():
    assert queue.submit_habits("queue = a\nqueue_x = b\n#queue\nqueue\ncopy_to_spool = false") == []
    assert queue.submit_habits("Queue\r\n queue a in (b)\r\n") == [("several_queues", 2)]


def test_only_text_of_a_bounded_size_is_read(tmp_path):
    subprocess.run(["mkfifo", tmp_path / "pipe"], check=True)
    assert [files.read_text(str(each)) for each in (tmp_path / "pipe", tmp_path / "none", "/bin/sh")] == [None] * 3
    (tmp_path / "big").write_bytes(bytes(files.MAX_FILE_BYTES + 1))
    with pytest.raises(CannotTell, match="larger than 16 MiB"):
        files.read_text(str(tmp_path / "big"))
