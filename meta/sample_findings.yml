# Written by `make samples`. Do not edit.
---
"collector.bad_address": |
  CRITICAL  ep2  collector.bad_address
    The master and startd advertise 127.0.0.1, which leads every other host to itself.
    Other hosts cannot reach it.
    NETWORK_INTERFACE = 127.0.0.1 (/etc/condor/config.d/60-fault.conf:1)
    Set NETWORK_INTERFACE to the address that the other hosts reach, and see that the host's name does not resolve to a
      loopback address. It takes a restart, so drain the host first.
"collector.lost_updates": |
  CRITICAL  203.0.113.22  collector.lost_updates
    The collector on manager lost 1 UDP update from 203.0.113.22: not all the fragments arrived.
    ID: 22.113.0.203, 977, 1236090000, 1204
    Send updates by TCP: UPDATE_COLLECTOR_WITH_TCP = True on the sender. One lost datagram loses the whole ad. Up to
      HTCondor 7.4, first set COLLECTOR_SOCKET_CACHE_SIZE on the collector above the number of daemons, or it ignores
      updates by TCP and the pool empties.
"collector.slow_dns": |
  WARNING  gateway  collector.slow_dns
    A daemon waited 3.2 s for the name cm2.example.org to resolve.
    gateway/JobRouterLog: 05/11/23 09:30:04 WARNING: Saw slow DNS query, which may impact entire system:
      getaddrinfo(cm2.example.org) took 3.250000 seconds.
    Repair the first name server in /etc/resolv.conf, or put the collector in /etc/hosts. A daemon does nothing else while
      it waits.
"collector.udp_updates": |
  WARNING  ep3  collector.udp_updates
    The master and startd send updates by UDP to cm1.pool.test and cm2.pool.test.
    UPDATE_COLLECTOR_WITH_TCP = False (/etc/condor/config.d/50-test.conf:1)
    Send updates by TCP. One lost datagram loses the whole ad, nothing is sent again, and no log says so.
    Fix: ansible-playbook remediate.yml --limit ep3 -e medic_fixes=tcp_updates -e medic_findings=9cae560e52ee6dc0
         (reconfig only; no job is disturbed)
"collector.unreachable": |
  CRITICAL  ep7  collector.unreachable
    Collector cm1.pool.test knows who this host is, but denies it authorization to advertise.
    It denies ADVERTISE_MASTER and ADVERTISE_STARTD to stranger@pool.test, who came in by IDTOKENS.
    Correct ALLOW_ and DENY_ for that level on the collector. CollectorLog on cm1.pool.test may say more.
"collector.wrong_name": |
  CRITICAL  ep1  collector.wrong_name
    The name cm1.pool.test resolves to 198.18.0.250 here, but that collector is at 198.18.0.11.
    /etc/hosts:5 gives it the address 198.18.0.250.
    Also: Collector cm1.pool.test refuses the connection.
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ep1, at 2026-12-31 10:08:13 UTC: /etc/hosts was edited.
    Correct the name in /etc/hosts or at the name server, and reconfigure. A daemon keeps the address that it has, so the
      fault may show only after a restart.
"collector.wrong_port": |
  WARNING  ap  collector.wrong_port
    FLOCK_TO leads to port 9620 of cm, but the collector there listens on 9618.
    FLOCK_TO = cm.pool.test:9620 (/etc/condor/config.d/50-test.conf:3)
    Also: The schedd complains about FLOCK_TO.
    Give the setting the port on which the collector listens, and run condor_reconfig. Or move the collector back, which
      takes a restart of the manager.
"config.bad_transform": |
  WARNING  ce  config.bad_transform  (instance ce)
    In JOB_ROUTER_ROUTE_Prio, `SET Queue overnight` takes overnight for the name of an attribute, which is undefined
      unless the job has one.
    JOB_ROUTER_ROUTE_Prio ends at /etc/condor-ce/config.d/50-test.conf:6.
    If it is text, write "overnight" in quotes. If it is an attribute of the job, put MY. before it. Then reconfigure.
"config.bad_value": |
  WARNING  ep4  config.bad_value
    START is Ture, which is neither True nor False.
    START = Ture (/etc/condor/config.d/90-site.conf:2)
    It is taken as another attribute's name, so it is undefined. A reconfig will not kill any daemon.
    Also: Changed in /etc/condor/config.d/90-site.conf, but not loaded by the master and startd: CGROUP_MEMORY_LIMIT,
      SITE_MEMORY_LIMIT and START.
    Correct the value, and reconfigure.
"config.list_mismatch": |
  WARNING  ce  config.list_mismatch  (instance ce)
    /etc/condor-ce/config.d/50-test.conf:3 replaces JOB_ROUTER_ROUTE_NAMES, which drops Prio and Local.
    Prio was listed at /etc/condor-ce/config.d/40-routes.conf:1, and is still defined.
    Local was listed at /etc/condor-ce/config.d/40-routes.conf:1, and is still defined.
    To append, write: JOB_ROUTER_ROUTE_NAMES = $(JOB_ROUTER_ROUTE_NAMES) Entry Bracket
"config.lost_role": |
  WARNING  ep1  config.lost_role
    /etc/condor/config.d/10-pool.conf was removed, and this host is no longer set to run its startd.
    That was at 2026-12-31 09:59:10 UTC. DAEMON_LIST is now MASTER.
    Put the file back, and restart HTCondor. If the host is retired, name it in medic_maintenance.
"config.not_loaded": |
  WARNING  ap  config.not_loaded
    Changed in /etc/condor/config.d/99-ours.conf, but not loaded by the master and schedd: JOB_TRANSFORM_NAMES.
    Files: JOB_TRANSFORM_NAMES = Other (/etc/condor/config.d/99-ours.conf:2). Running: JOB_TRANSFORM_NAMES = Tag
      (/etc/condor/config.d/20-site.conf:23).
    If the files are right, run condor_reconfig; slots, ports and folders need a restart. If not, correct them now: any
      reconfig or restart loads them.
"config.outlier": |
  INFO  ep-rpm  config.outlier
    COLLECTOR_HOST is condor.pool.test:9700 here, but cm1.pool.test:9700, cm2.pool.test:9700 on 3 of its 3 peers.
    COLLECTOR_HOST = condor.pool.test:9700 (/etc/condor/config.d/40-port.conf:1)
    If this is not meant, give the host its peers' setting. If it is, waive the finding.
"config.stray_file": |
  WARNING  ep4  config.stray_file
    HTCondor loads /etc/condor/config.d/60-site.conf.bak. It decides 1 setting: SITE_A.
    SITE_A = old (/etc/condor/config.d/60-site.conf.bak:1), in place of SITE_A = new (/etc/condor/config.d/60-site.conf:1)
    Also: Changed in /etc/condor/config.d/60-site.conf.bak, but not loaded by the master and startd: SITE_A and SITE_B.
    Move the file out of the folder, or end its name with ~. First copy over any setting that you rely on.
"config.unknown_knob": |
  WARNING  ep3  config.unknown_knob
    HTCondor does not read STARTD_UPDATE_COLLECTOR_WITH_TCP. The name is STARTD.UPDATE_COLLECTOR_WITH_TCP.
    STARTD_UPDATE_COLLECTOR_WITH_TCP = 1 (/etc/condor/config.d/60-names.conf:2)
    Correct the name, or remove the line. The right name takes effect, so first see that the value is wanted.
"config.unreadable": |
  CRITICAL  ep1  config.unreadable  (instance ce)
    HTCondor cannot load its configuration, because of /etc/condor-ce/condor_config.
    Configuration Error Line 1 while reading global config source /etc/condor-ce/condor_config
    Its tools fail now, and its daemons exit at the next reconfig.
    Correct that line before anything reconfigures or restarts HTCondor. condor_config_val LOG shows when it loads.
"files.credential": |
  CRITICAL  ep4  files.credential
    The token /etc/condor/tokens.d/pool has mode 0644, which lets others at it, so HTCondor refuses to read it.
    Sessions that are already open go on working. New ones that need it fail, as after a restart.
    If others could have copied it, replace it. Otherwise give it to the user who starts the daemons, with mode 0600.
    Fix: ansible-playbook remediate.yml --limit ep4 -e medic_fixes=credential_mode -e medic_findings=8ba5af162dec1cfb
         (puts back in service a credential that others may have copied)
"files.daemon_path": |
  CRITICAL  ep1  files.daemon_path
    EXECUTE /var/lib/condor/execute is owned by root with mode 0755, so condor cannot write to it.
    The node's agent saw this 1 s ago, and looks every 5 min.
    Give this one path to the condor user. Never use chown -R: it holds running jobs and loses their output.
    Fix: ansible-playbook remediate.yml --limit ep1 -e medic_fixes=path_owner -e medic_findings=a54d8b5dca544148
         (changes only the paths named; no job is disturbed)
"files.disk_space": |
  WARNING  ep1  files.disk_space
    The file system /var/lib/condor/execute has 2.0 MiB free of 64.0 MiB. It holds EXECUTE /var/lib/condor/execute.
    A daemon that cannot write its log or job queue exits, and jobs that cannot write are held.
    40.0 MiB: job 7.0 of bob from ap.pool.test, which requested 2.0 MiB, in /var/lib/condor/execute/dir_678.
    22.0 MiB: the file /var/lib/condor/execute/forgotten.tar of root.
    Free some space or enlarge the file system. Do not delete job_queue.log or the sandboxes of queued jobs.
"files.needed_file": |
  CRITICAL  ep1  files.needed_file
    /var/lock/condor/shared_port_ad, the address of the shared port daemon, cannot be read by condor: it is owned by
      condor with mode 0000.
    Each shadow, starter and daemon that starts takes its own address from it, and cannot be reached without.
    kill -HUP 50 has the shared port daemon write it again. Like any reconfig, that also loads pending edits.
"files.sandbox_owner": |
  WARNING  submit  files.sandbox_owner
    The schedd found an entry of uid 0 in the sandbox of job 88.0.
    4/2 16:02:55 (pid:410) Attempting to chown '/srv/condor/spool/cluster88.proc0.subproc0/notes.txt' from 1200 to
      400.400, but the path was unexpectedly owned by 0
    Its chown stopped there half done, so the job's output may not be fetchable.
    Deal with these entries alone. Never use chown -R: it follows hard links, and holds running jobs.
"fix.outdated": |
  INFO  ep1  fix.outdated
    The site has since edited UPDATE_COLLECTOR_WITH_TCP, to no effect: the drop-in beats it.
    Without the drop-in: UPDATE_COLLECTOR_WITH_TCP = 0 (/etc/condor/config.d/50-udp.conf:2)
    From tcp_updates: UPDATE_COLLECTOR_WITH_TCP = True (/etc/condor/config.d/zzz-htcondor-medic.conf)
    If the site's own setting is to count, take the entry out. Run rollback.yml with -e
      medic_run_id=20261231T072016Z-d9ea45, which undoes all of that run.
"fix.reverted": |
  WARNING  ep1  fix.reverted
    Something has undone the setting of STARTD_CRON_MEDIC_1FC8D764_PERIOD, which agent made 8 s ago.
    It was in /etc/condor/config.d/zzz-htcondor-medic.conf.
    If that was meant, close the record: run rollback.yml with -e medic_run_id=20261231T073924Z-8bebfd
    If configuration management owns the folder, hand it the settings (medic_config_mode=export), or choose a file that it
      leaves alone (medic_dropin).
"job.cannot_start": |
  WARNING  ep2  job.cannot_start
    1 idle job of alice cannot start. The slots that fit refuse this job: TARGET.Lure =!= "banned" is not true for it.
    TARGET.Lure =!= "banned", with Lure = "<removed>", is not true.
    START = NODE_IS_HEALTHY && TARGET.Lure =!= "banned" (/etc/condor/config.d/50-test.conf:3)
    Idle on ap for up to 14 s: 41.0.
    Give the job what the nodes' START asks for, or correct START on the nodes and run condor_reconfig there.
"job.claim_stalled": |
  CRITICAL  ep3  job.claim_stalled
    1 job of ap.pool.test cannot claim a slot on ep3.pool.test, 27 s after the match.
    The collector has not heard from it since the match.
    Repair the node, or stop its startd. Hold and release alone only gets the job the same slot again.
    Fix: ansible-playbook remediate.yml --limit ap -e medic_fixes=unstick_job -e medic_findings=745367910ce2dbbb
         (edits idle jobs only; may reconfigure the schedd to end a pending claim)
"job.factory_paused": |
  WARNING  ap  job.factory_paused
    An error has paused 1 job factory of alice on ap.pool.test.
    Cluster 5 has made 0 of 3 jobs: failed to create ClassAd for Job 5.1 : Submit:-1:Parse error in expression:
      RequestDisk = 1 +
    Correct what the reason names, remove the cluster with condor_rm, and submit the missing jobs again.
"job.fails_since_change": |
  WARNING  ce1  job.fails_since_change
    No DAG has gone well here since the change of 2026-12-31 10:07:29 UTC, and 1 has gone wrong.
    DAGMAN_MAX_SUBMITS_PER_INTERVAL = 0 (/etc/condor/config.d/50-local.conf:4)
    Stalled, 1 job of alice (6.0): DAGMan runs, and has no node's job in the queue.
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ce1, at 2026-12-31 10:07:29 UTC: DAGMAN_MAX_SUBMITS_PER_INTERVAL = 0 (/etc/condor/config.d/50-local.conf:4); the
      default is 100.
    Take the change back and run condor_reconfig there, or prove it harmless with smoke.yml. Then release or submit the
      jobs again.
"job.hold_storm": |
  WARNING  ap  job.hold_storm
    10 jobs on ap.pool.test went on hold for one cause in the last 31 s.
    Transfer input files failure at access point ap while sending files to execution point slot1_4@ep1.pool.test. Details:
      reading from file /srv/gone/in9: (errno 2) No such file or directory
    Hold code 13/2; jobs of bob.
    All of them last ran on ep1.pool.test.
    All the reasons name /srv/gone.
    They are still held, the latest for 31 s.
    Remove the cause that the reason gives, then release the jobs with condor_release.
"job.memory_holds": |
  INFO  ap  job.memory_holds
    1 job on ap.pool.test is held for using too much memory.
    alice, 2.0: requested 100.0 MiB, got 128.0 MiB and used 219.7 MiB when last measured.
    The reason given: Error from slot1_5@ep1.pool.test: memory usage exceeded request_memory
    The owner should raise the request, with condor_qedit ID RequestMemory MIB, and then run condor_release.
"job.never_matches": |
  INFO  ap  job.never_matches
    No slot in the pool could run 1 idle job of alice: none meets TARGET.DedicatedScheduler =?= MY.Scheduler.
    TARGET.DedicatedScheduler =?= MY.Scheduler, with Scheduler = "DedicatedScheduler@ap.pool.test", holds for 0 of 2
      slots.
    Idle on ap for up to 15 s: 36.0.
    Usually the user's to fix, with condor_qedit or a new submission, unless the jobs are meant to wait for machines that
      are yet to join.
"job.restarting": |
  WARNING  ap  job.restarting
    1 job of alice on ap.pool.test keeps failing to run: up to 37 starts, of about 1 s each, on ep3.
    The last start ended with: Job not found at execution machine
    ShadowLog on ap: 12/31/26 07:09:56 Can no longer talk to condor_starter <198.18.0.15:9618>
    ShadowLog on ap: 12/31/26 07:09:56 Reconnect FAILED: Job not found at execution machine
    ShadowLog on ap: 12/31/26 07:09:56 Job 3.0 is being evicted from slot1_1@ep3.pool.test
    The cause is on ep3, outside this run: ep3.pool.test failed 37 job starts in a row, each within 2 s; such jobs of
      alice succeed elsewhere.
    Repair what the node's StarterLog or a failed job's error file complains of.
"job.site_policy": |
  WARNING  ap  job.site_policy
    SYSTEM_PERIODIC_REMOVE_Runtime has removed 4 of the last 4 jobs that started on ap.pool.test, typically after 2 s.
    SYSTEM_PERIODIC_REMOVE_Runtime = Owner is "bob" && JobStatus == 2 && (time() - EnteredCurrentStatus) > 1.5
      (/etc/condor/config.d/50-test.conf:6)
    Jobs of bob: 3.0 3.1 3.2 3.3.
    Check the expression and its units: times are in seconds, RequestMemory and MemoryUsage in MiB, and ResidentSetSize,
      ImageSize and DiskUsage in KiB. Correct it, and run condor_reconfig.
"job.stale_contact": |
  CRITICAL  ap  job.stale_contact
    The contact file of job 1.0 mixes runs, so its nodes may call peers that are gone.
    It has the stamps of 2 runs.
    Node 0 reported more than once.
    /var/spool/condor/1/0/cluster1.proc0.subproc0/contact
    Hold the job, wait until its starters are gone, remove the file, and release the job. A release before the starters
      are gone gets the job removed.
    Fix: ansible-playbook remediate.yml --limit ap -e medic_fixes=clear_contact -e medic_findings=21397b0f0f9bf9c7
         (sets the file aside; a held job stays held)
"job.stuck_matched": |
  CRITICAL  ap  job.stuck_matched
    2 idle jobs on ap.pool.test will never be offered to the negotiator again.
    CurrentHosts is 1 though nothing runs, and has been for up to 32 s: 6.0 6.1.
    This is the state left by HTCONDOR-2304, fixed in 23.0.8 and 23.6.1. This schedd has the fix, so the jobs date from
      before its upgrade or were edited.
    Set CurrentHosts back to 0; hold and release does not. To prevent it, upgrade the schedd and the negotiator, or delete
      WantClaiming from jobs with a transform.
    Fix: ansible-playbook remediate.yml --limit ap -e medic_fixes=unstick_job -e medic_findings=52f4af036df28b4e
         (edits idle jobs only; may reconfigure the schedd to end a pending claim)
"job.suspended": |
  WARNING  ep1  job.suspended
    Every job that ap.pool.test has started is suspended, and this node's policy does not let them continue.
    SUSPEND = True (/etc/condor/config.d/50-test.conf:2)
    CONTINUE = False (/etc/condor/config.d/50-test.conf:4)
    1 job here, for 13 s or more: 55.0.
    Correct SUSPEND or CONTINUE, then run condor_reconfig there. The jobs go on from where they stopped.
"job.transfer_stalled": |
  WARNING  ap  job.transfer_stalled
    The output of 2 jobs has been in transfer for 11 s or more, though no sandbox is above 10.0 KiB.
    Jobs of alice: 1.0 2.0.
    That keeps 2 slots from work, on ep1.
    Look for a file system that hangs under the jobs' folders, which condor_q JOB -af Iwd names, or under EXECUTE. The
      transfers go on once it answers. condor_hold frees a slot, but the job then has to run again.
"job.unexplained": |
  WARNING  ap  job.unexplained
    1 idle job of alice should have started. A free slot would take it, and it has not started.
    Idle on ap for up to 26 s: 53.0.
    Both sides of the match hold for 53.0 on ep1 and ep2: 2 slots free.
    The negotiator last said "no match found".
    It passes the negotiator's constraints, and no limit, quota or ceiling is reached.
    NEGOTIATOR_CYCLE_DELAY = 1 (/etc/condor/config.d/20-site.conf:3)
    NEGOTIATOR_INTERVAL = 2 (/etc/condor/config.d/20-site.conf:1)
    NEGOTIATOR_TRIM_SHUTDOWN_THRESHOLD = 7200 (/etc/condor/config.d/50-test.conf:1)
    Set NEGOTIATOR_DEBUG and SCHEDD_DEBUG to D_MATCH D_FULLDEBUG for one cycle: their logs then say what becomes of each
      request.
"job.waits_since_change": |
  WARNING  ce1  job.waits_since_change
    9 idle jobs of alice may wait because of SCHEDD_INTERVAL, changed at 2026-12-31 10:03:29 UTC. The negotiator has not
      had two cycles for it yet.
    SCHEDD_INTERVAL = 2000000000 (/etc/condor/config.d/50-local.conf:4)
    Idle on ce1 for up to 26 s: 1.0 2.0 2.1 3.0 4.0 5.0 7.0 8.0 9.0.
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ce1, at 2026-12-31 10:03:29 UTC: SCHEDD_INTERVAL = 2000000000 (/etc/condor/config.d/50-local.conf:4); it
      overrides 2 (/etc/condor/config.d/20-site.conf:9).
    Take the change back and run condor_reconfig there; the size of slots needs a restart. If it is meant, the jobs must
      ask for something else.
"job.wrong_domain": |
  WARNING  ep1  job.wrong_domain
    FILESYSTEM_DOMAIN pool.test says that ap shares its files with ep1, but /srv/work and /srv/work/results cannot be
      found there. 3 jobs of alice are held for it.
    On ap and ep1: FILESYSTEM_DOMAIN = pool.test (/etc/condor/config.d/50-test.conf:1)
    Error from slot1_2@ep1.pool.test: Failed to open '/srv/work/out' as standard output: No such file or directory (errno
      2)
    Held on ap: 3.0 3.1 4.0.
    Also: 4 jobs on ap.pool.test went on hold for one cause in the last 29 s.
    Mount the folder on the nodes. If it is not meant to be shared, leave FILESYSTEM_DOMAIN unset, or have the jobs set
      should_transfer_files = YES. Then release the jobs with condor_release.
"node.broken_slot": |
  WARNING  broken.pool.test  node.broken_slot
    broken.pool.test has 1 broken slot.
    slot1@broken.pool.test: Could not clean up after job
    Remove the cause, such as a process or a volume that a job left behind. From HTCondor 25.5.1, what a logical volume
      broke comes back by itself once the volume is removed. Any other broken slot needs a restart of the startd: use
      condor_restart -peaceful, which lets jobs finish. StartLog on broken.pool.test was not read, and may say more.
"node.clock_skew": |
  WARNING  ap  node.clock_skew
    The clock is 15 min ahead of the others.
    Credentials expire or begin at the wrong time here, and the ages of ads and jobs are wrong.
    Start a time service such as chrony. A large step ends leases early, so drain the host first.
"node.complaint": |
  WARNING  ep2  node.complaint
    The shared port daemon complains about CCB_ADDRESS.
    CCB_ADDRESS = cm.pool.test:9618?sock=collector7 (/etc/condor/config.d/50-CCB_ADDRESS.conf:1)
    SharedPortLog: 12/31/26 07:19:30 CCBListener: connection to CCB server cm.pool.test:9618?sock=collector7 failed; will
      try to reconnect in 60 seconds.
    It dates from the present start or reconfig.
    Correct the setting, or what it points at, and run condor_reconfig.
"node.crash": |
  WARNING  ep1  node.crash
    The startd crashed on signal 11 (Segmentation fault), which cost 2 running jobs.
    2026-12-31 07:19:54 UTC: The startd crashed on signal 11 (Segmentation fault); core file /var/log/condor/core; 2 jobs.
    12/31/26 07:19:54 The STARTD (pid 43) died due to signal 11 (Segmentation fault)
    If it comes again, report it to HTCondor with the core file and a support bundle. To see only what has happened since,
      shorten medic_since.
"node.cron_job": |
  WARNING  ep1  node.cron_job
    The startd's cron job SILENT publishes nothing.
    The ad has no SilentLastUpdate, which any output sets.
    STARTD_CRON_SILENT_EXECUTABLE = /opt/silent (/etc/condor/config.d/50-test.conf:14)
    Run it by hand as the condor user. HTCondor discards its exit status and last words until you set
      STARTD_CRON_LOG_NON_ZERO_EXIT = True, which also tells a quiet job from a failing one.
"node.cut_off": |
  CRITICAL  ep1  node.cut_off
    ap.pool.test cannot connect to ep1.pool.test.
    The schedd on ap.pool.test has failed to connect to 198.18.0.14 port 9618, where HTCondor listens, and so does the
      audit: Connection refused.
    No job runs between them.
    Open this port in the firewalls on both hosts and between them, and look at the route. Jobs need connections in both
      directions. Where none can come in to a node, set CCB_ADDRESS.
"node.daemon_down": |
  CRITICAL  ep2  node.daemon_down
    The master is not running, so nothing looks after HTCondor here.
    MasterLog breaks off, as after a kill or a crash.
    Also: The pool has no slot that takes work: all its 2 execute nodes are stopped.
    Remove the cause, then start the service.
    Fix: ansible-playbook remediate.yml --limit ep2 -e medic_fixes=start_daemon -e medic_findings=fb8d9542e1e5726f
         (starts the daemon; nothing is restarted)
"node.forgotten_closure": |
  WARNING  ep2  node.forgotten_closure
    This node was closed for maintenance 3 s ago, and is empty. It seems forgotten.
    Reason: fan
    Open it with maintain.yml and medic_node_state=open, which tests it first. If it must stay closed, waive this finding
      until a date.
"node.job_account": |
  WARNING  ep2  node.job_account
    This node has no account for bob, so jobs that would run as such cannot start.
    12/31/26 07:49:17 (pid:312) ERROR: Uid for "bob" not found in passwd file and SOFT_UID_DOMAIN is False
    Create the account, or mend the node's source of accounts: `getent passwd NAME` must find it.
"node.kernel": |
  WARNING  vm1  node.kernel
    The kernel ran out of memory, and killed condor_startd.
    1 time since the boot, last 7 s ago: Out of memory: Killed process 424 (condor_startd) total-vm:38656kB,
      anon-rss:2816kB, file-rss:19340kB, shmem-rss:0kB, UID:0 pgtables:116kB oom_score_adj:700
    Limit the jobs' memory, or leave the daemons more. Start the daemon again if it is still down.
"node.limits": |
  WARNING  ep5  node.limits
    Memory limits are asked for and not enforced: no cgroups are mounted at /sys/fs/cgroup.
    One job can take all of the node's memory, and with it the other jobs.
    BASE_CGROUP = htcondor (/etc/condor/config.d/90-site.conf:5)
    Give HTCondor a cgroup with the memory controller, or set CGROUP_MEMORY_LIMIT_POLICY = none.
"node.lost_account": |
  WARNING  ce1  node.lost_account
    This host has no account for bob, whose jobs the schedd has had lately.
    No more can be submitted, and those that wait cannot start.
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ce1, at 2026-12-31 10:08:54 UTC: /etc/passwd was edited, and lost bob; it is mentioned above.
    Create the account with its old uid, or mend the host's source of accounts: `getent passwd NAME` must find it.
"node.lost_closure": |
  WARNING  ep1  node.lost_closure
    Something has removed this node's closure from its configuration, so it takes jobs again, at the latest after the next
      reconfig.
    It was closed 3 s ago: new disks
    If Puppet purges the folder, add this line to the manifest: file { '/etc/condor/config.d/zzz-htcondor-medic.conf': }
    Also: Changed in /etc/condor/config.d/zzz-htcondor-medic.conf, but not loaded by the master and startd:
      MEDIC_MAINTENANCE_ADMITS, MedicMaintenance, MedicMaintenanceCampaign, MedicMaintenanceFailed, MedicMaintenanceSince
      and 6 more.
    Close it again: maintain.yml with medic_node_state=closed. If it is meant to be open, use medic_node_state=open.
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
    It is pid 242, run by root.
    SHARED_PORT_PORT = $(COLLECTOR_PORT) (default)
    Also: The master and startd advertise port 0, where nobody can connect.
    Also: The master complains: "Sock::bind failed: errno = 98 Address already in use".
    Also: The master complains: "Failed to listen(9618) on TCP/IPv4 command socket. Does this computer have IPv4
      support?".
    And 1 more symptom.
    Stop that program, or give one of the two another port. Then start HTCondor, if it has given up.
"node.program": |
  CRITICAL  ep2  node.program
    /opt/site/wrapper.sh does not exist, and neither does /opt/site.
    No job can start on this node.
    USER_JOB_WRAPPER = /opt/site/wrapper.sh (/etc/condor/config.d/50-test.conf:1)
    Also on ap: 1 job of alice on ap.pool.test keeps failing to run: up to 9 starts, of about 1 s each, on ep2.
    Also: The starter complains about USER_JOB_WRAPPER.
    Also: ep2.pool.test sent 8 job starts in a row back to idle.
    Install or mend the program, or correct the setting.
"node.service_off": |
  WARNING  ep2  node.service_off
    The startd is turned off, and no other node can take 3 idle jobs.
    On ce1: 1.1 5.0 6.0. No slot meets Machine == "ep2.pool.test", even when empty.
    12/31/26 10:14:11 The STARTD (pid 51) exited with status 0
    Also: The startd was turned off on purpose.
    If that is over: condor_on -daemon STARTD. If it is meant to stay off, name the host in medic_maintenance.
"node.two_schedds": |
  CRITICAL  ap1, ap2  node.two_schedds
    A schedd under high availability runs on ap1 and ap2 at once.
    Two that write one job queue corrupt it, and jobs may run twice. This one started later.
    The lock of ap1 is file:/share/spool.
    The lock of ap2 is file:/var/lock/own.
    Stop the later one at once, with condor_off -fast -daemon SCHEDD. Then see that HA_LOCK_URL names one directory that
      all peers share, that their clocks agree, and that VALID_SPOOL_FILES has SCHEDD.lock.
"node.unreachable": |
  WARNING  ep-nopython  node.unreachable
    Ansible could not audit this host.
    The module interpreter '/usr/bin/python3' was not found. /bin/sh: 1: /usr/bin/python3: not found
    Nothing is known about this host. Check that it is up and has SSH and Python, or name it in medic_maintenance.
"node.unsafe_reconfig": |
  WARNING  ep1  node.unsafe_reconfig
    The next reconfig will restart the master and every daemon.
    That is because /usr/sbin/condor_master has changed since the master started.
    Restart HTCondor once the node is empty, as with condor_restart -peaceful. Until then, let nothing send a reconfig.
"pool.black_hole": |
  CRITICAL  ep2  pool.black_hole
    ep2.pool.test failed 6 job starts in a row, each within 1 s; such jobs of alice and carol succeed elsewhere.
    carol: 3 starts failed here (exit code 1), such as 13.0, 13.1 and 13.2 on ap.pool.test. Elsewhere 4 did well and 0
      failed.
    alice: 3 starts failed here (exit code 1), such as 12.0, 12.1 and 12.2 on ap.pool.test. Elsewhere 4 did well and 0
      failed.
    StarterLog.slot1_3 on ep2: 12/31/26 07:11:11 Process exited, pid=989, status=1
    Repair what the node's StarterLog or a failed job's error file complains of. Quarantine it meanwhile: condor_drain
      evicts running jobs by default, and is forgotten at a restart.
    Fix: ansible-playbook remediate.yml --limit ep2 -e medic_fixes=quarantine -e medic_findings=1fc42b40c5e89e0a
         (the node takes no new jobs; running ones finish)
"pool.closed_node": |
  WARNING  silent.pool.test  pool.closed_node
    This node has closed itself, by Heartbeat, and takes no new jobs.
    START refuses every job, by its clause time() - Heartbeat < 600: Heartbeat is 2026-12-29 07:21:56 UTC.
    It has run no job since 2026-12-29 07:21:56 UTC, 2 days ago.
    Remove what the policy objects to, or mend whatever publishes the value. The node then opens by itself. If it is meant
      to be closed, name it in medic_maintenance.
"pool.missing_node": |
  CRITICAL  ep1  pool.missing_node
    No collector has an ad of this host's master and startd.
    It has run for 64 s, and reaches cm.pool.test.
    The collector filters ads: COLLECTOR_REQUIREMENTS = Machine =!= "ep1.pool.test" (/etc/condor/config.d/60-fault.conf:1)
    Also: cm.pool.test has no live ad of the startd.
    Look for COLLECTOR_REQUIREMENTS on the central manager, for a second host with the same name, and in CollectorLog for
      refused updates.
"pool.negotiator": |
  CRITICAL  cm  pool.negotiator
    The pool has no negotiator, so no job is matched.
    Start the negotiator.
"pool.no_capacity": |
  CRITICAL  cm  pool.no_capacity
    The pool takes no work: its 2 execute nodes cannot start a job.
    START is false, for every job.
    That has been so at least since 2026-12-31 07:22:24 UTC, 13 s ago.
    The cause is on ep1, outside this run: The pool has no slot that takes work: all its 2 execute nodes are closed.
    Correct the setting, and run condor_reconfig.
"pool.offline_preferred": |
  WARNING  cm  pool.offline_preferred
    The negotiator can rank 2 offline machines above free online slots.
    Its first key ignores Offline, so a job waits for a sleeper that fits better or that its Rank likes.
    NEGOTIATOR_PRE_JOB_RANK =  (/etc/condor/config.d/50-test.conf:1)
    Rank offline slots last in NEGOTIATOR_PRE_JOB_RANK. The stock penalty is in NEGOTIATOR_POST_JOB_RANK, which only
      breaks ties.
    Fix: ansible-playbook remediate.yml --limit cm -e medic_fixes=prefer_online -e medic_findings=43028315e4e7ab0d
         (reconfigures the negotiator; no job is disturbed)
"pool.unused_node": |
  WARNING  ep1  pool.unused_node
    This node runs no job. Its START refuses 1 idle job of alice that would fit it.
    TARGET.Project != "banned", with Project = undefined, is not true.
    START = TARGET.Project != "banned" (/etc/condor/config.d/50-test.conf:1)
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ep1, at 2027-01-01 03:26:02 UTC: START = TARGET.Project != "banned" (/etc/condor/config.d/50-test.conf:1); the
      default is True; it is not set on 1 peer.
    Allow for jobs that lack the attribute, as with Project =!= "banned", then run condor_reconfig there.
"pool.wake_failure": |
  WARNING  dead.pool.test  pool.wake_failure
    dead.pool.test is offline and has been wanted for 83 min, but has not woken.
    1 online slot is free.
    Its ad lacks a usable HardwareAddress, SubnetMask and Unhibernate, which waking needs.
    No audited host runs a rooster, so perhaps nothing calls it.
    A LastMatchName policy cannot help: the schedd records a match only when a job starts, and none does.
    Find out why it does not wake: power, wake-on-LAN in the firmware, a rooster on another subnet. Until then a back-off
      lets its jobs go elsewhere and keeps it wakeable.
    Fix: ansible-playbook remediate.yml --limit cm -e medic_fixes=wake_backoff -e medic_findings=562d8d5b2bd7167f
         (reconfigures the negotiator; the machine stays wakeable)
"router.destination": |
  CRITICAL  ce  router.destination
    The destination does not let the router act as carol, whose jobs wait.
    QUEUE_SUPER_USER_MAY_IMPERSONATE = ^(alice|bob|admin)$ (/etc/condor/config.d/50-test.conf:3)
    Also: Jobs on route Stranger cannot be submitted: the destination does not let the router act as their owner.
    On the destination, set QUEUE_SUPER_USER_MAY_IMPERSONATE to a regular expression for the routed users, and
      reconfigure.
"router.requirement_broken": |
  WARNING  ce  router.requirement_broken
    Submit requirement Nowhere is listed but not defined, so the schedd ignores it and that policy is off.
    SUBMIT_REQUIREMENT_NAMES = Nowhere Garbled Mine (/etc/condor/config.d/50-test.conf:2)
    Also: SUBMIT_REQUIREMENT_NAMES names the submit requirement Nowhere, but SUBMIT_REQUIREMENT_Nowhere is not defined.
    Correct the requirement and reconfigure the schedd. It then refuses jobs that it lets through now.
"router.requirement_mismatch": |
  WARNING  ce  router.requirement_mismatch  (instance ce)
    Route Local is at risk: the destination would refuse 4 recent jobs for MinMemory.
    SUBMIT_REQUIREMENT_MinMemory (/etc/condor/config.d/50-test.conf:3) refuses 4 jobs: RequestMemory >= 1024 is false,
      with RequestMemory = 64
    Tried: 1.1, 1.0, 1.3 and 1.2.
    For the jobs that fail, set RequestMemory to at least 1024. Do not make the requirement a warning: that lets every
      local job through too.
    Fix: ansible-playbook remediate.yml --limit ce -e medic_fixes=route_requirements -e medic_findings=f2bd3c8c5b85567a
         (adds a transform to the route; the site's policy stays in force)
"router.route_ignored": |
  WARNING  ce  router.route_ignored  (instance ce)
    The router has dropped route Gone: it is listed but not defined.
    JOB_ROUTER_ROUTE_NAMES is at /etc/condor-ce/config.d/50-test.conf:2.
    Its jobs take the next route that matches, or wait.
    Also: JOB_ROUTER_ROUTE_NAMES names the route Gone, but JOB_ROUTER_ROUTE_Gone is not defined.
    Correct the route and reconfigure. condor_job_router_info -config -diagnostic shows what the router loads.
"router.submit_failure": |
  CRITICAL  ce  router.submit_failure  (instance ce)
    Jobs on route Local cannot be submitted: the destination schedd refuses them as they are committed.
    6 recent failures, of 17.0.
    Failed to commit job submission : SCHEDD:2:Submit requirement MinMemory not met.
    12/31/26 07:36:44 JobRouter failure (src=17.0,route=Local): failed to submit job
    Find the SUBMIT_REQUIREMENT of the destination that has this name or _REASON, and make the route meet it.
"router.throttled": |
  WARNING  ce  router.throttled  (instance ce)
    Route Prio is throttled to 18 jobs in 10 minutes, and its other jobs spill into Local (25 jobs).
    A job that it turns away takes the next route that matches, with that route's settings, or waits.
    12/31/26 07:42:17 JobRouter (route=Prio): adjusting throttle from none to 0.03 jobs/sec.
    Cure the failures first. A reconfig does not lift a throttle: wait, or run condor_off -daemon JOB_ROUTER and then
      condor_on -daemon JOB_ROUTER with the router's configuration. Routed jobs keep running.
"schedd.autoclusters": |
  WARNING  ep1  schedd.autoclusters
    The 41 idle jobs of alice and carol on ap.pool.test fall into 41 autoclusters, because they differ in Ticket.
    Ticket has 41 values in a sample of 41 jobs.
    The slots' Start reads it, on ep1.
    START = TARGET.Ticket =!= -1 (/etc/condor/config.d/30-host.conf:2)
    The negotiator matches once for each autocluster, so its cycles grow long. Read an attribute with few values instead,
      such as one that a transform rounds.
"schedd.overloaded": |
  WARNING  ap  schedd.overloaded
    The schedd ap.pool.test takes no new matches: its CURB_MATCHMAKING is true.
    Its statistics blame, of its 3 min of running: 2.31 s on connections and their authentication (DCSocket, 745 calls);
      0.98 s on answering condor_config_val (DCCommand_DC_CONFIG_VAL, 705 calls); 0.38 s on counting jobs and sending its
      ads (DCTimer_timeout, 56 calls).
    In the last 3 min it started 20 jobs, and 19 ended.
    carol has the most jobs: 31 of 63. Next: alice with 21 and bob with 11.
    Look for a user with many very short jobs, or a loop of condor_q; put SPOOL on a faster disk; or spread the work over
      more access points.
"schedd.start_delay": |
  WARNING  ap  schedd.start_delay
    ap.pool.test has yet to start 2 jobs that it shows as running. Their slots have stood unused for up to 9 s.
    JOB_START_DELAY = 100000 (/etc/condor/config.d/50-test.conf:2)
    Waiting: 57.1 57.2.
    Lower JOB_START_DELAY, which is in seconds, or raise JOB_START_COUNT, then run condor_reconfig there. A delay that has
      begun runs on until the schedd is restarted.
"schedd.submit_fails": |
  CRITICAL  ce1  schedd.submit_fails
    Because of SCHEDD_HOST, condor_submit and condor_q do not find this host's schedd.
    SCHEDD_HOST = ep1.pool.test (/etc/condor/config.d/50-local.conf:4)
    condor_q: Error: Can't find address for schedd ep1.pool.test Extra Info: You probably saw this error because the
      condor_schedd is not running on the machine you are trying to query. If the condor_schedd is not running, the Condor
      system will not be able to find an address and port to connect to and satisfy th
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ce1, at 2026-12-31 10:02:27 UTC: SCHEDD_HOST = ep1.pool.test (/etc/condor/config.d/50-local.conf:4).
    Take the setting back. If it is meant, restart the schedd, which keeps its name until then.
"schedd.submit_limit": |
  WARNING  ap  schedd.submit_limit
    carol can submit no more jobs to ap.pool.test: 40 jobs in the queue, and MAX_JOBS_PER_OWNER is 40.
    MAX_JOBS_PER_OWNER = 40 (/etc/condor/config.d/50-test.conf:2)
    12/31/26 07:48:23 (pid:43) NewProc(): MAX_JOBS_PER_OWNER exceeded for carol@pool.test, submit failed.  Current total
      is 40.  Limit is 40.
    Also: The schedd complains about MAX_JOBS_PER_OWNER.
    Raise the limit if the schedd has the memory for it. Else the user can remove held jobs, or submit with
      max_materialize, which makes jobs as room comes free.
"schedd.submit_requirement": |
  CRITICAL  ap  schedd.submit_requirement
    The schedd refuses every job: none could meet SUBMIT_REQUIREMENT_Size.
    SUBMIT_REQUIREMENT_Size = MY.RequestCpus <= 8 (/etc/condor/config.d/50-test.conf:2)
    A suspect among the recent changes. The timing may be a coincidence.
    1. On ap, at 2027-01-01 02:55:31 UTC: SUBMIT_REQUIREMENT_Size = MY.RequestCpus <= 8
      (/etc/condor/config.d/50-test.conf:2).
    Correct it and run condor_reconfig, unless this access point is being emptied. Requests are plain numbers, and the job
      is TARGET there: MY is the schedd.
"schedd.unreachable": |
  CRITICAL  ap  schedd.unreachable
    The schedd ap.pool.test cannot be reached from cm.pool.test, where the negotiator runs.
    To connect from there to 198.18.0.13 port 9618 fails: timed out after 30 seconds.
    None of its idle jobs is matched.
    It failed in the last cycle: 12/31/26 07:31:10     Failed to connect to alice@pool.test (<198.18.0.13:9618>)
    Let the central manager connect to this port of the access point: look at the firewalls on both and between them, and
      at the address that the schedd advertises. Where no port can be opened, set CCB_ADDRESS.
"security.certificate": |
  WARNING  ap  security.certificate
    /etc/pki-test/foreign.pem is not signed by /etc/pki-test/ca.pem: unable to get local issuer certificate.
    HAD.AUTH_SSL_SERVER_CERTFILE = /etc/pki-test/foreign.pem (/etc/condor/config.d/60-ssl.conf:15)
    It serves the had: SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS, SSL (/etc/condor/config.d/60-ssl.conf:2)
    Install a valid certificate and its key for this host's name, and reconfigure.
"security.open_access": |
  WARNING  ep3  security.open_access
    Clients that do not authenticate get WRITE access to the master and startd.
    ALLOW_WRITE = * (/etc/condor/config.d/00-htcondor-9.0.config:26)
    SEC_DEFAULT_AUTHENTICATION = OPTIONAL (/etc/condor/config.d/60-open.conf:1)
    Require authentication (use security:recommended_v9_0) with methods that prove a name, such as IDTOKENS. Give every
      host its credential first, or the pool falls apart.
"security.token": |
  WARNING  ep3  security.token
    The token at /etc/condor/tokens.d/z-soon:1 expires in 120 min.
    It names condor@pool.test, issuer pool.test, key POOL.
    No other credential is known to work.
    Make a new token on the central manager with condor_token_create, put it in this file, and reconfigure.
"smoke.failed": |
  CRITICAL  ep3  smoke.failed
    A test job failed at the stage 'start': Cannot find/execute USER_JOB_WRAPPER file /opt/site/wrapper.sh.
    StarterLog: 12/31/26 07:18:12 Cannot find/execute USER_JOB_WRAPPER file /opt/site/wrapper.sh
    StarterLog: 12/31/26 07:18:12 Failed to start job, exiting
    USER_JOB_WRAPPER = /opt/site/wrapper.sh (/etc/condor/config.d/50-test.conf:1)
    Mend the starter, or what it runs before a job: the wrapper and the hooks.
"upgrade.batch_folder": |
  WARNING  ap-transform  upgrade.batch_folder
    Batch grid jobs then run in their initial directory, not in a temporary one of their own.
    Here: 1 queued job of alice, such as 5.0.
    From HTCondor 25.10: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    If jobs share an initial directory, or the workers cannot reach it, set blah_run_in_workdir=no in blah.config.
"upgrade.batch_tools": |
  INFO  ap-transform  upgrade.batch_tools
    The batch system's tools are then found through PATH.
    Here: 1 queued job of alice, such as 5.0.
    From HTCondor 25.4: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    If PATH leads to other tools, name the folder in blah.config, as in slurm_binpath=/usr/bin.
"upgrade.claimtobe_domain": |
  WARNING  ap-transform  upgrade.claimtobe_domain
    CLAIMTOBE names become user@domain, with the client's own UID_DOMAIN.
    SEC_CONFIG_AUTHENTICATION_METHODS = FS, IDTOKENS, CLAIMTOBE (/etc/condor/config.d/60-old.conf:33)
    From HTCondor 24.7: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/v24-version.hist
    Have the map file's CLAIMTOBE lines and the ALLOW lists take user@domain, or set SEC_CLAIMTOBE_INCLUDE_DOMAIN = False
      on every host, clients too.
"upgrade.condor_run": |
  WARNING  ap-transform  upgrade.condor_run
    condor_run no longer gives a job the user's environment.
    Here: 1 queued job of alice, such as 8.0.
    From HTCondor 25.8: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Have their owners use condor_run -getenv.
"upgrade.copy_to_spool": |
  WARNING  ap-transform  upgrade.copy_to_spool
    copy_to_spool is removed, so a job's program is not copied.
    At /home/alice/two.sub:2.
    From HTCondor 25.8: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Have its owner leave the program unchanged while jobs are queued, or use condor_submit -spool.
"upgrade.credd_port": |
  WARNING  ap-transform  upgrade.credd_port
    CREDD_HOST uses $(CREDD_PORT), which then expands to nothing.
    CREDD_HOST = $(FULL_HOSTNAME):$(CREDD_PORT) (/etc/condor/config.d/60-old.conf:32)
    From HTCondor 24.4: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/v24-version.hist
    Take the port out of CREDD_HOST, and let clients reach the shared port. To keep the old one, set CREDD_PORT = 9620 and
      CREDD_ARGS = -p $(CREDD_PORT) -f.
"upgrade.credmon_names": |
  CRITICAL  ap-transform  upgrade.credmon_names
    The credmon refuses the provider name my_issuer, and exits.
    LOCAL_CREDMON_PROVIDER_NAMES = scitokens, my_issuer (/etc/condor/config.d/60-old.conf:30)
    From HTCondor 25.13: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Rename the provider, or set CREDMON_ALLOW_SPECIAL_CHAR_NAMES = True if no user needs token handles.
"upgrade.cuda_attributes": |
  WARNING  ap-transform  upgrade.cuda_attributes
    Upgraded machines advertise no CUDA attributes, so jobs that ask for them stay idle.
    Here: 1 recent job of bob, such as 9.0.
    From HTCondor 9.11:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/upgrading-from-9-0-to-10-0-versions.rst
    Have their owners use require_gpus. Until then, add -not-nested to GPU_DISCOVERY_EXTRA on the new execute points.
"upgrade.dag_environment": |
  WARNING  ap-transform  upgrade.dag_environment
    New DAGs and their scripts no longer inherit the user's whole environment.
    Here: 1 queued job of alice, such as 1.0.
    From HTCondor 10.4: https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/feature-versions-10-x.rst
    List the variables that DAGs need in DAGMAN_MANAGER_JOB_APPEND_GETENV, or set it to True for all.
"upgrade.dag_mail": |
  WARNING  ap-transform  upgrade.dag_mail
    Every job of a DAG can then send mail.
    Here: 1 queued job of alice, such as 1.0.
    JOB_DEFAULT_NOTIFICATION = Error (/etc/condor/config.d/60-old.conf:31)
    From HTCondor 23.6: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    To keep DAGs' jobs from sending mail, set DAGMAN_SUPPRESS_NOTIFICATION = True.
"upgrade.dag_parser": |
  WARNING  ap-transform  upgrade.dag_parser
    DAGMan's old file parser is deprecated.
    DAGMAN_USE_OLD_FILE_PARSER = True (/etc/condor/config.d/60-old.conf:27)
    From HTCondor 25.6: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Try the site's DAG files with the new version's condor_dag_checker.
"upgrade.dag_rescue": |
  WARNING  ap-transform  upgrade.dag_rescue
    DAGMan no longer writes full rescue files.
    DAGMAN_WRITE_PARTIAL_RESCUE = False (/etc/condor/config.d/60-old.conf:28)
    From HTCondor 25.8: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Remove the setting, and have users resubmit the original DAG file to resume.
"upgrade.dag_throttles": |
  WARNING  ap-transform  upgrade.dag_throttles
    DAGMAN_MAX_JOBS_SUBMITTED becomes a ceiling that no DAG can raise.
    DAGMAN_MAX_JOBS_SUBMITTED = 200 (/etc/condor/config.d/60-old.conf:29)
    From HTCondor 25.10: https://github.com/htcondor/htcondor/blob/v25.10.1/src/condor_dagman/dagman_main.cpp
    Raise the limit, or set DAGMAN_DISABLE_ADMIN_THROTTLE_LIMITING = True.
"upgrade.default_requests": |
  WARNING  ap-transform  upgrade.default_requests
    New jobs that request no memory get 128 MB, which no longer grows.
    Here: 1 queued job of alice, such as 7.0.
    From HTCondor 25.2: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Have their owners set request_memory and request_disk, or set JOB_DEFAULT_REQUESTMEMORY and JOB_DEFAULT_REQUESTDISK.
"upgrade.deleted_config": |
  CRITICAL  ep-edited  upgrade.deleted_config
    The package deletes /etc/condor/config.d/00-htcondor-9.0.config, and the site's edits with it.
    Edited at line 27.
    These settings would be lost: DENY_WRITE.
    From HTCondor 23.10: https://github.com/htcondor/htcondor/blob/v25.0.13/build/packaging/rpm/condor.spec
    Rename the file to /etc/condor/config.d/00-security before the upgrade, and keep your version when the package offers
      its own.
"upgrade.desktop_macros": |
  CRITICAL  ap-transform  upgrade.desktop_macros
    START uses $(KeyboardNotBusy), which then expands to nothing.
    START = $(MY_JOBS) && KeyboardIdle > 900 (/etc/condor/config.d/60-old.conf:20)
    From HTCondor 10.4: https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/feature-versions-10-x.rst
    Add `use FEATURE : POLICY_EXPR_FRAGMENTS` under `if version >= 10.4`, and write $(CpuBusyTimer) for CpuBusyTime.
"upgrade.downgrade": |
  CRITICAL  cm  upgrade.downgrade
    Going from 23.9.6 to 23.0 is a downgrade, which the rules do not cover.
    An older schedd may be unable to read the job queue that a newer one wrote.
    Name a newer target, or leave this host out with --limit. A bare major version means its LTS series.
"upgrade.ecryptfs": |
  WARNING  ap-transform  upgrade.ecryptfs
    eCryptFS is removed, so jobs' directories are no longer encrypted.
    ENCRYPT_EXECUTE_DIRECTORY = true (/etc/condor/config.d/60-old.conf:23)
    From HTCondor 23.10: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    Give jobs logical volumes (STARTD_ENFORCE_DISK_LIMITS), or encrypt the disk under EXECUTE.
"upgrade.exec_name": |
  WARNING  ap-transform  upgrade.exec_name
    /opt/site/wrapper:2 names condor_exec.exe, but a job's program now keeps its own name.
    USER_JOB_WRAPPER = /opt/site/wrapper (/etc/condor/config.d/60-old.conf:7)
    From HTCondor 10.6: https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/feature-versions-10-x.rst
    Use the job's own Cmd, or the wrapper's first argument.
"upgrade.gpu_discovery": |
  WARNING  ap-transform  upgrade.gpu_discovery
    The startd then looks for this host's GPUs by itself, and offers them to jobs.
    From HTCondor 23.5: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    To keep the GPUs from jobs, set STARTD_DETECT_GPUS = False.
"upgrade.gsi": |
  CRITICAL  ap-transform  upgrade.gsi
    SEC_NEGOTIATOR_AUTHENTICATION_METHODS lists GSI, which is removed.
    No other host could then authenticate.
    SEC_NEGOTIATOR_AUTHENTICATION_METHODS = FS, GSI (/etc/condor/config.d/60-old.conf:14)
    From HTCondor 9.3:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    Move to IDTOKENS, SSL or SCITOKENS, and carry the map file's GSI lines over.
"upgrade.hidden_gpus": |
  WARNING  ap-transform  upgrade.hidden_gpus
    Jobs that use this host's GPUs without requesting them no longer see them.
    From HTCondor 23.9: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    Have users set request_gpus, or set STARTER_HIDE_GPU_DEVICES = False.
"upgrade.jobs_over_memory": |
  WARNING  ap-transform  upgrade.jobs_over_memory
    Jobs use more memory than they were given; new execute points hold those.
    Here: 1 queued job of alice, such as 6.0.
    From HTCondor 10.8: https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/feature-versions-10-x.rst
    Have their owners raise request_memory.
"upgrade.keep_alives": |
  WARNING  ap-transform  upgrade.keep_alives
    The schedd can no longer be the one to keep claims alive.
    STARTD_SENDS_ALIVES = False (/etc/condor/config.d/60-old.conf:25)
    From HTCondor 25.4: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Make sure that execute points can connect to the schedd, and remove the setting.
"upgrade.keyboard_slots": |
  WARNING  ap-transform  upgrade.keyboard_slots
    KeyboardIdle no longer shows that someone is using this machine.
    START = $(MY_JOBS) && KeyboardIdle > 900 (/etc/condor/config.d/60-old.conf:20)
    From HTCondor 10.2: https://github.com/htcondor/htcondor/blob/V10_2_0/src/condor_utils/param_info.in
    Set SLOTS_CONNECTED_TO_KEYBOARD and SLOTS_CONNECTED_TO_CONSOLE to $(NUM_CPUS).
"upgrade.lvm_cleanup": |
  INFO  ep-cron  upgrade.lvm_cleanup
    A job's logical volume that cannot be removed then keeps its slot's resources out of use until it is gone.
    From HTCondor 25.5: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    To keep such slots in use, set LVM_CLEANUP_FAILURE_MAKES_BROKEN_SLOT = False.
"upgrade.map_regex": |
  CRITICAL  ap-transform  upgrade.map_regex
    PCRE2 rejects \w-. at /opt/site/maps.d/10-users:2, so that line maps nobody.
    From HTCondor 9.10:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    Move the hyphen to the end of the character class, or drop the needless backslash.
"upgrade.memory_limit": |
  WARNING  ap-transform  upgrade.memory_limit
    Jobs that use more memory than their slot has are then put on hold.
    From HTCondor 10.8: https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/feature-versions-10-x.rst
    Have users request what their jobs need, or set CGROUP_MEMORY_LIMIT_POLICY = none.
"upgrade.named_chroot": |
  CRITICAL  ap-transform  upgrade.named_chroot
    NAMED_CHROOT is removed, so jobs that ask for a chroot get none.
    NAMED_CHROOT = el7=/srv/el7 (/etc/condor/config.d/60-old.conf:24)
    From HTCondor 25.5: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Move these jobs to containers, and remove the setting.
"upgrade.negotiator_gone": |
  INFO  ap-transform  upgrade.negotiator_gone
    The schedd no longer claims this host's own slots when the negotiator is away.
    From HTCondor 9.11:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    To keep that, set SCHEDD_ASSUME_NEGOTIATOR_GONE = 1200.
"upgrade.nested_scratch": |
  WARNING  ap-transform  upgrade.nested_scratch
    /opt/site/wrapper:2 relies on the layout of EXECUTE, but a job's files move to EXECUTE/dir_<pid>/scratch.
    USER_JOB_WRAPPER = /opt/site/wrapper (/etc/condor/config.d/60-old.conf:7)
    From HTCondor 25.4: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Use $_CONDOR_SCRATCH_DIR and $_CONDOR_JOB_AD, or set STARTER_NESTED_SCRATCH = False.
"upgrade.no_swap": |
  INFO  ap-transform  upgrade.no_swap
    Jobs can no longer use swap space, so they reach their memory limit sooner.
    From HTCondor 24.7: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/v24-version.hist
    To let jobs go on swapping, set DISABLE_SWAP_FOR_JOB = False.
"upgrade.nordugrid": |
  CRITICAL  ap-transform  upgrade.nordugrid
    The grid type nordugrid is removed.
    Here: 1 queued job of alice, such as 2.0.
    From HTCondor 9.3:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    Let these jobs finish, and submit new ones with the grid type arc.
"upgrade.old_routes": |
  CRITICAL  ap-transform  upgrade.old_routes
    JOB_ROUTER_ENTRIES_FILE is no longer read, so its routes vanish.
    JOB_ROUTER_ENTRIES_FILE = /opt/site/routes (/etc/condor/config.d/60-old.conf:36)
    From HTCondor 24.10: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/v24-version.hist
    Convert the routes with condor_transform_ads -convert, list them in JOB_ROUTER_ROUTE_NAMES, and remove the old
      settings.
"upgrade.old_transforms": |
  CRITICAL  ap-transform  upgrade.old_transforms
    Job transform site is in ClassAd syntax, which the schedd ignores: jobs are queued without it.
    JOB_TRANSFORM_site = [ set_Site = "lab"; ] (/etc/condor/config.d/50-test.conf:2)
    From HTCondor 25.8: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Rewrite it with SET, COPY and REQUIREMENTS statements. The SchedLog shows the converted form at startup.
"upgrade.owner_level": |
  WARNING  ap-transform  upgrade.owner_level
    ALLOW_OWNER loses its effect: the OWNER level is removed.
    ALLOW_OWNER = bob@$(UID_DOMAIN) (/etc/condor/config.d/60-old.conf:16)
    From HTCondor 9.9:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    Add those who must still vacate machines to ALLOW_ADMINISTRATOR, and remove this setting.
"upgrade.package_restart": |
  WARNING  ap-ready  upgrade.package_restart
    Updating HTCondor restarts the daemons, which puts 2 running jobs at stake.
    This package restarts the service, whatever MASTER_NEW_BINARY_RESTART is.
    Upstream: https://github.com/htcondor/htcondor/blob/v25.0.13/src/condor_utils/param_info.in
    Let the jobs finish first, with condor_off -peaceful.
"upgrade.partitionable_slot": |
  WARNING  ap-transform  upgrade.partitionable_slot
    The static slots give way to a partitionable slot, on which RANK has no effect.
    RANK = Owner == "alice" (/etc/condor/config.d/60-old.conf:22)
    From HTCondor 23.0:
      https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/upgrading-from-10-0-to-23-0-versions.rst
    To keep static slots, set SLOT_TYPE_0_PARTITIONABLE = False. Old versions accept that too.
"upgrade.password_identity": |
  CRITICAL  ap-transform  upgrade.password_identity
    ALLOW_ADVERTISE_STARTD names condor_pool, but daemons that use the pool password become condor@password.
    ALLOW_ADVERTISE_STARTD = condor_pool@$(UID_DOMAIN)/* (/etc/condor/config.d/60-old.conf:15)
    From HTCondor 23.9: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    Add condor@password wherever the list names condor_pool, and keep both until every host is upgraded.
"upgrade.platform": |
  CRITICAL  ap-transform  upgrade.platform
    HTCondor 26 does not support debian 12.
    From HTCondor 26.0:
      https://github.com/htcondor/htcondor/blob/f7fdfa81aeba1b06a69cba8822d3e1cea37032f4/src/condor_scripts/condor_upgrade_check
    Upgrade the operating system first.
"upgrade.plugin_data": |
  INFO  ap-transform  upgrade.plugin_data
    A job's PluginData is then added to the input of /opt/site/tape_plugin.
    FILETRANSFER_PLUGINS (/etc/condor/config.d/60-old.conf:35)
    From HTCondor 25.6: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Make sure that the plugin ignores attributes that it does not know, or set ASSUME_COMPATIBLE_MULTIFILE_PLUGINS =
      False. Leaving that empty does not turn it off.
"upgrade.python_bindings": |
  CRITICAL  ep-cron  upgrade.python_bindings
    /opt/site/health.py:1 imports htcondor, which is removed.
    It fails at that line.
    STARTD_CRON_health_EXECUTABLE = /opt/site/health (/etc/condor/config.d/50-test.conf:3)
    From HTCondor 25.0:
      https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
    Import htcondor2 and classad2, and test the script: a few calls differ. Both come with HTCondor 24.
"upgrade.queued_toe": |
  WARNING  ap-transform  upgrade.queued_toe
    Jobs' expressions read ToE, which is then always undefined.
    Here: 1 queued job of alice, such as 4.0.
    From HTCondor 24.8: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/v24-version.hist
    Tell their owners. Use VacateReason, VacateReasonCode and VacateReasonSubCode, or ExitCode for a job that ended by
      itself.
"upgrade.reschedule": |
  INFO  ap-transform  upgrade.reschedule
    A submission asks for an early negotiation cycle only if the schedd had no idle job.
    From HTCondor 25.14:
      https://github.com/htcondor/htcondor/blob/7491a145f64a1c2393ed0933375874344fa44f9f/docs/version-history/v25-version.hist
    If new jobs then wait too long on a busy access point, lower SCHEDD_INTERVAL and NEGOTIATOR_INTERVAL.
"upgrade.security_defaults": |
  INFO  ap-transform  upgrade.security_defaults
    With the package's new 00-security, queries need encryption and integrity, but no authentication.
    From HTCondor 23.10: https://github.com/htcondor/htcondor/blob/v25.0.13/build/packaging/rpm/condor.spec
    To keep today's settings, put them in /etc/condor/config.d/00-security, even if that leaves it empty, and keep your
      version when the package offers its own.
"upgrade.servers_first": |
  WARNING  ap-transform  upgrade.servers_first
    HTCondor 23.9.6 cannot match a job to an execute node that has 26.0.
    Before 23.10.1, the ?: in such a slot's WithinResourceLimits makes it an error.
    From HTCondor 25.12: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Upgrade the central managers and access points before any execute node.
"upgrade.several_queues": |
  WARNING  ap-transform  upgrade.several_queues
    Several queue statements in one submit file are deprecated.
    At /home/alice/two.sub:5.
    From HTCondor 25.0:
      https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
    Have its owner use one `queue ... from` statement, or one file for each.
"upgrade.shadow_exceptions": |
  INFO  ap-transform  upgrade.shadow_exceptions
    The schedd then gives up a claim after 2 shadow exceptions on it, not 5.
    From HTCondor 23.9: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    To keep today's limit, set MAX_SHADOW_EXCEPTIONS = 5.
"upgrade.thick_volumes": |
  WARNING  ep-cron  upgrade.thick_volumes
    Jobs' logical volumes then need free space in the volume group, outside the thin pool.
    From HTCondor 24.0: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/lts-versions-24-0.rst
    To go on using the thin pool, set LVM_USE_THIN_PROVISIONING = True.
"upgrade.toe": |
  WARNING  ap-transform  upgrade.toe
    SYSTEM_PERIODIC_REMOVE reads the job attribute ToE, which is removed.
    SYSTEM_PERIODIC_REMOVE = ToE.HowCode == 2 (/etc/condor/config.d/60-old.conf:34)
    From HTCondor 24.8: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/v24-version.hist
    Use VacateReason, VacateReasonCode and VacateReasonSubCode, or ExitCode for a job that ended by itself.
"upgrade.token_mode": |
  WARNING  ap-transform  upgrade.token_mode
    The token /etc/condor/tokens.d/shared, owned by root with mode 0644, will be ignored.
    From HTCondor 23.8: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    If others could have copied it, replace it. Otherwise give it to the user who starts the daemons, with mode 0600.
    Fix: ansible-playbook remediate.yml --limit ap-transform -e medic_fixes=credential_mode -e medic_findings=e4fa224f7e718dcb
         (puts back in service a credential that others may have copied)
"upgrade.trust_domain": |
  CRITICAL  ap-transform  upgrade.trust_domain
    The daemons' tokens were issued by cm.pool.test, which this host stops trusting.
    They are held by ap-transform.
    From HTCondor 10.0:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/upgrading-from-9-0-to-10-0-versions.rst
    Also: TRUST_DOMAIN changes from cm.pool.test to pool.test, so the tokens issued so far are refused.
    Set TRUST_DOMAIN to the old value on every host that accepts tokens, and restart HTCondor there.
"upgrade.undefined_policy": |
  WARNING  ap-transform  upgrade.undefined_policy
    A job policy that is undefined is then ignored, and holds no job.
    Here: 1 queued job of alice, such as 3.0.
    From HTCondor 9.1.3:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    Have their owners make the expression true or false in every case.
"upgrade.unit_suffix": |
  CRITICAL  ap-transform  upgrade.unit_suffix
    START no longer parses, because of 2G.
    START = $(MY_JOBS) && KeyboardIdle > 900 (/etc/condor/config.d/60-old.conf:20)
    From HTCondor 23.9: https://github.com/htcondor/htcondor/blob/v24.0.23/docs/version-history/feature-versions-23-x.rst
    Write the number out. Each of K, M, G and T stood for a power of 1024, whatever the attribute's own unit.
"upgrade.user_admin": |
  WARNING  ap-entries  upgrade.user_admin
    Enabling and disabling users then needs ADMINISTRATOR, for bob too.
    QUEUE_SUPER_USERS = root, condor, bob (/etc/condor/config.d/70-users.conf:1)
    From HTCondor 25.8: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Add those who must still run condor_qusers -enable or -disable to ALLOW_ADMINISTRATOR_SCHEDD.
"upgrade.user_records": |
  WARNING  ap-transform  upgrade.user_records
    The job queue gains user records, after which today's version cannot read it.
    From HTCondor 10.5:
      https://github.com/htcondor/htcondor/blob/v23.0.28/docs/version-history/upgrading-from-10-0-to-23-0-versions.rst
    If you may have to go back, copy job_queue.log while the schedd is stopped.
"upgrade.userlog_cache": |
  WARNING  ap-transform  upgrade.userlog_cache
    The schedd no longer keeps jobs' event logs open.
    USERLOG_FILE_CACHE_MAX = 50 (/etc/condor/config.d/60-old.conf:26)
    From HTCondor 25.6: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
    Remove the setting, and watch the schedd's duty cycle if job logs are on a slow file system.
"upgrade.version_gap": |
  INFO  ap-transform  upgrade.version_gap
    From HTCondor 9, the path to 26.0 leads through 10.0, 23.0, 24.0 and 25.0.
    Upstream: https://github.com/htcondor/htcondor/blob/v25.0.13/docs/version-history/introduction-version-history.rst
    While jobs run, take the whole pool through one major version at a time. In one downtime, go straight.
"upgrade.voms": |
  WARNING  ap-transform  upgrade.voms
    SYSTEM_PERIODIC_HOLD uses VOMS attributes, which jobs no longer get by default.
    SYSTEM_PERIODIC_HOLD = x509UserProxyVOName == "retired" (/etc/condor/config.d/60-old.conf:17)
    From HTCondor 9.10:
      https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
    Set USE_VOMS_ATTRIBUTES = True.
