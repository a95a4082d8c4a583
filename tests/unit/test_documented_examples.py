"""The examples of docs/extending.md, saved in a copy of the project as a newcomer would."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = re.findall(r"(?s)```python\n(# (\S+\.py)\n.*?)```", (ROOT / "docs/extending.md").read_text())
# Those that a new check, probe or fix could break.
NEIGHBOURS = ("tests/unit/test_attribute_names.py", "tests/unit/test_replay.py")


def test_the_first_example_is_a_check_in_one_file():
    text, path = EXAMPLES[0]
    assert path == "plugins/module_utils/checks/collector/rare_updates.py"
    assert '"collector.rare_updates"' in text


def test_the_examples_pass_their_own_tests(tmp_path):
    for folder in ("collections", "library", "meta", "plugins", "roles", "tests", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, symlinks=True)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for text, path in EXAMPLES:
        (tmp_path / path).write_text(text)
    tests = [path for _, path in EXAMPLES if path.startswith("tests/")]
    commands = (
        ["-m", "ruff", "check", *(path for _, path in EXAMPLES)],
        ["tools/generate_indexes.py"],
        ["-m", "pytest", "-q", *tests, *NEIGHBOURS],
    )
    for command in commands:
        run = subprocess.run([sys.executable, *command], cwd=tmp_path, env={}, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
    assert len(tests) == 4
