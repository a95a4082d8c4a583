from lab import wait_until

SHARED = "FILESYSTEM_DOMAIN = pool.test"


def test_a_node_outside_the_file_system_is_named_only_while_jobs_wait_for_one(pool, medic):
    ap, ep1 = pool["ap"], pool["ep1"]

    def domains():
        return pool["cm"].run("condor_status -const PartitionableSlot -af FileSystemDomain").lines

    def named():
        return [(each["host"], each["severity"]) for each in medic("audit", medic_checks="job.wrong_domain").findings()]

    with ap.configured(SHARED), ep1.configured(SHARED):
        wait_until(lambda: domains() == ["pool.test", "ep2.pool.test"], what="the nodes' domains")
        try:
            ap.wait_for_jobs(ap.submit("should_transfer_files = NO", count=2))
            assert named() == []
            ap.submit("should_transfer_files = NO")
            wait_until(lambda: named() == [("ep2", "info")], timeout=120, what="the finding")
        finally:
            ap.remove_jobs()
