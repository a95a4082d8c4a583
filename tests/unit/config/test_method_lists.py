import pytest


@pytest.mark.parametrize(
    ("setting", "is_fault"),
    [
        ("SEC_DEFAULT_AUTHENTICATION_METHODS = nosuchname", True),
        ("SCHEDD.SEC_WRITE_AUTHENTICATION_METHODS = FS;IDTOKENS", True),
        ("SEC_DEFAULT_CRYPTO_METHODS = AES256", True),
        ("SEC_DEFAULT_AUTHENTICATION_METHODS = nosuchname, idtoken", False),
        ("SEC_DEFAULT_AUTHENTICATION_METHODS = <removed>", False),
        ("SEC_DEFAULT_AUTHENTICATION_METHODS =", False),
        ("SEC_DEFAULT_CRYPTO_METHODS = 3des", False),
    ],
)
def test_a_list_without_a_known_method(summaries, setting, is_fault):
    found = summaries("config.bad_value", setting, config_values={"faults": [], "spoilt": []})
    assert ["names no method" in summary for summary in found] == [True] * is_fault
