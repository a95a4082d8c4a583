"""Running the product as an administrator does, and reading what it wrote."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from lab.machine import CHECKOUT

from .scenario import ScenarioPool

Entry = dict[str, Any]


class Window:
    """Tests share a pool, and some crash its daemons. So an audit looks back only to the start of its own test."""

    began = "24h"

    @classmethod
    def restart(cls) -> None:
        cls.began = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


@dataclass(frozen=True)
class Run:
    rc: int
    output: str = field(repr=False)
    report_dir: Path

    def read(self, name: str) -> Entry:
        """A JSON file of the report folder."""
        path = self.report_dir / name
        if not path.exists():
            raise AssertionError(f"the run exited {self.rc} and wrote no {name}:\n{self.output}")
        document: Entry = json.loads(path.read_text())
        return document

    @property
    def report(self) -> Entry:
        return self.read("report.json")

    def hosts_with(self, column: str) -> list[str]:
        """Those that Ansible's recap counts as `changed` or `failed`. The run must have had `recap=True`."""
        recap = re.findall(rf"(?m)^(\S+) +: ok=.* {column}=(\d+)", self.output)
        if not recap:
            raise AssertionError("the run printed no recap")
        return [host for host, number in recap if int(number)]

    def findings(self, **fields: str) -> list[Entry]:
        """The findings whose fields, such as check, host, severity and subject, match these values or globs."""
        return _matching(self.report["findings"], fields)

    def problems(self, **fields: str) -> list[Entry]:
        """`findings`, without those of severity info."""
        return [finding for finding in self.findings(**fields) if finding["severity"] != "info"]

    def unknown(self, **fields: str) -> list[Entry]:
        return _matching(self.report["unknown"], fields)


@dataclass(frozen=True)
class Medic:
    """`medic("audit", limit="ep1", medic_checks="files.*")` runs ansible-playbook. By default, from the checkout."""

    pool: ScenarioPool
    folder: Path
    program: str = os.environ.get("MEDIC_TEST_ANSIBLE", "ansible-playbook")
    playbook_pattern: str = str(CHECKOUT / "{}.yml")
    environment: Mapping[str, str] = field(default_factory=lambda: {"ANSIBLE_CONFIG": str(CHECKOUT / "ansible.cfg")})

    def __call__(self, playbook: str, *, timeout: float = 240, **options: Any) -> Run:
        """Run to the end; see `started` for the options. The output shows when the test fails."""
        with self.started(playbook, **options) as running:
            return running.finish(timeout)

    def play(self, *plays: Entry, **options: Any) -> Run:
        """Run a site's own playbook, which holds these plays."""
        folder = Path(tempfile.mkdtemp(prefix="site-", dir=self.folder))
        (folder / "site.yml").write_text(json.dumps(plays))
        return replace(self, playbook_pattern=str(folder / "{}.yml"))("site", **options)

    @contextmanager
    def started(
        self,
        playbook: str,
        *,
        limit: str | None = None,
        check: bool = False,
        diff: bool = False,
        recap: bool = False,
        inventory: str | Path | None = None,
        arguments: Sequence[str] = (),
        env: Mapping[str, str] | None = None,
        **variables: Any,
    ) -> Iterator["Running"]:
        """Run in the background, for the length of a with block. Each run has a report folder of its own."""
        folder = Path(tempfile.mkdtemp(prefix="run-", dir=self.folder))
        variables.setdefault("medic_report_dir", folder / "reports")
        variables.setdefault("medic_since", Window.began)
        argv = [
            *[self.program, self.playbook_pattern.format(playbook), "-i", str(inventory or self.pool.inventory)],
            *["-e", json.dumps(variables, default=str)],
            *(["--limit", limit] if limit else []),
            *(["--check"] if check else []),
            *(["--diff"] if diff else []),
            *arguments,
        ]
        # Molecule's own settings for Ansible must not reach the product.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
        inherited.update({"ANSIBLE_STDOUT_CALLBACK": "default"} if recap else {})
        with (folder / "output").open("w") as output:
            process = subprocess.Popen(
                self.pool.command(argv, self.folder),
                env={**inherited, "ANSIBLE_NOCOLOR": "1", **self.environment, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        running = Running(process, folder / "output", self.folder / variables["medic_report_dir"])
        try:
            yield running
        finally:
            running.kill()
            print(f"$ {' '.join(argv)}\n{running.output}")


@dataclass(frozen=True)
class Running:
    process: "subprocess.Popen[bytes]"
    log: Path
    report_dir: Path

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def finish(self, timeout: float = 240) -> Run:
        return Run(self.process.wait(timeout), self.output, self.report_dir)

    def kill(self) -> None:
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def _matching(entries: list[Entry], fields: Mapping[str, str]) -> list[Entry]:
    def matches(value: object, wanted: str) -> bool:
        return value == wanted or fnmatchcase(str(value), wanted)

    return [entry for entry in entries if all(matches(entry[name], wanted) for name, wanted in fields.items())]
