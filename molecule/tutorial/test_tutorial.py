"""The commands of docs/tutorial.md, in order, each with the output that the page shows."""

import os
import re
import subprocess

from lab import wait_until
from lab.machine import CHECKOUT

PAGE = (CHECKOUT / "docs/tutorial.md").read_text()
STEPS = re.findall(r"(?s)```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?", PAGE)
(SHORTHAND,) = re.findall(r"(?m)^on\(\) .*\n", PAGE)


def shows(output, expected):
    lines = [".*".join(map(re.escape, line.split("..."))) for line in expected.splitlines() if line != "..."]
    return all(re.search(f"(?m)^{line}$", output) for line in lines)


def test_each_command_prints_what_the_page_shows(pool, tmp_path):
    assert f"tools/lab with {' '.join(pool.hosts)} -- bash" in PAGE
    # A clone of its own, so that the checkout's reports stay as they are.
    for path in CHECKOUT.iterdir():
        if path.name != "reports":
            (tmp_path / path.name).symlink_to(path)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
    environment = {**inherited, "ANSIBLE_INVENTORY": str(pool.inventory), "ANSIBLE_NOCOLOR": "1"}

    def works(commands, expected):
        done = subprocess.run(
            pool.command(["bash", "-ec", SHORTHAND + commands], tmp_path),
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=400,
        )
        print(f"$ {commands}{done.stdout}")
        return done.returncode == (2 if expected.startswith("CRITICAL") else 0) and shows(done.stdout, expected)

    wrong = []
    for commands, expected in STEPS:
        if "why.yml" in commands:
            wait_until(lambda step=(commands, expected): works(*step), 120, "the reason", interval=5)
        elif not works(commands, expected):
            wrong.append(commands)
        if commands.startswith("on cm 'rm"):
            wait_until(lambda: pool["ap"].run("condor_history 1.0 -af ExitCode").text == "0", 120, "the job to end")
    assert wrong == []
    assert len(STEPS) == PAGE.count("```sh\n") > 5
