"""condor_setting asks every check of the configuration that it has the data for."""

import os
import subprocess
import sys

PROGRAM = """
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.config import candidate_review

def rules(checks):
    sections = {"config", "config_values", "config_files"}
    return {
        (check.id, number)
        for check in checks.values()
        for number, rule in enumerate(rule for rule in check.rules if rule.needs and sections.issuperset(rule.needs))
        # No setting makes a stray file.
        if check.id.startswith(("config.", "security.", "pool.")) and check.id != "config.stray_file"
    }

on_a_node = rules(catalogue.registered())
print(len(on_a_node), *sorted(rules(catalogue.all_checks()) - on_a_node))
"""


def test_a_node_is_sent_every_check_of_the_configuration():
    """In a new process, since a check that any other test has imported would count as sent."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    sent, *missing = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True).split()
    assert int(sent) and not missing
