import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.withholding.programs import without_secrets


@pytest.mark.parametrize(
    ("arguments", "secret"),
    [
        (["--password", "correct horse"], "correct horse"),
        (["--token=sesame"], "sesame"),
        (["--password", "123456"], "123456"),
        (["-H", "db", "-psesame"], "sesame"),
        (["-C", "private"], "private"),
        (["-a", "admin:sesame"], "sesame"),
        (["xK9qLm2Zp7"], "xK9qLm2Zp7"),
        (["-c", "check_db --password 'sesame'; exit 2"], "sesame"),
        ([], "Zx81kQp0Lw93MnbT5rYc"),
    ],
)
def test_a_secret_that_a_program_repeats_is_removed(arguments, secret):
    assert without_secrets(f"CRITICAL - {secret} was refused", arguments, []) == "CRITICAL - <removed> was refused"


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["2", "RAID degraded"], "CRITICAL: RAID degraded"),
        (["-w", "20%", "-c", "10%", "-p", "/var/lib/condor"], "DISK CRITICAL - free space: /var/lib/condor 9MiB (10%)"),
        (["-H", "db.example.org", "-p", "5432"], "connect to address db.example.org and port 5432: Connection refused"),
        ([], "ERROR: nhc: Health check failed: check_fs_mount_rw: /scratch not mounted"),
    ],
)
def test_what_an_administrator_needs_stays(arguments, text):
    assert without_secrets(text, arguments, []) == text
