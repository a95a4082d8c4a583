"""A rollout is one job. In slices, each would have its own canary, its own caps and its own latest run."""

from collections.abc import Mapping
from typing import Any

from ...module_utils.model.snapshot import Json
from ..run.errors import UsageError


def refuse_slice(run: Json, task_vars: Mapping[str, Any]) -> None:
    why = (
        f"{run['playbook']}.yml does not run in slices: each would have its own canary and its own caps, "
        "and none would stop when another fails. Set the template's job slicing to 1"
    )
    if run["settings"]["sliced"]:
        raise UsageError(f"medic_sliced: {why}, and leave medic_sliced out.")
    if "medic_sliced" not in task_vars and _may_be_a_slice(task_vars):
        raise UsageError(f"{why}. If this job only shares its name with its workflow, set medic_sliced=false.")


def _may_be_a_slice(task_vars: Mapping[str, Any]) -> bool:
    """AWX does not tell a job that it is a slice, but runs the slices as a workflow named after their template."""
    template = task_vars.get("awx_job_template_name")
    return template is not None and template == task_vars.get("awx_workflow_job_name")
