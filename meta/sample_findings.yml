# Written by `make samples`. Do not edit.
---
"collector.unreachable": |
  CRITICAL  ep3  collector.unreachable
    The connection to collector cm2.pool.test times out.
    no answer from 198.18.0.12 port 9618 within 5 s
    Check that its host is up and answering, and that no firewall drops this host's packets.
"files.daemon_path": |
  CRITICAL  ep1  files.daemon_path
    EXECUTE /var/lib/condor/execute is owned by root with mode 0755, so condor cannot write to it.
    The node's agent saw this 1 s ago, and looks every 5 min.
    Give this one path to the condor user. Never use chown -R: it holds running jobs and loses their output.
    Fix: ansible-playbook remediate.yml --limit ep1 -e medic_fixes=path_owner -e medic_findings=a54d8b5dca544148
         (changes only the paths named; no job is disturbed)
"node.unreachable": |
  WARNING  ep2  node.unreachable
    Ansible could not audit this host.
    ssh: connect to host: Connection timed out
    Nothing is known about this host. Check that it is up and has SSH and Python, or name it in medic_maintenance.
"upgrade.version_gap": |
  INFO  cm1  upgrade.version_gap
    HTCondor 23 and 25 are not promised to work together during the rollout.
    Upstream: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/introduction-version-history.rst
    Upgrade all hosts in one downtime, or one major version at a time.
