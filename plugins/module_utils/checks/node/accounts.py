"""Do the accounts still exist that the daemons and the jobs run as?"""

from typing import Iterator

from ...model.findings import CRITICAL, INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.programs import CONDOR_USER, JOB_OWNER, LEAVER, NOBODY, SUBMITTER, Accounts
from ...model.wording import listing
from ...system.grouping import grouped
from ..declaring import check
from ..views import Instance
from .programs import cannot_start_jobs

_LOSSES = {
    CONDOR_USER: ("which the daemons act as", "No daemon, shadow or starter can start. Those that run go on."),
    NOBODY: ("which jobs from another UID_DOMAIN run as", "Such jobs cannot start here."),
    JOB_OWNER: ("whose jobs the schedd has had lately", "No more can be submitted, and those that wait cannot start."),
    LEAVER: ("who has had jobs lately", "The home folder has gone too, so this seems to be meant."),
    SUBMITTER: ("whose home has a submit file of the last day", "The account has left /etc/passwd, and cannot submit."),
}


@check(
    "node.lost_account",
    severity=WARNING,
    needs=["accounts"],
    finds="A host that does not know the condor user (critical), an execute node without `nobody`, and an access point "
    "that no longer knows a user who has lately submitted jobs, or written a submit file. That is "
    "`info` where the home folder was removed too.",
    silent_on="A site that sets CONDOR_IDS or NOBODY_SLOT_USER; a user who has done neither for a day.",
    advice="Create the account with its old uid, or mend the host's source of accounts: `getent passwd NAME` must "
    "find it.",
)
def lost_account(instance: Instance, policy: Policy) -> Iterator[Finding]:
    missing = instance.section(Accounts)["missing"]
    for use, names in grouped(sorted(missing), missing.__getitem__).items():
        role, consequence = _LOSSES[use]
        down = [instance.tag("down", name) for name in instance.daemon_list]
        of_host = f"{instance.host.name}/accounts/{listing(names)}"
        yield Finding(
            subject=listing(names),
            cause=use,
            severity={CONDOR_USER: CRITICAL, LEAVER: INFO}.get(use, WARNING),
            advice="Remove any jobs that are left, with condor_rm." if use == LEAVER else "",
            summary=f"This host has no account for {listing(names)}, {role}.",
            details=[consequence],
            evidence={"accounts": names},
            explains=[of_host, *([*down, *cannot_start_jobs(instance)] if use == CONDOR_USER else [])],
            symptom_of=[of_host],
        )
