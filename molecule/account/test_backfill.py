"""A backfill slot offers a node's cores a second time."""

from lab import wait_until

BACKFILL = """
    NUM_CPUS = 4
    NUM_SLOTS_TYPE_1 = 1
    SLOT_TYPE_1 = 100%
    SLOT_TYPE_1_PARTITIONABLE = True
    SLOT_TYPE_1_START = TARGET.BackfillJob =!= True
    NUM_SLOTS_TYPE_2 = 1
    SLOT_TYPE_2 = 100%
    SLOT_TYPE_2_PARTITIONABLE = True
    SLOT_TYPE_2_BACKFILL = True
    SLOT_TYPE_2_START = TARGET.BackfillJob =?= True
"""
ON_EP1 = 'requirements = Machine == "ep1.pool.test"\n'


def test_each_job_counts_once(pool, medic, until_slots):
    ap, ep1 = pool["ap"], pool["ep1"]
    left = """condor_status -constraint 'PartitionableSlot && Machine == "ep1.pool.test"' -af Cpus"""
    try:
        ep1.configure(BACKFILL, reconfig=False)
        ep1.restart_condor()
        ap.wait_for_jobs(ap.submit(f"{ON_EP1}request_cpus = 2"))
        ap.wait_for_jobs(ap.submit(f"{ON_EP1}+BackfillJob = True"))
        wait_until(lambda: sorted(pool["cm"].run(left).lines) == ["1", "2"], what="the slots' updates")
        [account] = medic("audit", medic_checks="pool.no_capacity").report["pools"]
    finally:
        ap.remove_jobs()
        ep1.unconfigure(reconfig=False)
        ep1.restart_condor()
        gone = 'MyType = "Query"\nTargetType = "Machine"\nRequirements = TARGET.Name == "slot2@ep1.pool.test"\n'
        pool["cm"].run("condor_advertise INVALIDATE_STARTD_ADS -", stdin=gone)
        until_slots(pool, 'State == "Unclaimed" && Cpus == TotalSlotCpus && TotalCpus == 2')
    assert (account["cores"]["busy"], account["cores"]["free"]) == (3, 3)
