from contextlib import ExitStack

import pytest
from mistakes import CONFIG_D, changed, files, only

from lab import wait_until

TOKENS = "/etc/condor/tokens.d"
AWAY = "mkdir /root/away; mv /etc/condor/passwords.d/POOL /etc/condor/tokens.d/pool /root/away"
BACK = "mv /root/away/POOL /etc/condor/passwords.d; mv /root/away/pool /etc/condor/tokens.d; rmdir /root/away"
AUTHORITIES = """
mkdir /etc/pki-test; cd /etc/pki-test
new="openssl req -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
for ca in ca other; do $new -x509 -subj /CN=$ca -keyout $ca.key -out $ca.pem; done
issue() { $new -subj /CN=$2 -keyout $1.key | openssl x509 -req -CA $3.pem -CAkey $3.key -days $4 -out $1.pem; }
issue good ap.pool.test ca 300; issue soon ap.pool.test ca 2; issue over ap.pool.test ca 0
issue name elsewhere.pool.test ca 300; issue foreign ap.pool.test other 300
"""
# Each daemon of the access point gets a certificate of its own, so that one audit sees them all.
CERTIFICATES = """\
DAEMON_LIST = $(DAEMON_LIST) CREDD DEFRAG HAD KBDD ROOSTER
SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS, SSL
AUTH_SSL_CLIENT_CAFILE = /etc/pki-test/ca.pem
AUTH_SSL_SERVER_CERTFILE = /etc/pki-test/absent.pem, /etc/pki-test/good.pem
AUTH_SSL_SERVER_KEYFILE = /etc/pki-test/absent.key, /etc/pki-test/good.key
SCHEDD.SEC_WRITE_AUTHENTICATION_METHODS = FS, SCITOKENS
ROOSTER.AUTH_SSL_SERVER_CERTFILE = /etc/pki-test/ca.pem
ROOSTER.AUTH_SSL_SERVER_KEYFILE = /etc/pki-test/good.key
""" + "".join(
    f"{daemon}.AUTH_SSL_SERVER_{kind}FILE = /etc/pki-test/{name}.{ending}\n"
    for daemon, name in {
        "SCHEDD": "missing",
        "CREDD": "soon",
        "DEFRAG": "name",
        "HAD": "foreign",
        "KBDD": "over",
    }.items()
    for kind, ending in (("CERT", "pem"), ("KEY", "key"))
)


@pytest.fixture(scope="module")
def tokens(pool):
    def create(options, environment=""):
        return pool["cm"].run(f"{environment} condor_token_create -identity condor@pool.test {options}").stdout

    with files(pool["cm"], {"/etc/condor/passwords.d/OLD": "a key that was withdrawn"}, mode="600"):
        made = {"key": create("-key OLD")}
    made.update(expired=create("-lifetime 1"), soon=create("-lifetime 7200"))
    made["issuer"] = create("", "_CONDOR_TRUST_DOMAIN=elsewhere.test")
    created = int(pool["cm"].run("date +%s").text)
    wait_until(lambda: int(pool["cm"].run("date +%s").text) > created + 1)
    return made


@pytest.fixture(scope="module")
def run(pool, medic, tokens):
    with ExitStack() as stack:
        for host, names in {
            "ep1": ["expired", "issuer", "key", "soon"],
            "ep2": ["expired"],
            "ep3": ["soon"],
            "ep4": ["key"],
        }.items():
            # A client offers the first token that fits, expired or not, so on ep1 the good one comes first.
            stack.enter_context(files(pool[host], {f"{TOKENS}/z-{name}": tokens[name] for name in names}, mode="600"))
            if host != "ep1":
                stack.enter_context(changed(pool[host], AWAY, BACK))
        stack.enter_context(changed(pool["ap"], AUTHORITIES, "rm -r /etc/pki-test"))
        stack.enter_context(files(pool["ap"], {"60-ssl.conf": CERTIFICATES}))
        optional = "".join(f"SEC_DEFAULT_{each} = OPTIONAL\n" for each in ("AUTHENTICATION", "ENCRYPTION", "INTEGRITY"))
        stack.enter_context(files(pool["ep3"], {"60-open.conf": optional}))
        claimed = "SEC_ADMINISTRATOR_AUTHENTICATION_METHODS = FS, CLAIMTOBE\n"
        stack.enter_context(files(pool["ep1"], {"60-open.conf": claimed}, mode="666"))
        stack.enter_context(files(pool["cm"], {"60-closed.conf": "ALLOW_DAEMON =\n"}))
        return medic("audit", medic_checks="security.*,collector.unreachable")


def test_spare_tokens_are_information(run):
    found = run.findings(check="security.token", host="ep1")
    assert {each["subject"]: each["severity"] for each in found} == {
        f"{TOKENS}/z-{name}": "info" for name in ("expired", "issuer", "key", "soon")
    }


@pytest.mark.parametrize(("host", "words"), [("ep2", "expired"), ("ep4", "key OLD")])
def test_the_only_token_explains_the_refusal(run, host, words):
    finding = only(run.problems(host=host))
    assert (finding["check"], finding["severity"]) == ("security.token", "critical")
    assert words in finding["summary"]
    assert only(finding["evidence"]["symptoms"])["check"] == "collector.unreachable"


def test_the_only_token_is_about_to_expire(run):
    assert only(run.findings(check="security.token", host="ep3"))["severity"] == "warning"


def test_no_token_leaves_its_node(run, tokens):
    written = run.output + "".join(path.read_text() for path in run.report_dir.rglob("*") if path.is_file())
    assert not [name for name, token in tokens.items() if token.strip().rpartition(".")[2] in written]


def test_certificates(run):
    found = run.findings(check="security.certificate")
    assert {each["subject"].rpartition("/")[2]: (each["evidence"]["problems"], each["severity"]) for each in found} == {
        "missing.pem": (["missing"], "critical"),
        "soon.pem": (["expiring"], "warning"),
        "over.pem": (["expired"], "warning"),
        "name.pem": (["name"], "warning"),
        "foreign.pem": (["authority"], "warning"),
        "ca.pem": (["damaged"], "warning"),
    }


def test_access(run):
    assert {(each["host"], each["subject"]) for each in run.findings(check="security.open_access")} == {
        ("ep3", "ALLOW_WRITE"),
        ("ep1", "SEC_ADMINISTRATOR_AUTHENTICATION_METHODS"),
        ("ep1", f"{CONFIG_D}/60-open.conf"),
        ("cm", "ALLOW_DAEMON"),
    }


def test_all_is_known(run):
    assert not run.unknown()
