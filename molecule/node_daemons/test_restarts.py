"""A daemon that has failed, seen while its master tries again."""

from lab import wait_until

STARTD = ("node.daemon_down", "STARTD")
# A startd that fails at once lives too briefly to be met. This one fails when it is asked.
HELD_STARTD = """#!/bin/sh
while [ -e /tmp/hold ]; do
    pgrep -f 'condor_config_val -address .*sock=startd' && exit 4
    sleep 0.1
done
exec /usr/sbin/condor_startd "$@"
"""


def test_a_failure_stands_until_the_daemon_answers_again(ep):
    def found():
        return {(each["check"], each["subject"]): each for each in ep.audit()["findings"]}

    ep.host.write("/opt/held_startd", HELD_STARTD, mode="755")
    ep.host.configure("STARTD = /opt/held_startd", reconfig=False)
    ep.restart()
    ep.run("touch /tmp/hold; pkill -KILL -x condor_startd")
    wait_until(lambda: ep.run("pgrep -x held_startd", check=False).ok, what="the master's next try")
    finding = found()[STARTD]
    assert finding["summary"] == "The startd failed, and has not answered since its restart."
    assert "The STARTD (pid" in str(finding["details"])

    ep.run("rm /tmp/hold")
    ep.wait_for("STARTD", "Alive")
    wait_until(lambda: STARTD not in found(), what="the finding to end")
