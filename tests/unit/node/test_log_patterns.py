import re

from ansible_collections.medic.htcondor.plugins.module_utils.probes.log_patterns import LogPattern, find_events

HOOK = LogPattern("hook", re.compile(r"Running (?P<command>.*)"))


def test_neither_the_line_nor_a_group_keeps_a_secret():
    (event,) = find_events("01/05/27 03:12:40 Running /bin/hook password=hunter2xyz\n", [HOOK], 1_800_000_000)
    assert event["command"] == "/bin/hook password=<removed>"
    assert event["line"] == "01/05/27 03:12:40 Running /bin/hook password=<removed>"
