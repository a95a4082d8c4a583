from contextlib import ExitStack

from mistakes import files, only

POLICY = 'START = TARGET.Ticket =!= "{}"\n'
USUAL, ODD = "x7Qf3Zk9Wq2LmT0vB8cR", "n4Jd8Hs1Yp6GzK5wE3uX"


def test_hosts_are_compared_in_what_is_withheld(pool, medic):
    with ExitStack() as stack:
        for host in ("ep1", "ep2", "ep3", "ep4"):
            stack.enter_context(files(pool[host], {"60-start.conf": POLICY.format(ODD if host == "ep3" else USUAL)}))
        run = medic("audit", medic_checks="config.outlier")
    finding = only(run.findings(subject="START"))
    assert (finding["host"], run.unknown()) == ("ep3", [])
    assert "in a part that is withheld" in finding["summary"]
    assert USUAL not in str(run.report)
    assert ODD not in str(run.report)
