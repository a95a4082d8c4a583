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
