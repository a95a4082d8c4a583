import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.redaction import (
    REMOVED,
    redact_log,
    redact_setting,
    redact_text,
)
from hypothesis import given, settings
from hypothesis import strategies as st

SECRET = "c0ffee1234abcd5678ef90ab"
TOKEN = f"eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJzdWIiOiJhbGljZSJ9.{SECRET}"
INFO = '[Encryption="YES";Integrity="YES";CryptoMethods="AES";]'
SECRET_ANYWHERE = [
    TOKEN,
    f"<198.18.0.13:9618?addrs=198.18.0.13-9618&noUDP&sock=startd_1_a>#1798219125#1#{INFO}{SECRET}",
    f"<[2001:db8::1]:9618>#1798219125#12#{SECRET}",
    f"FamilySessionKey:family:ep1:12:1798219125:7#{INFO}{SECRET}",
    f"https://backup:{SECRET}@store.example.org/x",
    f"redis://:p@{SECRET}@cache",
    f"https://s3.example.org/o?X-Amz-Signature={SECRET}&x=1",
    f"davs://se.example.org/f?access_token={SECRET}",
    f"Authorization: Bearer {SECRET}",
    f"hvs.{SECRET}",
    f"-----BEGIN EC PRIVATE KEY-----\nMHcCAQEE\n{SECRET}\n-----END EC PRIVATE KEY-----",
    f"-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n{SECRET}",
    f"A=1 DB_PASSWORD={SECRET} B=2",
    f"AWS_SECRET_ACCESS_KEY='{SECRET}'",
    f'--api-key="{SECRET}"',
]


@pytest.mark.parametrize("text", SECRET_ANYWHERE)
def test_a_secret_goes_from_every_kind_of_text(text):
    in_json = json.loads(redact_text(json.dumps({"value": f"said:\n{text}", "next": "kept"})))
    assert in_json["next"] == "kept"
    for cleaned in (in_json["value"], redact_setting("ANY", text), redact_log(text)):
        assert SECRET not in cleaned
        assert REMOVED in cleaned


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DB_PASSWORD", SECRET),
        ("PASSWORD", f"two words {SECRET}"),
        ("schedd.Mail_Pass", SECRET),
        ("MY_TOKEN_2", f'"{SECRET}"'),
        ("S3_SECRET_KEY", f"/{SECRET}+x/Q"),
        ("DbPassword", f"a&&b({SECRET}"),
        ("HOOK_ARGS", f"-v --db-password {SECRET} -x"),
        ("HOOK_ARGS", f"--password=a,b;{SECRET}"),
        ("STARTER_JOB_ENVIRONMENT", f"\"A=1 PGPASSWORD='one {SECRET}'\""),
        ("JOB_ROUTER_ENTRIES", f'[ name = "a"; set_ApiToken = "x {SECRET}"; ]'),
        ("JOB_ROUTER_ROUTE_A", f'NAME a\nSET DbPassword "{SECRET}"'),
        ("CRON_INPUT", f'{{"client_secret": "{SECRET}"}}'),
    ],
)
def test_a_setting_loses_its_password(name, value):
    assert SECRET not in redact_setting(name, value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SEC_DEFAULT_AUTHENTICATION_METHODS", "FS, PASSWORD, TOKEN, IDTOKENS,SCITOKENS"),
        ("SEC_CLIENT_AUTHENTICATION_METHODS", "PASSWORD"),
        ("SEC_PASSWORD_FILE", "/etc/condor/passwords.d/POOL"),
        ("SEC_TOKEN_ISSUER_KEY", "POOL"),
        ("SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION", "True"),
        ("ENCRYPT_SECRETS", "true"),
        ("SITE_TOKEN", "/etc/condor/tokens.d/site"),
        ("SITE_TOKEN", "$(LOCAL_DIR)/tokens/site"),
        ("DB_PASSWORD", "$(OTHER)"),
        ("DB_PASSWORD", ""),
        ("HAS_TOKEN", "(AuthTokenSubject =!= undefined)"),
        ("NEEDS_TOKEN", "isUndefined(x509userproxy)"),
        ("START", 'HasToken=?=True && Token=="abc" && Secret=!=undefined && Token == "x" && Token!="y"'),
        ("JOB_ROUTER_ENTRIES", "[ set_WantToken=true; eval_set_Token = TARGET.Token; set_Token=MY.Other; ]"),
        ("EXECUTE", "/home/HarveyJohnson_analysis.2024.d/execute"),
        ("COLLECTOR_HOST", "cm.example.org:9618?sock=collector, <10.0.0.1:9618?alias=cm>"),
        ("ALLOW_DAEMON", "condor_pool@example.org/*, condor@password"),
        ("VAULT_URL", "https://vault.example.org:8200/"),
    ],
)
def test_what_checks_judge_is_left_alone(name, value):
    assert redact_setting(name, value) == value
    assert json.loads(redact_text(json.dumps([name, value]))) == [name, value]


@pytest.mark.parametrize(
    "line",
    [
        f'12/25/26 10:00:00 Environment = "HOME=/home/alice PLAIN={SECRET}"',
        f"12/25/26 10:00:00 (pid:7) Env = PLAIN={SECRET} B=2",
        f'orig_environment = "PLAIN={SECRET}"',
        f"12/25/26 10:00:00 KEYPRINTF: [24] {SECRET}",
        f'TransferKey = "1#{SECRET}"',
        f"DB_PASSWORD = {SECRET}",
        f"hook said password: {SECRET}",
        f"DB_PASSWORD_PROD={SECRET} X_TOKEN_VALUE={SECRET} DBPASS={SECRET} MYSQL_PWD={SECRET}",
        f"running curl -u user:{SECRET} -v",
        f"running hook --password {SECRET}",
        f"cannot log in as user@site:{SECRET}@host",
        f"cannot log in with password=a[{SECRET}](x)",
        f"curl -H 'X-Api-Key: {SECRET}' -H 'Cookie: id={SECRET}' -H 'Authorization: token {SECRET}'",
        f"Transfer input files failure: http://{SECRET}@host/ gave 403",
        f"POST https://hooks.example.org/services/T0/B0/{SECRET}: refused",
        f"( URL file = https://example.org/f?x={SECRET} )|",
        f"About to exec /home/alice/run -x {SECRET}",
        f'Arguments = "-x {SECRET}"',
        f"AAAA\n{SECRET}\n-----END PRIVATE KEY-----",
    ],
)
def test_a_log_loses_environments_and_keys(line):
    cleaned = redact_log(f"{line}\nthe next line\n")
    assert SECRET not in cleaned
    assert cleaned.endswith("\nthe next line\n")


@pytest.mark.parametrize(
    "line",
    [
        "AUTHENTICATE:1004:Failed to authenticate using PASSWORD|AUTHENTICATE:1004:Failed to authenticate using FS",
        "TOKEN: No token found.",
        "SECMAN:2010:Received DENIED from server for user condor@pool.test using method IDTOKENS.",
        "Transfer input files failure at access point ap: reading from file /home/alice/in: (errno 2) No such file",
        "Match record (slot1@ep1 <198.18.0.13:9618>#1798219125#1#... for alice) deleted",
        "** Configuration: subsystem:STARTD local:<NONE> class:DAEMON",
    ],
)
def test_ordinary_log_lines_stay(line):
    assert redact_log(line) == line


PIECES = [*SECRET_ANYWHERE, *"\"'\\\n\t\x1e\x0e ]=:@,", "yJabcdefgh.eyJabcdefgh.x", "token=", "://a:", "#[", ">#1#2#"]
PIECES += ["-----BEGIN PRIVATE KEY-----", "bearer ", "deadbeef00", "n", "?sig="]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map("".join)


@settings(max_examples=500)
@given(st.lists(st.tuples(TEXTS, TEXTS | st.integers() | st.none()), max_size=4), st.booleans())
def test_json_keeps_its_shape(pairs, only_ascii):
    text = json.dumps([{key: value} for key, value in pairs], ensure_ascii=only_ascii, separators=(",", ":"))
    cleaned = json.loads(redact_text(text))
    assert [[type(value) for value in each.values()] for each in cleaned] == [[type(value)] for _, value in pairs]


@given(st.text(max_size=30), st.sampled_from(SECRET_ANYWHERE), st.text(max_size=30))
def test_no_surrounding_text_hides_a_secret(before, secret, after):
    text = f"{before} {secret} {after}"
    assert SECRET not in redact_text(json.dumps(text)) + redact_log(text) + redact_setting("X", text)


@given(st.sampled_from(SECRET_ANYWHERE))
def test_a_second_pass_changes_nothing(text):
    assert redact_log(redact_log(text)) == redact_log(text)


@pytest.mark.parametrize(
    "line",
    [
        'ran "--password {}"',
        "failed (--password {})",
        "Command '['dump', '--password', '{}']' returned non-zero exit status 1",
        'ran curl "-u user:{}"',
        'curl -H "authorization: token {}"',
    ],
)
def test_a_quoted_command_loses_its_password(line):
    assert SECRET not in redact_log(line.format(SECRET))


@pytest.mark.parametrize("name", ["DBPW", "ROOTPW"])
def test_a_name_that_ends_in_pw_holds_a_password(name):
    assert redact_setting(name, "839201") == REMOVED


@pytest.mark.parametrize("password", ["Summer(2024)", "Time(2024)", "Real(Madrid)7", "Max(2019)!", "(I<3Condor)"])
def test_a_password_with_brackets_is_no_expression(password):
    assert redact_setting("DB_PASSWORD_PROD", password) == REMOVED
    assert (
        redact_log(f"MYSQL_PWD={password} dump --password {password}")
        == f"MYSQL_PWD={REMOVED} dump --password {REMOVED}"
    )
