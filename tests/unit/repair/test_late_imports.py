import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

NODE_CODE = Path(__file__).parents[3] / "plugins/module_utils"
PROGRAM = """
import os, sys
sys.path.insert(0, sys.argv[1])
from node_code.system import payload
payload.speed_up_imports()
if sys.argv[2] == "prepared":
    payload.import_the_rest()
os.remove(sys.argv[1])
from node_code.condor.stamps import read_stamp
"""


@pytest.mark.parametrize(("how", "status"), [("prepared", 0), ("unprepared", 1)])
def test_a_late_import_works_once_the_archive_is_out_of_reach(tmp_path, how, status):
    """So it is for root's module, once it has become the owner of a personal instance."""
    with zipfile.ZipFile(tmp_path / "payload.zip", "w") as archive:
        for path in NODE_CODE.rglob("*.py"):
            if path.relative_to(NODE_CODE).parts[0] in ("system", "condor"):
                archive.write(path, "node_code" / path.relative_to(NODE_CODE))
        archive.writestr("node_code/__init__.py", "")
    run = subprocess.run([sys.executable, "-c", PROGRAM, archive.filename, how], capture_output=True, text=True)
    assert run.returncode == status, run.stderr


SIDE_BY_SIDE = """
import sys, threading
sys.path.insert(0, sys.argv[1])
import payload
payload.speed_up_imports()
has_begun = threading.Event()
threading.Thread(target=__import__, args=["late.slow"]).start()
has_begun.wait()
from late.slow import last
"""
SLOW = "import __main__, time\n__main__.has_begun.set()\ntime.sleep(0.3)\nlast = 1\n"


def test_a_probe_waits_for_the_file_that_another_is_importing(tmp_path):
    """Only a Python before 3.10 would not, so name one in MEDIC_LAB_PYTHON."""
    with zipfile.ZipFile(tmp_path / "payload.zip", "w") as archive:
        archive.write(NODE_CODE / "system/payload.py", "payload.py")
        archive.writestr("late/__init__.py", "")
        archive.writestr("late/slow.py", SLOW)
    python = Path(os.environ.get("MEDIC_LAB_PYTHON", sys.prefix), "bin/python3")
    run = subprocess.run([python, "-c", SIDE_BY_SIDE, archive.filename], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
