"""The ads are those of real jobs whose shadows hung on a named pipe, some hours on."""

import pytest

BEGAN = 1798748606
RUNNING = {
    "ClusterId": 5,
    "ProcId": 0,
    "JobStatus": 2,
    "Owner": "alice",
    "RemoteHost": "slot1_1@ep1.pool.test",
    "JobCurrentStartDate": BEGAN,
    "ServerTime": BEGAN + 7200,
    "TransferInputSizeMB": 0,
    "DiskUsage": 10,
}
INPUT = {**RUNNING, "TransferInStarted": BEGAN, "TransferringInput": True}
DOWNLOAD = {**INPUT, "TransferInput": "slow://data"}
OUTPUT = {
    **RUNNING,
    "TransferInFinished": BEGAN,
    "TransferOutStarted": BEGAN,
    "TransferringInput": False,
    "TransferringOutput": True,
}


def judged(fake_host, *ads):
    host = fake_host("cm")
    host.answer(
        "condor_q -name ap.pool.test TransferringOutput", [{**ad, "ProcId": index} for index, ad in enumerate(ads)]
    )
    findings = host.findings("job.transfer_stalled")
    return host, [(each["severity"], each["evidence"]["direction"], each["evidence"]["jobs"]) for each in findings]


@pytest.mark.parametrize(
    ("ads", "expected"),
    [
        ([OUTPUT, OUTPUT], [("warning", "output", ["5.0", "5.1"])]),
        ([INPUT], [("info", "input", ["5.0"])]),
        ([{**DOWNLOAD, "DiskProvisioned": 1024}], [("info", "input", ["5.0"])]),
        ([{**DOWNLOAD, **OUTPUT, "DiskProvisioned": 2**30}], [("info", "output", ["5.0"])]),
        ([INPUT, OUTPUT], [("warning", "input", ["5.0"]), ("warning", "output", ["5.1"])]),
        ([{**OUTPUT, "TransferOutFinished": BEGAN - 60, "DiskUsage": 300_000}], [("info", "output", ["5.0"])]),
    ],
)
def test_transfers_that_their_size_does_not_explain(fake_host, ads, expected):
    assert sorted(judged(fake_host, *ads)[1]) == expected


@pytest.mark.parametrize(
    "ad",
    [
        pytest.param({**OUTPUT, "TransferOutStarted": BEGAN + 7000}, id="a long job that has just ended"),
        pytest.param({**OUTPUT, "DiskUsage": 400_000}, id="large output"),
        pytest.param({**INPUT, "TransferInputSizeMB": 400}, id="large input"),
        pytest.param({**DOWNLOAD, "DiskProvisioned": 400_000}, id="a download that may be large"),
        pytest.param({**DOWNLOAD, "TransferInput": "file," * 500 + "slow://data"}, id="a URL after many files"),
        pytest.param(DOWNLOAD, id="a download into a slot of unknown size"),
        pytest.param({**OUTPUT, "TransferOutStarted": BEGAN - 60}, id="the date of an earlier run"),
        pytest.param({**INPUT, "TransferInFinished": BEGAN}, id="a flag that was left set"),
        pytest.param({**OUTPUT, "JobDisconnectedDate": BEGAN + 60}, id="disconnected"),
        pytest.param({**RUNNING, "TransferringInput": True}, id="no date"),
    ],
)
def test_what_only_looks_stalled(fake_host, ad):
    assert judged(fake_host, ad, ad)[1] == []


def test_a_schedd_is_not_asked_again_for_jobs_that_have_just_started(fake_host):
    host, findings = judged(fake_host, {**INPUT, "ServerTime": BEGAN + 60})
    assert findings == []
    assert not [call for call in host.asked if "TransferInStarted" in str(call)]
