import json
import re
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import judge
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from hypothesis import settings
from replay.host import FakeHost, reset_caches

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")

RECORDED = Path(__file__).parent / "recorded"


@pytest.fixture(scope="session")
def recorded():
    """Output of real tools and snapshots of real hosts, by path under tests/recorded."""

    def read(name):
        text = (RECORDED / name).read_text(encoding="utf-8")
        return json.loads(text) if name.endswith(".json") else text

    return read


def sections_in(text):
    return set(re.findall(r'"(\w+)": ?\{\s*"(?:state|data)":', text))


@pytest.fixture(scope="session")
def without_newer_rules():
    """Of some checks, the rules that stored snapshots can feed. So a new probe gives no older test an unknown."""
    stored = sections_in("".join(path.read_text(encoding="utf-8") for path in RECORDED.rglob("*.json")))

    def choose(checks, documents=(), named=()):
        known = stored | sections_in(json.dumps(documents, default=str))
        for check in checks:
            asked_for = check.rules[:1] if check.id in named else []
            rules = [rule for rule in check.rules if rule in asked_for or known.issuperset(rule.needs)]
            if rules:
                yield check._replace(rules=rules)

    return choose


@pytest.fixture(scope="session")
def run_checks(without_newer_rules):
    """Judge `{name: host snapshot}`, and the snapshot of their pool, with the checks that match the globs."""

    def run(globs, hosts, pool=None, thresholds=None, options=None):
        views = [Host(name, document) for name, document in hosts.items()]
        fleet = Fleet(views, {each.name: pool for each in Fleet(views).pools} if pool else None)
        checks = catalogue.select(globs.split(), [], for_upgrade="upgrade" in globs)
        checks = list(without_newer_rules(checks, [hosts, pool], globs.split()))
        assert checks, f"no check matches {globs}"
        before = repr([hosts, pool])
        judgement = judge(fleet, checks, Policy(thresholds or {}, options or {}))
        assert repr([hosts, pool]) == before, "a check changed a snapshot, parts of which many hosts share"
        return judgement

    return run


@pytest.fixture
def fake_host(tmp_path, monkeypatch):
    """`fake_host("ep")` is that host of tests/recorded/hosts. The product then runs on it, until the next is made."""
    hosts = []

    def make(name):
        patches.undo()
        hosts.append(FakeHost(name, tmp_path / f"{name}-{len(hosts)}", patches))
        return hosts[-1]

    with monkeypatch.context() as patches:
        yield make
    reset_caches()
    # A probe may have caught the error, and gone on as if the tool had failed.
    unanswered = [message for host in hosts for message in host.unanswered]
    if unanswered:
        pytest.fail("\n".join(dict.fromkeys(unanswered)), pytrace=False)
