"""Each way of installing the collection gives an audit that finds a real fault, with the checkout out of sight."""

import shutil
import subprocess
import sys
import tarfile
from dataclasses import replace

import pytest

from lab import faults
from lab.machine import CHECKOUT


def sh(*argv, cwd):
    done = subprocess.run(argv, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def broken_execute(pool):
    with faults.root_owned_execute(pool["ep1"]) as path:
        yield path


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository with the checkout's files as they are now, committed or not."""
    repository = tmp_path_factory.mktemp("repository")
    names = sh("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0")
    for name in filter(None, names):
        if (CHECKOUT / name).exists():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, repository / name, follow_symlinks=False)
    sh("git", "init", cwd=repository)
    sh("git", "add", ".", cwd=repository)
    sh("git", "-c", "user.name=test", "-c", "user.email=test@pool.test", "commit", "-m", "Test", cwd=repository)
    return f"git+file://{repository}"


def wheel(folder, git_url):
    """Into an empty environment, which shows that the declared dependencies are enough."""
    sh(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=CHECKOUT)
    sh(sys.executable, "-m", "venv", "venv", cwd=folder)
    sh(folder / "venv/bin/pip", "install", "--no-compile", *folder.glob("*.whl"), cwd=folder)
    assert "Finds:" in sh(folder / "venv/bin/htcondor-medic", "checks", "files.daemon_path", cwd=folder)
    return {"program": str(folder / "venv/bin/ansible-playbook"), "environment": {}}


def pip_git(folder, git_url):
    sh(sys.executable, "-m", "pip", "install", "--no-deps", "--target", "site", git_url, cwd=folder)
    return {"environment": {"PYTHONPATH": str(folder / "site")}}


def galaxy_tarball(folder, git_url):
    sh("ansible-galaxy", "collection", "build", "--output-path", folder, cwd=CHECKOUT)
    (tarball,) = folder.glob("*.tar.gz")
    with tarfile.open(tarball) as archive:
        assert not [name for name in archive.getnames() if name.startswith((".", "molecule")) or ".pyc" in name]
    return galaxy_install(folder, tarball)


def galaxy_install(folder, source):
    # Without --force, it would find the checkout's own collection installed already.
    sh("ansible-galaxy", "collection", "install", "--force", "--offline", "-p", "collections", source, cwd=folder)
    return {"environment": {"ANSIBLE_COLLECTIONS_PATH": str(folder / "collections")}}


@pytest.mark.parametrize(
    "install",
    [wheel, pip_git, galaxy_tarball, galaxy_install],
    ids=["wheel", "pip_git", "galaxy_tarball", "galaxy_git"],
)
def test_the_installed_audit_finds_a_fault(install, git_url, broken_execute, medic, tmp_path):
    installed = replace(medic, folder=tmp_path, playbook_pattern="medic.htcondor.{}", **install(tmp_path, git_url))

    # A relative report folder must land in the working directory, not inside the installed collection.
    run = installed("audit", medic_report_dir="reports", medic_fail_on="warning")

    assert run.findings(check="files.daemon_path", host="ep1", subject=broken_execute)
    assert run.rc != 0
