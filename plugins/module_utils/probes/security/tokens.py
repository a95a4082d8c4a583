"""The `tokens` section: the claims of the daemons' tokens, and the names of their signing keys. Never a secret."""

import binascii
import json
import os
from typing import Dict, Iterator, List

from ...condor.config import Config
from ...condor.config_files import loaded_from
from ...condor.instance import LiveInstance
from ...model.sections.security import Claims, PoolKey, Token, Tokens
from ...model.snapshot import Json
from ...system.absences import absence_of
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..declaring import probe

TOKEN_SECONDS = 10.0
MAX_TOKENS = 1000
_MAX_FILE_BYTES = 2**20


@probe(subset="security")
def collect(instance: LiveInstance) -> Tokens:
    configs = instance.daemon_configs()
    return within(TOKEN_SECONDS, "the folder of tokens", _read_tokens, instance, configs)


def _read_tokens(instance: LiveInstance, configs: List[Config]) -> Tokens:
    users: Dict[str, List[str]] = {}
    for config in configs:
        users.setdefault(_token_folder(instance, config), []).append(config.daemon)
    issuer = next((config for config in configs if config.daemon == "COLLECTOR"), configs[0])
    try:
        files = [(path, daemons) for folder, daemons in users.items() for path in loaded_from(folder, issuer)]
        tokens = [token for path, daemons in files for token in _tokens(path, daemons)]
        keys = _key_names(instance, issuer)
    except PermissionError as error:
        raise CannotTell(f"only root can read {error.filename}") from None
    gaps = [f"only the first {MAX_TOKENS:,} tokens were looked at"] if len(tokens) > MAX_TOKENS else []
    section: Tokens = {"tokens": tokens[:MAX_TOKENS], "keys": keys, "gaps": gaps}
    path = _pool_key_path(issuer)
    if issuer.daemon == "COLLECTOR" and path and instance.privileged and not instance.personal:
        section["pool_key"] = _pool_key(path)
    return section


def _pool_key(path: str) -> PoolKey:
    if not os.path.exists(path):
        return {"path": path, "written": None, "problem": absence_of(path)}
    status = os.stat(path)
    return {"path": path, "written": status.st_mtime, "problem": "" if status.st_size else "is empty"}


def _pool_key_path(config: Config) -> str:
    return config.value("SEC_TOKEN_POOL_SIGNING_KEY_FILE") or config.value("SEC_PASSWORD_FILE")


def _token_folder(instance: LiveInstance, config: Config) -> str:
    own, system = f"{instance.owner.home}/.condor/tokens.d", config.value("SEC_TOKEN_SYSTEM_DIRECTORY")
    return config.value("SEC_TOKEN_DIRECTORY", own if instance.personal else system)


def _key_names(instance: LiveInstance, config: Config) -> List[str]:
    folder = config.value("SEC_PASSWORD_DIRECTORY")
    if instance.personal and not (os.path.isdir(folder) and os.stat(folder).st_uid == instance.owner.uid):
        folder = ""
    names = {os.path.basename(path) for path in loaded_from(folder, config)}
    return sorted(names | ({"POOL"} if os.path.isfile(_pool_key_path(config)) else set()))


def _tokens(path: str, daemons: List[str]) -> Iterator[Token]:
    with open(path, encoding="utf-8", errors="replace") as file:
        lines = [line.strip() for line in file.read(_MAX_FILE_BYTES).split("\n")]
    for number, line in enumerate(lines, 1):
        if line and not line.startswith("#"):
            yield {"file": path, "line": number, **claims(line), "daemons": daemons}


def claims(token: str) -> Claims:
    """Empty for what is no token."""
    try:
        header, payload, _ = token.split(".")
        said = {**_decoded(payload), "kid": _decoded(header).get("kid", "POOL")}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {}
    issuer, subject, key, scope = (str(said.get(claim, ""))[:300] for claim in ("iss", "sub", "kid", "scope"))
    issued, expires = (said[claim] if isinstance(said.get(claim), int) else None for claim in ("iat", "exp"))
    return {"issuer": issuer, "subject": subject, "key": key, "scope": scope, "issued": issued, "expires": expires}


def _decoded(part: str) -> Json:
    decoded: Json = json.loads(binascii.a2b_base64(part.replace("-", "+").replace("_", "/") + "=="))
    return decoded
