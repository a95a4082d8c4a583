"""The `host_facts` section: what two hosts are compared by, beside HTCondor's settings."""

import contextlib
import os
import pwd
import re

from ...condor.instance import LiveInstance
from ...model.sections.why import HostFacts
from ...system.errors import CannotTell
from ..declaring import probe

MAX_ACCOUNTS = 20000
_FIRST_PERSON = 1000


@probe(subset="why")
def collect(instance: LiveInstance) -> HostFacts:
    if not instance.options.get("compare"):
        raise CannotTell("no comparison was asked for")
    versions = {"kernel": os.uname().release}
    with contextlib.suppress(OSError), open("/etc/os-release", encoding="utf-8", errors="replace") as file:
        versions["operating system"] = "".join(re.findall(r'(?m)^PRETTY_NAME="?([^"\n]*)', file.read()))
    people = [user for user in pwd.getpwall() if user.pw_uid >= _FIRST_PERSON]
    if len(people) > MAX_ACCOUNTS:
        raise CannotTell(f"it has more than {MAX_ACCOUNTS:,} accounts")
    accounts = {user.pw_name: f"uid {user.pw_uid}, gid {user.pw_gid}" for user in people}
    with contextlib.suppress(CannotTell):
        condor = instance.condor_account()
        accounts[condor.name] = f"uid {condor.uid}, gid {condor.gid}"
    return {"versions": versions, "accounts": accounts}
