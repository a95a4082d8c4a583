---
hosts:
  ce1:
    taken_at: 1798710009.4546952
    hostname: ce1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623607.9152737
            complaints:
            - {daemon: SCHEDD, log: SchedLog, text: 'NewCluster(): fail because no User record for alice@pool.test', line: '12/31/26 09:40:04 (pid:84) NewCluster():
                fail because no User record for alice@pool.test', message: 'NewCluster(): fail because no User record for alice@pool.test', count: 6, first: 1798710004.0,
              last: 1798710004.0, at_load: true}
            gaps: []
            edited: 1798709998.54728
            loaded: 1798709999.0
        config:
          state: present
          data:
            daemon_list: [MASTER, SCHEDD]
            knobs:
            - [ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY, 'True', 'True', '/etc/condor/config.d/50-local.conf, line 4']
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER SCHEDD, MASTER SCHEDD, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:Submit+0']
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
            - {name: MASTER, pid: 75, address: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=master_75_4750>', standby: false}
            - {name: SCHEDD, pid: 84, address: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=schedd_75_4750>', standby: false}
            - {name: SHARED_PORT, pid: 80, address: '<198.18.0.12:9618?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709998.54728}
            defaults: {ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY: 'false', CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb,
              MAX_JOBS_PER_OWNER: '100000', PREEN_INTERVAL: '86400'}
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
            since: 1798623607.9152737
            complaints:
            - {daemon: SCHEDD, log: SchedLog, text: 'DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:#:Failed to authenticate with any
                method|AUTHENTICATE:#:Failed to authenticate using FS|FS:#:co', line: '12/31/26 09:40:04 (pid:82) DC_AUTHENTICATE: reason for authentication
                failure: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS|FS:1002:condor_mkstemp(/no/such/path/FS_XXXXXXXXX)
                failed: No such file or directory (2)', message: 'DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:1003:Failed to authenticate
                with any method|AUTHENTICATE:1004:Failed to authenticate using FS|FS:1002:condor_mkstemp(/no/such/path/FS_XXXXXXXXX) failed: No such file
                or directory (2)', count: 2, first: 1798710003.0, last: 1798710004.0, at_load: true}
            gaps: []
            edited: 1798709998.711174
            loaded: 1798709999.0
        config:
          state: present
          data:
            daemon_list: [MASTER, COLLECTOR, SCHEDD, JOB_ROUTER]
            knobs:
            - [COLLECTOR_HOST, 'ce1.pool.test:9619', '$(CONDOR_HOST):9619', '/etc/condor-ce/condor_config, line 13']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor-ce/config.d/50-local.conf, line 1']
            - [DAEMON_LIST, MASTER COLLECTOR SCHEDD JOB_ROUTER, MASTER COLLECTOR SCHEDD JOB_ROUTER, '/etc/condor-ce/condor_config, line 11']
            - [FS_LOCAL_DIR, /no/such/path, /no/such/path, '/etc/condor-ce/config.d/50-local.conf, line 4']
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
            - {name: MASTER, pid: 76, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=master_76_5619>', standby: false}
            - {name: COLLECTOR, pid: 81, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=collector>', standby: false}
            - {name: SCHEDD, pid: 82, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=schedd_76_5619>', standby: false}
            - {name: JOB_ROUTER, pid: 83, address: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=job_router_76_5619>', standby: false}
            - {name: SHARED_PORT, pid: 78, address: '<198.18.0.12:9619?noUDP&sock=self>', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor-ce/config.d/50-local.conf, written: 1798709998.711174}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000', PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: [FS_LOCAL_DIR]
        submit_trial:
          state: present
          data:
            faults: []
  cm1:
    taken_at: 1798710010.1747298
    hostname: cm1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623607.9152737
            complaints: []
            gaps: []
            edited: 1798695230.0198028
            loaded: 1798709990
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
    taken_at: 1798710010.1252303
    hostname: ep1.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623607.9152737
            complaints: []
            gaps: []
            edited: 1798709998.871106
            loaded: 0.0
        config:
          state: present
          data:
            daemon_list: [MASTER]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, '', '', '/etc/condor/config.d/50-local.conf, line 4']
            - [ENABLE_KERNEL_TUNING, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 10']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor/config.d/50-local.conf, line 7']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor/config.d/50-local.conf, line 5']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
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
            - {name: MASTER, pid: null, address: '', standby: false}
        setting_changes:
          state: present
          data:
            files:
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709998.871106}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), DAEMON_LIST: MASTER, KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000',
              PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: []
  ep2:
    taken_at: 1798710010.1732075
    hostname: ep2.pool.test
    sections: {}
    instances:
    - name: batch
      config_path: /etc/condor/condor_config
      sections:
        complaints:
          state: present
          data:
            since: 1798623607.9152737
            complaints:
            - {daemon: MASTER, log: MasterLog, text: 'init_local_hostname_impl: ipv6_getaddrinfo() could not look up ''#'': Name or service not known (-#).  Error
                is not recoverable; giving up.  Problems are likely.', line: '12/31/26 09:40:02 init_local_hostname_impl: ipv6_getaddrinfo() could not look
                up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems are likely.', message: 'init_local_hostname_impl:
                ipv6_getaddrinfo() could not look up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems
                are likely.', count: 1, first: 1798710002.0, last: 1798710002.0, at_load: true}
            - {daemon: MASTER, log: MasterLog, text: 'Can''t resolve collector #; skipping update', line: '12/31/26 09:40:07 Can''t resolve collector cm1.pool.test;
                skipping update', message: Can't resolve collector cm1.pool.test; skipping update, count: 2, first: 1798710002.0, last: 1798710007.0, at_load: true}
            - {daemon: STARTD, log: StartLog, text: 'init_local_hostname_impl: ipv6_getaddrinfo() could not look up ''#'': Name or service not known (-#).  Error
                is not recoverable; giving up.  Problems are likely.', line: '12/31/26 09:40:02 init_local_hostname_impl: ipv6_getaddrinfo() could not look
                up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems are likely.', message: 'init_local_hostname_impl:
                ipv6_getaddrinfo() could not look up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems
                are likely.', count: 1, first: 1798710002.0, last: 1798710002.0, at_load: true}
            - {daemon: STARTD, log: StartLog, text: 'Can''t resolve collector #; skipping update', line: '12/31/26 09:40:10 Can''t resolve collector cm1.pool.test;
                skipping update', message: Can't resolve collector cm1.pool.test; skipping update, count: 7, first: 1798710006.0, last: 1798710010.0, at_load: true}
            - {daemon: STARTER, log: StarterLog.testing, text: 'init_local_hostname_impl: ipv6_getaddrinfo() could not look up ''#'': Name or service not
                known (-#).  Error is not recoverable; giving up.  Problems are likely.', line: '12/31/26 09:40:02 (pid:76) init_local_hostname_impl: ipv6_getaddrinfo()
                could not look up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems are likely.', message: 'init_local_hostname_impl:
                ipv6_getaddrinfo() could not look up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems
                are likely.', count: 1, first: 1798710002.0, last: 1798710002.0, at_load: true}
            - {daemon: SHARED_PORT, log: SharedPortLog, text: 'init_local_hostname_impl: ipv6_getaddrinfo() could not look up ''#'': Name or service not
                known (-#).  Error is not recoverable; giving up.  Problems are likely.', line: '12/31/26 09:40:02 init_local_hostname_impl: ipv6_getaddrinfo()
                could not look up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems are likely.', message: 'init_local_hostname_impl:
                ipv6_getaddrinfo() could not look up ''ep2.pool.test'': Name or service not known (-2).  Error is not recoverable; giving up.  Problems
                are likely.', count: 1, first: 1798710002.0, last: 1798710002.0, at_load: true}
            gaps: []
            edited: 1798709998.967106
            loaded: 1798710002.0
        config:
          state: present
          data:
            daemon_list: [MASTER, STARTD]
            knobs:
            - [BASE_CGROUP, '', '', '/etc/condor/config.d/10-pool.conf, line 9']
            - [CONDOR_ADMIN, admin@pool.test, admin@pool.test, '/etc/condor/config.d/50-local.conf, line 1']
            - [CONDOR_HOST, cm1.pool.test, cm1.pool.test, '/etc/condor/config.d/10-pool.conf, line 2']
            - [DAEMON_LIST, MASTER STARTD, MASTER STARTD, '/etc/condor/config.d/10-pool.conf, line 1, use ROLE:Execute+0']
            - [ENABLE_IPV4, 'False', 'False', '/etc/condor/config.d/50-local.conf, line 4']
            - [ENABLE_KERNEL_TUNING, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 10']
            - [KILLING_TIMEOUT, '20', '20', '/etc/condor/config.d/50-local.conf, line 7']
            - [MAX_DEFAULT_LOG, 20 Mb, 20 Mb, '/etc/condor/config.d/50-local.conf, line 5']
            - [MAX_HISTORY_ROTATIONS, '5', '5', '/etc/condor/config.d/50-local.conf, line 2']
            - [MAX_JOBS_PER_OWNER, '50000', '50000', '/etc/condor/config.d/50-local.conf, line 6']
            - [PREEN_INTERVAL, '43200', '43200', '/etc/condor/config.d/50-local.conf, line 3']
            - [RUNBENCHMARKS, 'False', 'False', '/etc/condor/config.d/10-pool.conf, line 8']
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
            - {path: /etc/condor/config.d/50-local.conf, written: 1798709998.967106}
            defaults: {CONDOR_ADMIN: root@$(FULL_HOSTNAME), ENABLE_IPV4: auto, KILLING_TIMEOUT: '30', MAX_DEFAULT_LOG: 10 Mb, MAX_JOBS_PER_OWNER: '100000',
              PREEN_INTERVAL: '86400'}
            overridden: {}
            uncredited: []
            missing_paths: []
        starters:
          state: present
          data: {starters: 0, has_startd: true}
pools:
  cm1.pool.test:9618:
    taken_at: 1798710013.585323
    sections:
      dispatchers:
        state: present
        data:
          negotiators:
          - {Name: cm1.pool.test, Machine: cm1.pool.test, MyAddress: '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm1.pool.test&noUDP&sock=negotiator_48_d10a>',
            MyCurrentTime: 1798710011, LastHeardFrom: 1798710011, DaemonStartTime: 1798709990, LastNegotiationCycleEnd0: 1798710011, LastNegotiationCyclePeriod0: 2,
            LastNegotiationCycleDuration0: 1}
          schedds:
          - {Name: ce1.pool.test, Machine: ce1.pool.test, MyAddress: '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ce1.pool.test&noUDP&sock=schedd_75_4750>',
            CondorVersion: '$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $', CurbMatchmaking: /Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01)
              || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))/, RecentDaemonCoreDutyCycle: 0.02741604256233676, TransferQueueNumWaitingToUpload: 0,
            TransferQueueMaxUploading: 100, MaxJobsRunning: 10000, ShadowsRunning: 0, TotalRunningJobs: 0, TotalIdleJobs: 0, TotalJobAds: 0, NumPendingClaims: 0,
            MyCurrentTime: 1798710011, curbed: false}
      waiting:
        state: present
        data:
          schedds:
            ce1.pool.test:
              counts: {running: 0, idle: 0, held: 0}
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
              outcomes: []
  ce1.pool.test:9619:
    taken_at: 1798710016.445796
    sections:
      dispatchers:
        state: present
        data:
          negotiators: []
          schedds:
          - {Name: ce1.pool.test, Machine: ce1.pool.test, MyAddress: '<198.18.0.12:9619?addrs=198.18.0.12-9619&alias=ce1.pool.test&noUDP&sock=schedd_76_5619>',
            CondorVersion: '$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $', CurbMatchmaking: /Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01)
              || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))/, RecentDaemonCoreDutyCycle: 0.0160792462838566, TransferQueueNumWaitingToUpload: 0,
            TransferQueueMaxUploading: 100, MaxJobsRunning: 10000, ShadowsRunning: 0, TotalRunningJobs: 0, TotalIdleJobs: 0, TotalJobAds: 0, NumPendingClaims: 0,
            MyCurrentTime: 1798710016, curbed: false}
      waiting:
        state: present
        data:
          schedds:
            ce1.pool.test:
              counts: {running: 0, idle: 0, held: 0}
              autoclusters: []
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
