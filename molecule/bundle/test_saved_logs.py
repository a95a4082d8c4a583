from lab import faults, wait_until


def test_a_real_collector_log_names_only_the_sender_that_loses_fragments(pool, medic, tmp_path):
    cm, ap, ep = pool["cm"], pool["ap"], pool["ep1"]
    log = cm.config_value("COLLECTOR_LOG")
    with (
        cm.configured("COLLECTOR_DEBUG = D_NETWORK"),
        ap.configured("UPDATE_COLLECTOR_WITH_TCP = False\nSCHEDD_INTERVAL = 2\nSCHEDD_MIN_INTERVAL = 1"),
        ep.configured("UPDATE_INTERVAL = 2"),
        faults.udp_fragment_loss(ep, cm),
    ):
        wait_until(lambda: all(words in cm.read(log) for words in ("timeouted", "long msg ready")), timeout=90)
        saved = cm.read(log)
    (tmp_path / "manager").mkdir()
    (tmp_path / "manager/CollectorLog").write_text(saved)
    assert f"from <{ap.address}:" in saved
    run = medic("audit", medic_source=tmp_path)
    assert [(each["check"], each["host"]) for each in run.problems()] == [("collector.lost_updates", ep.address)]
    pool.wait_until_whole()
