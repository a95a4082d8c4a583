import base64

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.smoke.request import MAX_SCRIPT_BYTES, read_request


def request(**given):
    given = {"test_user": "alice", **given}
    names = (name.removeprefix("medic_") for name in variables.declared())
    return read_request({name: variables.read(f"medic_{name}", given.get(name)) for name in names})


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"test_user": ""}, "Name the ordinary account"),
        ({"test_user": " Root "}, "cannot be root"),
        ({"test_user": 0}, "cannot be root"),
        ({"test_user": "alice,bob"}, "one account"),
        ({"test_script": "/no/such/file"}, "cannot be read"),
        ({"test_script": "/"}, "not a file"),
        ({"test_timeout": 0}, "medic_test_timeout"),
        ({"test_image": "debian"}, "docker://debian"),
        ({"test_submit": "queue 100"}, "takes lines such as"),
        ({"test_submit": "include : /etc/passwd"}, "takes lines such as"),
        ({"test_submit": "Executable = /bin/true"}, "cannot set Executable"),
        ({"test_submit": "MY.PeriodicRemove = false"}, "cannot set MY.PeriodicRemove"),
        ({"test_submit": "TransferOutputFiles = a"}, "cannot set TransferOutputFiles"),
        ({"test_submit": {"+MedicTestPlace": "true"}}, "cannot set"),
    ],
)
def test_a_wrong_request_is_refused_by_name(given, said):
    with pytest.raises(UsageError, match=said):
        request(**given)


@pytest.mark.parametrize(
    "given",
    [
        '\ufeff# ours\r\naccounting_group = ops\r\n\r\n  +Tags = "a, b"\r\nRequirements = Rack == 1\r\n',
        '# rank = 1 \\\naccounting_group = ops\n+Tags = "a, b"\nrequirements = \\\n # Big && \\\n Rack == 1',
        ["accounting_group = ops", '+Tags = "a, b"', "requirements=Rack == 1"],
        {"accounting_group": "ops", "+Tags": '"a, b"', "+Requirements": "Rack == 1"},
    ],
)
def test_submit_lines_read_the_same_however_they_are_given(given):
    read = request(test_submit=given)
    assert (read["submit"], read["requirements"]) == (["accounting_group = ops", '+Tags = "a, b"'], "(Rack == 1)")


def test_a_script_loses_windows_line_ends_and_a_binary_does_not(tmp_path):
    path = tmp_path / "script"
    for content, sent in ((b"\xef\xbb\xbf\r\n#!/bin/sh\r\n", b"#!/bin/sh\n"), (b"\x7fELF\0\r\n", b"\x7fELF\0\r\n")):
        path.write_bytes(content)
        assert base64.b64decode(request(test_script=str(path))["script"]) == sent
    path.write_text("#!/bin/sh\n", encoding="utf-16")
    with pytest.raises(UsageError, match="UTF-16"):
        request(test_script=str(path))
    path.write_bytes(b"#" * (MAX_SCRIPT_BYTES + 1))
    with pytest.raises(UsageError, match="at most 1 MiB"):
        request(test_script=str(path))
