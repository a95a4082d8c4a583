"""credential_mode: give a token or signing key the owner and mode that HTCondor requires."""

import os
import stat
from typing import List

from ...condor.instance import LiveInstance
from ...model.snapshot import Json
from ...probes.files import credentials
from ...repair.change import Change, Operation, Repair
from ...repair.operations import SetOwner
from ...repair.reconfig import Reload
from ...state.journal import ownership_of
from ...system import safe_files
from ...system.errors import CannotTell, Refused
from ...system.shared_paths import is_shared
from ..declaring import fix


@fix(
    "credential_mode",
    effect="puts back in service a credential that others may have copied",
    order=20,
    lasting_owner=True,
)
def prepare(repair: Repair, arguments: Json) -> Change:
    instance, path = repair.instance, os.path.normpath(arguments["path"])
    if not any(file["path"] == path for file in credentials.collect(instance)["files"]):
        raise Refused(f"{path} is not a token or key that this instance reads, so it is left alone")
    folder = safe_files.real_path(os.path.dirname(path))
    real, owner = os.path.join(folder, os.path.basename(path)), instance.owner
    status = safe_files.status_of(real)
    if status is None or not stat.S_ISREG(status.st_mode):
        raise Refused(f"{path} is a link, and what it points to is left alone")
    if status.st_uid == owner.uid and not status.st_mode & 0o077:
        return Change()
    if is_shared(folder) and path not in (knob.value.strip() for knob in instance.config()):
        raise Refused(f"{folder} is a shared system directory, so {path} may be anyone's. Check the setting")
    safe_files.refuse_hazards(real, status)
    if _is_for_tls(instance, real):
        raise Refused(f"{path} is a TLS key or certificate, which other services may need to read")
    safe_files.refuse_read_only(folder)
    wanted = (owner.uid, status.st_gid if status.st_uid == owner.uid else owner.gid, 0o600)

    def verify(_: Repair) -> str:
        now = safe_files.status_of(real)
        return "" if now and ownership_of(now) == wanted else f"{path} did not keep its new owner and mode"

    operations: List[Operation] = [SetOwner(real, status, wanted)]
    left = []
    try:
        # A daemon that has found no usable token does not look again until a reconfig.
        operations += [Reload(repair)] if instance.master else []
    except CannotTell as error:
        left = [f"the daemons may not use it before their next reconfig, and {error}"]
    return Change(operations, verify=verify, verify_seconds=0, left=left)


def _is_for_tls(instance: LiveInstance, path: str) -> bool:
    knobs = instance.config().matching(r"(?:\w+\.)?(?:AUTH_SSL_\w+FILE|GSI_DAEMON_\w+|TRUST_DOMAIN_CA\w+)")
    if any(os.path.realpath(item.strip()) == path for knob in knobs for item in knob.value.split(",") if item.strip()):
        return True
    found = safe_files.read_file(path)
    return found is not None and b"-----BEGIN " in found.content
