"""Running the product on a trial's pool, as an administrator does."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from lab.machine import CHECKOUT, STATE

from .pool import ChaosPool
from .score import Report
from .workload import USER

# The pool's cycles take a second or two where a site's take a minute, so what is measured in cycles shrinks too.
STUCK_AFTER = 5
_THRESHOLDS = dict.fromkeys(("stuck_after", "claim_grace", "cycle_grace"), STUCK_AFTER)
_TEST_JOB_SECONDS = 30
_LONGEST_RUN = 240
# Where Python may not write bytecode, compiling Ansible is most of an audit's work.
_KEEP_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(STATE / "bytecode")}


@dataclass(frozen=True)
class Product:
    pool: ChaosPool
    folder: Path

    def audit(self) -> Report:
        callbacks = str(Path(__file__).parent / "callback")
        keeping = {"ANSIBLE_CALLBACK_PLUGINS": callbacks, "CHAOS_SNAPSHOTS": str(self.folder / "snapshots")}
        return self._run("audit", keeping)

    def smoke(self) -> Report:
        return self._run("smoke", {}, medic_test_user=USER, medic_test_timeout=_TEST_JOB_SECONDS)

    def _run(self, playbook: str, environment: dict[str, str], **variables: object) -> Report:
        """Its report; empty if it wrote none."""
        path = self.folder / playbook / "report.json"
        path.unlink(missing_ok=True)
        variables |= {"medic_report_dir": str(path.parent), "medic_thresholds": _THRESHOLDS}
        argv = ["ansible-playbook", f"{playbook}.yml", "-i", str(self.pool.lab.inventory), "-e", json.dumps(variables)]
        with (self.folder / f"{playbook}.txt").open("w") as output:
            subprocess.run(
                self.pool.lab.command(["timeout", "-k", "5", str(_LONGEST_RUN), *argv], CHECKOUT),
                env={**os.environ, **_KEEP_BYTECODE, **environment},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                check=False,
            )
        report: Report = json.loads(path.read_text()) if path.exists() else {}
        return report
