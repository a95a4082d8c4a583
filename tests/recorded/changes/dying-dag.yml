---
hosts:
  ce1:
    taken_at: 1798709918.6532784
    hostname: ce1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623516.5279882
            complaints:
            - {daemon: SCHEDD, log: SchedLog, text: attempt to add pre-existing match "######..." ignored, line: '12/31/26 09:38:21 (pid:82) attempt to
                add pre-existing match "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep2.pool.test&noUDP&sock=startd_48_d10a>#1798709892#1#..." ignored',
              message: 'attempt to add pre-existing match "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep2.pool.test&noUDP&sock=startd_48_d10a>#1798709892#1#..."
                ignored', count: 2, first: 1798709901.0, last: 1798709901.0, at_load: true}
            gaps: []
            edited: 1798709898.6821704
            loaded: 1798709898.0
        config:
          state: present
          data:
            daemon_list: [MASTER, SCHEDD]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER SCHEDD, MASTER SCHEDD, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:Submit+0']
            - [DAGMAN_DEFAULT_NODE_LOG, /no/such/path, /no/such/path, '/etc/condor/config.d/50-local.conf, line 4']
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
            - {name: MASTER, pid: 76, address: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=master_76_f6e8>', standby: false}
            - {name: SCHEDD, pid: 82, address: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=schedd_76_f6e8>', standby: false}
            - {name: SHARED_PORT, pid: 80, address: '<198.18.0.12:9618?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709898.6821704}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), DAGMAN_DEFAULT_NODE_LOG: '@(DAG_DIR)/@(DAG_FILE).nodes.log', KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10
                Mb, MAX_JOBS_PER_OWNER: '100000', PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: [DAGMAN_DEFAULT_NODE_LOG]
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
            since: 1798623516.5279882
            complaints: []
            gaps: []
            edited: 1798709898.7683992
            loaded: 1798709899.0
        config:
          state: present
          data:
            daemon_list: [MASTER, COLLECTOR, SCHEDD, JOB_ROUTER]
            knobs:
            - [COLLECTOR_HOST, 'ce1.pool.test:9619', '$(CONDOR_HOST):9619', '/etc/condor-ce/condor_config, line 13']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor-ce/config.d/50-local.conf, line 1']
            - [DAEMON_LIST, MASTER COLLECTOR SCHEDD JOB_ROUTER, MASTER COLLECTOR SCHEDD JOB_ROUTER, '/etc/condor-ce/condor_config, line 11']
            - [JOB_ROUTER_POLLING_PERIOD, '2000000000', '2000000000', '/etc/condor-ce/config.d/50-local.conf, line 4']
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
            - {path: /etc/condor-ce/config.d/50-local.conf, written: 1798709898.7683992}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), JOB_ROUTER_POLLING_PERIOD: '10', KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000',
              PREEN_INTERVAL: '86400'}
            overridden:
              JOB_ROUTER_POLLING_PERIOD: [JOB_ROUTER_POLLING_PERIOD, '1', '1', '/etc/condor-ce/condor_config, line 29']
            uncredited: []
            missing_paths: []
        submit_trial:
          state: present
          data:
            faults: []
  cm1:
    taken_at: 1798709918.8520062
    hostname: cm1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623516.5279882
            complaints: []
            gaps: []
            edited: 1798695230.0198028
            loaded: 1798709892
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
    taken_at: 1798709918.7804427
    hostname: ep1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623516.5279882
            complaints: []
            gaps: []
            edited: 1798709898.5664964
            loaded: 1798709899.0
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
            - [MODIFY_REQUEST_EXPR_REQUESTMEMORY, '2000000000', '2000000000', '/etc/condor/config.d/50-local.conf, line 4']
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
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709898.5664964}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000', MODIFY_REQUEST_EXPR_REQUESTMEMORY: 'quantize(RequestMemory,{128})',
              PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: []
        starters:
          state: present
          data: {starters: 0, has_startd: true}
  ep2:
    taken_at: 1798709918.8635263
    hostname: ep2.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623516.5279882
            complaints: []
            gaps: []
            edited: 1798709898.6265514
            loaded: 1798709899.0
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
            - [STARTER_DEBUG_WAIT, 'True', 'True', '/etc/condor/config.d/50-local.conf, line 4']
            - [TRUST_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 5']
            - [TRUST_UID_DOMAIN, 'True', 'True', '/etc/condor/config.d/10-pool.conf, line 4']
            - [UID_DOMAIN, pool.test, pool.test, '/etc/condor/config.d/10-pool.conf, line 3']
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
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709898.6265514}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000', PREEN_INTERVAL: '86400',
              STARTER_DEBUG_WAIT: 'false'}
            overridden: {}
            uncredited: []
            missing_paths: []
        starters:
          state: present
          data: {starters: 3, has_startd: true}
pools:
  cm1.pool.test:9618:
    taken_at: 1798709924.117033
    sections:
      dispatchers:
        state: present
        data:
          negotiators:
          - {Name: cm1.pool.test, Machine: cm1.pool.test, MyAddress: '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm1.pool.test&noUDP&sock=negotiator_48_d10a>',
            MyCurrentTime: 1798709923, LastHeardFrom: 1798709923, DaemonStartTime: 1798709892, LastNegotiationCycleEnd0: 1798709922, LastNegotiationCyclePeriod0: 1,
            LastNegotiationCycleDuration0: 0}
          schedds:
          - {Name: ce1.pool.test, Machine: ce1.pool.test, MyAddress: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=schedd_76_f6e8>',
            CondorVersion: '$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $', CurbMatchmaking: /Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01)
              || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))/, RecentDaemonCoreDutyCycle: 0.07542541998714147, TransferQueueNumWaitingToUpload: 0,
            TransferQueueMaxUploading: 100, MaxJobsRunning: 10000, ShadowsRunning: 3, TotalRunningJobs: 6, TotalIdleJobs: -1, TotalJobAds: 5, NumPendingClaims: 0,
            MyCurrentTime: 1798709923, curbed: false}
      waiting:
        state: present
        data:
          schedds:
            ce1.pool.test:
              counts: {running: 4, idle: 1, held: 0}
              autoclusters:
              - owner: alice
                count: 1
                jobs: ['6.0']
                idle_for: 1.0
                obstacle:
                  kind: recent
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
                - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
                full_owners: []
              factories: []
              restarts: []
              tolls: []
              memory_holds: []
              outcomes:
              - kind: dag
                machine: ''
                outcome: returned
                reason: DAGMan keeps ending, and being started again.
                may_be_the_users: true
                attempts:
                - {job: '6.0', began: 1798709923, owner: alice, program: 1598972536}
              - kind: plain
                machine: ep2.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '1.0', began: 1798709902, owner: alice, program: 1224369417}
              - kind: parallel
                machine: ep2.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '4.0', began: 1798709902, owner: alice, program: 1224369417}
              - kind: transferring
                machine: ep2.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '5.0', began: 1798709902, owner: alice, program: 3818073416}
              - kind: plain
                machine: ep1.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '3.0', began: 1798709902, owner: alice, program: 1224369417}
              - kind: transferring
                machine: ep1.pool.test
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '2.0', began: 1798709902, owner: alice, program: 3818073416}
              - kind: parallel
                machine: ''
                outcome: went_well
                reason: ''
                may_be_the_users: false
                attempts:
                - {job: '4.1', began: 1798709899, owner: alice, program: 1224369417}
  ce1.pool.test:9619:
    taken_at: 1798709926.552139
    sections:
      dispatchers:
        state: present
        data:
          negotiators: []
          schedds:
          - {Name: ce1.pool.test, Machine: ce1.pool.test, MyAddress: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=schedd_75_5619>',
            CondorVersion: '$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $', CurbMatchmaking: /Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01)
              || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))/, RecentDaemonCoreDutyCycle: 0.01341245161371363, TransferQueueNumWaitingToUpload: 0,
            TransferQueueMaxUploading: 100, MaxJobsRunning: 10000, ShadowsRunning: 0, TotalRunningJobs: 0, TotalIdleJobs: 2, TotalJobAds: 2, NumPendingClaims: 0,
            MyCurrentTime: 1798709925, curbed: false}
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
                idle_for: 28.0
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
                idle_for: 28.0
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
