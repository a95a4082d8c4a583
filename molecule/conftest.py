"""The fixtures that every scenario has. See docs/testing.md."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from verifier.medic import Medic, Window
from verifier.scenario import open_pool

SCENARIOS = Path(__file__).parent

# So that `.venv/bin/pytest` finds the Ansible beside it without the environment being activated.
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def pytest_addoption(parser):
    parser.addoption("--reverse", action="store_true", help="run the tests backwards, to show that none needs another")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--reverse"):
        items.reverse()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    Window.restart()


@pytest.fixture(scope="session")
def pool(request):
    """The scenario's hosts. All its tests share them, so each test leaves them as it found them."""
    paths = [item.path for item in request.session.items if item.path.is_relative_to(SCENARIOS)]
    scenarios = {path.relative_to(SCENARIOS).parts[0] for path in paths}
    if len(scenarios) > 1:
        pytest.exit(f"run one scenario at a time, not {', '.join(sorted(scenarios))}", returncode=4)
    # Uncaptured, so that a wait in the queue says who is ahead.
    with ExitStack() as stack:
        with request.config.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
            opened = stack.enter_context(open_pool(SCENARIOS / scenarios.pop()))
        yield opened


@pytest.fixture(scope="session")
def lab_pool(pool):
    """The lab's own handle on the pool; skips the test on an adopter's hosts."""
    return pool.lab or pytest.skip("needs the lab")


@pytest.fixture(scope="session")
def medic(pool, tmp_path_factory):
    return Medic(pool, tmp_path_factory.mktemp("medic"))
