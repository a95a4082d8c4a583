import pytest

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"


@pytest.fixture(autouse=True)
def clean_nodes(pool):
    yield
    for name in ("ep1", "ep2"):
        pool[name].run(f"rm -rf /var/lib/htcondor-medic; if test -e {DROPIN}; then rm {DROPIN}; condor_reconfig; fi")


@pytest.fixture
def site_playbook(medic):
    return lambda *plays: medic.play(*({"gather_facts": False, "become": True, **play} for play in plays))
