import base64
import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.security import tokens
from hypothesis import given
from hypothesis import strategies as st
from made_up_hosts import NOW, host, knob, links


def token(**claims):
    usual = {"file": "/t", "line": 1, "issuer": "pool.test", "subject": "condor", "key": "POOL", "expires": None}
    return {**usual, **claims}


@pytest.mark.parametrize(
    ("tokens", "link", "settings", "severities"),
    [
        ([token()], links(), "", []),
        ([token(expires=NOW - 5)], links("authentication"), "", ["critical"]),
        ([token(expires=NOW - 5)], links(method="SSL"), "", ["info"]),
        ([token(expires=NOW + 900)], links(), "", ["warning"]),
        ([token(expires=NOW + 900), token(line=2)], links(), "", ["info"]),
        ([token(issuer="other")], links("authentication"), "", ["critical"]),
        ([token(), token(issuer="other", line=2)], links(), "FLOCK_TO = other", []),
        ([token(), token(key="OLD", line=2)], links(), "", ["info"]),
    ],
)
def test_tokens(found, tokens, link, settings, severities):
    hosts = {
        "cm": host("", "MASTER COLLECTOR", "cm", tokens={"tokens": [], "keys": ["POOL"]}),
        "ep1": host(settings, tokens={"tokens": tokens, "keys": []}, collectors=link),
    }
    assert found("security.token", hosts) == severities


def test_a_refused_token_is_unknown_without_its_collector(run_checks):
    node = host(tokens={"tokens": [token()], "keys": []}, collectors=links("authentication"))
    assert [each["host"] for each in run_checks("security.token", {"ep1": node}).unknown] == ["ep1"]


@pytest.mark.parametrize(
    ("changes", "severities"),
    [
        ({}, []),
        ({"names": ["*.pool.test"]}, []),
        ({"names": ["*.test"]}, ["critical"]),
        ({"not_after": NOW - 1}, ["critical"]),
        ({"not_before": NOW + 500}, ["critical"]),
        ({"not_after": NOW + 500}, ["warning"]),
    ],
)
def test_certificates(found, changes, severities):
    good = {"path": "/c", "damaged": "", "names": ["EP1.pool.test"], "common_names": [], "untrusted": ""}
    need = {"only_way": True, "named": True, "methods": knob("SEC_DEFAULT_AUTHENTICATION_METHODS", "SSL")}
    in_use = {**good, "not_before": 0, "not_after": 2 * NOW, **changes}
    setup = {"side": "SERVER", "knob": None, "needs": {"STARTD": need}, "pairs": [], "in_use": in_use}
    assert found("security.certificate", host(certificates={"certificates": [setup]})) == severities


def test_only_claims_are_kept():
    parts = [{"kid": "POOL"}, {"iss": "pool.test", "sub": "condor@pool.test", "exp": 5, "jti": "unique"}]
    token = ".".join(base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in parts)
    assert tokens.claims(f"{token}.signature") == {
        "issuer": "pool.test",
        "subject": "condor@pool.test",
        "key": "POOL",
        "scope": "",
        "issued": None,
        "expires": 5,
    }


@given(st.text("eyJ0W1.=é", max_size=30))
def test_what_is_no_token_has_no_claims(text):
    assert tokens.claims(text) == {}
