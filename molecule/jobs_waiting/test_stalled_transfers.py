"""Transfers that hang on the access point. A named pipe blocks a shadow as a file server that is gone does."""

import pytest

from lab import wait_until

FOLDER = "/home/alice/stalled"
SLOW_PLUGIN = """#!/bin/sh
test "$1" = -classad || { while test -e "$0"; do sleep 0.2; done; exit 1; }
printf 'PluginVersion = "1"\\nPluginType = "FileTransfer"\\nSupportedMethods = "slow"\\n'
"""


def writing(name, megabytes=0):
    command = f"head -c {megabytes * 2**20 + 1} /dev/zero >{name}"
    return f"""executable = /bin/sh\narguments = "-c '{command}'"\ntransfer_output_files = {name}"""


@pytest.fixture
def in_transfer(pool, site):
    """Submit each description, and wait until all have been in their transfer for some seconds."""
    ap, ep1 = pool["ap"], pool["ep1"]
    ap.run(f"mkdir -p {FOLDER}; cd {FOLDER}; mkfifo first second large", user="alice")
    ep1.write("/usr/local/bin/slow_plugin", SLOW_PLUGIN, mode="755")

    def submit(*descriptions):
        common = f'initialdir = {FOLDER}\nshould_transfer_files = yes\nrequirements = Machine == "ep1.pool.test"\n'
        clusters = [ap.submit(common + each) for each in descriptions]
        began = "TransferringOutput =?= true ? TransferOutStarted : TransferringInput ? TransferInStarted : time()"
        # The smallest slot has 2 MiB of disk, for which the check allows 21 s.
        query = f"condor_q -allusers -constraint '({began}) < time() - 25' -af ClusterId"
        wait_until(lambda: set(clusters) <= set(map(int, ap.run(query).lines)), what="the transfers to hang")
        return clusters

    with site({"ep1": "FILETRANSFER_PLUGINS = /usr/local/bin/slow_plugin"}):
        yield submit
        # A job cannot leave the queue while its transfer hangs.
        ep1.run("rm /usr/local/bin/slow_plugin")
        ap.run(f"for pipe in {FOLDER}/*; do timeout 20 cat $pipe >/dev/null & done; wait")
    ap.run(f"rm -r {FOLDER}")


def test_output_that_never_arrives_is_told_from_what_may_take_long(medic, in_transfer):
    download = "transfer_input_files = slow://data\nrequest_disk = "
    first, second, large, fetching, _ = in_transfer(
        writing("first"), writing("second"), writing("large", megabytes=50), f"{download}100", f"{download}100M"
    )
    run = medic("audit", medic_checks="job.*", medic_thresholds={"transfer_grace": 1}, medic_fail_on="never")
    findings = run.findings(check="job.transfer_stalled")
    assert {(finding["severity"], finding["host"]) for finding in findings} == {("warning", "ap")}
    stalled = {finding["evidence"]["direction"]: finding["evidence"]["jobs"] for finding in findings}
    assert stalled == {"output": [f"{first}.0", f"{second}.0"], "input": [f"{fetching}.0"]}
    assert not run.unknown()

    hung, slow = (
        medic("why", medic_job=f"{cluster}.0", medic_thresholds={"transfer_grace": 1}).read("why.json")
        for cluster in (first, large)
    )
    assert "its output has been in transfer for" in hung["summary"]
    assert "Its output is being transferred." in slow["evidence"]
