"""Will HTCondor read its tokens and keys?"""

from typing import Iterator

from ...model.findings import CRITICAL, WARNING, Finding, Remedy
from ...model.policy import Policy
from ...model.sections.files import Credentials
from ..declaring import check
from ..views import Instance

# Before this version a token was read whatever its owner and mode.
_TOKENS_ARE_CHECKED = (23, 8, 1)


@check(
    "files.credential",
    severity=WARNING,
    needs=["credentials"],
    uses=["collectors"],
    finds="A token, signing key or pool password with an owner or mode that HTCondor refuses. Critical where "
    "authentication to a collector fails, or where a collector needs the key.",
    silent_on="The folders' own owner and mode; files that HTCondor passes over; tokens before 23.8.1.",
    advice="If others could have copied it, replace it. Otherwise give it to the user who starts the daemons, "
    "with mode 0600.",
)
def credential(instance: Instance, policy: Policy) -> Iterator[Finding]:
    locked_out = any(link["failure"] and link["failure"]["kind"] == "authentication" for link in instance.links)
    owner, owner_uid = instance.document["owner"], instance.document["owner_uid"]
    for file in instance.section(Credentials)["files"]:
        problems = [f"belongs to {file['owner']}, not {owner}"] if file["uid"] != owner_uid else []
        problems += [f"has mode {file['mode']}, which lets others at it"] if int(file["mode"], 8) & 0o077 else []
        if not problems or (file["kind"] == "token" and (instance.version or ()) < _TOKENS_ARE_CHECKED):
            continue
        needed_here = file["kind"] != "token" and "COLLECTOR" in instance.daemon_list
        yield Finding(
            subject=file["path"],
            severity=CRITICAL if locked_out or needed_here else WARNING,
            summary=f"The {file['kind']} {file['path']} {' and '.join(problems)}, so HTCondor refuses to read it.",
            details=["Sessions that are already open go on working. New ones that need it fail, as after a restart."],
            evidence=file,
            fix=None if instance.personal else Remedy("credential_mode", {"path": file["path"], "kind": file["kind"]}),
            explains=[instance.tag("authentication")],
        )
