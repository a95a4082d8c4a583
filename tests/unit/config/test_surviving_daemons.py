from replay.host import TEST_CONFIG


def test_a_value_that_the_daemon_has_started_with_is_not_said_to_kill_it(fake_host, run_checks):
    host = fake_host("ep")
    host.now += 60
    host.configure("MAX_CLAIM_ALIVES_MISSED = many")
    snapshot = host.snapshot("daemons", "setting_changes")
    sections = snapshot["instances"][0]["sections"]
    knob = ["MAX_CLAIM_ALIVES_MISSED", "many", "many", f"{TEST_CONFIG}, line 1"]
    kind = {"name": "integer", "readers": ["STARTD"], "fatal": True, "low": None, "high": None}
    fault = {"knob": knob, "kind": kind, "problem": "type", "seen_by": ["STARTD"], "unset_macros": []}
    sections["config_values"] = {"state": "present", "data": {"environment_known": True, "faults": [fault]}}

    def verdict():
        [finding] = run_checks("config.bad_value", {"ep1": snapshot}).findings
        return finding["severity"], "will kill" in finding["details"][-1]

    assert verdict() == ("critical", True)
    for daemon in sections["daemons"]["data"]["daemons"]:
        daemon["started"] = host.now + 10
    snapshot["taken_at"] += 60
    assert verdict() == ("warning", False)
