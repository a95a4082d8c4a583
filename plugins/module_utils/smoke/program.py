"""The program that a test job runs, and what its output says."""

import base64
import re
from typing import List

from ..model.smoke import Attempt, Request, failed, passed

PROGRAM, INPUT, OUTPUT = "medic-test", "medic-input", "medic-output"
_LAST_LINES = 5

# It needs only a POSIX shell and its usual tools, since a site may put every job into a container. It always exits 0,
# so that no policy retries it. Its own files are in a folder, which HTCondor does not bring back.
_PROGRAM = """\
#!/bin/sh
PATH=${{PATH:+$PATH:}}/usr/local/bin:/usr/bin:/bin
export PATH
fail() {{ echo "medic failed: $1: $2"; exit 0; }}
echo "medic account: $(id -u) $(id -un 2>/dev/null)"
cd "${{_CONDOR_SCRATCH_DIR:-.}}" || fail scratch "the job cannot enter its scratch folder"
[ "$(cat {input})" = "{token}" ] || fail "transfer in" "the input file did not arrive whole"
mkdir work && cp {input} {output} && cd work || fail scratch "the job cannot write to its scratch folder"
if [ "$1" = gpu ]; then
  grep -qi '^AssignedGPUs = ".' "$_CONDOR_MACHINE_AD" || fail gpu "the job was given no GPU"
  if command -v nvidia-smi >/dev/null; then
    nvidia-smi -L >&2 || fail gpu "nvidia-smi sees no GPU"
  fi
fi
{site_script}echo "medic passed: {token}"
"""
_SITE_SCRIPT = """\
base64 -d >script <<'END-OF-FILE' && chmod 700 script || fail scratch "the job cannot write to its scratch folder"
{content}
END-OF-FILE
./script </dev/null >said 2>&1 || {{
  status=$?; tail -c 4000 said >&2; fail "site script" "medic_test_script exited with status $status"
}}
"""
_WITHOUT_TRANSFER = """\
PATH=${{PATH:+$PATH:}}/usr/bin:/bin
fail() {{ echo "medic failed: scratch: $1"; exit 0; }}
cd "${{_CONDOR_SCRATCH_DIR:-.}}" || fail "the job cannot enter its scratch folder"
base64 -d >{program} <<'END-OF-FILE' && echo {token} >{input} || fail "the job cannot write to its scratch folder"
{content}
END-OF-FILE
chmod 700 {program} && [ -x {program} ] || fail "no program can be run in the scratch folder"
exec ./{program} </dev/null
"""


def program(request: Request) -> str:
    site_script = _SITE_SCRIPT.format(content=request["script"]) if request["script"] else ""
    return _PROGRAM.format(input=INPUT, output=OUTPUT, token=request["run_id"], site_script=site_script)


def program_for_stdin(request: Request) -> str:
    """A stand-alone starter transfers nothing, and the job may see no folder of ours. So a shell unpacks it."""
    content = base64.b64encode(program(request).encode()).decode()
    return _WITHOUT_TRANSFER.format(program=PROGRAM, input=INPUT, token=request["run_id"], content=content)


def judge_output(request: Request, ending: str, stdout: str, stderr: str) -> Attempt:
    """`ending` is empty for an exit status of 0, and else says how the job ended."""
    account = re.search(r"(?m)^medic account: (\d+) ?(\S*)", stdout)
    failure = re.search(r"(?m)^medic failed: (scratch|transfer in|gpu|site script): (.*)", stdout)
    said = last_words(stderr)
    if failure:
        return failed(failure.group(1), failure.group(2), said)
    if not account:
        how = ending or "exited with status 0"
        return failed("start", f"the job {how} without running its program", said or last_words(stdout))
    if account.group(1) == "0":
        return failed("account", "the job ran as root")
    if ending or f"medic passed: {request['run_id']}" not in stdout:
        return failed("run", f"the job {ending or 'was cut short'}", said)
    return passed(account.group(2) or f"uid {account.group(1)}")


def ending_of(by_signal: bool, number: object) -> str:
    if by_signal:
        return f"was killed by signal {number}"
    return "" if str(number) == "0" else f"exited with status {number}"


def last_words(text: str) -> List[str]:
    return [f"The job said: {line.strip()}" for line in text.splitlines() if line.strip()][-_LAST_LINES:]
