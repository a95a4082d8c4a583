"""Where the collection lies, and how a person starts its playbooks."""

import os
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
IS_INSTALLED = PROJECT.parts[-3:] == ("ansible_collections", "medic", "htcondor")
COMMAND = "htcondor-medic"
# The command sets this in the environment: to LOCAL_HOST if it has made up the inventory.
STARTED_BY, LOCAL_HOST = "HTCONDOR_MEDIC_STARTED_BY", "local"


def is_our_playbook(playbook: str) -> bool:
    return playbook.startswith("medic.htcondor.") or Path(playbook).resolve().parent in (PROJECT, PROJECT / "playbooks")


def starting_words(playbook: str, inventory_arguments: list[str]) -> list[str]:
    """The way that this run was started. A clone is not installed, so from another folder only its path finds it."""
    if STARTED_BY in os.environ:
        return [COMMAND, playbook.replace("_", "-"), *inventory_arguments]
    # The folder of an AWX job goes with the job, and a clone of the site's project has the same layout.
    folder = Path(os.path.relpath(PROJECT)) if "AWX_PRIVATE_DATA_DIR" in os.environ else PROJECT
    from_elsewhere = f"medic.htcondor.{playbook}" if IS_INSTALLED else str(folder / f"{playbook}.yml")
    return ["ansible-playbook", *inventory_arguments, f"{playbook}.yml" if Path.cwd() == PROJECT else from_elsewhere]
