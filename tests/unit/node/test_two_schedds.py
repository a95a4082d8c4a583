import pytest


@pytest.mark.parametrize(("second_name", "reported"), [("queue@", ["ap2"]), ("other@", [])])
def test_two_schedds_under_a_lock_are_reported_if_they_share_a_queue(fake_host, run_checks, second_name, reported):
    hosts = {}
    for number, name in enumerate(["queue@", second_name], 1):
        host = fake_host("ap")
        host.configure(f"MASTER_HA_LIST = SCHEDD\nHA_LOCK_URL = file:/shared\nSCHEDD_NAME = {name}")
        host.write(host.instance().config().value("SCHEDD_ADDRESS_FILE"), f"<198.18.0.{number}:9618>\n")
        hosts[f"ap{number}"] = host.snapshot("daemons")
    findings, unknown = run_checks("node.two_schedds", hosts)
    assert ([finding["host"] for finding in findings], unknown) == (reported, [])
