# Written by `make samples`. Do not edit.
---
"collector.unreachable": |
  CRITICAL  ep3  collector.unreachable
    The connection to collector cm2.pool.test times out.
    no answer from 198.18.0.12 port 9618 within 5 s
    Check that its host is up and answering, and that no firewall drops this host's packets.
"config.bad_value": |
  CRITICAL  ep2  config.bad_value
    COLLECTOR_HOST holds template markup that was never filled in: -%>.
    COLLECTOR_HOST = cm.pool.test-%> (/etc/condor/config.d/90-site.conf:1)
    A reconfig does not check this text, but a daemon may fail when it comes to use it.
    Also: The name of collector cm.pool.test-%> does not resolve.
    Correct the template that writes this file, or the file itself, and reconfigure.
"config.unknown_knob": |
  WARNING  ep1  config.unknown_knob
    HTCondor does not read CGROUP_MEMORY_LIMIT. The name is CGROUP_MEMORY_LIMIT_POLICY.
    CGROUP_MEMORY_LIMIT = hard (/etc/condor/config.d/90-site.conf:4)
    Correct the name, or remove the line. The right name takes effect, so first see that the value is wanted.
"config.unreadable": |
  CRITICAL  ep3  config.unreadable
    HTCondor cannot load its configuration, because of /etc/condor/config.d/90-site.conf:1.
    NETWORK_INTERFACE matches no interface that is up, and no address of one. This host has: lo, eth0.
    ERROR "init_network_interfaces:2:Failed to determine my IP address using NETWORK_INTERFACE=ens3" at line 1017 in file
      ./src/condor_utils/condor_config.cpp
    Its tools fail now, and its daemons exit at the next reconfig.
    Correct that line before anything reconfigures or restarts HTCondor. condor_config_val LOG shows when it loads.
"files.daemon_path": |
  CRITICAL  ep1  files.daemon_path
    EXECUTE /var/lib/condor/execute is owned by root with mode 0755, so condor cannot write to it.
    The node's agent saw this 1 s ago, and looks every 5 min.
    Give this one path to the condor user. Never use chown -R: it holds running jobs and loses their output.
    Fix: ansible-playbook remediate.yml --limit ep1 -e medic_fixes=path_owner -e medic_findings=a54d8b5dca544148
         (changes only the paths named; no job is disturbed)
"node.complaint": |
  INFO  cm  node.complaint
    The collector complains of something that points at no setting.
    CollectorLog: 12/31/26 06:22:55 StartAd Error: Neither 'MyAddress' nor 'StartdIpAddr' found in ad
    Said 4 times, first at 2026-12-31 06:22:45 UTC.
    It may be harmless. If it is, a waiver for this subject puts it aside.
"node.cron_job": |
  WARNING  ep1  node.cron_job
    The startd's cron job PROBE publishes nothing.
    The ad has no LastUpdate, which any output sets.
    STARTD_CRON_PROBE_EXECUTABLE = /usr/local/bin/probe (/etc/condor/config.d/90-site.conf:2)
    Run it by hand as the condor user. HTCondor discards its exit status and last words until you set
      STARTD_CRON_LOG_NON_ZERO_EXIT = True, which also tells a quiet job from a failing one.
"node.job_account": |
  WARNING  ep2  node.job_account
    This node has no account for bob, so jobs that would run as such cannot start.
    12/31/26 06:22:47 (pid:245) ERROR: Uid for "bob" not found in passwd file and SOFT_UID_DOMAIN is False
    Create the account, or mend the node's source of accounts: `getent passwd NAME` must find it.
"node.limits": |
  WARNING  ep5  node.limits
    Memory limits are asked for and not enforced: no cgroups are mounted at /sys/fs/cgroup.
    One job can take all of the node's memory, and with it the other jobs.
    BASE_CGROUP = htcondor (/etc/condor/config.d/90-site.conf:5)
    Give HTCondor a cgroup with the memory controller, or set CGROUP_MEMORY_LIMIT_POLICY = none.
"node.lost_hardware": |
  WARNING  ep2  node.lost_hardware
    The node has lost GPUs since the baseline: its startd offers 1, down from 2.
    MACHINE_RESOURCE_GPUs = GPU-0 (/etc/condor/config.d/50-test.conf:12)
    Look for the part that failed, or the setting that changed. If it is intended, waive it for one run: the baseline then
      takes the new figure.
"node.mount": |
  WARNING  ep1  node.mount
    The mount /cvmfs/dead is dead: Transport endpoint is not connected.
    Whatever touches it fails, jobs included.
    It is cvmfs2, of type fuse.
    Also: The starter complains about JAVA.
    Also: /cvmfs/dead/java needs the mount /cvmfs/dead, which is down.
    Check its server or its FUSE program. Then unmount it with umount -l, and mount it again.
"node.port": |
  CRITICAL  ep3  node.port
    Port 9618 is held by python3, so the shared port daemon cannot listen there.
    It is pid 159, run by root.
    SHARED_PORT_PORT = $(COLLECTOR_PORT) (default)
    Also: The master and startd advertise port 0, where nobody can connect.
    Also: The master complains of something that points at no setting.
    Stop that program, or give one of the two another port. Then start HTCondor, if it has given up.
"node.program": |
  CRITICAL  ep1  node.program
    /usr/bin/singularity does not exist.
    SINGULARITY_JOB (/etc/condor/config.d/50-test.conf:42) puts every job in a container, so they cannot start here.
    SINGULARITY = /usr/bin/singularity (/etc/condor/condor_config:90)
    Install or mend the program, or correct the setting.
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
