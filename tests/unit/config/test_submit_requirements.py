"""Submit requirements that refuse everyone, as the real condor_status evaluates them."""

import subprocess

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.tools import Tools
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config.submit_requirements import refusing_every_job
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline
from made_up_hosts import FILE, host, knob

from lab import tools_command

REFUSING = [
    *("False", "0", "undefined", "error", '"yes"', "1 > 2", "Project =!= undefined && false", "RequestCpus < 1"),
    *('RequestMemory <= "4GB"', "MY.RequestMemory < 4096", "TARGET.RequestMemroy < 4096", "false; true"),
]
SOUND = [
    *("True", "RequestMemory >= 1024", "RequestCpus == 8", "RequestCpus < 64 && Project", 'Owner == "bob" || false'),
    *("RequestGPUs > 0", "MY.TotalJobAds < 0", "time() < 5", "MY.Owner =?= undefined", "(false", "RequestedMemory > 1"),
    *("RequestMemory / RequestCpus > 2000", 'TARGET.Case =!= "x" ? true : false', "RequestCpus % 8 == 3"),
]


class RealTools(Tools):
    def __init__(self, folder):
        super().__init__([], {}, None, Deadline(300), str(folder))
        self.folder = folder

    def run(self, tool, *arguments, **_):
        command = tools_command([tool, *arguments], [self.folder])
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return Output(done.returncode, done.stdout, done.stderr)


def schedd(*requirements, **more):
    named = {f"R{number}": text for number, text in enumerate(requirements)}
    settings = {"NAMES": " ".join(named), **named, **more}
    return Config((Knob(*knob(f"SUBMIT_REQUIREMENT_{name}", text)) for name, text in settings.items()), "SCHEDD")


@pytest.mark.needs_setup
def test_only_what_no_job_could_meet(tmp_path):
    assert [each.value for each in refusing_every_job(RealTools(tmp_path), schedd(*REFUSING, *SOUND))] == REFUSING


def test_a_warning_an_unlisted_one_and_a_label_need_no_tool():
    assert refusing_every_job(None, schedd("false", "Project =!= undefined", R0_IS_WARNING="true", Other="false")) == []


def test_the_finding_has_file_and_line(run_checks):
    values = {"faults": [], "refusing_requirements": [knob("SUBMIT_REQUIREMENT_Shut", "False", 2)]}
    hosts = {"ap": host(runs="MASTER SCHEDD", name="ap", config_values=values)}
    (finding,) = run_checks("schedd.submit_requirement", hosts).findings
    assert (finding["severity"], finding["details"]) == ("critical", [f"SUBMIT_REQUIREMENT_Shut = False ({FILE}:2)"])
