import dataclasses

import pytest
import yaml

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"


@pytest.fixture(autouse=True)
def clean_nodes(pool):
    yield
    for name in ("ep1", "ep2"):
        pool[name].run(f"rm -rf /var/lib/htcondor-medic; if test -e {DROPIN}; then rm {DROPIN}; condor_reconfig; fi")


@pytest.fixture
def site_playbook(medic, tmp_path):
    """Runs plays of the site's own."""

    def run(*plays):
        common = {"gather_facts": False, "become": True}
        (tmp_path / "site.yml").write_text(yaml.dump([{**common, **play} for play in plays]))
        return dataclasses.replace(medic, playbook_pattern=str(tmp_path / "{}.yml"))("site")

    return run
