import paramiko
import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.inventory.known_hosts import known_keys

SHOWN, OTHER = (paramiko.ECDSAKey.generate() for _ in range(2))


@pytest.fixture
def objection(tmp_path):
    def to_the_shown_key(text, port=22):
        shown, other = (f"{key.get_name()} {key.get_base64()}" for key in (SHOWN, OTHER))
        hashed = paramiko.HostKeys.hash_host("cm")
        (tmp_path / "keys").write_text(text.format(shown=shown, other=other, hashed=hashed))
        return known_keys("CM", port, str(tmp_path / "keys")).objection(SHOWN.get_base64())

    return to_the_shown_key


@pytest.mark.parametrize(
    "text",
    [
        "cm {shown}\ncm {other}\n",
        "cm {other}\ncm {shown}\n",
        "{hashed} {other}\r\n{hashed} {shown}\r\n",
        "\ufeffap,Cm {shown} a comment",
        "c?,!ap {shown}",
        "cm ssh-rsa AAAA!\ncm {shown}\n@revoked * {other}",
    ],
)
def test_a_listed_key_is_accepted(objection, text):
    assert objection(text) == ""


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("cm {other}\nap {shown}", "not the one"),
        ("cm {shown}\n@revoked * {shown}", "revoked"),
        ("*,!cm {shown}", "not found"),
        ("# cm {shown}\n#cm,cm {shown}", "not found"),
        ("[cm]:2222 {shown}", "not found"),
        ("@cert-authority * {shown}", "@cert-authority"),
        ("cm ssh-rsa AAAA!", "damaged"),
    ],
)
def test_any_other_is_refused_with_the_cause(objection, text, why):
    assert why in objection(text)


def test_the_keys_of_a_port_come_before_those_of_the_bare_name(objection):
    assert objection("cm {shown}", port=2222) == ""
    assert "not the one" in objection("cm {shown}\n[cm]:2222 {other}", port=2222)
