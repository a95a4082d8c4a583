"""What the command supplies where the user's own Ansible settings are silent."""

import configparser
import os
import socket
from pathlib import Path

from ..run.project import IS_INSTALLED, PROJECT

# By variable of the environment: the key in ansible.cfg, and the value of the clone's.
_FAST_SETTINGS = {
    "ANSIBLE_FORKS": ("forks", "50"),
    "ANSIBLE_PIPELINING": ("pipelining", "true"),
    "ANSIBLE_PYTHON_INTERPRETER": ("interpreter_python", "auto_silent"),
    "ANSIBLE_STDOUT_CALLBACK": ("stdout_callback", "medic.htcondor.report"),
    "ANSIBLE_CALLBACK_RESULT_FORMAT": ("callback_result_format", "yaml"),
    "ANSIBLE_LOCALHOST_WARNING": ("localhost_warning", "false"),
    "ANSIBLE_INVENTORY_UNPARSED_WARNING": ("inventory_unparsed_warning", "false"),
}


def fast_settings() -> dict[str, str]:
    """The environment would beat the user's ansible.cfg, so what that sets is left out."""
    from ansible import constants

    # As Ansible reads it, which lets a comment in another encoding pass.
    config = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=(";",))
    if constants.CONFIG_FILE:
        config.read_string(Path(constants.CONFIG_FILE).read_text(encoding="utf-8", errors="surrogateescape"))
    own = {key for section in config.values() for key in section}
    return {name: value for name, (key, value) in _FAST_SETTINGS.items() if key not in own and name not in os.environ}


def own_collection_first() -> dict[str, str]:
    """Another copy, such as an older one from Galaxy, would run these playbooks with its own plugins."""
    from ansible import constants

    own = PROJECT.parents[2] if IS_INSTALLED else PROJECT / "collections"
    return {"ANSIBLE_COLLECTIONS_PATH": os.pathsep.join([str(own), *constants.COLLECTIONS_PATHS])}


def has_inventory() -> bool:
    """Packages and the clone come with an inventory that holds only comments. One that the user names always counts."""
    from ansible import constants

    sources = [Path(source) for source in constants.DEFAULT_HOST_LIST]
    _, origin = constants.config.get_config_value_and_origin("DEFAULT_HOST_LIST")
    if origin != "default" and not all(source.exists() for source in sources):
        return True
    files = (path for source in sources for path in (source, *source.rglob("*")) if path.is_file())
    return any(_may_list_hosts(path) for path in files if not {"group_vars", "host_vars"} & set(path.parts))


def local_inventory() -> list[str]:
    return ["-i", f"{socket.gethostname()},", "-c", "local"]


def _may_list_hosts(path: Path) -> bool:
    if not os.access(path, os.R_OK):
        return True
    return any(line.strip()[:1] not in (b"", b"#", b";") for line in path.read_bytes().splitlines())
