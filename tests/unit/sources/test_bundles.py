import gzip
import io
import json
import random
import tarfile

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.bundle import job_ads
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.sources import archive, bundle, wanted
from ansible_collections.medic.htcondor.plugins.plugin_utils.sources.pseudonyms import Pseudonyms
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


@pytest.fixture(scope="module")
def sample(tests_folder):
    return tests_folder / "formats/bundle-1.tar.gz"


@pytest.fixture
def files(sample):
    return {name.partition("/")[2]: content for name, content in archive.members(sample)}


@pytest.fixture
def material(files, run_of):
    def make(host_files=None, **given):
        index = json.loads(files["manifest.json"])["snapshots"]
        hosts, pools = ({name: json.loads(files[at]) for name, at in index[kind].items()} for kind in index)
        fetched = {
            host: {"instances": [{"name": "batch", "sections": {"bundle": {"data": {"files": own, "left_out": {}}}}}]}
            for host, own in (host_files or {}).items()
        }
        return bundle.Material(run_of(hosts, **given), hosts, pools, fetched)

    return make


def ids(report):
    return {each["id"] for each in report["findings"]}


def saved(tmp_path, content):
    (tmp_path / "bundle.tar.gz").write_bytes(content)
    return tmp_path / "bundle.tar.gz"


def header(name, **fields):
    member = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(member, field, value)
    return member.tobuf(tarfile.GNU_FORMAT)


def test_a_bundle_of_format_1_is_read_packed_or_unpacked(sample, files, audit_saved, tmp_path):
    assert ids(audit_saved(sample)) >= ids(json.loads(files["report/report.json"])) != set()
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert ids(audit_saved(tmp_path)) == ids(audit_saved(sample))


def test_what_an_earlier_release_did_not_collect_has_one_reason(sample, audit_saved):
    unknown = audit_saved(sample)["unknown"]
    lacking = {entry["check"] for entry in unknown if "an earlier release" in entry["reason"]}
    assert {"node.kernel", "pool.no_capacity"} <= lacking
    assert not [entry for entry in unknown if "section" in entry["reason"]]


def test_the_makers_choice_of_checks_holds_unless_another_is_given(material, audit_saved, tmp_path):
    path = saved(tmp_path, bundle.assemble(material(medic_checks="files.daemon_path")).content)
    assert audit_saved(path)["checks"] == ["files.daemon_path"]
    assert audit_saved(path, medic_checks="node.unreachable")["checks"] == ["node.unreachable"]


def test_a_bundle_keeps_to_its_size_and_says_what_it_lacks(material):
    noise = {f"logs/Log{number}": random.Random(number).randbytes(150_000).hex() for number in range(4)}
    made = bundle.assemble(material({"cm": noise, "ep1": {**noise, "versions.txt": "23"}}, medic_bundle_max_mb=1))
    assert 0.7 * 2**20 < len(made.content) <= 2**20
    assert {"hosts/cm/batch/logs/Log3", "hosts/ep1/batch/versions.txt"} <= set(made.manifest["files"])
    assert {"hosts/ap", "hosts/ep1/batch/logs/Log3"} <= set(made.manifest["left_out"])


def test_snapshots_are_never_left_out(material):
    large = material(medic_bundle_max_mb=1)
    large.hosts["cm"]["noise"] = random.Random(0).randbytes(2**20).hex()
    with pytest.raises(UsageError, match="Raise medic_bundle_max_mb"):
        bundle.assemble(large)


def test_a_node_cannot_choose_where_its_files_unpack(material, tmp_path):
    made = bundle.assemble(material({"../cm": {"../../x": "1", "/etc/y": "2", "a b\n": "3", "a_b_": "4"}}))
    names = [name for name, _ in archive.members(saved(tmp_path, made.content)) if "/batch/" in name]
    assert len(set(names)) == 4
    assert all(name.split("/")[1] == "hosts" and name.isprintable() for name in names)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.integers(1, 30) | st.integers(1, 5000))
def test_a_cut_off_bundle_is_refused_wherever_it_ends(sample, audit_saved, tmp_path, missing):
    with pytest.raises(UsageError, match="cut off"):
        audit_saved(saved(tmp_path, sample.read_bytes()[:-missing]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (header("../outside"), "points outside"),
        (header("/outside"), "points outside"),
        (header("top/link", type=tarfile.SYMTYPE, linkname=".."), "link or a special"),
        (header("top/link", type=tarfile.LNKTYPE, linkname="x"), "link or a special"),
        (header("top/huge", size=50 * 2**30), "larger than 128"),
        (header("long", type=tarfile.GNUTYPE_LONGNAME, size=50 * 2**30), "impossible size"),
        (header("host/SchedLog"), "unpack it and name the folder"),
        (b"not a tar", "no tar.gz"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused_with_its_cause(audit_saved, tmp_path, content, message):
    with pytest.raises(UsageError, match=message):
        audit_saved(saved(tmp_path, gzip.compress(content + bytes(1024))))
    assert [path.name for path in tmp_path.iterdir()] == ["bundle.tar.gz"]


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_BYTES", "larger"), ("MAX_UNPACKED_BYTES", "unpacks to"), ("MAX_MEMBERS", "members")]
)
def test_limits(sample, audit_saved, monkeypatch, limit, message):
    monkeypatch.setattr(archive, limit, 2)
    with pytest.raises(UsageError, match=message):
        audit_saved(sample)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("manifest.json", lambda text: text.replace(b'"format_version": 1', b'"format_version": 2'), "Upgrade"),
        ("manifest.json", lambda text: b"[]", "damaged"),
        ("manifest.json", lambda text: text.replace(b"hosts/cm.json", b"../../x.json"), "lacks"),
        ("snapshots/hosts/cm.json", lambda text: b"[" * 100_000, "damaged"),
        ("snapshots/hosts/cm.json", lambda text: text.replace(b'"instances"', b'"other"'), "damaged"),
    ],
)
def test_bad_content_is_refused_with_its_cause(files, audit_saved, tmp_path, name, change, message):
    with pytest.raises(UsageError, match=message):
        audit_saved(saved(tmp_path, archive.pack("top", {**files, name: change(files[name])}, 0)))


def test_named_jobs_come_first_and_flagged_ones_follow(material):
    made = material(medic_bundle_jobs="7.10; ap:08")
    findings = [
        {"host": "ap", "severity": "warning", "subject": "3.0", "evidence": {"seconds": "2.5"}},
        {"host": "ep1", "severity": "critical", "subject": "slot1", "evidence": {"jobs": [{"id": "4.1"}, "4.2"]}},
    ]
    plan = wanted.plan(made.run, made.fleet(), findings)
    assert list(plan.items()) == [("ap", ["7.10", "8", "3.0", "4.1", "4.2"]), ("cm", []), ("ep1", [])]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"medic_bundle_jobs": "1.0||true"}, "not a job"),
        ({"medic_bundle_jobs": "pa:1.0"}, "no host of this run"),
        ({"medic_bundle_jobs": ",".join(map(str, range(51)))}, "takes 50"),
        ({"medic_bundle_max_mb": 0}, "from 1 to 256"),
    ],
)
def test_a_bad_request_is_refused(run_of, given, message):
    with pytest.raises(UsageError, match=message):
        wanted.check_request(run_of(["ap"], **given))


def test_an_ad_loses_what_is_private_and_nothing_else():
    private = ["Env", "Environment", "orig_environment", "ClaimId", "TransferKey", "_condor_privX", "MyProxyPassword"]
    kept = {"Requirements": '(TARGET.Arch == "X86_64")', "LastPublicClaimId": '"<a>#1#2#..."', "GetEnv": "true"}
    lines = job_ads.render({**dict.fromkeys(private, '"A=secret"'), **kept}).splitlines()
    assert lines == [f'{name} = "<removed>"' for name in private] + [f"{name} = {kept[name]}" for name in kept]


def disguised(text, machines=("cm.physics.uni.test", "node-07", "ap", "submit.uni.test")):
    names = Pseudonyms(machines, [])
    names.learn(text)
    return names.apply(text)


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("slot1@NODE-07.Physics.Uni.Test StarterLog_node-07.x", ["node", "physics", "uni."]),
        ("FLOCK_TO = gate2.other.edu, gate2, *.lab.ac.kr", ["gate2", "other", "lab"]),
        ("group_cms.jane.doe@uni.test wrote /scratch/jane.doe/x, and /home/kim", ["jane", "doe", "kim"]),
        ('Owner = "lee"\nlee_out.txt /DC=org/CN=Jane Doe/', ["lee", "jane"]),
        ("<192.0.2.7:9618?addrs=192.0.2.7-9618+[2a00-1-2--7]-9618> [2a00:1:2::7] 192.0.*", ["192", "2a00"]),
    ],
)
def test_names_go(text, gone):
    assert [name for name in gone if name in disguised(text).lower()] == []


def test_what_is_no_name_stays():
    text = "12/25/26 10:11:12 23.9.6 127.0.0.1 TARGET.Name SEC_TOKEN_AP_KEY submit condor_config.local a.tar.gz run.sh"
    assert disguised(text) == text


def test_related_names_stay_related():
    short, full, wildcard, first, second = disguised(
        ["cm", "CM.physics.uni.test", "*.uni.test", "192.0.2.7", "192.0.2.0/24"]
    )
    assert full.startswith(f"{short}.")
    assert full.endswith(wildcard[1:])
    assert first.removesuffix("7") == second.removesuffix("0/24")


def test_an_anonymized_bundle_is_judged_like_the_original(material, sample, audit_saved, tmp_path):
    other, key = bundle.anonymized(material())
    content = bundle.assemble(other).content
    assert b"pool.test" not in gzip.GzipFile(fileobj=io.BytesIO(content)).read()
    before, after = audit_saved(sample), audit_saved(saved(tmp_path, content))
    assert sorted((each["check"], key[each["host"]]) for each in before["findings"]) == sorted(
        (each["check"], each["host"]) for each in after["findings"]
    )


def test_only_a_plain_bundle_repeats_the_runs_arguments_in_its_commands(material):
    plain = material()
    plain.run["repeated_arguments"] = ["-e", "medic_maintenance=rack-seven"]
    texts = [gzip.decompress(bundle.assemble(made).content) for made in (plain, bundle.anonymized(plain)[0])]
    assert [b"rack-seven" in text for text in texts] == [True, False]
