"""Two access points under MASTER_HA_LIST."""

from lab import wait_until


def runs_schedd(host):
    return 'SCHEDD = "Alive"' in host.run("condor_who -quick", check=False).lines


def test_a_pair_of_which_one_runs_is_healthy(pair, medic):
    first = pair[0]
    # It starts before the shared port daemon, and looks for that again only after a minute. Its first ad has no
    # address, and is dropped. HTCondor 25 sends no other for a reschedule, but does for a reconfig.
    address_file = first.config_value("SCHEDD_ADDRESS_FILE")
    wait_until(lambda: ":9618?" in first.run(f"head -1 {address_file}", check=False).text, 200, "the schedd's port")
    first.reconfig()
    wait_until(lambda: "ha@" in first.run("condor_status -schedd -af Name").lines, what="its ad")
    first.submit("requirements = false", spool=True)
    run = medic("audit", limit="cm,ap1,ap2")
    assert (run.problems(host="ap[12]"), run.unknown(host="ap[12]")) == ([], [])


def test_both_run(pair, medic):
    second = pair[1]
    second.stop_condor()
    second.run("install -d -o condor /var/lock/own")
    with second.configured("HA_LOCK_URL = file:/var/lock/own", name="60-lock", reconfig=False):
        second.start_condor()
        wait_until(lambda: runs_schedd(second), what="the second schedd")
        run = medic("audit", limit="ap1,ap2")
        second.stop_condor()
    second.start_condor()
    assert [(found["check"], found["host"]) for found in run.problems()] == [("node.two_schedds", "ap2")]
    assert "port 0" not in run.output
