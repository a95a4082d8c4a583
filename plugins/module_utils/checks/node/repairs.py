"""Are earlier repairs still in place?"""

from typing import Iterator

from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.repairs import Repairs
from ...model.wording import duration
from ..declaring import check
from ..views import Instance


@check(
    "fix.reverted",
    severity=WARNING,
    needs=["repairs"],
    finds="A change in the node's journal that has disappeared without a rollback, as when Puppet purges config.d.",
    silent_on="A change that was rolled back or replaced by a later run; a setting that the site now makes itself; a "
    "quarantine that was released.",
    advice="If configuration management owns the folder, hand it the settings (medic_config_mode=export), or choose a "
    "file that it leaves alone (medic_dropin).",
)
def reverted(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for change in instance.section(Repairs)["reverted"]:
        is_owner = change["kind"] == "owner"
        yield Finding(
            subject=change["subject"],
            cause=f"{change['fix']} {change['subject']} {change['kind']}",
            # The wrong owner is a finding of its own. This one adds that it has been put right before.
            severity=INFO if is_owner else WARNING,
            summary=f"Something has undone {change['lost']}, which {change['fix']} made "
            f"{duration(instance.now - change['time'])} ago.",
            details=[
                *([f"It was in {change['path']}."] if change["kind"] == "entry" else []),
                f"If that was meant, close the record: run rollback.yml with -e medic_run_id={change['run_id']}",
            ],
            evidence=change,
            advice="Find what sets it back, such as tmpfiles.d, logrotate or Puppet." if is_owner else "",
        )
