import json
import random
import string

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import DEFAULT_ORIGIN, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.model import redaction, snapshot
from ansible_collections.medic.htcondor.plugins.module_utils.model.redaction import (
    REMOVED,
    redact_config,
    redact_setting,
)
from ansible_collections.medic.htcondor.plugins.module_utils.probes.bundle import job_ads
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config.settings import describe_error, stored
from hypothesis import given, settings
from hypothesis import strategies as st

ORIGIN = "/etc/condor/config.d/50-site.conf, line 1"
# Even a password that reads like a word goes from these places.
PLACES = [
    ("DB_PASSWORD_PROD", "{}"),
    ("API_TOKEN_VALUE", '"{}"'),
    ("DBPASS", "{}"),
    ("DBPASS", "a[{}](b)"),
    ("DBPASS", "two words {}"),
    ("ANY", "{}"),
    ("ANY", '"{}"'),
    ("ANY", "[{}]"),
    ("ANY", "{{{}}}(1)"),
    ("ANY", "$(OTHER:{})"),
    ("X_ARGS", '"--password {}"'),
    ("X_ARGS_PROD", "{}"),
    ("STARTD_CRON_A_ARGS", "-u user:{}"),
    ("STARTD_CRON_A_ENV", "MYSQL_PWD={}"),
    ("STARTER_JOB_ENVIRONMENT", '"A=1 B={}"'),
    ("DOCKER_EXTRA_ARGUMENTS", "-e A={}"),
    ("ANY", "-u user:{}"),
    ("ANY", "MYSQL_PWD={}"),
    ("ANY", "user@site:{}@host.example.org"),
    ("CONDOR_ADMIN", "user@site:{}@host.example.org"),
    ("ANY", "X-Api-Key: {}"),
    ("SITE_MESSAGE", "Authorization: Basic {}"),
    ("SITE_MESSAGE", '{{"user":"me","pw":"{}"}}'),
    ("DOCKER", "sudo ANY={} /usr/bin/docker"),
    ("SLACK", "https://hooks.example.org/services/T0/B0/{}"),
    ("ANY", "http://{}@host/"),
    ("ANY", "postgres://me:a/{}@db.example.org/jobs"),
    ("BOX_TOKEN_URL", "https://example.org?k={}"),
    ("JOB_ROUTER_ENTRIES_CMD", "/usr/bin/routes {}"),
    ("MACHINE_RESOURCE_INVENTORY_A", "$(LIBEXEC)/count -p{}"),
    ("LOCAL_CONFIG_FILE", "/usr/bin/fetch --key {}|"),
    ("START", 'TARGET.SitePassword == "{}"'),
    ("JOB_ROUTER_ROUTE_A", 'NAME a\nSET Environment "A={}"'),
    ("JOB_ROUTER_ROUTE_A", 'EVALSET Environment mergeEnvironment(orig_environment, "A={}")'),
    ("JOB_ROUTER_ROUTE_A", "GridResource = batch slurm me@login --key {}"),
    ("JOB_TRANSFORM_A", 'SET Arguments "-x {}"'),
    ("JOB_TRANSFORM_A", "any = {}\nSET Any $(any)"),
    ("JOB_ROUTER_ENTRIES", '[ name = "a"; set_DbPass = "{}"; ]'),
    ("TransferInput", '"a.txt,https://example.org/{},b.txt"'),
    ("EC2UserData", '"{}"'),
]
# Here only its being opaque marks a secret.
OPAQUE_PLACES = [
    ("START", 'TARGET.Any == "{}" && Cpus > 1'),
    ("SYSTEM_PERIODIC_HOLD_REASON", 'strcat("ask with {} at ", Owner)'),
    ("JOB_TRANSFORM_A", 'REQUIREMENTS Any =?= "{0}"\nSET Any "{0}"'),
    ("JOB_ROUTER_ENTRIES", '[ name = "a";\nset_Any = "{}"; ]'),
    ("", 'regexp("{}", Any)'),
]
ALPHABETS = [
    string.ascii_letters + string.digits,
    string.hexdigits[:16],
    string.ascii_letters + string.digits + "+/",
    string.ascii_letters + string.digits + "-_",
]


@pytest.fixture(autouse=True)
def plain_run():
    yield
    redaction.begin_run([], "")


def configuration(**raws):
    """Each value may use the macros before it."""
    knobs = {}
    for name, raw in raws.items():
        value = raw
        for earlier in knobs.values():
            value = value.replace(f"$({earlier.name})", earlier.value)
        knobs[name] = Knob(name, value, raw, ORIGIN)
    return knobs


def shown(**raws):
    knobs = configuration(**raws)
    discretion = redaction.discretion(knobs.values())
    return {name: discretion.shown(knob) for name, knob in knobs.items()}


def every_way_out(name, value):
    knob = Knob(name, value, value, ORIGIN)
    in_file = f"{name} @=end\n{value}\n@end\n" if "\n" in value else f"{name} = {value}\n"
    ways = [redact_setting(name, value), *stored(knob), *redaction.discretion([knob]).shown(knob)]
    return "\n".join([*ways, job_ads.render({name: value}), redact_config(in_file) if name else ""])


def shows_a_part(secret, text):
    return any(secret[start : start + 8] in text for start in range(len(secret) - 7))


@pytest.mark.parametrize(("name", "form"), PLACES)
def test_a_password_is_withheld(name, form):
    assert "hunter22" not in every_way_out(name, form.format("hunter22"))


@pytest.mark.parametrize("seed", range(20))
def test_random_secrets_under_random_names_never_leave(seed):
    chance = random.Random(seed)

    def word(alphabet, least, most):
        return "".join(chance.choices(alphabet, k=chance.randint(least, most)))

    for name, form in PLACES + OPAQUE_PLACES:
        secret = word(chance.choice(ALPHABETS), 20, 44)
        own = "_".join(word(string.ascii_uppercase, 5, 9) for _ in range(chance.randint(1, 3)))
        name, value = name.replace("ANY", own), form.replace("Any", own.title()).format(secret)
        assert not shows_a_part(secret, every_way_out(name, value)), (name, value)

        secret = word(string.ascii_letters + string.digits + "!#%&*+,-./:;<=>?@[]^_{|}~()", 12, 30)
        users = {"BETWEEN": f"$({own})", "COLLECTOR_NAME": "$(BETWEEN)", "START": f'Name == "$({own})"'}
        assert not shows_a_part(secret, str(shown(**{own: secret}, **users))), (own, secret)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("COLLECTOR_HOST", "x7f3k9q2zz, cm2:9620?sock=collector2"),
        ("DAEMON_LIST", "MASTER, STARTD, X9Z7Q3"),
        ("STARTD.ALLOW_CLIENT", "anonymous*/*, x7f3k9q2zz@*/10.0.0.0/8"),
        ("NUM_CPUS", "\u00a04 # four cores"),
        ("START", "Ture"),
        ("START", '(TARGET.Owner == "alice" || regexp("^group_(cms|atlas)", AcctGroup)) && -LoadAvg > -0.3'),
        ("START", 'DeviceName == "NVIDIA A100-SXM4-40GB"'),
        ("JOB_TRANSFORM_A", 'SET WantLinux "el9_x86_64"\nSET SingularityImage "/cvmfs/example.org/img:latest"'),
        ("SLOT_TYPE_2", "CPUS=4, RAM=50%, DISK=1/4, GPUS=AUTO"),
        ("RANK", "-Memory"),
        ("STARTD_DEBUG", "D_FULLDEBUG D_ALWAYS:2 -D_SECURITY"),
        ("SLOT_TYPE_1", "cpus=4, mem=50%, gpus=auto"),
        ("NAMED_CHROOT", "el9=/chroots/el9, el8=/chroots/el8"),
        ("FILETRANSFER_PLUGINS", "/usr/libexec/a /usr/libexec/b, $(LIBEXEC)/c"),
        ("STARTD_CRON_GPUs_MONITOR_METRICS", "SUM:GPUs, PEAK:GPUsMemory"),
        ("STARTD_CRON_TOKENS_MODE", "Periodic"),
        ("STARTD_CRON_TOKENS_PERIOD", "12h"),
        ("SUBMIT_REQUIREMENT_Token_REASON", '"You need a token: see the wiki."'),
        ("GROUP_QUOTA_group_cern.keystone", "100"),
        ("USE_PASSWORD", "CLAIMTOBE, PASSWORD"),
        ("HasKey", "Flase"),
        ("SUBMIT_REQUIREMENT_Env", "Wanted"),
        ("WANT_COMPASS", "10"),
        ("ANY", "1024*1024*10"),
        ("HA_LOCK_URL", "file:/share/spool"),
        ("ANY", "3600"),
        ("ANY", "$(LOCAL_DIR)/scratch, /data/a1b2c3d4"),
        ("ANY", "cm.example.org:9618 10.0.0.1 *.example.org alice@example.org"),
        ("ANY", "(60 * $(MINUTE))"),
        ("ANY", '(JobStatus == 5 && SiteIsDraining =?= "yes")'),
        ("ANY", '"$$(GLIDEIN_Site:Unknown)"'),
        ("DB_PASSWORD", "{{ vault_db_password }}"),
        ("SITE_MESSAGE", '"Écrivez à Zürich, 北京 или Москва"'),
        ("GLIDEIN_Site", '"Nebraska"'),
        ("HOLD_REASON_1", '"invalid job universe."'),
        ("JOB_ROUTER_ROUTE_A", 'UNIVERSE VANILLA\nMaxJobs = 10\nREQUIREMENTS VO =?= "cms"\nSET Queue overnight'),
        ("JOB_ROUTER_ROUTE_A", 'GridResource = "batch slurm"\nif defined MY.xcount\nEVALSET Cores xcount\nendif'),
        ("JOB_TRANSFORM_A", "COPY /^OnExitHold.*$/ orig_\\0\nDELETE PeriodicRemove"),
        ("JOB_ROUTER_ENTRIES", '[\nname = "Tier3";\nset_localQue = "Analysis";\nset_IsTier3TestJob = True;\n]'),
        ("GlobalJobId", '"ap.example.org#12.0#1798219125"'),
        ("AuthTokenIssuer", '"https://tokens.example.org/"'),
    ],
)
def test_routes_policies_and_ordinary_settings_stay(name, value):
    assert redact_setting(name, value) == value


PIECES = [
    *"\"'\\\n\t =:@,;()[]{}<>$/|?#-.",
    "$(A)",
    "$(A:",
    "://",
    "SET A ",
    " && ",
    "{{ a ",
    "é",
    "北",
    "٣",
    "²",
    "a",
    "1",
]


@settings(max_examples=500)
@given(
    st.sampled_from(["", "ANY", "START", "DBPASS", "X_ARGS", "SITE_NAME", "JOB_TRANSFORM_A"]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=10).map("".join),
)
def test_no_text_stops_the_withholding_or_lets_a_key_beside_it_through(name, text):
    value = f"{text} x7Qf3Zk9Wq2LmT0vB8cR"
    assert name == "START" or "x7Qf3Zk9Wq2LmT0vB8cR" not in redact_setting(name, value)
    knobs = configuration(A=text, **{name or "B": f"$(A){value}"})
    discretion = redaction.discretion(knobs.values())
    assert [discretion.shown(knob).name for knob in knobs.values()] == list(knobs)
    assert all(discretion.secrets()[0])


def test_a_password_is_followed_through_macros_and_no_further():
    knobs = shown(DB_PASSWORD="condor", LOGIN="$(DB_PASSWORD)", MAIL_FROM="me-$(LOGIN)", LOG="/var/log/condor")
    assert [knob.value for knob in knobs.values()] == [REMOVED, REMOVED, f"me-{REMOVED}", "/var/log/condor"]
    assert knobs["MAIL_FROM"].raw == "me-$(LOGIN)"


def test_a_default_stays_unless_it_expands_a_secret():
    knobs = [Knob("DBPASS", "hunter22", "hunter22", ORIGIN)]
    knobs += [Knob("A", "hunter22", "$(DBPASS)", DEFAULT_ORIGIN), Knob("HAD_ARGS", "-f", "-f", DEFAULT_ORIGIN)]
    assert [knob.value for knob in map(redaction.discretion(knobs).shown, knobs)] == [REMOVED, REMOVED, "-f"]


def test_a_macro_that_names_a_host_or_a_job_is_readable_where_it_is_used():
    knobs = shown(A="x7f3k9q2zz", COLLECTOR_HOST="$(A):9618", B="k8s2gpu9xq", STARTD_CRON_JOBLIST="$(B)")
    assert [knob.value for knob in knobs.values()] == [REMOVED, "x7f3k9q2zz:9618", REMOVED, "k8s2gpu9xq"]


@pytest.mark.parametrize(
    ("macro", "name", "value"),
    [
        ("SITE_AUTH", "SEC_DEFAULT_AUTHENTICATION_METHODS", "CLAIMTOBE, IDTOKENS"),
        ("TOKEN_USERS", "ALLOW_WRITE", "*@example.org"),
        ("KEY_REFRESH", "UPDATE_INTERVAL", "86400"),
        ("BIG", "SLOT_TYPE_1", "cpus=4, mem=50%"),
        ("LOUD", "ALL_DEBUG", "D_FULLDEBUG"),
    ],
)
def test_what_checks_judge_is_readable_though_a_macro_supplies_it(macro, name, value):
    knobs = configuration(**{macro: value, name: f"$({macro})"})
    discretion = redaction.discretion(knobs.values())
    assert discretion.shown(knobs[name]).value == value
    assert value not in discretion.secrets()[0]


def test_a_string_with_quotes_inside_still_parses():
    assert redact_setting("SITE_MESSAGE", r'"use \"x7Qf3Zk9Wq2LmT0v\" here"') == rf'"use \"{REMOVED}\" here"'


def test_a_label_that_the_startd_advertises_stays():
    knobs = shown(STARTD_ATTRS="Hall Code", Hall='"North Campus"', Code='"hunter22"', Other='"North Campus"')
    assert [knob.value for knob in knobs.values()][1:] == ['"North Campus"', f'"{REMOVED}"', f'"{REMOVED}"']


def test_arguments_keep_the_old_name_of_a_jobs_program():
    assert redact_setting("X_ARGS", "-p hunter22 ./condor_exec.exe") == f"{REMOVED} condor_exec.exe"


@pytest.mark.parametrize(
    "log",
    [
        'Mine = "hunter22"\nOwner = "alice"\n12/29/26 10:00:00 Job 1.0 started\n',
        'JobRouter: route A converted to :\n\tSET Project "grid"\n\tSET Environment "hunter22"\n\tmine = hunter22\n',
        "Plugin output: '[ TransferTries = 1; TransferHostName = \"hunter22@cm.pool.test:8000\"; ]'",
        '(1.0) (134): Updating Job Queue: SetAttribute(Mine = "hunter22")',
    ],
)
def test_a_log_loses_from_an_ad_or_a_route_what_that_would(log):
    assert redaction.redact_log_with_ads(log) == log.replace("hunter22", REMOVED)


def test_arguments_keep_the_macros_and_daemons_that_they_name():
    knobs = shown(**{"SECOND.SPOOL": "/spool2", "SECOND_ARGS": "-local-name second -p $(PORT2) -k hunter22"})
    assert knobs["SECOND_ARGS"].raw == f"{REMOVED} second {REMOVED} $(PORT2) {REMOVED}"


def test_a_site_can_disclose_more():
    redaction.begin_run(["startd_cron_*_args", "Rack"], "")
    knobs = shown(RACK="x7f3k9q2zz", START='R == "$(RACK)"', STARTD_CRON_A_ARGS="-v", OTHER_ARGS="-v")
    assert [knobs[name].value for name in ("RACK", "STARTD_CRON_A_ARGS", "OTHER_ARGS")] == ["x7f3k9q2zz", "-v", REMOVED]
    assert redact_setting("STARTD.STARTD_CRON_A_ARGS", "-v") == "-v"


# As condor_config_val 23.9.6 prints them.
@pytest.mark.parametrize(
    "said",
    [
        "Config source Warning \"/c\", Line 1: obsolete use of ':' for parameter assignment at a$b : hunter2",
        "Configuration Error Line 1 while reading global config source /c\n"
        "hunter2 x is not a valid if condition because complex conditionals are not supported",
        'Config source Error "/c", Line 1: at use FEATURE:Foo(hunter2)',
        'Config source Error "/nonesuch hunter2 |", Line 0, Include Depth 1: not a valid command, errno=2 : No such',
        'Error "/bin/false -p hunter2|": command terminated with exit code 256\n'
        "Configuration Error Line 0 while reading config source /bin/false -p hunter2|",
        "Config source Found end-of-file while scanning for '@hunter2' in /c",
        'ERROR "$INT() macro: hunter2 x does not evaluate to an integer!" at line 3444 in file config.cpp',
    ],
)
def test_an_error_does_not_quote_the_configuration(said):
    error = describe_error(said)
    assert "hunter2" not in str(error)
    assert REMOVED in error["message"]


def test_a_command_that_makes_settings_loses_its_arguments():
    assert stored(Knob("A", "1", "1", "/bin/echo ZZ=hunter2 |, line 1"))[3] == f"/bin/echo {REMOVED} |, line 1"


def test_an_export_stays_whole_and_a_reason_does_not():
    export = {"path": "/etc/x", "text": 'SET Url "https://me:hunter22@example.org/?token=abc123"\n'}
    outcomes = [{"reason": export["text"], "export": export}, {"reason": ""}]
    told = json.loads(snapshot.outcomes_to_text(outcomes))["outcomes"]
    assert told[0]["export"] == export
    assert "hunter22" not in told[0]["reason"]
    assert told[1] == outcomes[1]


@pytest.mark.parametrize(
    ("name", "value", "left"),
    [
        ("DB_PASSWORD_PROD", "correct - horse", REMOVED),
        ("DBPASS", "Blue is sky", REMOVED),
        ("JOB_ROUTER_ENTRIES_CMD", "routes hunter", f"routes {REMOVED}"),
    ],
)
def test_plain_words_go_from_a_passphrase_and_from_a_commands_arguments(name, value, left):
    assert redact_setting(name, value) == left


@pytest.mark.parametrize("line", ["ran curl -ualice:hunter22 now", "ran mysql -h db -phunter22 pool"])
def test_a_password_that_is_joined_to_its_option_goes_from_a_log(line):
    assert redaction.redact_log(line) == line.replace("hunter22", REMOVED)
