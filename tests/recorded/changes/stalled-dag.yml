---
hosts:
  ce1:
    taken_at: 1798709806.453005
    hostname: ce1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623405.4983563
            complaints:
            - {daemon: SCHEDD, log: SchedLog, text: 'Failed to send RESCHEDULE to negotiator #: AUTHENTICATE:#:Failed to authenticate with any method',
              line: '12/31/26 09:36:24 (pid:82) Failed to send RESCHEDULE to negotiator cm1.pool.test: AUTHENTICATE:1003:Failed to authenticate with any
                method', message: 'Failed to send RESCHEDULE to negotiator cm1.pool.test: AUTHENTICATE:1003:Failed to authenticate with any method', count: 1,
              first: 1798709784.0, last: 1798709784.0, at_load: false}
            - {daemon: SCHEDD, log: SchedLog, text: 'DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:#:exceeded # deadline during authentication|FS:#:Unable
                to lstat(/tmp/FS_XXXOtTg5V)', line: '12/31/26 09:36:24 (pid:82) DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:1006:exceeded
                1798709784 deadline during authentication|FS:1004:Unable to lstat(/tmp/FS_XXXOtTg5V)', message: 'DC_AUTHENTICATE: reason for authentication
                failure: AUTHENTICATE:1006:exceeded 1798709784 deadline during authentication|FS:1004:Unable to lstat(/tmp/FS_XXXOtTg5V)', count: 1, first: 1798709784.0,
              last: 1798709784.0, at_load: false}
            gaps: []
            edited: 1798709762.5751085
            loaded: 1798709762.0
        config:
          state: present
          data:
            daemon_list: [MASTER, SCHEDD]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER SCHEDD, MASTER SCHEDD, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:Submit+0']
            - [DAGMAN_SUBMIT_DELAY, '2000000000', '2000000000', '/etc/condor/config.d/50-local.conf, line 4']
            - [ENABLE_KERNEL_TUNING, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 10']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor/config.d/50-local.conf, line 7']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor/config.d/50-local.conf, line 5']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
            - [NUM_CPUS, '2', '2', '/etc/condor/config.d/10-pool.conf, line 6']
            - [PREEN_INTERVAL, '43200', '43200', '/etc/condor/config.d/50-local.conf, line 3']
            - [RUNBENCHMARKS, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 8']
            - [TRUST_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 5']
            - [TRUST_UID_DOMAIN, 'True', 'True', '/etc/condor/config.d/10-pool.conf, line 4']
            - [UID_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 3']
            - [CONDOR_VERSION, 23.9.6, 23.9.6, <Default>]
            - [FULL_HOSTNAME, ce1.pool.test, ce1.pool.test, <Detected>]
            - [COLLECTOR_HOST, cm1.pool.test, $(CONDOR_HOST), <Default>]
            - [COLLECTOR_PORT, '9618', '9618', <Default>]
            daemons: {}
        daemons:
          state: present
          data:
            daemons:
            - {name: MASTER, pid: 76, address: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=master_76_4750>', standby: false}
            - {name: SCHEDD, pid: 82, address: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=schedd_76_4750>', standby: false}
            - {name: SHARED_PORT, pid: 80, address: '<198.18.0.12:9618?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709762.5751085}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), DAGMAN_SUBMIT_DELAY: '0', KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000',
              PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: []
        submit_trial:
          state: present
          data:
            faults: []
    - name: ce
      config_path: /etc/condor-ce/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623405.4983563
            complaints: []
            gaps: []
            edited: 1798709763.0751085
            loaded: 1798709763.0
        config:
          state: present
          data:
            daemon_list: [MASTER, COLLECTOR, SCHEDD, JOB_ROUTER]
            knobs:
            - [COLLECTOR_HOST, 'ce1.pool.test:9619', '$(CONDOR_HOST):9619', '/etc/condor-ce/condor_config, line 13']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor-ce/config.d/50-local.conf, line 1']
            - [DAEMON_LIST, MASTER COLLECTOR SCHEDD JOB_ROUTER, MASTER COLLECTOR SCHEDD JOB_ROUTER, '/etc/condor-ce/condor_config, line 11']
            - [JOB_ROUTER_SOURCE_JOB_CONSTRAINT, 'False', 'False', '/etc/condor-ce/config.d/50-local.conf, line 4']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor-ce/config.d/50-local.conf, line 7']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor-ce/config.d/50-local.conf, line 5']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor-ce/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor-ce/config.d/50-local.conf, line 6']
            - [PREEN_INTERVAL, '43200', '43200', '/etc/condor-ce/config.d/50-local.conf, line 3']
            - [UID_DOMAIN, pool.test, pool.test, '/etc/condor-ce/condor_config, line 15']
            - [CONDOR_VERSION, 23.9.6, 23.9.6, <Default>]
            - [FULL_HOSTNAME, ce1.pool.test, ce1.pool.test, <Detected>]
            - [COLLECTOR_PORT, '9618', '9618', <Default>]
            daemons: {}
        daemons:
          state: present
          data:
            daemons:
            - {name: MASTER, pid: 75, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=master_75_5619>', standby: false}
            - {name: COLLECTOR, pid: 81, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=collector>', standby: false}
            - {name: SCHEDD, pid: 83, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=schedd_75_5619>', standby: false}
            - {name: JOB_ROUTER, pid: 84, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=job_router_75_5619>', standby: false}
            - {name: SHARED_PORT, pid: 79, address: '<198.18.0.12:9619?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor-ce/config.d/50-local.conf, written: 1798709763.0751085}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000', PREEN_INTERVAL: '86400'}
            overridden:
              JOB_ROUTER_SOURCE_JOB_CONSTRAINT: [JOB_ROUTER_SOURCE_JOB_CONSTRAINT, 'TARGET.JobUniverse =?= 5', 'TARGET.JobUniverse =?= 5', '/etc/condor-ce/condor_config,
                  line 31']
            uncredited: []
            missing_paths: []
        submit_trial:
          state: present
          data:
            faults: []
  cm1:
    taken_at: 1798709806.516702
    hostname: cm1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623405.4983563
            complaints:
            - {daemon: NEGOTIATOR, log: NegotiatorLog, text: 'AUTHENTICATE: handshake failed!', line: '12/31/26 09:36:24 AUTHENTICATE: handshake failed!',
              message: 'AUTHENTICATE: handshake failed!', count: 1, first: 1798709784.0, last: 1798709784.0, at_load: false}
            - {daemon: NEGOTIATOR, log: NegotiatorLog, text: 'DC_AUTHENTICATE: required authentication of # failed: AUTHENTICATE:#:Failure performing handshake',
              line: '12/31/26 09:36:24 DC_AUTHENTICATE: required authentication of 198.18.0.12 failed: AUTHENTICATE:1002:Failure performing handshake',
              message: 'DC_AUTHENTICATE: required authentication of 198.18.0.12 failed: AUTHENTICATE:1002:Failure performing handshake', count: 1, first: 1798709784.0,
              last: 1798709784.0, at_load: false}
            gaps: []
            edited: 1798695230.0198028
            loaded: 1798709754
        config:
          state: present
          data:
            daemon_list: [MASTER, COLLECTOR, NEGOTIATOR]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER COLLECTOR NEGOTIATOR, MASTER COLLECTOR NEGOTIATOR, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:CentralManager+0']
            - [ENABLE_KERNEL_TUNING, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 10']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor/config.d/50-local.conf, line 6']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor/config.d/50-local.conf, line 4']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 5']
            - [NUM_CPUS, '2', '2', '/etc/condor/config.d/10-pool.conf, line 6']
            - [PREEN_INTERVAL, '43200', '43200', '/etc/condor/config.d/50-local.conf, line 3']
            - [RUNBENCHMARKS, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 8']
            - [TRUST_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 5']
            - [TRUST_UID_DOMAIN, 'True', 'True', '/etc/condor/config.d/10-pool.conf, line 4']
            - [UID_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 3']
            - [CONDOR_VERSION, 23.9.6, 23.9.6, <Default>]
            - [FULL_HOSTNAME, cm1.pool.test, cm1.pool.test, <Detected>]
            - [COLLECTOR_HOST, cm1.pool.test, $(CONDOR_HOST), <Default>]
            - [COLLECTOR_PORT, '9618', '9618', <Default>]
            daemons: {}
        daemons:
          state: present
          data:
            daemons:
            - {name: MASTER, pid: 48, address: '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm1.pool.test&noUDP&sock=master_48_d10a>', standby: false}
            - {name: COLLECTOR, pid: 51, address: '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm1.pool.test&noUDP&sock=collector>', standby: false}
            - {name: NEGOTIATOR, pid: 52, address: '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm1.pool.test&noUDP&sock=negotiator_48_d10a>', standby: false}
            - {name: SHARED_PORT, pid: 50, address: '<198.18.0.11:9618?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files: []
  ep1:
    taken_at: 1798709806.51709
    hostname: ep1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623405.4983563
            complaints: []
            gaps: []
            edited: 1798709761.8351085
            loaded: 1798709761.0
        config:
          state: present
          data:
            daemon_list: [MASTER, STARTD]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER STARTD, MASTER STARTD, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:Execute+0']
            - [ENABLE_KERNEL_TUNING, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 10']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor/config.d/50-local.conf, line 7']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor/config.d/50-local.conf, line 5']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
            - [MOUNT_UNDER_SCRATCH, /no/such/path, /no/such/path, '/etc/condor/config.d/50-local.conf, line 4']
            - [PREEN_INTERVAL, '43200', '43200', '/etc/condor/config.d/50-local.conf, line 3']
            - [RUNBENCHMARKS, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 8']
            - [TRUST_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 5']
            - [TRUST_UID_DOMAIN, 'True', 'True', '/etc/condor/config.d/10-pool.conf, line 4']
            - [UID_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 3']
            - [CONDOR_VERSION, 23.9.6, 23.9.6, <Default>]
            - [FULL_HOSTNAME, ep1.pool.test, ep1.pool.test, <Detected>]
            - [COLLECTOR_HOST, cm1.pool.test, $(CONDOR_HOST), <Default>]
            - [COLLECTOR_PORT, '9618', '9618', <Default>]
            daemons: {}
        daemons:
          state: present
          data:
            daemons:
            - {name: MASTER, pid: 48, address: '<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep1.pool.test&noUDP&sock=master_48_d10a>', standby: false}
            - {name: STARTD, pid: 51, address: '<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep1.pool.test&noUDP&sock=startd_48_d10a>', standby: false}
            - {name: SHARED_PORT, pid: 50, address: '<198.18.0.13:9618?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709761.8351085}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000', MOUNT_UNDER_SCRATCH: '"/tmp,/var/tmp"',
              PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: [MOUNT_UNDER_SCRATCH]
        starters:
          state: present
          data: {starters: 0, has_startd: true}
  ep2:
    taken_at: 1798709806.50482
    hostname: ep2.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623405.4983563
            complaints: []
            gaps: []
            edited: 1798709762.1955636
            loaded: 1798709762.0
        config:
          state: present
          data:
            daemon_list: [MASTER, STARTD]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER STARTD, MASTER STARTD, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:Execute+0']
            - [ENABLE_KERNEL_TUNING, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 10']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor/config.d/50-local.conf, line 7']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor/config.d/50-local.conf, line 5']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
            - [PREEN_INTERVAL, '43200', '43200', '/etc/condor/config.d/50-local.conf, line 3']
            - [RUNBENCHMARKS, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 8']
            - [TRUST_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 5']
            - [TRUST_UID_DOMAIN, 'True', 'True', '/etc/condor/config.d/10-pool.conf, line 4']
            - [UID_DOMAIN, nosuchname, nosuchname, '/etc/condor/config.d/50-local.conf, line 4']
            - [CONDOR_VERSION, 23.9.6, 23.9.6, <Default>]
            - [FULL_HOSTNAME, ep2.pool.test, ep2.pool.test, <Detected>]
            - [COLLECTOR_HOST, cm1.pool.test, $(CONDOR_HOST), <Default>]
            - [COLLECTOR_PORT, '9618', '9618', <Default>]
            daemons: {}
        daemons:
          state: present
          data:
            daemons:
            - {name: MASTER, pid: 48, address: '<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep2.pool.test&noUDP&sock=master_48_d10a>', standby: false}
            - {name: STARTD, pid: 51, address: '<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep2.pool.test&noUDP&sock=startd_48_d10a>', standby: false}
            - {name: SHARED_PORT, pid: 50, address: '<198.18.0.14:9618?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709762.1955636}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000', PREEN_INTERVAL: '86400',
              UID_DOMAIN: $(FULL_HOSTNAME)}
            overridden:
              UID_DOMAIN: [UID_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 3']
            uncredited: []
            missing_paths: []
        starters:
          state: present
          data: {starters: 0, has_startd: true}
pools:
  cm1.pool.test:9618:
    taken_at: 1798709809.1534004
    sections:
      dispatchers:
        state: present
        data:
          negotiators:
          - {Name: cm1.pool.test, Machine: cm1.pool.test, MyAddress: '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm1.pool.test&noUDP&sock=negotiator_48_d10a>',
            MyCurrentTime: 1798709804, LastHeardFrom: 1798709804, DaemonStartTime: 1798709755, LastNegotiationCycleEnd0: 1798709804, LastNegotiationCyclePeriod0: 2,
            LastNegotiationCycleDuration0: 1}
          schedds:
          - {Name: ce1.pool.test, Machine: ce1.pool.test, MyAddress: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=schedd_76_4750>',
            CondorVersion: '$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $', CurbMatchmaking: /Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01)
              || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))/, RecentDaemonCoreDutyCycle: 0.4368453945041177, TransferQueueNumWaitingToUpload: 0,
            TransferQueueMaxUploading: 100, MaxJobsRunning: 10000, ShadowsRunning: 0, TotalRunningJobs: 1, TotalIdleJobs: 0, TotalJobAds: 1, NumPendingClaims: 0,
            MyCurrentTime: 1798709807, curbed: false}
      waiting:
        state: present
        data:
          schedds:
            ce1.pool.test:
              counts: {running: 1, idle: 0, held: 0}
              autoclusters: []
          unread: {}
      workloads:
        state: present
        data:
          schedds:
            ce1.pool.test:
              limits:
                knobs:
                - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
                full_owners: []
              factories: []
              restarts: []
              tolls: []
              memory_holds: []
              outcomes:
              - kind: transferring
                machine: ep2.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '6.0', began: 1798709797, owner: alice, program: 3818073416}
              - kind: parallel
                machine: ep2.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '3.0', began: 1798709787, owner: alice, program: 1224369417}
              - kind: dag
                machine: ''
                outcome: stalled
                reason: DAGMan runs, and has no node's job in the queue.
                may_be_the_users: true
                attempts:
                - {job: '5.0', began: 1798709786, owner: alice, program: 1598972536}
              - kind: transferring
                machine: ep1.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '4.0', began: 1798709785, owner: alice, program: 3818073416}
              - kind: plain
                machine: ep1.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '2.0', began: 1798709785, owner: alice, program: 1224369417}
              - kind: plain
                machine: ep2.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '1.0', began: 1798709785, owner: alice, program: 1224369417}
  ce1.pool.test:9619:
    taken_at: 1798709810.134933
    sections:
      dispatchers:
        state: present
        data:
          negotiators: []
          schedds:
          - {Name: ce1.pool.test, Machine: ce1.pool.test, MyAddress: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=schedd_75_5619>',
            CondorVersion: '$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $', CurbMatchmaking: /Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01)
              || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))/, RecentDaemonCoreDutyCycle: 0.01541229561004809, TransferQueueNumWaitingToUpload: 0,
            TransferQueueMaxUploading: 100, MaxJobsRunning: 10000, ShadowsRunning: 0, TotalRunningJobs: 0, TotalIdleJobs: 2, TotalJobAds: 2, NumPendingClaims: 0,
            MyCurrentTime: 1798709809, curbed: false}
      waiting:
        state: present
        data:
          schedds:
            ce1.pool.test:
              counts: {running: 0, idle: 2, held: 0}
              autoclusters:
              - owner: alice
                count: 1
                jobs: ['2.0']
                idle_for: 46.0
                obstacle:
                  kind: no_slots
                  by_site: false
                  machines: []
                  clauses: []
                  settings: []
                  facts: {}
              - owner: alice
                count: 1
                jobs: ['1.0']
                idle_for: 46.0
                obstacle:
                  kind: no_slots
                  by_site: false
                  machines: []
                  clauses: []
                  settings: []
                  facts: {}
          unread: {}
      workloads:
        state: present
        data:
          schedds:
            ce1.pool.test:
              limits:
                knobs:
                - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor-ce/config.d/50-local.conf, line 6']
                full_owners: []
              factories: []
              restarts: []
              tolls: []
              memory_holds: []
              outcomes: []
