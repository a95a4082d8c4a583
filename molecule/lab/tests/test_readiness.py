from lab import PoolPlan, readiness, running, wait_until


def test_a_host_whose_first_update_was_lost_sends_it_again(monkeypatch):
    with running(PoolPlan(["cm", "ap"]), "readiness") as pool:

        def schedds():
            return pool["cm"].run("condor_status -schedd -af Machine").lines

        pool["ap"].run(
            "condor_advertise INVALIDATE_SCHEDD_ADS -",
            stdin='MyType = "Query"\nTargetType = "Scheduler"\nRequirements = true\n',
        )
        wait_until(lambda: not schedds())
        monkeypatch.setattr(readiness, "_PAST_A_HANG", 0)

        readiness.wait_for_first_ads(pool.hosts)

        assert schedds() == ["ap.pool.test"]
