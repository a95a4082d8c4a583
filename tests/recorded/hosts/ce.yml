# Written by `make record`.
hostname: ce.pool.test
time: 1798724054
sections:
  batch: accounts bundle certificates changed_files collectors complaints config config_files config_loaded config_values contact_files credentials cron_jobs daemons host_facts job_lookup kernel log_events mounts needed_files overrides paths paths_nodes_lack peers ports programs repairs sandboxes schedd_log setting_changes shadow_log submit_trial timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_queue upgrade_scripts
  ce: accounts bundle certificates changed_files collectors complaints config config_files config_loaded config_values contact_files credentials cron_jobs daemons host_facts job_lookup kernel log_events mounts needed_files overrides paths paths_nodes_lack peers ports programs repairs router_destination router_jobs router_log router_requirements router_routes sandboxes schedd_log setting_changes shadow_log submit_trial timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_queue upgrade_scripts
users:
  root: 0 0 /root
  nobody: 65534 65534 /nonexistent
  admin: 5001 5001 /home/admin
  alice: 5012 5012 /home/alice
  bob: 5013 5013 /home/bob
  carol: 5014 5014 /home/carol
  condor: 100 102 /var/lib/condor
groups:
  root: 0
  nogroup: 65534
  admin: 5001
  alice: 5012
  bob: 5013
  carol: 5014
  condor: 102
calls:
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config _CONDOR_MASTER_ADDRESS_FILE=/var/log/condor-ce/.master_address condor_who -quick
  : stdout: |+
      COLLECTOR = "Alive"
      COLLECTOR_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>"
      COLLECTOR_PID = 83
      IsReady = true
      JOB_ROUTER = "Alive"
      JOB_ROUTER_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_80_c412>"
      JOB_ROUTER_PID = 85
      MASTER = "Alive"
      MASTER_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_80_c412>"
      MASTER_PID = 80
      NumAlive = 5
      NumDaemons = 5
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SCHEDD = "Alive"
      SCHEDD_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>"
      SCHEDD_PID = 84
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.15:9619?noUDP&sock=self>"
      SHARED_PORT_PID = 82

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>' -verbose -summary
  : stdout: |+
      # COLLECTOR $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>

      #
      # from /etc/condor-ce/condor_config
      #
      LOCAL_DIR = /var
       # at: /etc/condor-ce/condor_config, line 2
       # expanded: /var
       # default: $(TILDE)
      LIBEXEC = /usr/libexec/condor
       # at: /etc/condor-ce/condor_config, line 3
       # expanded: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      ETC = /etc/condor-ce
       # at: /etc/condor-ce/condor_config, line 4
       # expanded: /etc/condor-ce
       # default: $(LOCAL_DIR)
      LOCAL_CONFIG_DIR = $(ETC)/config.d
       # at: /etc/condor-ce/condor_config, line 5
       # expanded: /etc/condor-ce/config.d
      LOG = /var/log/condor-ce
       # at: /etc/condor-ce/condor_config, line 6
       # expanded: /var/log/condor-ce
       # default: $(LOCAL_DIR)/log
      LOCK = /var/lock/condor-ce
       # at: /etc/condor-ce/condor_config, line 7
       # expanded: /var/lock/condor-ce
       # default: $(LOG)
      RUN = /var/run/condor-ce
       # at: /etc/condor-ce/condor_config, line 8
       # expanded: /var/run/condor-ce
       # default: $(LOCK)
      SPOOL = /var/lib/condor-ce/spool
       # at: /etc/condor-ce/condor_config, line 9
       # expanded: /var/lib/condor-ce/spool
       # default: $(LOCAL_DIR)/spool
      EXECUTE = /var/lib/condor-ce/execute
       # at: /etc/condor-ce/condor_config, line 10
       # expanded: /var/lib/condor-ce/execute
       # default: $(LOCAL_DIR)/execute
      DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
       # at: /etc/condor-ce/condor_config, line 11
       # expanded: MASTER COLLECTOR SCHEDD JOB_ROUTER
       # default: MASTER
      CONDOR_HOST = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 12
       # expanded: ce.pool.test
      COLLECTOR_HOST = $(CONDOR_HOST):9619
       # at: /etc/condor-ce/condor_config, line 13
       # expanded: ce.pool.test:9619
       # default: $(CONDOR_HOST)
      SHARED_PORT_PORT = 9619
       # at: /etc/condor-ce/condor_config, line 14
       # expanded: 9619
       # default: $(COLLECTOR_PORT)
      UID_DOMAIN = pool.test
       # at: /etc/condor-ce/condor_config, line 15
       # expanded: pool.test
       # default: $(FULL_HOSTNAME)
      BASE_CGROUP = 
       # at: /etc/condor-ce/condor_config, line 16
       # expanded: 
       # default: htcondor
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor-ce/condor_config, line 17
       # expanded: False
       # default: true
      SEC_DEFAULT_AUTHENTICATION = REQUIRED
       # at: /etc/condor-ce/condor_config, line 18
       # expanded: REQUIRED
      SEC_DEFAULT_AUTHENTICATION_METHODS = FS
       # at: /etc/condor-ce/condor_config, line 19
       # expanded: FS
       # default: FS,IDTOKENS,KERBEROS,SCITOKENS,SSL
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 20
       # expanded: OPTIONAL
      SEC_CLIENT_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 21
       # expanded: OPTIONAL
      ALLOW_READ = *
       # at: /etc/condor-ce/condor_config, line 22
       # expanded: *
      ALLOW_WRITE = *@$(UID_DOMAIN)
       # at: /etc/condor-ce/condor_config, line 23
       # expanded: *@pool.test
      ALLOW_DAEMON = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 24
       # expanded: condor@* root@*
      ALLOW_ADMINISTRATOR = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 25
       # expanded: condor@* root@*
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor-ce/condor_config, line 26
       # expanded: .*
      SCHEDD_SEND_RESCHEDULE = False
       # at: /etc/condor-ce/condor_config, line 27
       # expanded: False
       # default: true
      JOB_ROUTER_NAME = htcondor-ce
       # at: /etc/condor-ce/condor_config, line 28
       # expanded: htcondor-ce
       # default: jobrouter
      JOB_ROUTER_POLLING_PERIOD = 1
       # at: /etc/condor-ce/condor_config, line 29
       # expanded: 1
       # default: 10
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor-ce/condor_config, line 30
       # expanded: 0
       # default: 5
      JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
       # at: /etc/condor-ce/condor_config, line 31
       # expanded: TARGET.JobUniverse =?= 5
      JOB_ROUTER_SCHEDD2_NAME = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 32
       # expanded: ce.pool.test
      JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9618
       # at: /etc/condor-ce/condor_config, line 33
       # expanded: cm.pool.test:9618
      JOB_ROUTER_SCHEDD2_SPOOL = /var/spool/condor
       # at: /etc/condor-ce/condor_config, line 34
       # expanded: /var/spool/condor

      #
      # from /etc/condor-ce/config.d/40-routes.conf
      #
      JOB_ROUTER_ROUTE_NAMES = Prio Local
       # at: /etc/condor-ce/config.d/40-routes.conf, line 1
       # expanded: Prio Local
      JOB_ROUTER_ROUTE_Prio @=end
         UNIVERSE vanilla
         REQUIREMENTS VO =?= "prio"
         SET RequestMemory 512
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 6
       # expanded: 
       #   UNIVERSE vanilla
       #   REQUIREMENTS VO =?= "prio"
       #   SET RequestMemory 512
      JOB_ROUTER_ROUTE_Local @=end
         UNIVERSE vanilla
         SET Project "grid"
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 10
       # expanded: 
       #   UNIVERSE vanilla
       #   SET Project "grid"

      #
      # from <Environment>
      #
      ANCESTOR_80 = 83:1798724047:29177307
       # at: <Environment>
       # expanded: 83:1798724047:29177307

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_80_c412>' -verbose -summary
  : stdout: |+
      # JOB_ROUTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_80_c412>

      #
      # from /etc/condor-ce/condor_config
      #
      LOCAL_DIR = /var
       # at: /etc/condor-ce/condor_config, line 2
       # expanded: /var
       # default: $(TILDE)
      LIBEXEC = /usr/libexec/condor
       # at: /etc/condor-ce/condor_config, line 3
       # expanded: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      ETC = /etc/condor-ce
       # at: /etc/condor-ce/condor_config, line 4
       # expanded: /etc/condor-ce
       # default: $(LOCAL_DIR)
      LOCAL_CONFIG_DIR = $(ETC)/config.d
       # at: /etc/condor-ce/condor_config, line 5
       # expanded: /etc/condor-ce/config.d
      LOG = /var/log/condor-ce
       # at: /etc/condor-ce/condor_config, line 6
       # expanded: /var/log/condor-ce
       # default: $(LOCAL_DIR)/log
      LOCK = /var/lock/condor-ce
       # at: /etc/condor-ce/condor_config, line 7
       # expanded: /var/lock/condor-ce
       # default: $(LOG)
      RUN = /var/run/condor-ce
       # at: /etc/condor-ce/condor_config, line 8
       # expanded: /var/run/condor-ce
       # default: $(LOCK)
      SPOOL = /var/lib/condor-ce/spool
       # at: /etc/condor-ce/condor_config, line 9
       # expanded: /var/lib/condor-ce/spool
       # default: $(LOCAL_DIR)/spool
      EXECUTE = /var/lib/condor-ce/execute
       # at: /etc/condor-ce/condor_config, line 10
       # expanded: /var/lib/condor-ce/execute
       # default: $(LOCAL_DIR)/execute
      DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
       # at: /etc/condor-ce/condor_config, line 11
       # expanded: MASTER COLLECTOR SCHEDD JOB_ROUTER
       # default: MASTER
      CONDOR_HOST = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 12
       # expanded: ce.pool.test
      COLLECTOR_HOST = $(CONDOR_HOST):9619
       # at: /etc/condor-ce/condor_config, line 13
       # expanded: ce.pool.test:9619
       # default: $(CONDOR_HOST)
      SHARED_PORT_PORT = 9619
       # at: /etc/condor-ce/condor_config, line 14
       # expanded: 9619
       # default: $(COLLECTOR_PORT)
      UID_DOMAIN = pool.test
       # at: /etc/condor-ce/condor_config, line 15
       # expanded: pool.test
       # default: $(FULL_HOSTNAME)
      BASE_CGROUP = 
       # at: /etc/condor-ce/condor_config, line 16
       # expanded: 
       # default: htcondor
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor-ce/condor_config, line 17
       # expanded: False
       # default: true
      SEC_DEFAULT_AUTHENTICATION = REQUIRED
       # at: /etc/condor-ce/condor_config, line 18
       # expanded: REQUIRED
      SEC_DEFAULT_AUTHENTICATION_METHODS = FS
       # at: /etc/condor-ce/condor_config, line 19
       # expanded: FS
       # default: FS,IDTOKENS,KERBEROS,SCITOKENS,SSL
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 20
       # expanded: OPTIONAL
      SEC_CLIENT_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 21
       # expanded: OPTIONAL
      ALLOW_READ = *
       # at: /etc/condor-ce/condor_config, line 22
       # expanded: *
      ALLOW_WRITE = *@$(UID_DOMAIN)
       # at: /etc/condor-ce/condor_config, line 23
       # expanded: *@pool.test
      ALLOW_DAEMON = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 24
       # expanded: condor@* root@*
      ALLOW_ADMINISTRATOR = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 25
       # expanded: condor@* root@*
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor-ce/condor_config, line 26
       # expanded: .*
      SCHEDD_SEND_RESCHEDULE = False
       # at: /etc/condor-ce/condor_config, line 27
       # expanded: False
       # default: true
      JOB_ROUTER_NAME = htcondor-ce
       # at: /etc/condor-ce/condor_config, line 28
       # expanded: htcondor-ce
       # default: jobrouter
      JOB_ROUTER_POLLING_PERIOD = 1
       # at: /etc/condor-ce/condor_config, line 29
       # expanded: 1
       # default: 10
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor-ce/condor_config, line 30
       # expanded: 0
       # default: 5
      JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
       # at: /etc/condor-ce/condor_config, line 31
       # expanded: TARGET.JobUniverse =?= 5
      JOB_ROUTER_SCHEDD2_NAME = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 32
       # expanded: ce.pool.test
      JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9618
       # at: /etc/condor-ce/condor_config, line 33
       # expanded: cm.pool.test:9618
      JOB_ROUTER_SCHEDD2_SPOOL = /var/spool/condor
       # at: /etc/condor-ce/condor_config, line 34
       # expanded: /var/spool/condor

      #
      # from /etc/condor-ce/config.d/40-routes.conf
      #
      JOB_ROUTER_ROUTE_NAMES = Prio Local
       # at: /etc/condor-ce/config.d/40-routes.conf, line 1
       # expanded: Prio Local
      JOB_ROUTER_ROUTE_Prio @=end
         UNIVERSE vanilla
         REQUIREMENTS VO =?= "prio"
         SET RequestMemory 512
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 6
       # expanded: 
       #   UNIVERSE vanilla
       #   REQUIREMENTS VO =?= "prio"
       #   SET RequestMemory 512
      JOB_ROUTER_ROUTE_Local @=end
         UNIVERSE vanilla
         SET Project "grid"
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 10
       # expanded: 
       #   UNIVERSE vanilla
       #   SET Project "grid"

      #
      # from <Environment>
      #
      ANCESTOR_80 = 85:1798724047:29177309
       # at: <Environment>
       # expanded: 85:1798724047:29177309

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_80_c412>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_80_c412>

      #
      # from /etc/condor-ce/condor_config
      #
      LOCAL_DIR = /var
       # at: /etc/condor-ce/condor_config, line 2
       # expanded: /var
       # default: $(TILDE)
      LIBEXEC = /usr/libexec/condor
       # at: /etc/condor-ce/condor_config, line 3
       # expanded: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      ETC = /etc/condor-ce
       # at: /etc/condor-ce/condor_config, line 4
       # expanded: /etc/condor-ce
       # default: $(LOCAL_DIR)
      LOCAL_CONFIG_DIR = $(ETC)/config.d
       # at: /etc/condor-ce/condor_config, line 5
       # expanded: /etc/condor-ce/config.d
      LOG = /var/log/condor-ce
       # at: /etc/condor-ce/condor_config, line 6
       # expanded: /var/log/condor-ce
       # default: $(LOCAL_DIR)/log
      LOCK = /var/lock/condor-ce
       # at: /etc/condor-ce/condor_config, line 7
       # expanded: /var/lock/condor-ce
       # default: $(LOG)
      RUN = /var/run/condor-ce
       # at: /etc/condor-ce/condor_config, line 8
       # expanded: /var/run/condor-ce
       # default: $(LOCK)
      SPOOL = /var/lib/condor-ce/spool
       # at: /etc/condor-ce/condor_config, line 9
       # expanded: /var/lib/condor-ce/spool
       # default: $(LOCAL_DIR)/spool
      EXECUTE = /var/lib/condor-ce/execute
       # at: /etc/condor-ce/condor_config, line 10
       # expanded: /var/lib/condor-ce/execute
       # default: $(LOCAL_DIR)/execute
      DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
       # at: /etc/condor-ce/condor_config, line 11
       # expanded: MASTER COLLECTOR SCHEDD JOB_ROUTER
       # default: MASTER
      CONDOR_HOST = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 12
       # expanded: ce.pool.test
      COLLECTOR_HOST = $(CONDOR_HOST):9619
       # at: /etc/condor-ce/condor_config, line 13
       # expanded: ce.pool.test:9619
       # default: $(CONDOR_HOST)
      SHARED_PORT_PORT = 9619
       # at: /etc/condor-ce/condor_config, line 14
       # expanded: 9619
       # default: $(COLLECTOR_PORT)
      UID_DOMAIN = pool.test
       # at: /etc/condor-ce/condor_config, line 15
       # expanded: pool.test
       # default: $(FULL_HOSTNAME)
      BASE_CGROUP = 
       # at: /etc/condor-ce/condor_config, line 16
       # expanded: 
       # default: htcondor
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor-ce/condor_config, line 17
       # expanded: False
       # default: true
      SEC_DEFAULT_AUTHENTICATION = REQUIRED
       # at: /etc/condor-ce/condor_config, line 18
       # expanded: REQUIRED
      SEC_DEFAULT_AUTHENTICATION_METHODS = FS
       # at: /etc/condor-ce/condor_config, line 19
       # expanded: FS
       # default: FS,IDTOKENS,KERBEROS,SCITOKENS,SSL
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 20
       # expanded: OPTIONAL
      SEC_CLIENT_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 21
       # expanded: OPTIONAL
      ALLOW_READ = *
       # at: /etc/condor-ce/condor_config, line 22
       # expanded: *
      ALLOW_WRITE = *@$(UID_DOMAIN)
       # at: /etc/condor-ce/condor_config, line 23
       # expanded: *@pool.test
      ALLOW_DAEMON = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 24
       # expanded: condor@* root@*
      ALLOW_ADMINISTRATOR = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 25
       # expanded: condor@* root@*
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor-ce/condor_config, line 26
       # expanded: .*
      SCHEDD_SEND_RESCHEDULE = False
       # at: /etc/condor-ce/condor_config, line 27
       # expanded: False
       # default: true
      JOB_ROUTER_NAME = htcondor-ce
       # at: /etc/condor-ce/condor_config, line 28
       # expanded: htcondor-ce
       # default: jobrouter
      JOB_ROUTER_POLLING_PERIOD = 1
       # at: /etc/condor-ce/condor_config, line 29
       # expanded: 1
       # default: 10
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor-ce/condor_config, line 30
       # expanded: 0
       # default: 5
      JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
       # at: /etc/condor-ce/condor_config, line 31
       # expanded: TARGET.JobUniverse =?= 5
      JOB_ROUTER_SCHEDD2_NAME = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 32
       # expanded: ce.pool.test
      JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9618
       # at: /etc/condor-ce/condor_config, line 33
       # expanded: cm.pool.test:9618
      JOB_ROUTER_SCHEDD2_SPOOL = /var/spool/condor
       # at: /etc/condor-ce/condor_config, line 34
       # expanded: /var/spool/condor

      #
      # from /etc/condor-ce/config.d/40-routes.conf
      #
      JOB_ROUTER_ROUTE_NAMES = Prio Local
       # at: /etc/condor-ce/config.d/40-routes.conf, line 1
       # expanded: Prio Local
      JOB_ROUTER_ROUTE_Prio @=end
         UNIVERSE vanilla
         REQUIREMENTS VO =?= "prio"
         SET RequestMemory 512
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 6
       # expanded: 
       #   UNIVERSE vanilla
       #   REQUIREMENTS VO =?= "prio"
       #   SET RequestMemory 512
      JOB_ROUTER_ROUTE_Local @=end
         UNIVERSE vanilla
         SET Project "grid"
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 10
       # expanded: 
       #   UNIVERSE vanilla
       #   SET Project "grid"

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>' -verbose -summary
  : stdout: |+
      # SCHEDD $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>

      #
      # from /etc/condor-ce/condor_config
      #
      LOCAL_DIR = /var
       # at: /etc/condor-ce/condor_config, line 2
       # expanded: /var
       # default: $(TILDE)
      LIBEXEC = /usr/libexec/condor
       # at: /etc/condor-ce/condor_config, line 3
       # expanded: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      ETC = /etc/condor-ce
       # at: /etc/condor-ce/condor_config, line 4
       # expanded: /etc/condor-ce
       # default: $(LOCAL_DIR)
      LOCAL_CONFIG_DIR = $(ETC)/config.d
       # at: /etc/condor-ce/condor_config, line 5
       # expanded: /etc/condor-ce/config.d
      LOG = /var/log/condor-ce
       # at: /etc/condor-ce/condor_config, line 6
       # expanded: /var/log/condor-ce
       # default: $(LOCAL_DIR)/log
      LOCK = /var/lock/condor-ce
       # at: /etc/condor-ce/condor_config, line 7
       # expanded: /var/lock/condor-ce
       # default: $(LOG)
      RUN = /var/run/condor-ce
       # at: /etc/condor-ce/condor_config, line 8
       # expanded: /var/run/condor-ce
       # default: $(LOCK)
      SPOOL = /var/lib/condor-ce/spool
       # at: /etc/condor-ce/condor_config, line 9
       # expanded: /var/lib/condor-ce/spool
       # default: $(LOCAL_DIR)/spool
      EXECUTE = /var/lib/condor-ce/execute
       # at: /etc/condor-ce/condor_config, line 10
       # expanded: /var/lib/condor-ce/execute
       # default: $(LOCAL_DIR)/execute
      DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
       # at: /etc/condor-ce/condor_config, line 11
       # expanded: MASTER COLLECTOR SCHEDD JOB_ROUTER
       # default: MASTER
      CONDOR_HOST = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 12
       # expanded: ce.pool.test
      COLLECTOR_HOST = $(CONDOR_HOST):9619
       # at: /etc/condor-ce/condor_config, line 13
       # expanded: ce.pool.test:9619
       # default: $(CONDOR_HOST)
      SHARED_PORT_PORT = 9619
       # at: /etc/condor-ce/condor_config, line 14
       # expanded: 9619
       # default: $(COLLECTOR_PORT)
      UID_DOMAIN = pool.test
       # at: /etc/condor-ce/condor_config, line 15
       # expanded: pool.test
       # default: $(FULL_HOSTNAME)
      BASE_CGROUP = 
       # at: /etc/condor-ce/condor_config, line 16
       # expanded: 
       # default: htcondor
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor-ce/condor_config, line 17
       # expanded: False
       # default: true
      SEC_DEFAULT_AUTHENTICATION = REQUIRED
       # at: /etc/condor-ce/condor_config, line 18
       # expanded: REQUIRED
      SEC_DEFAULT_AUTHENTICATION_METHODS = FS
       # at: /etc/condor-ce/condor_config, line 19
       # expanded: FS
       # default: FS,IDTOKENS,KERBEROS,SCITOKENS,SSL
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 20
       # expanded: OPTIONAL
      SEC_CLIENT_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 21
       # expanded: OPTIONAL
      ALLOW_READ = *
       # at: /etc/condor-ce/condor_config, line 22
       # expanded: *
      ALLOW_WRITE = *@$(UID_DOMAIN)
       # at: /etc/condor-ce/condor_config, line 23
       # expanded: *@pool.test
      ALLOW_DAEMON = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 24
       # expanded: condor@* root@*
      ALLOW_ADMINISTRATOR = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 25
       # expanded: condor@* root@*
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor-ce/condor_config, line 26
       # expanded: .*
      SCHEDD_SEND_RESCHEDULE = False
       # at: /etc/condor-ce/condor_config, line 27
       # expanded: False
       # default: true
      JOB_ROUTER_NAME = htcondor-ce
       # at: /etc/condor-ce/condor_config, line 28
       # expanded: htcondor-ce
       # default: jobrouter
      JOB_ROUTER_POLLING_PERIOD = 1
       # at: /etc/condor-ce/condor_config, line 29
       # expanded: 1
       # default: 10
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor-ce/condor_config, line 30
       # expanded: 0
       # default: 5
      JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
       # at: /etc/condor-ce/condor_config, line 31
       # expanded: TARGET.JobUniverse =?= 5
      JOB_ROUTER_SCHEDD2_NAME = $(FULL_HOSTNAME)
       # at: /etc/condor-ce/condor_config, line 32
       # expanded: ce.pool.test
      JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9618
       # at: /etc/condor-ce/condor_config, line 33
       # expanded: cm.pool.test:9618
      JOB_ROUTER_SCHEDD2_SPOOL = /var/spool/condor
       # at: /etc/condor-ce/condor_config, line 34
       # expanded: /var/spool/condor

      #
      # from /etc/condor-ce/config.d/40-routes.conf
      #
      JOB_ROUTER_ROUTE_NAMES = Prio Local
       # at: /etc/condor-ce/config.d/40-routes.conf, line 1
       # expanded: Prio Local
      JOB_ROUTER_ROUTE_Prio @=end
         UNIVERSE vanilla
         REQUIREMENTS VO =?= "prio"
         SET RequestMemory 512
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 6
       # expanded: 
       #   UNIVERSE vanilla
       #   REQUIREMENTS VO =?= "prio"
       #   SET RequestMemory 512
      JOB_ROUTER_ROUTE_Local @=end
         UNIVERSE vanilla
         SET Project "grid"
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 10
       # expanded: 
       #   UNIVERSE vanilla
       #   SET Project "grid"

      #
      # from <Environment>
      #
      ANCESTOR_80 = 84:1798724047:29177308
       # at: <Environment>
       # expanded: 84:1798724047:29177308

  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -config:
    stdout: "\t/etc/condor-ce/condor_config\n\t/etc/condor-ce/config.d/40-routes.conf\n"
    stderr: |+
      Configuration source:
      Local configuration source:

  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem COLLECTOR -dump -expand -verbose:
    like: CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.COLLECTOR
       # at: <Default>
       # raw: core.$(SUBSYSTEM)
       # default: core.$(SUBSYSTEM)
      ENABLE_CLASSAD_CACHING = true
       # at: <Default>
       # raw: true
       # default: true
      IsCollector = true
       # at: <Default>
       # raw: true
       # default: true
      IsMaster = false
       # at: <Default>
       # raw: false
       # default: false
      LOCALNAME = COLLECTOR
       # at: <Detected>
       # raw: COLLECTOR
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 12)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 259
       # at: <Detected>
       # raw: 259
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = COLLECTOR
       # at: <Detected>
       # raw: COLLECTOR
  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem JOB_ROUTER -dump -expand -verbose:
    like: CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.JOB_ROUTER
       # at: <Default>
       # raw: core.$(SUBSYSTEM)
       # default: core.$(SUBSYSTEM)
      ENABLE_CLASSAD_CACHING = true
       # at: <Default>
       # raw: true
       # default: true
      IsMaster = false
       # at: <Default>
       # raw: false
       # default: false
      LOCALNAME = JOB_ROUTER
       # at: <Detected>
       # raw: JOB_ROUTER
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -1)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 282
       # at: <Detected>
       # raw: 282
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = JOB_ROUTER
       # at: <Detected>
       # raw: JOB_ROUTER
  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem MASTER -dump -expand -verbose:
    like: defaults-23.9.6.txt
    lacks: ''
    stdout: |
      ACCOUNTANT_DATABASE_FILE = /var/lib/condor-ce/spool/Accountantnew.log
       # at: <Default>
       # raw: $(SPOOL)/Accountantnew.log
       # default: $(SPOOL)/Accountantnew.log
      ADSTASH_CHECKPOINT_FILE = /var/log/condor-ce/adstash_checkpoint.json
       # at: <Default>
       # raw: $(LOG)/adstash_checkpoint.json
       # default: $(LOG)/adstash_checkpoint.json
      ADSTASH_JSON_DIR = /var/log/condor-ce
       # at: <Default>
       # raw: $(LOG)
       # default: $(LOG)
      ADSTASH_LOG = /var/log/condor-ce/adstash.log
       # at: <Default>
       # raw: $(LOG)/adstash.log
       # default: $(LOG)/adstash.log
      ADSTASH_READ_POOLS = ce.pool.test
       # at: <Default>
       # raw: $(CONDOR_HOST)
       # default: $(CONDOR_HOST)
      ADSTASH_SE_HOST = ce.pool.test:9200
       # at: <Default>
       # raw: $(FULL_HOSTNAME):9200
       # default: $(FULL_HOSTNAME):9200
      ALLOW_ADMINISTRATOR = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 25
       # raw: condor@* root@*
      ALLOW_DAEMON = condor@* root@*
       # at: /etc/condor-ce/condor_config, line 24
       # raw: condor@* root@*
      ALLOW_READ = *
       # at: /etc/condor-ce/condor_config, line 22
       # raw: *
      ALLOW_WRITE = *@pool.test
       # at: /etc/condor-ce/condor_config, line 23
       # raw: *@$(UID_DOMAIN)
      ANNEX_AUDIT_LOG = /var/log/condor-ce/AnnexAuditLog
       # at: <Default>
       # raw: $(LOG)/AnnexAuditLog
       # default: $(LOG)/AnnexAuditLog
      ANNEX_COMMAND_STATE = /var/log/condor-ce/AnnexCommand.state
       # at: <Default>
       # raw: $(LOG)/AnnexCommand.state
       # default: $(LOG)/AnnexCommand.state
      ANNEX_GAHP_LOG = /var/log/condor-ce/AnnexGahpLog
       # at: <Default>
       # raw: $(LOG)/AnnexGahpLog
       # default: $(LOG)/AnnexGahpLog
      ANNEX_LOG = /var/log/condor-ce/AnnexLog
       # at: <Default>
       # raw: $(LOG)/AnnexLog
       # default: $(LOG)/AnnexLog
      ARCH = X86_64
       # at: <Detected>
       # raw: X86_64
      AUTH_SSL_AUTOGENERATE_CERTFILE = /etc/condor-ce/hostcert.pem
       # at: <Default>
       # raw: $(ETC)/hostcert.pem
       # default: $(ETC)/hostcert.pem
      AUTH_SSL_AUTOGENERATE_KEYFILE = /etc/condor-ce/hostkey.pem
       # at: <Default>
       # raw: $(ETC)/hostkey.pem
       # default: $(ETC)/hostkey.pem
      AUTH_SSL_SERVER_CERTFILE = /etc/pki/tls/certs/localhost.crt,/etc/condor-ce/hostcert.pem
       # at: <Default>
       # raw: /etc/pki/tls/certs/localhost.crt,$(AUTH_SSL_AUTOGENERATE_CERTFILE)
       # default: /etc/pki/tls/certs/localhost.crt,$(AUTH_SSL_AUTOGENERATE_CERTFILE)
      AUTH_SSL_SERVER_KEYFILE = /etc/pki/tls/private/localhost.key,/etc/condor-ce/hostkey.pem
       # at: <Default>
       # raw: /etc/pki/tls/private/localhost.key,$(AUTH_SSL_AUTOGENERATE_KEYFILE)
       # default: /etc/pki/tls/private/localhost.key,$(AUTH_SSL_AUTOGENERATE_KEYFILE)
      BASE_CGROUP = 
       # at: /etc/condor-ce/condor_config, line 16
       # raw: 
       # default: htcondor
      COLLECTOR_ADDRESS_FILE = /var/log/condor-ce/.collector_address
       # at: <Default>
       # raw: $(LOG)/.collector_address
       # default: $(LOG)/.collector_address
      COLLECTOR_HOST = ce.pool.test:9619
       # at: /etc/condor-ce/condor_config, line 13
       # raw: $(CONDOR_HOST):9619
       # default: $(CONDOR_HOST)
      COLLECTOR_HOST_FOR_NEGOTIATOR = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      COLLECTOR_HOST_STRING = "ce.pool.test:9619"
       # at: <Default>
       # raw: "$(COLLECTOR_HOST)"
       # default: "$(COLLECTOR_HOST)"
      COLLECTOR_LOG = /var/log/condor-ce/CollectorLog
       # at: <Default>
       # raw: $(LOG)/CollectorLog
       # default: $(LOG)/CollectorLog
      COLLECTOR_NAME = My Pool - ce.pool.test
       # at: <Default>
       # raw: My Pool - $(CONDOR_HOST)
       # default: My Pool - $(CONDOR_HOST)
      COLLECTOR_SUPER_ADDRESS_FILE = /var/log/condor-ce/.collector_address.super
       # at: <Default>
       # raw: $(LOG)/.collector_address.super
       # default: $(LOG)/.collector_address.super
      CONDOR_ADMIN = root@ce.pool.test
       # at: <Default>
       # raw: root@$(FULL_HOSTNAME)
       # default: root@$(FULL_HOSTNAME)
      CONDOR_HOST = ce.pool.test
       # at: /etc/condor-ce/condor_config, line 12
       # raw: $(FULL_HOSTNAME)
      CondorIsAdmin = true
       # at: <Detected>
       # raw: true
      CONFIG_ROOT = /etc/condor-ce
       # at: <Detected>
       # raw: /etc/condor-ce
      CREDD_ADDRESS_FILE = /var/log/condor-ce/.credd_address
       # at: <Default>
       # raw: $(LOG)/.credd_address
       # default: $(LOG)/.credd_address
      CREDD_LOG = /var/log/condor-ce/CredLog
       # at: <Default>
       # raw: $(LOG)/CredLog
       # default: $(LOG)/CredLog
      DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
       # at: /etc/condor-ce/condor_config, line 11
       # raw: MASTER COLLECTOR SCHEDD JOB_ROUTER
       # default: MASTER
      DEFRAG_LOG = /var/log/condor-ce/DefragLog
       # at: <Default>
       # raw: $(LOG)/DefragLog
       # default: $(LOG)/DefragLog
      DETECTED_CORES = 2
       # at: <Detected>
       # raw: 2
       # default: 1
      DETECTED_CPUS = 2
       # at: <Detected>
       # raw: 2
       # default: 1
      DETECTED_MEMORY = 24102
       # at: <Detected>
       # raw: 24102
      DETECTED_PHYSICAL_CPUS = 2
       # at: <Detected>
       # raw: 2
       # default: 1
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor-ce/condor_config, line 17
       # raw: False
       # default: true
      ETC = /etc/condor-ce
       # at: /etc/condor-ce/condor_config, line 4
       # raw: /etc/condor-ce
       # default: $(LOCAL_DIR)
      EVENT_LOG_ROTATION_LOCK = /var/lock/condor-ce/EventLogLock
       # at: <Default>
       # raw: $(LOCK)/EventLogLock
       # default: $(LOCK)/EventLogLock
      EXECUTE = /var/lib/condor-ce/execute
       # at: /etc/condor-ce/condor_config, line 10
       # raw: /var/lib/condor-ce/execute
       # default: $(LOCAL_DIR)/execute
      FILE_TRANSFER_STATS_LOG = /var/log/condor-ce/transfer_history
       # at: <Default>
       # raw: $(LOG)/transfer_history
       # default: $(LOG)/transfer_history
      FILESYSTEM_DOMAIN = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      FULL_HOSTNAME = ce.pool.test
       # at: <Detected>
       # raw: ce.pool.test
      GANGLIA_LIB64_PATH = /lib64,/usr/lib64,/usr/local/lib64
       # at: <Default>
       # raw: /lib64,/usr/lib64,/usr/local/lib64
       # default: /lib64,/usr/lib64,/usr/local/lib64
      GANGLIAD_LOG = /var/log/condor-ce/GangliadLog
       # at: <Default>
       # raw: $(LOG)/GangliadLog
       # default: $(LOG)/GangliadLog
      GANGLIAD_METRICS_CONFIG_DIR = /etc/condor-ce/ganglia.d
       # at: <Default>
       # raw: $(ETC)/ganglia.d
       # default: $(ETC)/ganglia.d
      GANGLIAD_RESET_METRICS_FILE = /var/lib/condor-ce/spool/metricsToReset.ganglia_metrics
       # at: <Default>
       # raw: $(SPOOL)/metricsToReset.ganglia_metrics
       # default: $(SPOOL)/metricsToReset.ganglia_metrics
      GRIDMANAGER_LOCK = /var/lock/condor-ce/GridmanagerLock.root
       # at: <Default>
       # raw: $(LOCK)/GridmanagerLock.$(USERNAME)
       # default: $(LOCK)/GridmanagerLock.$(USERNAME)
      GRIDMANAGER_LOG = /var/log/condor-ce/GridmanagerLog.root
       # at: <Default>
       # raw: $(LOG)/GridmanagerLog.$(USERNAME)
       # default: $(LOG)/GridmanagerLog.$(USERNAME)
      HAD_LOG = /var/log/condor-ce/HADLog
       # at: <Default>
       # raw: $(LOG)/HADLog
       # default: $(LOG)/HADLog
      HISTORY = /var/lib/condor-ce/spool/history
       # at: <Default>
       # raw: $(SPOOL)/history
       # default: $(SPOOL)/history
      HOST_ALIAS = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      HOSTNAME = ce
       # at: <Detected>
       # raw: ce
      INCLUDE = /usr/include
       # at: <Default>
       # raw: $(RELEASE_DIR)/include
       # default: $(RELEASE_DIR)/include
      IP_ADDRESS = 198.18.0.15
       # at: <Detected>
       # raw: 198.18.0.15
      IP_ADDRESS_IS_IPV6 = false
       # at: <Detected>
       # raw: false
      IPV4_ADDRESS = 198.18.0.15
       # at: <Detected>
       # raw: 198.18.0.15
      JAVA_CLASSPATH_DEFAULT = /usr/lib .
       # at: <Default>
       # raw: $(LIB) .
       # default: $(LIB) .
      JOB_QUEUE_LOG = /var/lib/condor-ce/spool/job_queue.log
       # at: <Default>
       # raw: $(SPOOL)/job_queue.log
       # default: $(SPOOL)/job_queue.log
      JOB_ROUTER_LOCK = /var/lock/condor-ce/htcondor-ceLock
       # at: <Default>
       # raw: $(LOCK)/$(JOB_ROUTER_NAME)Lock
       # default: $(LOCK)/$(JOB_ROUTER_NAME)Lock
      JOB_ROUTER_LOG = /var/log/condor-ce/JobRouterLog
       # at: <Default>
       # raw: $(LOG)/JobRouterLog
       # default: $(LOG)/JobRouterLog
      JOB_ROUTER_NAME = htcondor-ce
       # at: /etc/condor-ce/condor_config, line 28
       # raw: htcondor-ce
       # default: jobrouter
      JOB_ROUTER_POLLING_PERIOD = 1
       # at: /etc/condor-ce/condor_config, line 29
       # raw: 1
       # default: 10
      JOB_ROUTER_ROUTE_Local @=end
         UNIVERSE vanilla
         SET Project "grid"
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 10
       # raw: 
       #     UNIVERSE vanilla
       #     SET Project "grid"
      JOB_ROUTER_ROUTE_NAMES = Prio Local
       # at: /etc/condor-ce/config.d/40-routes.conf, line 1
       # raw: Prio Local
      JOB_ROUTER_ROUTE_Prio @=end
         UNIVERSE vanilla
         REQUIREMENTS VO =?= "prio"
         SET RequestMemory 512
      @end
       # at: /etc/condor-ce/config.d/40-routes.conf, line 6
       # raw: 
       #     UNIVERSE vanilla
       #     REQUIREMENTS VO =?= "prio"
       #     SET RequestMemory 512
      JOB_ROUTER_SCHEDD2_NAME = ce.pool.test
       # at: /etc/condor-ce/condor_config, line 32
       # raw: $(FULL_HOSTNAME)
      JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9618
       # at: /etc/condor-ce/condor_config, line 33
       # raw: cm.pool.test:9618
      JOB_ROUTER_SCHEDD2_SPOOL = /var/spool/condor
       # at: /etc/condor-ce/condor_config, line 34
       # raw: /var/spool/condor
      JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
       # at: /etc/condor-ce/condor_config, line 31
       # raw: TARGET.JobUniverse =?= 5
      KBDD_ADDRESS_FILE = /var/log/condor-ce/.kbdd_address
       # at: <Default>
       # raw: $(LOG)/.kbdd_address
       # default: $(LOG)/.kbdd_address
      KBDD_LOG = /var/log/condor-ce/KbdLog
       # at: <Default>
       # raw: $(LOG)/KbdLog
       # default: $(LOG)/KbdLog
      KERNEL_TUNING_LOG = /var/log/condor-ce/KernelTuning.log
       # at: <Default>
       # raw: $(LOG)/KernelTuning.log
       # default: $(LOG)/KernelTuning.log
      LIB = /usr/lib
       # at: <Default>
       # raw: $(RELEASE_DIR)/lib
       # default: $(RELEASE_DIR)/lib
      LIBEXEC = /usr/libexec/condor
       # at: /etc/condor-ce/condor_config, line 3
       # raw: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      LOCAL_CONFIG_DIR = /etc/condor-ce/config.d
       # at: /etc/condor-ce/condor_config, line 5
       # raw: $(ETC)/config.d
      LOCAL_CONFIG_FILE = 
       # at: <Default>
       # raw: 
      LOCAL_DIR = /var
       # at: /etc/condor-ce/condor_config, line 2
       # raw: /var
       # default: $(TILDE)
      LOCAL_UNIV_EXECUTE = /var/lib/condor-ce/spool/local_univ_execute
       # at: <Default>
       # raw: $(SPOOL)/local_univ_execute
       # default: $(SPOOL)/local_univ_execute
      LOCALNAME = MASTER
       # at: <Detected>
       # raw: MASTER
      LOCK = /var/lock/condor-ce
       # at: /etc/condor-ce/condor_config, line 7
       # raw: /var/lock/condor-ce
       # default: $(LOG)
      LOG = /var/log/condor-ce
       # at: /etc/condor-ce/condor_config, line 6
       # raw: /var/log/condor-ce
       # default: $(LOCAL_DIR)/log
      LVM_BACKING_FILE = /var/lib/condor-ce/spool/startd_disk.img
       # at: <Default>
       # raw: $(SPOOL)/startd_disk.img
       # default: $(SPOOL)/startd_disk.img
      MASTER_ADDRESS_FILE = /var/log/condor-ce/.master_address
       # at: <Default>
       # raw: $(LOG)/.master_address
       # default: $(LOG)/.master_address
      MASTER_LOG = /var/log/condor-ce/MasterLog
       # at: <Default>
       # raw: $(LOG)/MasterLog
       # default: $(LOG)/MasterLog
      NEGOTIATOR_INTERVAL = 60
       # at: <Default>
       # raw: 60
       # default: 60
      NEGOTIATOR_LOG = /var/log/condor-ce/NegotiatorLog
       # at: <Default>
       # raw: $(LOG)/NegotiatorLog
       # default: $(LOG)/NegotiatorLog
      NEGOTIATOR_MATCH_LOG = /var/log/condor-ce/MatchLog
       # at: <Default>
       # raw: $(LOG)/MatchLog
       # default: $(LOG)/MatchLog
      NUM_CPUS = 2
       # at: <Default>
       # raw: $(DETECTED_CPUS_LIMIT)
       # default: $(DETECTED_CPUS_LIMIT)
      OPSYS = LINUX
       # at: <Detected>
       # raw: LINUX
      OPSYSANDVER = Debian13
       # at: <Detected>
       # raw: Debian13
      OPSYSLEGACY = LINUX
       # at: <Detected>
       # raw: LINUX
      OPSYSLONGNAME = Debian GNU/Linux 13
       # at: <Detected>
       # raw: Debian GNU/Linux 13
      OPSYSMAJORVER = 13
       # at: <Detected>
       # raw: 13
      OPSYSNAME = Debian
       # at: <Detected>
       # raw: Debian
      OPSYSSHORTNAME = Debian
       # at: <Detected>
       # raw: Debian
      OPSYSVER = 1300
       # at: <Detected>
       # raw: 1300
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -3)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 231
       # at: <Detected>
       # raw: 231
      PPID = 141
       # at: <Detected>
       # raw: 141
      PRIVATE_NETWORK_NAME = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      PROCD_ADDRESS = /var/run/condor-ce/procd_pipe
       # at: <Default>
       # raw: $(RUN)/procd_pipe
       # default: $(RUN)/procd_pipe
      PROCD_LOG = /var/log/condor-ce/ProcLog
       # at: <Default>
       # raw: $(LOG)/ProcLog
       # default: $(LOG)/ProcLog
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor-ce/condor_config, line 26
       # raw: .*
      REAL_GID = 0
       # at: <Detected>
       # raw: 0
      REAL_UID = 0
       # at: <Detected>
       # raw: 0
      REPLICATION_LOG = /var/log/condor-ce/ReplicationLog
       # at: <Default>
       # raw: $(LOG)/ReplicationLog
       # default: $(LOG)/ReplicationLog
      REQUIRE_LOCAL_CONFIG_FILE = true
       # at: <Default>
       # raw: true
       # default: true
      ROOSTER_LOG = /var/log/condor-ce/RoosterLog
       # at: <Default>
       # raw: $(LOG)/RoosterLog
       # default: $(LOG)/RoosterLog
      RUN = /var/run/condor-ce
       # at: /etc/condor-ce/condor_config, line 8
       # raw: /var/run/condor-ce
       # default: $(LOCK)
      RunBenchmarks = LastBenchmark == 0
       # at: <Default>
       # raw: LastBenchmark == 0
       # default: LastBenchmark == 0
      SCHEDD_ADDRESS_FILE = /var/lib/condor-ce/spool/.schedd_address
       # at: <Default>
       # raw: $(SPOOL)/.schedd_address
       # default: $(SPOOL)/.schedd_address
      SCHEDD_DAEMON_AD_FILE = /var/lib/condor-ce/spool/.schedd_classad
       # at: <Default>
       # raw: $(SPOOL)/.schedd_classad
       # default: $(SPOOL)/.schedd_classad
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor-ce/condor_config, line 30
       # raw: 0
       # default: 5
      SCHEDD_LOG = /var/log/condor-ce/SchedLog
       # at: <Default>
       # raw: $(LOG)/SchedLog
       # default: $(LOG)/SchedLog
      SCHEDD_RESTART_REPORT = /var/log/condor-ce/ScheddRestartReport
       # at: <Default>
       # raw: $(LOG)/ScheddRestartReport
       # default: $(LOG)/ScheddRestartReport
      SCHEDD_SEND_RESCHEDULE = False
       # at: /etc/condor-ce/condor_config, line 27
       # raw: False
       # default: true
      SCHEDD_SUPER_ADDRESS_FILE = /var/lib/condor-ce/spool/.schedd_address.super
       # at: <Default>
       # raw: $(SPOOL)/.schedd_address.super
       # default: $(SPOOL)/.schedd_address.super
      SEC_CLIENT_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 21
       # raw: OPTIONAL
      SEC_DEFAULT_AUTHENTICATION = REQUIRED
       # at: /etc/condor-ce/condor_config, line 18
       # raw: REQUIRED
      SEC_DEFAULT_AUTHENTICATION_METHODS = FS
       # at: /etc/condor-ce/condor_config, line 19
       # raw: FS
       # default: FS,IDTOKENS,KERBEROS,SCITOKENS,SSL
      SEC_PASSWORD_DIRECTORY = /etc/condor-ce/passwords.d
       # at: <Default>
       # raw: $(ETC)/passwords.d
       # default: $(ETC)/passwords.d
      SEC_PASSWORD_FILE = /etc/condor-ce/passwords.d/POOL
       # at: <Default>
       # raw: $(SEC_PASSWORD_DIRECTORY)/POOL
       # default: $(SEC_PASSWORD_DIRECTORY)/POOL
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor-ce/condor_config, line 20
       # raw: OPTIONAL
      SEC_SCITOKENS_CACHE = /var/run/condor-ce/cache
       # at: <Default>
       # raw: $(RUN)/cache
       # default: $(RUN)/cache
      SEC_SYSTEM_KNOWN_HOSTS = /etc/condor-ce/known_hosts
       # at: <Default>
       # raw: $(ETC)/known_hosts
       # default: $(ETC)/known_hosts
      SEC_TOKEN_POOL_SIGNING_KEY_FILE = /etc/condor-ce/passwords.d/POOL
       # at: <Default>
       # raw: $(SEC_PASSWORD_FILE)
       # default: $(SEC_PASSWORD_FILE)
      SEC_TOKEN_SYSTEM_DIRECTORY = /etc/condor-ce/tokens.d
       # at: <Default>
       # raw: $(ETC)/tokens.d
       # default: $(ETC)/tokens.d
      SHADOW_LOCK = /var/lock/condor-ce/ShadowLock
       # at: <Default>
       # raw: $(LOCK)/ShadowLock
       # default: $(LOCK)/ShadowLock
      SHADOW_LOG = /var/log/condor-ce/ShadowLog
       # at: <Default>
       # raw: $(LOG)/ShadowLog
       # default: $(LOG)/ShadowLog
      SHADOW_STATS_LOG = /var/log/condor-ce/XferStatsLog
       # at: <Default>
       # raw: $(LOG)/XferStatsLog
       # default: $(LOG)/XferStatsLog
      SHARED_PORT_DAEMON_AD_FILE = /var/lock/condor-ce/shared_port_ad
       # at: <Default>
       # raw: $(LOCK)/shared_port_ad
       # default: $(LOCK)/shared_port_ad
      SHARED_PORT_LOG = /var/log/condor-ce/SharedPortLog
       # at: <Default>
       # raw: $(LOG)/SharedPortLog
       # default: $(LOG)/SharedPortLog
      SHARED_PORT_PORT = 9619
       # at: /etc/condor-ce/condor_config, line 14
       # raw: 9619
       # default: $(COLLECTOR_PORT)
      SINGULARITY = /usr/libexec/condor/apptainer
       # at: <Default>
       # raw: $(LIBEXEC)/apptainer
       # default: $(LIBEXEC)/apptainer
      SPOOL = /var/lib/condor-ce/spool
       # at: /etc/condor-ce/condor_config, line 9
       # raw: /var/lib/condor-ce/spool
       # default: $(LOCAL_DIR)/spool
      STARTD_ADDRESS_FILE = /var/log/condor-ce/.startd_address
       # at: <Default>
       # raw: $(LOG)/.startd_address
       # default: $(LOG)/.startd_address
      STARTD_HISTORY = /var/log/condor-ce/startd_history
       # at: <Default>
       # raw: $(LOG)/startd_history
       # default: $(LOG)/startd_history
      STARTD_LOG = /var/log/condor-ce/StartLog
       # at: <Default>
       # raw: $(LOG)/StartLog
       # default: $(LOG)/StartLog
      STARTER_LOG = /var/log/condor-ce/StarterLog
       # at: <Default>
       # raw: $(LOG)/StarterLog
       # default: $(LOG)/StarterLog
      STARTER_STATS_LOG = /var/log/condor-ce/XferStatsLog
       # at: <Default>
       # raw: $(LOG)/XferStatsLog
       # default: $(LOG)/XferStatsLog
      SUBSYSTEM = MASTER
       # at: <Detected>
       # raw: MASTER
      TILDE = /var/lib/condor
       # at: <Detected>
       # raw: /var/lib/condor
      TRANSFERER_LOG = /var/log/condor-ce/TransfererLog
       # at: <Default>
       # raw: $(LOG)/TransfererLog
       # default: $(LOG)/TransfererLog
      TRUST_DOMAIN = pool.test
       # at: <Default>
       # raw: $(UID_DOMAIN)
       # default: $(UID_DOMAIN)
      TRUST_DOMAIN_CAFILE = /etc/condor-ce/trust_domain_ca.pem
       # at: <Default>
       # raw: $(ETC)/trust_domain_ca.pem
       # default: $(ETC)/trust_domain_ca.pem
      TRUST_DOMAIN_CAKEY = /etc/condor-ce/trust_domain_ca_privkey.pem
       # at: <Default>
       # raw: $(ETC)/trust_domain_ca_privkey.pem
       # default: $(ETC)/trust_domain_ca_privkey.pem
      TRUST_UID_DOMAIN = 
       # at: <Default>
       # raw: 
      UID_DOMAIN = pool.test
       # at: /etc/condor-ce/condor_config, line 15
       # raw: pool.test
       # default: $(FULL_HOSTNAME)
      UNAME_ARCH = x86_64
       # at: <Detected>
       # raw: x86_64
      UNAME_OPSYS = Linux
       # at: <Detected>
       # raw: Linux
      UPDATE_INTERVAL = 300
       # at: <Default>
       # raw: 300
       # default: 300
      USERNAME = root
       # at: <Detected>
       # raw: root
      UTSNAME_MACHINE = x86_64
       # at: <Detected>
       # raw: x86_64
      UTSNAME_NODENAME = ce.pool.test
       # at: <Detected>
       # raw: ce.pool.test
      UTSNAME_RELEASE = 7.3.0-fc-v793
       # at: <Detected>
       # raw: 7.3.0-fc-v793
      UTSNAME_SYSNAME = Linux
       # at: <Detected>
       # raw: Linux
      UTSNAME_VERSION = #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
       # at: <Detected>
       # raw: #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
      VM_GAHP_LOG = /var/log/condor-ce/VMGahpLog
       # at: <Default>
       # raw: $(LOG)/VMGahpLog
       # default: $(LOG)/VMGahpLog
  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem SCHEDD -dump -expand -verbose:
    like: CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.SCHEDD
       # at: <Default>
       # raw: core.$(SUBSYSTEM)
       # default: core.$(SUBSYSTEM)
      ENABLE_CLASSAD_CACHING = true
       # at: <Default>
       # raw: true
       # default: true
      IsMaster = false
       # at: <Default>
       # raw: false
       # default: false
      IsSchedd = true
       # at: <Default>
       # raw: true
       # default: true
      LOCALNAME = SCHEDD
       # at: <Detected>
       # raw: SCHEDD
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 8)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 256
       # at: <Detected>
       # raw: 256
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = SCHEDD
       # at: <Detected>
       # raw: SCHEDD
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_history -limit 100 -scanlimit 5000 -constraint 'EnteredCurrentStatus > time() - 604800 && RoutedBy isnt "htcondor-ce" && MedicTestJob =!= true' -long
  : {}
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -attributes ClusterId,ProcId -constraint '((JobStatus == 1 || (JobStatus == 5 && HoldReasonCode =?= 26 && regexp("no matching routes, route job limit", HoldReason) =?= true)) && (StageInStart is undefined || StageInFinish isnt undefined) && !(Managed =?= "ScheddDone" || (Managed =?= "External" && RoutedToJobId isnt undefined))) && RoutedBy isnt "htcondor-ce" && MedicTestJob =!= true' -long
  : stdout: |+
      ClusterId = 2
      ProcId = 0

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -constraint 'JobUniverse == 5 && regexp("MemoryUsage.*ImageSize", strcat(unparse(RequestMemory)), "i")' -limit 1000 -af:j Owner
  : {}
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -constraint 'JobUniverse == 7 && regexp("condor_dagman$", Cmd)' -limit 1000 -af:j Owner
  : {}
  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -constraint 'ProcId == 0' -limit 5000 -af Iwd:
    stdout: |
      /home/alice
      /home/alice
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -constraint 'regexp("[.]condor_run[.][0-9]+$", Cmd)' -limit 1000 -af:j Owner
  : {}
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -constraint 'regexp("\"[^\"]*\"(*SKIP)(*F)|(?<![A-Za-z0-9_/-])(?:ToE|(?i:toe[.](?:how(?:code)?|who|when|exit[a-z]+)))(?![A-Za-z0-9_/@-])", strcat(unparse(Requirements), " ", unparse(Rank), " ", unparse(RequestMemory), " ", unparse(RequestDisk), " ", unparse(RequestCpus), " ", unparse(PeriodicHold), " ", unparse(PeriodicRelease), " ", unparse(PeriodicRemove), " ", unparse(OnExitHold), " ", unparse(OnExitRemove)), "i")' -limit 1000 -af:j Owner
  : {}
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -constraint 'regexp("^(batch +[a-z]+|pbs|lsf|sge|nqs|slurm) *$", GridResource, "i")' -limit 1000 -af:j Owner
  : {}
  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -limit 100 -constraint '(Managed =?= "ScheddDone" || (Managed =?= "External" && RoutedToJobId isnt undefined)) && RoutedBy isnt "htcondor-ce" && MedicTestJob =!= true' -long
  : stdout: |+
      Args = "600"
      ClusterId = 1
      Cmd = "/bin/sleep"
      CommittedSlotTime = 0
      CommittedSuspensionTime = 0
      CommittedTime = 0
      CompletionDate = 0
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CumulativeRemoteSysCpu = 0.0
      CumulativeRemoteUserCpu = 0.0
      CumulativeSlotTime = 0
      CumulativeSuspensionTime = 0
      CurrentHosts = 0
      DiskUsage = 45
      DiskUsage_RAW = 43
      EnteredCurrentStatus = 1798724047
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ce.pool.test"
      GlobalJobId = "ce.pool.test#1.0#1798724047"
      ImageSize = 45
      ImageSize_RAW = 43
      In = "/dev/null"
      Iwd = "/home/alice"
      JobLeaseDuration = 2400
      JobNotification = 0
      JobPrio = 0
      JobStatus = 1
      JobSubmitMethod = 0
      JobUniverse = 5
      LastSuspensionTime = 0
      LeaveJobInQueue = false
      Managed = "External"
      ManagedManager = "htcondor-ce"
      MaxHosts = 1
      MinHosts = 1
      MyType = "Job"
      NumCkpts = 0
      NumCkpts_RAW = 0
      NumJobCompletions = 0
      NumJobStarts = 0
      NumRestarts = 0
      NumSystemHolds = 0
      Out = "/dev/null"
      Owner = "alice"
      ProcId = 0
      QDate = 1798724047
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      RemoteWallClockTime = 0.0
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      RoutedToJobId = "1.0"
      ServerTime = 1798724052
      ShouldTransferFiles = "IF_NEEDED"
      TargetType = "Machine"
      TotalSubmitProcs = 1
      TotalSuspensions = 0
      TransferErr = false
      TransferExecutable = false
      TransferIn = false
      TransferInputSizeMB = 0
      TransferOut = false
      User = "alice@pool.test"
      WhenToTransferOutput = "ON_EXIT"

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -limit 10001 -constraint '((JobStatus == 1 || (JobStatus == 5 && HoldReasonCode =?= 26 && regexp("no matching routes, route job limit", HoldReason) =?= true)) && (StageInStart is undefined || StageInFinish isnt undefined) && !(Managed =?= "ScheddDone" || (Managed =?= "External" && RoutedToJobId isnt undefined))) && RoutedBy isnt "htcondor-ce" && MedicTestJob =!= true' -long
  : stdout: |+
      Args = "600"
      ClusterId = 2
      Cmd = "/bin/sleep"
      CommittedSlotTime = 0
      CommittedSuspensionTime = 0
      CommittedTime = 0
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CumulativeRemoteSysCpu = 0.0
      CumulativeRemoteUserCpu = 0.0
      CumulativeSlotTime = 0
      CumulativeSuspensionTime = 0
      CurrentHosts = 0
      DiskUsage = 45
      DiskUsage_RAW = 43
      EnteredCurrentStatus = 1798724049
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ce.pool.test"
      GlobalJobId = "ce.pool.test#2.0#1798724049"
      ImageSize = 45
      ImageSize_RAW = 43
      In = "/dev/null"
      Iwd = "/home/alice"
      JobLeaseDuration = 2400
      JobNotification = 0
      JobPrio = 0
      JobStatus = 1
      JobSubmitMethod = 0
      JobUniverse = 5
      LastSuspensionTime = 0
      LeaveJobInQueue = false
      Managed = "Schedd"
      ManagedManager = ""
      MaxHosts = 1
      MinHosts = 1
      MyType = "Job"
      NumCkpts = 0
      NumCkpts_RAW = 0
      NumJobCompletions = 0
      NumJobStarts = 0
      NumRestarts = 0
      NumSystemHolds = 0
      Out = "/dev/null"
      Owner = "alice"
      ProcId = 0
      QDate = 1798724049
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      RemoteWallClockTime = 0.0
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      ServerTime = 1798724052
      ShouldTransferFiles = "IF_NEEDED"
      TargetType = "Machine"
      TotalSubmitProcs = 1
      TotalSuspensions = 0
      TransferErr = false
      TransferExecutable = false
      TransferIn = false
      TransferInputSizeMB = 0
      TransferOut = false
      User = "alice@pool.test"
      VO = "prio"
      WhenToTransferOutput = "ON_EXIT"

  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -totals:
    stdout: |2+


      -- Schedd: ce.pool.test : <198.18.0.15:37287?... @ 12/31/26 13:34:12
      Total for query: 2 jobs; 0 completed, 0 removed, 2 idle, 0 running, 0 held, 0 suspended 
      Total for all users: 2 jobs; 0 completed, 0 removed, 2 idle, 0 running, 0 held, 0 suspended

  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_status -pool cm.pool.test:9618 -schedd -af Name:
    stdout: |
      ap.pool.test
      ce.pool.test
  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_status -pool cm.pool.test:9618 -schedd ce.pool.test -long:
    stdout: |+
      AddressV1 = "{[ p=\"primary\"; a=\"198.18.0.15\"; port=9618; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ], [ p=\"IPv4\"; a=\"198.18.0.15\"; port=9618; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ]}"
      AuthenticatedIdentity = "condor@pool.test"
      AuthenticationMethod = "IDTOKENS"
      Autoclusters = 0
      CollectorHost = "cm.pool.test"
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CurbMatchmaking = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      DaemonCoreDutyCycle = 0.01076866660721765
      DaemonLastReconfigTime = 1798724047
      DaemonStartTime = 1798724030
      DetectedCpus = 2
      DetectedMemory = 24102
      FileTransferDiskThrottleHigh = 2.0
      FileTransferDiskThrottleLimit = 0
      FileTransferDiskThrottleLow = 1.8
      FileTransferDownloadBytes = 0.0
      FileTransferFileReadSeconds = 0.0
      FileTransferFileWriteSeconds = 0.0
      FileTransferMBWaitingToDownload = 0.0
      FileTransferMBWaitingToUpload = 0.0
      FileTransferNetReadSeconds = 0.0
      FileTransferNetWriteSeconds = 0.0
      FileTransferUploadBytes = 0.0
      JobQueueBirthdate = 1798724030
      JobsAccumBadputTime = 0
      JobsAccumChurnTime = 0
      JobsAccumExceptionalBadputTime = 0
      JobsAccumExecuteAltTime = 0
      JobsAccumExecuteTime = 0
      JobsAccumPostExecuteTime = 0
      JobsAccumPreExecuteTime = 0
      JobsAccumRunningTime = 0
      JobsAccumTimeToStart = 0
      JobsBadputRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsBadputSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCheckpointed = 0
      JobsCompleted = 0
      JobsCompletedRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCompletedSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCoolDown = 0
      JobsCoredumped = 0
      JobsDebugLogError = 0
      JobsExecFailed = 0
      JobsExited = 0
      JobsExitedAndClaimClosing = 0
      JobsExitedNormally = 0
      JobsExitException = 0
      JobsKilled = 0
      JobsMissedDeferralTime = 0
      JobsNotStarted = 0
      JobsRestartReconnectsAttempting = 0
      JobsRestartReconnectsBadput = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRestartReconnectsFailed = 0
      JobsRestartReconnectsInterrupted = 0
      JobsRestartReconnectsLeaseExpired = 0
      JobsRestartReconnectsSucceeded = 0
      JobsRunning = 0
      JobsRunningRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRunningSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRuntimesHistogramBuckets = "30Sec, 1Min, 3Min, 10Min, 30Min, 1Hr, 3Hr, 6Hr, 12Hr, 1Day, 2Day, 4Day, 8Day, 16Day"
      JobsShadowNoMemory = 0
      JobsShouldHold = 0
      JobsShouldRemove = 0
      JobsShouldRequeue = 0
      JobsSizesHistogramBuckets = "64Kb, 256Kb, 1Mb, 4Mb, 16Mb, 64Mb, 256Mb, 1Gb, 4Gb, 16Gb, 64Gb, 256Gb"
      JobsStarted = 0
      JobsSubmitted = 4
      JobsUnmaterialized = 0
      JobsWierdTimestamps = 0
      LastHeardFrom = 1798724052
      Machine = "ce.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 1.0
      MonitorSelfImageSize = 24592
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 17400
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798724030
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      MyCurrentTime = 1798724052
      MyType = "Scheduler"
      Name = "ce.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 0
      RecentDaemonCoreDutyCycle = 0.01076866660721765
      RecentJobsAccumBadputTime = 0
      RecentJobsAccumChurnTime = 0
      RecentJobsAccumExceptionalBadputTime = 0
      RecentJobsAccumExecuteAltTime = 0
      RecentJobsAccumExecuteTime = 0
      RecentJobsAccumPostExecuteTime = 0
      RecentJobsAccumPreExecuteTime = 0
      RecentJobsAccumRunningTime = 0
      RecentJobsAccumTimeToStart = 0
      RecentJobsBadputRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsBadputSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCheckpointed = 0
      RecentJobsCompleted = 0
      RecentJobsCompletedRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCompletedSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCoolDown = 0
      RecentJobsCoredumped = 0
      RecentJobsDebugLogError = 0
      RecentJobsExecFailed = 0
      RecentJobsExited = 0
      RecentJobsExitedAndClaimClosing = 0
      RecentJobsExitedNormally = 0
      RecentJobsExitException = 0
      RecentJobsKilled = 0
      RecentJobsMissedDeferralTime = 0
      RecentJobsNotStarted = 0
      RecentJobsShadowNoMemory = 0
      RecentJobsShouldHold = 0
      RecentJobsShouldRemove = 0
      RecentJobsShouldRequeue = 0
      RecentJobsStarted = 0
      RecentJobsSubmitted = 4
      RecentJobsWierdTimestamps = 0
      RecentResourceRequestsSent = 0
      RecentShadowsStarted = 0
      RecentStatsLifetime = 22
      ResourceRequestsSent = 0
      ScheddIpAddr = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      ScheddSwapExhausted = false
      ShadowsRunning = 0
      ShadowsRunningPeak = 0
      ShadowsStarted = 0
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 22
      TotalFlockedJobs = 0
      TotalHeldJobs = 0
      TotalIdleJobs = 1
      TotalJobAds = 1
      TotalLocalJobsIdle = 0
      TotalLocalJobsRunning = 0
      TotalRemovedJobs = 0
      TotalRunningJobs = 0
      TotalSchedulerJobsIdle = 0
      TotalSchedulerJobsRunning = 0
      TransferQueueDownloadWaitTime = 0
      TransferQueueDownloadWaitTimePeak = 0
      TransferQueueMaxDownloading = 100
      TransferQueueMaxUploading = 100
      TransferQueueNumDownloading = 0
      TransferQueueNumDownloadingPeak = 0
      TransferQueueNumUploading = 0
      TransferQueueNumUploadingPeak = 0
      TransferQueueNumWaitingToDownload = 0
      TransferQueueNumWaitingToDownloadPeak = 0
      TransferQueueNumWaitingToUpload = 0
      TransferQueueNumWaitingToUploadPeak = 0
      TransferQueueUploadWaitTime = 0
      TransferQueueUploadWaitTimePeak = 0
      TransferQueueUserExpr = strcat("Owner_",Owner)
      UpdateSequenceNumber = 3
      UpdatesHistory = "00000000000000000000000000000000"
      UpdatesLost = 0
      UpdatesSequenced = 2
      UpdatesTotal = 3
      VirtualMemory = 0
      WantResAd = true

  CONDOR_CONFIG=/etc/condor-ce/condor_config condor_version:
    stdout: |
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  ? |-
    CONDOR_CONFIG=ONLY_ENV condor_status -ads SCRATCH_1 -af 'eval("true ? true : (Project =!= undefined 
    ) + {Project =!= undefined 
    }")' '[medic_v = eval("Project =!= undefined"); medic_r = isString(medic_v) || isList(medic_v) || isClassAd(medic_v) ? "text" : medic_v].medic_r' < input-1074dd1a
  : stdout: |
      true false
  ? |-
    CONDOR_CONFIG=ONLY_ENV condor_status -ads SCRATCH_1 -af 'eval("true ? true : (TARGET.JobUniverse =?= 5 
    ) + {TARGET.JobUniverse =?= 5 
    }")' '[medic_v = eval("TARGET.JobUniverse =?= 5"); medic_r = isString(medic_v) || isList(medic_v) || isClassAd(medic_v) ? "text" : medic_v].medic_r' < input-1074dd1a
  : stdout: |
      true false
  ? |-
    CONDOR_CONFIG=ONLY_ENV condor_status -ads SCRATCH_1 -af 'eval("true ? true : (\"grid\" 
    ) + {\"grid\" 
    }")' '[medic_v = eval("\"grid\""); medic_r = isString(medic_v) || isList(medic_v) || isClassAd(medic_v) ? "text" : medic_v].medic_r' 'eval("true ? true : (512 
    ) + {512 
    }")' '[medic_v = eval("512"); medic_r = isString(medic_v) || isList(medic_v) || isClassAd(medic_v) ? "text" : medic_v].medic_r' 'eval("true ? true : (VO =?= \"prio\" 
    ) + {VO =?= \"prio\" 
    }")' '[medic_v = eval("VO =?= \"prio\""); medic_r = isString(medic_v) || isList(medic_v) || isClassAd(medic_v) ? "text" : medic_v].medic_r' < input-1074dd1a
  : stdout: |
      true text true 512 true false
  CONDOR_CONFIG=SCRATCH_1 condor_job_router_info -config -diagnostic < input-6d2dee11:
    stdout: |+
      Following source schedd (SCHEDD1): job_router_info
      Destination schedd (SCHEDD2) not configured, using source schedd as destintation also
      route Prio converted to :
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512
      route Local converted to :
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"
      Note: adding new route '[ Name = "Local"; TargetUniverse = 5 ]'
      Note: adding new route '[ Name = "Prio"; TargetUniverse = 5 ]'
      Routes will be matched in this order: Prio, Local
      Routing jobs to schedd ce.pool.test in pool cm.pool.test:9618


      Route 1
      Name         : "Prio"
      Source       : Prio
      Universe     : 5
      MaxJobs      : 100
      MaxIdleJobs  : 50
      GridResource : 
      Requirements : VO =?= "prio"
      Route        : uses Pre/Post-Route Transforms
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512

      Route 2
      Name         : "Local"
      Source       : Local
      Universe     : 5
      MaxJobs      : 100
      MaxIdleJobs  : 50
      GridResource : 
      Requirements : 
      Route        : uses Pre/Post-Route Transforms
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"

  CONDOR_CONFIG=SCRATCH_1 condor_job_router_info -config -diagnostic < input-e911c5aa:
    stdout: |+
      Following source schedd (SCHEDD1): job_router_info
      Destination schedd (SCHEDD2) not configured, using source schedd as destintation also
      route Prio converted to :
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512
      route Local converted to :
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"
      Note: adding new route '[ Name = "Local"; TargetUniverse = 5 ]'
      Note: adding new route '[ Name = "Prio"; TargetUniverse = 5 ]'
      Routes will be matched in this order: Prio, Local
      Routing jobs to schedd ce.pool.test in pool cm.pool.test:9618


      Route 1
      Name         : "Prio"
      Source       : Prio
      Universe     : 5
      MaxJobs      : 100000000
      MaxIdleJobs  : 100000000
      GridResource : 
      Requirements : VO =?= "prio"
      Route        : uses Pre/Post-Route Transforms
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512

      Route 2
      Name         : "Local"
      Source       : Local
      Universe     : 5
      MaxJobs      : 100000000
      MaxIdleJobs  : 100000000
      GridResource : 
      Requirements : 
      Route        : uses Pre/Post-Route Transforms
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"

  CONDOR_CONFIG=SCRATCH_1 condor_job_router_info -diagnostic -ignore-prior-routing -jobads - -route-jobs -2 < input-1887aad9:
    stdout: |
      Following source schedd (SCHEDD1): job_router_info
      Destination schedd (SCHEDD2) not configured, using source schedd as destintation also
      route Prio converted to :
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512
      route Local converted to :
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"
      Note: adding new route '[ Name = "Local"; TargetUniverse = 5 ]'
      Note: adding new route '[ Name = "Prio"; TargetUniverse = 5 ]'
      Routes will be matched in this order: Prio, Local
      Routing jobs to schedd ce.pool.test in pool cm.pool.test:9618

      Matching jobs against routes to find candidate jobs.

      Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle
      Prio                     Prio              0/100000000       0/100000000     none
      Local                    Local             0/100000000       0/100000000     none

      Umbrella constraint: (TARGET.JobUniverse =?= 5) && ( (True) || (VO =?= "prio") ) && (target.ProcId >= 0 && target.JobStatus == 1 && (target.StageInStart is undefined || target.StageInFinish isnt undefined) && target.Managed isnt "ScheddDone" && target.Managed isnt "External" && target.Owner isnt Undefined && target.RoutedBy isnt "htcondor-ce")
      Checking Job src=1.0 against all routes
      	Route Matches: Local
      Found candidate job src=1.0,route=Local
      1 candidate jobs found
      (src=1.0,route=Local): claimed job
      submit_job as alice@ to ce.pool.test pool:cm.pool.test:9618:
      (src=1.0,dest=-1.-1,route=Local): submitted job
    stderr: |+
      Args = "600"
      Cmd = "/bin/sleep"
      CommittedSlotTime = 0
      CommittedSuspensionTime = 0
      CommittedTime = 0
      CompletionDate = 0
      CumulativeRemoteSysCpu = 0.0
      CumulativeRemoteUserCpu = 0.0
      CumulativeSlotTime = 0
      CumulativeSuspensionTime = 0
      CurrentHosts = 0
      DiskUsage = 45
      DiskUsage_RAW = 43
      EnteredCurrentStatus = 1798724047
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ce.pool.test"
      ImageSize = 45
      ImageSize_RAW = 43
      In = "/dev/null"
      Iwd = "/home/alice"
      JobLeaseDuration = 2400
      JobNotification = 0
      JobPrio = 0
      JobStatus = 1
      JobSubmitMethod = 0
      JobUniverse = 5
      LastSuspensionTime = 0
      LeaveJobInQueue = false
      Managed = "External"
      ManagedManager = "htcondor-ce"
      MaxHosts = 1
      MinHosts = 1
      MyType = "Job"
      NumCkpts = 0
      NumCkpts_RAW = 0
      NumJobCompletions = 0
      NumJobStarts = 0
      NumRestarts = 0
      NumSystemHolds = 0
      Out = "/dev/null"
      Owner = "alice"
      Project = "grid"
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      Remote_JobUniverse = 5
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      RouteName = "Local"
      RoutedBy = "htcondor-ce"
      RoutedFromJobId = "1.0"
      ShouldTransferFiles = "IF_NEEDED"
      TargetType = "Machine"
      TotalSuspensions = 0
      TransferErr = false
      TransferExecutable = false
      TransferIn = false
      TransferInputSizeMB = 0
      TransferOut = false
      WhenToTransferOutput = "ON_EXIT"

  CONDOR_CONFIG=SCRATCH_1 condor_job_router_info -diagnostic -ignore-prior-routing -jobads - -route-jobs -2 < input-cbef3ffe:
    stdout: |
      Following source schedd (SCHEDD1): job_router_info
      Destination schedd (SCHEDD2) not configured, using source schedd as destintation also
      route Prio converted to :
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512
      route Local converted to :
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"
      Note: adding new route '[ Name = "Local"; TargetUniverse = 5 ]'
      Note: adding new route '[ Name = "Prio"; TargetUniverse = 5 ]'
      Routes will be matched in this order: Prio, Local
      Routing jobs to schedd ce.pool.test in pool cm.pool.test:9618

      Matching jobs against routes to find candidate jobs.

      Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle
      Prio                     Prio              0/100000000       0/100000000     none
      Local                    Local             0/100000000       0/100000000     none

      Umbrella constraint: (TARGET.JobUniverse =?= 5) && ( (True) || (VO =?= "prio") ) && (target.ProcId >= 0 && target.JobStatus == 1 && (target.StageInStart is undefined || target.StageInFinish isnt undefined) && target.Managed isnt "ScheddDone" && target.Managed isnt "External" && target.Owner isnt Undefined && target.RoutedBy isnt "htcondor-ce")
      Checking Job src=2.0 against all routes
      	Route Matches: Prio
      Found candidate job src=2.0,route=Prio
      1 candidate jobs found
      (src=2.0,route=Prio): claimed job
      submit_job as alice@ to ce.pool.test pool:cm.pool.test:9618:
      (src=2.0,dest=-1.-1,route=Prio): submitted job
    stderr: |+
      Args = "600"
      Cmd = "/bin/sleep"
      CommittedSlotTime = 0
      CommittedSuspensionTime = 0
      CommittedTime = 0
      CompletionDate = 0
      CumulativeRemoteSysCpu = 0.0
      CumulativeRemoteUserCpu = 0.0
      CumulativeSlotTime = 0
      CumulativeSuspensionTime = 0
      CurrentHosts = 0
      DiskUsage = 45
      DiskUsage_RAW = 43
      EnteredCurrentStatus = 1798724049
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ce.pool.test"
      ImageSize = 45
      ImageSize_RAW = 43
      In = "/dev/null"
      Iwd = "/home/alice"
      JobLeaseDuration = 2400
      JobNotification = 0
      JobPrio = 0
      JobStatus = 1
      JobSubmitMethod = 0
      JobUniverse = 5
      LastSuspensionTime = 0
      LeaveJobInQueue = false
      Managed = "External"
      ManagedManager = "htcondor-ce"
      MaxHosts = 1
      MinHosts = 1
      MyType = "Job"
      NumCkpts = 0
      NumCkpts_RAW = 0
      NumJobCompletions = 0
      NumJobStarts = 0
      NumRestarts = 0
      NumSystemHolds = 0
      Out = "/dev/null"
      Owner = "alice"
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      Remote_JobUniverse = 5
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 512
      Requirements = (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      RouteName = "Prio"
      RoutedBy = "htcondor-ce"
      RoutedFromJobId = "2.0"
      ShouldTransferFiles = "IF_NEEDED"
      TargetType = "Machine"
      TotalSuspensions = 0
      TransferErr = false
      TransferExecutable = false
      TransferIn = false
      TransferInputSizeMB = 0
      TransferOut = false
      VO = "prio"
      WhenToTransferOutput = "ON_EXIT"

  CONDOR_CONFIG=SCRATCH_1 condor_status -ads:new - -af:V medic__row medic__value < input-69bed416:
    stdout: |
      0 true
      1 undefined
  CONDOR_CONFIG=SCRATCH_1 condor_status -ads:new - -af:V medic__row medic__value < input-7bfd13f8:
    stdout: |
      0 true
      1 false
  CONDOR_CONFIG=SCRATCH_1 condor_status -ads:new - -af:V medic__row medic__value < input-c53b001d:
    stdout: |
      0 true
      1 true
  CONDOR_CONFIG=SCRATCH_1 condor_status -ads:new - -af:V medic__row medic__value < input-c7b64a4a:
    stdout: |
      0 true
      1 true
  CONDOR_CONFIG=SCRATCH_1 condor_status -ads:new - -af:V medic__row medic__value < input-d8174996:
    stdout: |
      0 true
      1 false
  ? _CONDOR_MASTER_ADDRESS_FILE=/var/log/condor/.master_address _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_who -quick
  : stdout: |+
      IsReady = true
      MASTER = "Alive"
      MASTER_Addr = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>"
      MASTER_PID = 40
      NumAlive = 3
      NumDaemons = 3
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SCHEDD = "Alive"
      SCHEDD_Addr = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      SCHEDD_PID = 43
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.15:9618?noUDP&sock=self>"
      SHARED_PORT_PID = 42

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>

      #
      # from /etc/condor/condor_config
      #
      LOCAL_DIR = /var
       # at: /etc/condor/condor_config, line 26
       # expanded: /var
       # default: $(TILDE)
      LOCAL_CONFIG_FILE = /etc/condor/condor_config.local
       # at: /etc/condor/condor_config, line 29
       # expanded: /etc/condor/condor_config.local
      REQUIRE_LOCAL_CONFIG_FILE = false
       # at: /etc/condor/condor_config, line 33
       # expanded: false
       # default: true
      LOCAL_CONFIG_DIR = /usr/share/condor/config.d,/etc/condor/config.d
       # at: /etc/condor/condor_config, line 40
       # expanded: /usr/share/condor/config.d,/etc/condor/config.d
      RUN = $(LOCAL_DIR)/run/condor
       # at: /etc/condor/condor_config, line 77
       # expanded: /var/run/condor
       # default: $(LOCK)
      LOG = $(LOCAL_DIR)/log/condor
       # at: /etc/condor/condor_config, line 78
       # expanded: /var/log/condor
       # default: $(LOCAL_DIR)/log
      LOCK = $(LOCAL_DIR)/lock/condor
       # at: /etc/condor/condor_config, line 79
       # expanded: /var/lock/condor
       # default: $(LOG)
      SPOOL = $(LOCAL_DIR)/spool/condor
       # at: /etc/condor/condor_config, line 80
       # expanded: /var/spool/condor
       # default: $(LOCAL_DIR)/spool
      EXECUTE = $(LOCAL_DIR)/lib/condor/execute
       # at: /etc/condor/condor_config, line 81
       # expanded: /var/lib/condor/execute
       # default: $(LOCAL_DIR)/execute
      CRED_STORE_DIR = $(LOCAL_DIR)/lib/condor/cred_dir
       # at: /etc/condor/condor_config, line 82
       # expanded: /var/lib/condor/cred_dir
      ETC = /etc/condor
       # at: /etc/condor/condor_config, line 83
       # expanded: /etc/condor
       # default: $(LOCAL_DIR)
      LIB = $(RELEASE_DIR)/lib/condor
       # at: /etc/condor/condor_config, line 85
       # expanded: /usr/lib/condor
       # default: $(RELEASE_DIR)/lib
      INCLUDE = $(RELEASE_DIR)/include/condor
       # at: /etc/condor/condor_config, line 86
       # expanded: /usr/include/condor
       # default: $(RELEASE_DIR)/include
      LIBEXEC = $(RELEASE_DIR)/libexec/condor
       # at: /etc/condor/condor_config, line 88
       # expanded: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      SHARE = $(RELEASE_DIR)/share/condor
       # at: /etc/condor/condor_config, line 89
       # expanded: /usr/share/condor
      SINGULARITY = /usr/bin/singularity
       # at: /etc/condor/condor_config, line 90
       # expanded: /usr/bin/singularity
       # default: $(LIBEXEC)/apptainer
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # expanded: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      AUTH_SSL_SERVER_CERTFILE = /etc/ssl/certs/ssl-cert-snakeoil.pem
       # at: /etc/condor/condor_config, line 94
       # expanded: /etc/ssl/certs/ssl-cert-snakeoil.pem
       # default: /etc/pki/tls/certs/localhost.crt,$(AUTH_SSL_AUTOGENERATE_CERTFILE)
      AUTH_SSL_SERVER_KEYFILE = /etc/ssl/private/ssl-cert-snakeoil.key
       # at: /etc/condor/condor_config, line 95
       # expanded: /etc/ssl/private/ssl-cert-snakeoil.key
       # default: /etc/pki/tls/private/localhost.key,$(AUTH_SSL_AUTOGENERATE_KEYFILE)

      #
      # from /etc/condor/config.d/00-htcondor-9.0.config
      #
      SEC_DEFAULT_ENCRYPTION = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+0
       # expanded: required
      SEC_DEFAULT_INTEGRITY = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+1
       # expanded: required
      SECURITY_MODEL = 9.0
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+1
       # expanded: 9.0
      SEC_DEFAULT_AUTHENTICATION = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+2
       # expanded: required
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+7
       # expanded: OPTIONAL
      SEC_READ_ENCRYPTION = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+8
       # expanded: OPTIONAL
      SEC_READ_INTEGRITY = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+9
       # expanded: OPTIONAL
      ALLOW_ADMINISTRATOR = condor@* condor_pool@* root@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+10
       # expanded: condor@* condor_pool@* root@*
      ALLOW_DAEMON = condor@*  condor_pool@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+11
       # expanded: condor@*  condor_pool@*
      ALLOW_NEGOTIATOR = condor@* condor_pool@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+12
       # expanded: condor@* condor_pool@*
      ALLOW_WRITE = *
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+13
       # expanded: *
      ALLOW_READ = *
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+14
       # expanded: *

      #
      # from /etc/condor/config.d/10-pool.conf
      #
      DAEMON_LIST = MASTER SCHEDD
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:Submit+0
       # expanded: MASTER SCHEDD
       # default: MASTER
      CONDOR_HOST = cm.pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 2
       # expanded: cm.pool.test
      UID_DOMAIN = pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 3
       # expanded: pool.test
       # default: $(FULL_HOSTNAME)
      TRUST_UID_DOMAIN = True
       # at: /etc/condor/config.d/10-pool.conf, line 4
       # expanded: True
      TRUST_DOMAIN = pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 5
       # expanded: pool.test
       # default: $(UID_DOMAIN)
      NUM_CPUS = 2
       # at: /etc/condor/config.d/10-pool.conf, line 6
       # expanded: 2
       # default: $(DETECTED_CPUS_LIMIT)
      RUNBENCHMARKS = False
       # at: /etc/condor/config.d/10-pool.conf, line 8
       # expanded: False
       # default: LastBenchmark == 0
      BASE_CGROUP = 
       # at: /etc/condor/config.d/10-pool.conf, line 9
       # expanded: 
       # default: htcondor
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor/config.d/10-pool.conf, line 10
       # expanded: False
       # default: true
      NEGOTIATOR_INTERVAL = 5
       # at: /etc/condor/config.d/10-pool.conf, line 12
       # expanded: 5
       # default: 60
      NEGOTIATOR_CYCLE_DELAY = 2
       # at: /etc/condor/config.d/10-pool.conf, line 13
       # expanded: 2
      UPDATE_INTERVAL = 10
       # at: /etc/condor/config.d/10-pool.conf, line 14
       # expanded: 10
       # default: 300

      #
      # from /etc/condor/config.d/40-ce.conf
      #
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor/config.d/40-ce.conf, line 1
       # expanded: .*
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor/config.d/40-ce.conf, line 2
       # expanded: 0
       # default: 5

      #
      # from /etc/condor/config.d/50-test.conf
      #
      SUBMIT_REQUIREMENT_NAMES = Project
       # at: /etc/condor/config.d/50-test.conf, line 1
       # expanded: Project
      SUBMIT_REQUIREMENT_Project = Project =!= undefined
       # at: /etc/condor/config.d/50-test.conf, line 2
       # expanded: Project =!= undefined

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>' -verbose -summary
  : stdout: |+
      # SCHEDD $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>

      #
      # from /etc/condor/condor_config
      #
      LOCAL_DIR = /var
       # at: /etc/condor/condor_config, line 26
       # expanded: /var
       # default: $(TILDE)
      LOCAL_CONFIG_FILE = /etc/condor/condor_config.local
       # at: /etc/condor/condor_config, line 29
       # expanded: /etc/condor/condor_config.local
      REQUIRE_LOCAL_CONFIG_FILE = false
       # at: /etc/condor/condor_config, line 33
       # expanded: false
       # default: true
      LOCAL_CONFIG_DIR = /usr/share/condor/config.d,/etc/condor/config.d
       # at: /etc/condor/condor_config, line 40
       # expanded: /usr/share/condor/config.d,/etc/condor/config.d
      RUN = $(LOCAL_DIR)/run/condor
       # at: /etc/condor/condor_config, line 77
       # expanded: /var/run/condor
       # default: $(LOCK)
      LOG = $(LOCAL_DIR)/log/condor
       # at: /etc/condor/condor_config, line 78
       # expanded: /var/log/condor
       # default: $(LOCAL_DIR)/log
      LOCK = $(LOCAL_DIR)/lock/condor
       # at: /etc/condor/condor_config, line 79
       # expanded: /var/lock/condor
       # default: $(LOG)
      SPOOL = $(LOCAL_DIR)/spool/condor
       # at: /etc/condor/condor_config, line 80
       # expanded: /var/spool/condor
       # default: $(LOCAL_DIR)/spool
      EXECUTE = $(LOCAL_DIR)/lib/condor/execute
       # at: /etc/condor/condor_config, line 81
       # expanded: /var/lib/condor/execute
       # default: $(LOCAL_DIR)/execute
      CRED_STORE_DIR = $(LOCAL_DIR)/lib/condor/cred_dir
       # at: /etc/condor/condor_config, line 82
       # expanded: /var/lib/condor/cred_dir
      ETC = /etc/condor
       # at: /etc/condor/condor_config, line 83
       # expanded: /etc/condor
       # default: $(LOCAL_DIR)
      LIB = $(RELEASE_DIR)/lib/condor
       # at: /etc/condor/condor_config, line 85
       # expanded: /usr/lib/condor
       # default: $(RELEASE_DIR)/lib
      INCLUDE = $(RELEASE_DIR)/include/condor
       # at: /etc/condor/condor_config, line 86
       # expanded: /usr/include/condor
       # default: $(RELEASE_DIR)/include
      LIBEXEC = $(RELEASE_DIR)/libexec/condor
       # at: /etc/condor/condor_config, line 88
       # expanded: /usr/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      SHARE = $(RELEASE_DIR)/share/condor
       # at: /etc/condor/condor_config, line 89
       # expanded: /usr/share/condor
      SINGULARITY = /usr/bin/singularity
       # at: /etc/condor/condor_config, line 90
       # expanded: /usr/bin/singularity
       # default: $(LIBEXEC)/apptainer
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # expanded: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      AUTH_SSL_SERVER_CERTFILE = /etc/ssl/certs/ssl-cert-snakeoil.pem
       # at: /etc/condor/condor_config, line 94
       # expanded: /etc/ssl/certs/ssl-cert-snakeoil.pem
       # default: /etc/pki/tls/certs/localhost.crt,$(AUTH_SSL_AUTOGENERATE_CERTFILE)
      AUTH_SSL_SERVER_KEYFILE = /etc/ssl/private/ssl-cert-snakeoil.key
       # at: /etc/condor/condor_config, line 95
       # expanded: /etc/ssl/private/ssl-cert-snakeoil.key
       # default: /etc/pki/tls/private/localhost.key,$(AUTH_SSL_AUTOGENERATE_KEYFILE)

      #
      # from /etc/condor/config.d/00-htcondor-9.0.config
      #
      SEC_DEFAULT_ENCRYPTION = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+0
       # expanded: required
      SEC_DEFAULT_INTEGRITY = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+1
       # expanded: required
      SECURITY_MODEL = 9.0
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+1
       # expanded: 9.0
      SEC_DEFAULT_AUTHENTICATION = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+2
       # expanded: required
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+7
       # expanded: OPTIONAL
      SEC_READ_ENCRYPTION = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+8
       # expanded: OPTIONAL
      SEC_READ_INTEGRITY = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+9
       # expanded: OPTIONAL
      ALLOW_ADMINISTRATOR = condor@* condor_pool@* root@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+10
       # expanded: condor@* condor_pool@* root@*
      ALLOW_DAEMON = condor@*  condor_pool@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+11
       # expanded: condor@*  condor_pool@*
      ALLOW_NEGOTIATOR = condor@* condor_pool@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+12
       # expanded: condor@* condor_pool@*
      ALLOW_WRITE = *
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+13
       # expanded: *
      ALLOW_READ = *
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+14
       # expanded: *

      #
      # from /etc/condor/config.d/10-pool.conf
      #
      DAEMON_LIST = MASTER SCHEDD
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:Submit+0
       # expanded: MASTER SCHEDD
       # default: MASTER
      CONDOR_HOST = cm.pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 2
       # expanded: cm.pool.test
      UID_DOMAIN = pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 3
       # expanded: pool.test
       # default: $(FULL_HOSTNAME)
      TRUST_UID_DOMAIN = True
       # at: /etc/condor/config.d/10-pool.conf, line 4
       # expanded: True
      TRUST_DOMAIN = pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 5
       # expanded: pool.test
       # default: $(UID_DOMAIN)
      NUM_CPUS = 2
       # at: /etc/condor/config.d/10-pool.conf, line 6
       # expanded: 2
       # default: $(DETECTED_CPUS_LIMIT)
      RUNBENCHMARKS = False
       # at: /etc/condor/config.d/10-pool.conf, line 8
       # expanded: False
       # default: LastBenchmark == 0
      BASE_CGROUP = 
       # at: /etc/condor/config.d/10-pool.conf, line 9
       # expanded: 
       # default: htcondor
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor/config.d/10-pool.conf, line 10
       # expanded: False
       # default: true
      NEGOTIATOR_INTERVAL = 5
       # at: /etc/condor/config.d/10-pool.conf, line 12
       # expanded: 5
       # default: 60
      NEGOTIATOR_CYCLE_DELAY = 2
       # at: /etc/condor/config.d/10-pool.conf, line 13
       # expanded: 2
      UPDATE_INTERVAL = 10
       # at: /etc/condor/config.d/10-pool.conf, line 14
       # expanded: 10
       # default: 300

      #
      # from /etc/condor/config.d/40-ce.conf
      #
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor/config.d/40-ce.conf, line 1
       # expanded: .*
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor/config.d/40-ce.conf, line 2
       # expanded: 0
       # default: 5

      #
      # from /etc/condor/config.d/50-test.conf
      #
      SUBMIT_REQUIREMENT_NAMES = Project
       # at: /etc/condor/config.d/50-test.conf, line 1
       # expanded: Project
      SUBMIT_REQUIREMENT_Project = Project =!= undefined
       # at: /etc/condor/config.d/50-test.conf, line 2
       # expanded: Project =!= undefined

      #
      # from <Environment>
      #
      ANCESTOR_40 = 43:1798724030:184392787
       # at: <Environment>
       # expanded: 43:1798724030:184392787

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_ping -address '<198.18.0.11:9618?alias=cm.pool.test>' -verbose ADVERTISE_MASTER ADVERTISE_SCHEDD
  : stdout: |+
      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798724051:63
      Instruction:                 ADVERTISE_MASTER
      Command:                     60029
      Encryption:                  AES
      Integrity:                   AES
      Authenticated using:         IDTOKENS
      All authentication methods:  FS,TOKEN
      Remote Mapping:              condor@pool.test
      Authorized:                  TRUE

      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798724051:64
      Instruction:                 ADVERTISE_SCHEDD
      Command:                     60028
      Encryption:                  AES
      Integrity:                   AES
      Authenticated using:         IDTOKENS
      All authentication methods:  FS,TOKEN
      Remote Mapping:              condor@pool.test
      Authorized:                  TRUE

  condor_config_val -config:
    stdout: "\t/etc/condor/condor_config\n\t/etc/condor/config.d/00-htcondor-9.0.config\n\t/etc/condor/config.d/10-pool.conf\n\t/etc/condor/config.d/40-ce.conf\n\t/etc/condor/config.d/50-test.conf\n\t/etc/condor/condor_config.local\n"
    stderr: |+
      Configuration source:
      Local configuration sources:

  condor_config_val -subsystem MASTER -dump -expand -verbose:
    like: defaults-23.9.6.txt
    lacks: ''
    stdout: |
      ADSTASH_SE_HOST = ce.pool.test:9200
       # at: <Default>
       # raw: $(FULL_HOSTNAME):9200
       # default: $(FULL_HOSTNAME):9200
      ALLOW_ADMINISTRATOR = condor@* condor_pool@* root@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+10
       # raw: condor@* condor_pool@* root@*
      ALLOW_DAEMON = condor@*  condor_pool@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+11
       # raw: condor@*  condor_pool@*
      ALLOW_NEGOTIATOR = condor@* condor_pool@*
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+12
       # raw: condor@* condor_pool@*
      ALLOW_READ = *
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+14
       # raw: *
      ALLOW_WRITE = *
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+13
       # raw: *
      ARCH = X86_64
       # at: <Detected>
       # raw: X86_64
      AUTH_SSL_SERVER_CERTFILE = /etc/ssl/certs/ssl-cert-snakeoil.pem
       # at: /etc/condor/condor_config, line 94
       # raw: /etc/ssl/certs/ssl-cert-snakeoil.pem
       # default: /etc/pki/tls/certs/localhost.crt,$(AUTH_SSL_AUTOGENERATE_CERTFILE)
      AUTH_SSL_SERVER_KEYFILE = /etc/ssl/private/ssl-cert-snakeoil.key
       # at: /etc/condor/condor_config, line 95
       # raw: /etc/ssl/private/ssl-cert-snakeoil.key
       # default: /etc/pki/tls/private/localhost.key,$(AUTH_SSL_AUTOGENERATE_KEYFILE)
      BASE_CGROUP = 
       # at: /etc/condor/config.d/10-pool.conf, line 9
       # raw: 
       # default: htcondor
      COLLECTOR_HOST_FOR_NEGOTIATOR = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      CONDOR_ADMIN = root@ce.pool.test
       # at: <Default>
       # raw: root@$(FULL_HOSTNAME)
       # default: root@$(FULL_HOSTNAME)
      CONDOR_HOST = cm.pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 2
       # raw: cm.pool.test
      CondorIsAdmin = true
       # at: <Detected>
       # raw: true
      CONFIG_ROOT = /etc/condor
       # at: <Detected>
       # raw: /etc/condor
      CRED_STORE_DIR = /var/lib/condor/cred_dir
       # at: /etc/condor/condor_config, line 82
       # raw: $(LOCAL_DIR)/lib/condor/cred_dir
      DAEMON_LIST = MASTER SCHEDD
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:Submit+0
       # raw: MASTER SCHEDD
       # default: MASTER
      DETECTED_CORES = 2
       # at: <Detected>
       # raw: 2
       # default: 1
      DETECTED_CPUS = 2
       # at: <Detected>
       # raw: 2
       # default: 1
      DETECTED_MEMORY = 24102
       # at: <Detected>
       # raw: 24102
      DETECTED_PHYSICAL_CPUS = 2
       # at: <Detected>
       # raw: 2
       # default: 1
      ENABLE_KERNEL_TUNING = False
       # at: /etc/condor/config.d/10-pool.conf, line 10
       # raw: False
       # default: true
      ETC = /etc/condor
       # at: /etc/condor/condor_config, line 83
       # raw: /etc/condor
       # default: $(LOCAL_DIR)
      EXECUTE = /var/lib/condor/execute
       # at: /etc/condor/condor_config, line 81
       # raw: $(LOCAL_DIR)/lib/condor/execute
       # default: $(LOCAL_DIR)/execute
      FILESYSTEM_DOMAIN = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      FULL_HOSTNAME = ce.pool.test
       # at: <Detected>
       # raw: ce.pool.test
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # raw: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      HOST_ALIAS = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      HOSTNAME = ce
       # at: <Detected>
       # raw: ce
      INCLUDE = /usr/include/condor
       # at: /etc/condor/condor_config, line 86
       # raw: $(RELEASE_DIR)/include/condor
       # default: $(RELEASE_DIR)/include
      IP_ADDRESS = 198.18.0.15
       # at: <Detected>
       # raw: 198.18.0.15
      IP_ADDRESS_IS_IPV6 = false
       # at: <Detected>
       # raw: false
      IPV4_ADDRESS = 198.18.0.15
       # at: <Detected>
       # raw: 198.18.0.15
      LIB = /usr/lib/condor
       # at: /etc/condor/condor_config, line 85
       # raw: $(RELEASE_DIR)/lib/condor
       # default: $(RELEASE_DIR)/lib
      LIBEXEC = /usr/libexec/condor
       # at: /etc/condor/condor_config, line 88
       # raw: $(RELEASE_DIR)/libexec/condor
       # default: $(RELEASE_DIR)/libexec
      LOCAL_CONFIG_DIR = /usr/share/condor/config.d,/etc/condor/config.d
       # at: /etc/condor/condor_config, line 40
       # raw: /usr/share/condor/config.d,/etc/condor/config.d
      LOCAL_CONFIG_FILE = /etc/condor/condor_config.local
       # at: /etc/condor/condor_config, line 29
       # raw: /etc/condor/condor_config.local
      LOCAL_DIR = /var
       # at: /etc/condor/condor_config, line 26
       # raw: /var
       # default: $(TILDE)
      LOCALNAME = MASTER
       # at: <Detected>
       # raw: MASTER
      LOCK = /var/lock/condor
       # at: /etc/condor/condor_config, line 79
       # raw: $(LOCAL_DIR)/lock/condor
       # default: $(LOG)
      LOG = /var/log/condor
       # at: /etc/condor/condor_config, line 78
       # raw: $(LOCAL_DIR)/log/condor
       # default: $(LOCAL_DIR)/log
      NEGOTIATOR_CYCLE_DELAY = 2
       # at: /etc/condor/config.d/10-pool.conf, line 13
       # raw: 2
      NEGOTIATOR_INTERVAL = 5
       # at: /etc/condor/config.d/10-pool.conf, line 12
       # raw: 5
       # default: 60
      NUM_CPUS = 2
       # at: /etc/condor/config.d/10-pool.conf, line 6
       # raw: 2
       # default: $(DETECTED_CPUS_LIMIT)
      OPSYS = LINUX
       # at: <Detected>
       # raw: LINUX
      OPSYSANDVER = Debian13
       # at: <Detected>
       # raw: Debian13
      OPSYSLEGACY = LINUX
       # at: <Detected>
       # raw: LINUX
      OPSYSLONGNAME = Debian GNU/Linux 13
       # at: <Detected>
       # raw: Debian GNU/Linux 13
      OPSYSMAJORVER = 13
       # at: <Detected>
       # raw: 13
      OPSYSNAME = Debian
       # at: <Detected>
       # raw: Debian
      OPSYSSHORTNAME = Debian
       # at: <Detected>
       # raw: Debian
      OPSYSVER = 1300
       # at: <Detected>
       # raw: 1300
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 30)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 143
       # at: <Detected>
       # raw: 143
      PPID = 141
       # at: <Detected>
       # raw: 141
      PRIVATE_NETWORK_NAME = ce.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
       # at: /etc/condor/config.d/40-ce.conf, line 1
       # raw: .*
      REAL_GID = 0
       # at: <Detected>
       # raw: 0
      REAL_UID = 0
       # at: <Detected>
       # raw: 0
      REQUIRE_LOCAL_CONFIG_FILE = false
       # at: /etc/condor/condor_config, line 33
       # raw: false
       # default: true
      RUN = /var/run/condor
       # at: /etc/condor/condor_config, line 77
       # raw: $(LOCAL_DIR)/run/condor
       # default: $(LOCK)
      RUNBENCHMARKS = False
       # at: /etc/condor/config.d/10-pool.conf, line 8
       # raw: False
       # default: LastBenchmark == 0
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
       # at: /etc/condor/config.d/40-ce.conf, line 2
       # raw: 0
       # default: 5
      SEC_DEFAULT_AUTHENTICATION = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+2
       # raw: required
      SEC_DEFAULT_ENCRYPTION = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+0
       # raw: required
      SEC_DEFAULT_INTEGRITY = required
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:STRONG+1
       # raw: required
      SEC_READ_AUTHENTICATION = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+7
       # raw: OPTIONAL
      SEC_READ_ENCRYPTION = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+8
       # raw: OPTIONAL
      SEC_READ_INTEGRITY = OPTIONAL
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+9
       # raw: OPTIONAL
      SECURITY_MODEL = 9.0
       # at: /etc/condor/config.d/00-htcondor-9.0.config, line 26, use SECURITY:recommended_v9_0+1
       # raw: 9.0
      SHARE = /usr/share/condor
       # at: /etc/condor/condor_config, line 89
       # raw: $(RELEASE_DIR)/share/condor
      SINGULARITY = /usr/bin/singularity
       # at: /etc/condor/condor_config, line 90
       # raw: /usr/bin/singularity
       # default: $(LIBEXEC)/apptainer
      SPOOL = /var/spool/condor
       # at: /etc/condor/condor_config, line 80
       # raw: $(LOCAL_DIR)/spool/condor
       # default: $(LOCAL_DIR)/spool
      SUBMIT_REQUIREMENT_NAMES = Project
       # at: /etc/condor/config.d/50-test.conf, line 1
       # raw: Project
      SUBMIT_REQUIREMENT_Project = Project =!= undefined
       # at: /etc/condor/config.d/50-test.conf, line 2
       # raw: Project =!= undefined
      SUBSYSTEM = MASTER
       # at: <Detected>
       # raw: MASTER
      TILDE = /var/lib/condor
       # at: <Detected>
       # raw: /var/lib/condor
      TRUST_DOMAIN = pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 5
       # raw: pool.test
       # default: $(UID_DOMAIN)
      TRUST_UID_DOMAIN = True
       # at: /etc/condor/config.d/10-pool.conf, line 4
       # raw: True
      UID_DOMAIN = pool.test
       # at: /etc/condor/config.d/10-pool.conf, line 3
       # raw: pool.test
       # default: $(FULL_HOSTNAME)
      UNAME_ARCH = x86_64
       # at: <Detected>
       # raw: x86_64
      UNAME_OPSYS = Linux
       # at: <Detected>
       # raw: Linux
      UPDATE_INTERVAL = 10
       # at: /etc/condor/config.d/10-pool.conf, line 14
       # raw: 10
       # default: 300
      USERNAME = root
       # at: <Detected>
       # raw: root
      UTSNAME_MACHINE = x86_64
       # at: <Detected>
       # raw: x86_64
      UTSNAME_NODENAME = ce.pool.test
       # at: <Detected>
       # raw: ce.pool.test
      UTSNAME_RELEASE = 7.3.0-fc-v793
       # at: <Detected>
       # raw: 7.3.0-fc-v793
      UTSNAME_SYSNAME = Linux
       # at: <Detected>
       # raw: Linux
      UTSNAME_VERSION = #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
       # at: <Detected>
       # raw: #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
  condor_config_val -subsystem SCHEDD -dump -expand -verbose:
    like: condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.SCHEDD
       # at: <Default>
       # raw: core.$(SUBSYSTEM)
       # default: core.$(SUBSYSTEM)
      ENABLE_CLASSAD_CACHING = true
       # at: <Default>
       # raw: true
       # default: true
      IsMaster = false
       # at: <Default>
       # raw: false
       # default: false
      IsSchedd = true
       # at: <Default>
       # raw: true
       # default: true
      LOCALNAME = SCHEDD
       # at: <Detected>
       # raw: SCHEDD
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 15)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 147
       # at: <Detected>
       # raw: 147
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = SCHEDD
       # at: <Detected>
       # raw: SCHEDD
  ? condor_q -allusers -constraint 'JobUniverse == 5 && regexp("MemoryUsage.*ImageSize", strcat(unparse(RequestMemory)), "i")' -limit 1000 -af:j Owner
  : {}
  condor_q -allusers -constraint 'JobUniverse == 7 && regexp("condor_dagman$", Cmd)' -limit 1000 -af:j Owner: {}
  condor_q -allusers -constraint 'ProcId == 0' -limit 5000 -af Iwd:
    stdout: |
      /home/alice
  condor_q -allusers -constraint 'regexp("[.]condor_run[.][0-9]+$", Cmd)' -limit 1000 -af:j Owner: {}
  ? condor_q -allusers -constraint 'regexp("\"[^\"]*\"(*SKIP)(*F)|(?<![A-Za-z0-9_/-])(?:ToE|(?i:toe[.](?:how(?:code)?|who|when|exit[a-z]+)))(?![A-Za-z0-9_/@-])", strcat(unparse(Requirements), " ", unparse(Rank), " ", unparse(RequestMemory), " ", unparse(RequestDisk), " ", unparse(RequestCpus), " ", unparse(PeriodicHold), " ", unparse(PeriodicRelease), " ", unparse(PeriodicRemove), " ", unparse(OnExitHold), " ", unparse(OnExitRemove)), "i")' -limit 1000 -af:j Owner
  : {}
  ? condor_q -allusers -constraint 'regexp("^(batch +[a-z]+|pbs|lsf|sge|nqs|slurm) *$", GridResource, "i")' -limit 1000 -af:j Owner
  : {}
  condor_q -allusers -totals:
    stdout: |2+


      -- Schedd: ce.pool.test : <198.18.0.15:34157?... @ 12/31/26 13:34:11
      Total for query: 1 jobs; 0 completed, 0 removed, 1 idle, 0 running, 0 held, 0 suspended 
      Total for all users: 1 jobs; 0 completed, 0 removed, 1 idle, 0 running, 0 held, 0 suspended

  condor_version:
    stdout: |
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  dpkg-query --search /usr/sbin/condor_master:
    stdout: |
      condor: /usr/sbin/condor_master
files:
  /dev:
    is: drwxr-xr-x 0 0 1798724028
  /etc:
    is: drwxr-xr-x 0 0 1798724047
  /etc/blah.config:
    is: -rw-r--r-- 0 0 1723077731
    text: |+
      #
      #
      #

      #

      #
      supported_lrms=pbs,lsf,sge,slurm,condor

      #
      BLAHPD_ACCOUNTING_INFO_LOG=

      #
      #
      blah_disable_wn_proxy_renewal=yes

      #
      #
      #
      #
      blah_delegate_renewed_proxies=

      #
      blah_disable_limited_proxy=yes

      #
      blah_max_threaded_cmds=50

      #
      #
      blah_shared_directories=/

      #
      #
      #
      #
      #
      #
      #

      #
      #
      #
      #
      #
      #
      #
      #

      #
      #
      #
      #

      #
      #
      #
      #
      #
      #
      #
      #
      #
      #

      #
      blah_graceful_kill_timeout=

      #
      blah_enable_glexec_from_condor=

      #
      blah_accounting_log_umask=

      #
      blah_children_restart_interval=

      #
      blah_require_proxy_on_submit=

      #
      #

      #
      #
      #

      #

      #
      #
      pbs_binpath=/usr/bin

      #
      #

      #
      pbs_nochecksubmission=

      #
      #
      pbs_nologaccess=yes

      #
      #
      pbs_fallback=no

      #
      pbs_set_pvmem=no

      #
      pbs_pro=no

      #
      pbs_maui=no

      #

      #
      lsf_binpath=/usr/bin

      #
      lsf_confpath=

      #
      lsf_nochecksubmission=

      #
      #
      lsf_nologaccess=

      #
      #
      lsf_fallback=no

      #
      #
      #

      #

      #
      pbs_BLParser=

      #
      pbs_BLPserver=

      #
      pbs_BLPport=

      #
      pbs_num_BLParser=
      #
      pbs_BLPserver1=
      pbs_BLPport1=
      #
      pbs_BLPserver2=
      pbs_BLPport2=

      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      blah_torque_multiple_staging_directive_bug=no

      #

      #
      lsf_BLParser=

      #
      lsf_BLPserver=

      #
      lsf_BLPport=

      #
      lsf_num_BLParser=
      #
      lsf_BLPserver1=
      lsf_BLPport1=
      #
      lsf_BLPserver2=
      lsf_BLPport2=

      #
      #
      #

      #
      loop_interval=

      #
      #
      #

      #

      #
      bupdater_path=

      #
      bupdater_pidfile=/var/tmp/cream_tomcat_bupdater.pid

      #
      job_registry=

      #
      #
      job_registry_use_mmap=no

      #
      async_notification_host=

      #
      async_notification_port=

      #
      bupdater_debug_level=1

      #
      bupdater_debug_logfile=/var/tmp/bupdater.log

      #
      purge_interval=7200

      #
      finalstate_query_interval=30

      #
      alldone_interval=3600

      #
      batch_command_caching_filter=

      #
      bupdater_child_poll_timeout=

      #
      job_registry_add_remote=

      #
      bupdater_consistency_check_interval=

      #

      #
      bhist_logs_to_read=

      #
      bhist_finalstate_interval=120

      #
      bupdater_bjobs_long_format=yes

      #
      #
      lsf_batch_caching_enabled=

      #
      bupdater_use_bhist_for_susp=no

      #
      bupdater_use_bhist_time_constraint=

      #
      bupdater_use_btools=

      #
      bupdater_btools_path=

      #
      bupdater_use_bhist_for_idle=

      #
      bupdater_use_bhist_for_killed=

      #

      #
      #
      pbs_batch_caching_enabled=

      #
      tracejob_logs_to_read=

      #
      #
      tracejob_max_output=

      #

      #
      condor_binpath=/usr/bin

      #
      #

      #
      #
      condor_batch_caching_enabled=

      #
      #
      condor_expand_home_env=no

      #
      bupdater_use_condor_history=

      #

      sge_binpath=

      sge_cellname=$SGE_CELL

      sge_rootpath=$SGE_ROOT

      #
      sge_pe_policy=*

      #

      #
      #
      slurm_binpath=/usr/bin

      #
      slurm_std_storage=/dev/null

      #
      #
      #

      #
      bnotifier_path=

      #
      bnotifier_pidfile=/var/tmp/cream_tomcat_bnotifier.pid

      #
      bnotifier_debug_level=1

      #
      bnotifier_debug_logfile=/var/tmp/bnotifier.log

      #
      #
      #
      blah_job_env_confs=/var/lib/osg/osg-job-environment.conf,/var/lib/osg/osg-local-job-environment.conf

  /etc/condor:
    is: drwxr-xr-x 0 0 1798724030
  /etc/condor-ce:
    is: drwxr-xr-x 0 0 1798724048
  /etc/condor-ce/condor_config:
    is: -rw-r--r-- 0 0 1798724047
    text: |
      RELEASE_DIR = /usr
      LOCAL_DIR = /var
      LIBEXEC = /usr/libexec/condor
      ETC = /etc/condor-ce
      LOCAL_CONFIG_DIR = $(ETC)/config.d
      LOG = /var/log/condor-ce
      LOCK = /var/lock/condor-ce
      RUN = /var/run/condor-ce
      SPOOL = /var/lib/condor-ce/spool
      EXECUTE = /var/lib/condor-ce/execute
      DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER
      CONDOR_HOST = $(FULL_HOSTNAME)
      COLLECTOR_HOST = $(CONDOR_HOST):9619
      SHARED_PORT_PORT = 9619
      UID_DOMAIN = pool.test
      BASE_CGROUP =
      ENABLE_KERNEL_TUNING = False
      SEC_DEFAULT_AUTHENTICATION = REQUIRED
      SEC_DEFAULT_AUTHENTICATION_METHODS = FS
      SEC_READ_AUTHENTICATION = OPTIONAL
      SEC_CLIENT_AUTHENTICATION = OPTIONAL
      ALLOW_READ = *
      ALLOW_WRITE = *@$(UID_DOMAIN)
      ALLOW_DAEMON = condor@* root@*
      ALLOW_ADMINISTRATOR = condor@* root@*
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
      SCHEDD_SEND_RESCHEDULE = False
      JOB_ROUTER_NAME = htcondor-ce
      JOB_ROUTER_POLLING_PERIOD = 1
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
      JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.JobUniverse =?= 5
      JOB_ROUTER_SCHEDD2_NAME = $(FULL_HOSTNAME)
      JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9618
      JOB_ROUTER_SCHEDD2_SPOOL = /var/spool/condor
  /etc/condor-ce/config.d:
    is: drwxr-xr-x 0 0 1798724047
  /etc/condor-ce/config.d/40-routes.conf:
    is: -rw-r--r-- 0 0 1798724047
    text: |+
      JOB_ROUTER_ROUTE_NAMES = Prio Local
      JOB_ROUTER_ROUTE_Prio @=end
        UNIVERSE vanilla
        REQUIREMENTS VO =?= "prio"
        SET RequestMemory 512
      @end
      JOB_ROUTER_ROUTE_Local @=end
        UNIVERSE vanilla
        SET Project "grid"
      @end

  /etc/condor-ce/known_hosts:
    is: -rw-r--r-- 0 0 1798724048
    text: |
      ce.pool.test FS unknown
  /etc/condor-ce/passwords.d:
    is: drwx------ 0 0 1798724047
  /etc/condor-ce/passwords.d/POOL:
    is: -rw------- 0 0 1798724047
  /etc/condor-ce/tokens.d:
    is: drwx------ 0 0 1798724047
  /etc/condor/condor_config:
    is: -rw-r--r-- 0 0 1783878459
    text: |
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #

      #
      RELEASE_DIR = /usr

      #
      #
      LOCAL_DIR = /var

      #
      LOCAL_CONFIG_FILE = /etc/condor/condor_config.local
      #
      #
      #
      REQUIRE_LOCAL_CONFIG_FILE = false

      #
      #
      #
      #
      #
      LOCAL_CONFIG_DIR = /usr/share/condor/config.d,/etc/condor/config.d
      #

      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #
      #

      #
      #
      #
      #
      #
      #

      #
      #
      #

      #
      #
      #

      #
      RUN     = $(LOCAL_DIR)/run/condor
      LOG     = $(LOCAL_DIR)/log/condor
      LOCK    = $(LOCAL_DIR)/lock/condor
      SPOOL   = $(LOCAL_DIR)/spool/condor
      EXECUTE = $(LOCAL_DIR)/lib/condor/execute
      CRED_STORE_DIR = $(LOCAL_DIR)/lib/condor/cred_dir
      ETC     = /etc/condor
      BIN     = $(RELEASE_DIR)/bin
      LIB     = $(RELEASE_DIR)/lib/condor
      INCLUDE = $(RELEASE_DIR)/include/condor
      SBIN    = $(RELEASE_DIR)/sbin
      LIBEXEC = $(RELEASE_DIR)/libexec/condor
      SHARE   = $(RELEASE_DIR)/share/condor
      SINGULARITY = /usr/bin/singularity
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib

      #
      AUTH_SSL_SERVER_CERTFILE = /etc/ssl/certs/ssl-cert-snakeoil.pem
      AUTH_SSL_SERVER_KEYFILE  = /etc/ssl/private/ssl-cert-snakeoil.key

      #
  /etc/condor/config.d:
    is: drwxr-xr-x 0 0 1798724047
  /etc/condor/config.d/00-htcondor-9.0.config:
    is: -rw-r--r-- 0 0 1723077731
    text: |
      ##
      ## Default security settings
      ##
      ## Host-based security was the default for the 8.8 series (and earlier).
      ##
      ## Host-based security assumes that all users on a machine are trusted.
      ## For example, if host-based security trusts that a given machine can 
      ## run jobs, then any user who can start a process on that machine can 
      ## start a startd that can "steal" jobs from the system.
      #
      ## To help make HTCondor secure by default, we removed host-based security
      ## from the default configuration file
      ## (/etc/condor/condor_config).
      ##
      ## New installations of HTCondor should be made using the get_htcondor tool,
      ## which can automatically establish IDTOKENS-based security across a multi-
      ## node pool.  For existing installations, we recommend you
      ## consider improving your security configuration.
      ##
      ## To continue to use your old security configuration, 
      ## comment out the 'recommended' line below, and uncomment the
      ## 'host_based' line.
      ##

      # use security:host_based
      use security:recommended_v9_0
  /etc/condor/config.d/10-pool.conf:
    is: -rw-r--r-- 0 0 1798724028
    text: |
      use ROLE: Submit
      CONDOR_HOST = cm.pool.test
      UID_DOMAIN = pool.test
      TRUST_UID_DOMAIN = True
      TRUST_DOMAIN = pool.test
      NUM_CPUS = 2
      # The hosts share one kernel and its CPUs.
      RUNBENCHMARKS = False
      BASE_CGROUP =
      ENABLE_KERNEL_TUNING = False
      # Short intervals keep the tests short.
      NEGOTIATOR_INTERVAL = 5
      NEGOTIATOR_CYCLE_DELAY = 2
      UPDATE_INTERVAL = 10
  /etc/condor/config.d/40-ce.conf:
    is: -rw-r--r-- 0 0 1798724047
    text: |
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
  /etc/condor/config.d/50-test.conf:
    is: -rw-r--r-- 0 0 1798724047
    text: |+
      SUBMIT_REQUIREMENT_NAMES = Project
      SUBMIT_REQUIREMENT_Project = Project =!= undefined

  /etc/condor/known_hosts:
    is: -rw-r--r-- 0 0 1798724047
    text: |
      cm.pool.test IDTOKENS condor@password
      ce.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798724028
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798724028
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798724029
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798724029
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg3MjQwMjksImlzcyI6InBvb2wudGVzdCIsImp0aSI6ImM4ZjNmZjBkYTJjNjhlZWEwNGMyYzhjMjY3YjExN2UzIiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
  /etc/group:
    is: -rw-r--r-- 0 0 1798695229
  /etc/hosts:
    is: -rw-r--r-- 0 0 1798724028
    text: |
      127.0.0.1 localhost
      198.18.0.11 cm.pool.test cm
      198.18.0.12 ap.pool.test ap
      198.18.0.13 ep.pool.test ep
      198.18.0.14 ep-udp.pool.test ep-udp
      198.18.0.15 ce.pool.test ce
  /etc/nsswitch.conf:
    is: -rw-r--r-- 0 0 1798695231
  /etc/os-release:
    link: ../usr/lib/os-release
  /etc/passwd:
    is: -rw-r--r-- 0 0 1798695229
    text: |
      root:x:0:0:root:/root:/bin/bash
      daemon:x:1:1:daemon:/usr/sbin:/usr/sbin/nologin
      bin:x:2:2:bin:/bin:/usr/sbin/nologin
      sys:x:3:3:sys:/dev:/usr/sbin/nologin
      sync:x:4:65534:sync:/bin:/bin/sync
      games:x:5:60:games:/usr/games:/usr/sbin/nologin
      man:x:6:12:man:/var/cache/man:/usr/sbin/nologin
      lp:x:7:7:lp:/var/spool/lpd:/usr/sbin/nologin
      mail:x:8:8:mail:/var/mail:/usr/sbin/nologin
      news:x:9:9:news:/var/spool/news:/usr/sbin/nologin
      uucp:x:10:10:uucp:/var/spool/uucp:/usr/sbin/nologin
      proxy:x:13:13:proxy:/bin:/usr/sbin/nologin
      www-data:x:33:33:www-data:/var/www:/usr/sbin/nologin
      backup:x:34:34:backup:/var/backups:/usr/sbin/nologin
      list:x:38:38:Mailing List Manager:/var/list:/usr/sbin/nologin
      irc:x:39:39:ircd:/run/ircd:/usr/sbin/nologin
      _apt:x:42:65534::/nonexistent:/usr/sbin/nologin
      nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin
      systemd-network:x:998:998:systemd Network Management:/:/usr/sbin/nologin
      sshd:x:997:65534:sshd user:/run/sshd:/usr/sbin/nologin
      admin:x:5001:5001::/home/admin:/bin/bash
      alice:x:5012:5012::/home/alice:/bin/bash
      bob:x:5013:5013::/home/bob:/bin/bash
      carol:x:5014:5014::/home/carol:/bin/bash
      condor:x:100:102:HTCondor Daemons:/var/lib/condor:/usr/sbin/nologin
  /etc/passwd-:
    is: -rw-r--r-- 0 0 1798695229
    text: |
      root:x:0:0:root:/root:/bin/bash
      daemon:x:1:1:daemon:/usr/sbin:/usr/sbin/nologin
      bin:x:2:2:bin:/bin:/usr/sbin/nologin
      sys:x:3:3:sys:/dev:/usr/sbin/nologin
      sync:x:4:65534:sync:/bin:/bin/sync
      games:x:5:60:games:/usr/games:/usr/sbin/nologin
      man:x:6:12:man:/var/cache/man:/usr/sbin/nologin
      lp:x:7:7:lp:/var/spool/lpd:/usr/sbin/nologin
      mail:x:8:8:mail:/var/mail:/usr/sbin/nologin
      news:x:9:9:news:/var/spool/news:/usr/sbin/nologin
      uucp:x:10:10:uucp:/var/spool/uucp:/usr/sbin/nologin
      proxy:x:13:13:proxy:/bin:/usr/sbin/nologin
      www-data:x:33:33:www-data:/var/www:/usr/sbin/nologin
      backup:x:34:34:backup:/var/backups:/usr/sbin/nologin
      list:x:38:38:Mailing List Manager:/var/list:/usr/sbin/nologin
      irc:x:39:39:ircd:/run/ircd:/usr/sbin/nologin
      _apt:x:42:65534::/nonexistent:/usr/sbin/nologin
      nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin
      systemd-network:x:998:998:systemd Network Management:/:/usr/sbin/nologin
      sshd:x:997:65534:sshd user:/run/sshd:/usr/sbin/nologin
      admin:x:5001:5001::/home/admin:/bin/bash
      alice:x:5012:5012::/home/alice:/bin/bash
      bob:x:5013:5013::/home/bob:/bin/bash
      carol:x:5014:5014::/home/carol:/bin/bash
      condor:x:100:102::/var/lib/condor:/usr/sbin/nologin
  /etc/resolv.conf:
    is: -rwxr-xr-x 0 0 1798695231
  /etc/ssl:
    is: drwxr-xr-x 0 0 1798695215
  /etc/ssl/certs:
    is: drwxr-xr-x 0 0 1798695231
  /etc/ssl/private:
    is: drwx------ 0 0 1791043250
  /home:
    is: drwxr-xr-x 0 0 1798695218
  /home/alice:
    is: drwx------ 5012 5012 1798724047
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798724028
  /proc/1:
    is: dr-xr-xr-x 0 0 1798724030
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 230 2200 0 0 0 0 2 0 20 0 1 0 2961487 2633728 363 18446744073709551615 94398493323264 94398493330405 140725043545168 0 0 0 0 3145728 0 1 0 0 17 0 0 0 0 0 0 94398493342480 94398493344907 94398709444608 140725043547616 140725043548072 140725043548072 140725043548138 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798724030
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798724030
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/maps:
    is: -r--r--r-- 0 0 1798724051
    text: |
      5638ce1c5000-5638ce1cf000 r--p 00000000 00:71 1558805                    /usr/sbin/condor_master
      5638ce1cf000-5638ce1e8000 r-xp 0000a000 00:71 1558805                    /usr/sbin/condor_master
      5638ce1e8000-5638ce1f0000 r--p 00023000 00:71 1558805                    /usr/sbin/condor_master
      5638ce1f0000-5638ce1f1000 r--p 0002b000 00:71 1558805                    /usr/sbin/condor_master
      5638ce1f1000-5638ce1f2000 rw-p 0002c000 00:71 1558805                    /usr/sbin/condor_master
      5638e86cb000-5638e870d000 rw-p 00000000 00:00 0                          [heap]
      5638e870d000-5638e87f4000 rw-p 00000000 00:00 0                          [heap]
      7fdb34801000-7fdb34802000 rw-p 00000000 00:00 0 
      7fdb34802000-7fdb34803000 rw-p 00000000 00:00 0 
      7fdb34803000-7fdb34805000 r--p 00000000 00:71 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7fdb34805000-7fdb3480c000 r-xp 00002000 00:71 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7fdb3480c000-7fdb3480e000 r--p 00009000 00:71 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7fdb3480e000-7fdb3480f000 r--p 0000a000 00:71 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7fdb3480f000-7fdb34810000 rw-p 0000b000 00:71 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7fdb34810000-7fdb34813000 r--p 00000000 00:71 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7fdb34813000-7fdb34820000 r-xp 00003000 00:71 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7fdb34820000-7fdb34824000 r--p 00010000 00:71 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7fdb34824000-7fdb34825000 r--p 00014000 00:71 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7fdb34825000-7fdb34826000 rw-p 00015000 00:71 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7fdb34826000-7fdb3485f000 r--p 00000000 00:71 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7fdb3485f000-7fdb34932000 r-xp 00039000 00:71 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7fdb34932000-7fdb349ac000 r--p 0010c000 00:71 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7fdb349ac000-7fdb349b9000 r--p 00186000 00:71 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7fdb349b9000-7fdb349c6000 rw-p 00193000 00:71 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7fdb349c6000-7fdb349c7000 rw-p 00000000 00:00 0 
      7fdb349c7000-7fdb349c8000 r--p 00000000 00:71 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7fdb349c8000-7fdb349c9000 r-xp 00001000 00:71 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7fdb349c9000-7fdb349e8000 r--p 00002000 00:71 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7fdb349e8000-7fdb349e9000 r--p 00021000 00:71 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7fdb349e9000-7fdb349ea000 rw-p 00022000 00:71 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7fdb349ea000-7fdb349ed000 r--p 00000000 00:71 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7fdb349ed000-7fdb349fe000 r-xp 00003000 00:71 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7fdb349fe000-7fdb34a04000 r--p 00014000 00:71 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7fdb34a04000-7fdb34a05000 r--p 00019000 00:71 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7fdb34a05000-7fdb34a06000 rw-p 0001a000 00:71 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7fdb34a06000-7fdb34a12000 r--p 00000000 00:71 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7fdb34a12000-7fdb34a77000 r-xp 0000c000 00:71 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7fdb34a77000-7fdb34a8e000 r--p 00071000 00:71 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7fdb34a8e000-7fdb34a8f000 r--p 00088000 00:71 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7fdb34a8f000-7fdb34a90000 rw-p 00089000 00:71 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7fdb34a90000-7fdb34a9e000 r--p 00000000 00:71 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7fdb34a9e000-7fdb34aca000 r-xp 0000e000 00:71 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7fdb34aca000-7fdb34ae2000 r--p 0003a000 00:71 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7fdb34ae2000-7fdb34ae5000 r--p 00051000 00:71 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7fdb34ae5000-7fdb34ae6000 rw-p 00054000 00:71 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7fdb34ae6000-7fdb34aef000 r--p 00000000 00:71 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7fdb34aef000-7fdb34b04000 r-xp 00009000 00:71 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7fdb34b04000-7fdb34b2e000 r--p 0001e000 00:71 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7fdb34b2e000-7fdb34b30000 r--p 00048000 00:71 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7fdb34b30000-7fdb34b31000 rw-p 0004a000 00:71 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7fdb34b31000-7fdb34b69000 r--p 00000000 00:71 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7fdb34b69000-7fdb34ca4000 r-xp 00038000 00:71 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7fdb34ca4000-7fdb34d42000 r--p 00173000 00:71 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7fdb34d42000-7fdb34d54000 r--p 00210000 00:71 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7fdb34d54000-7fdb34d56000 rw-p 00222000 00:71 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7fdb34d56000-7fdb34d5a000 rw-p 00000000 00:00 0 
      7fdb34d5a000-7fdb34d6d000 r--p 00000000 00:71 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7fdb34d6d000-7fdb34db0000 r-xp 00013000 00:71 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7fdb34db0000-7fdb34f3d000 r--p 00056000 00:71 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7fdb34f3d000-7fdb34f41000 r--p 001e3000 00:71 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7fdb34f41000-7fdb34f42000 rw-p 001e7000 00:71 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7fdb34f42000-7fdb34f43000 r--p 00000000 00:71 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7fdb34f43000-7fdb34f4b000 r-xp 00001000 00:71 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7fdb34f4b000-7fdb34f4e000 r--p 00009000 00:71 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7fdb34f4e000-7fdb34f4f000 r--p 0000b000 00:71 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7fdb34f4f000-7fdb34f50000 rw-p 0000c000 00:71 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7fdb34f50000-7fdb34f53000 r--p 00000000 00:71 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7fdb34f53000-7fdb34f5b000 r-xp 00003000 00:71 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7fdb34f5b000-7fdb34f5f000 r--p 0000b000 00:71 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7fdb34f5f000-7fdb34f60000 r--p 0000e000 00:71 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7fdb34f60000-7fdb34f61000 rw-p 0000f000 00:71 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7fdb34f61000-7fdb34f71000 r--p 00000000 00:71 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7fdb34f71000-7fdb34fad000 r-xp 00010000 00:71 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7fdb34fad000-7fdb34fc0000 r--p 0004c000 00:71 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7fdb34fc0000-7fdb34fc2000 r--p 0005f000 00:71 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7fdb34fc2000-7fdb34fc3000 rw-p 00061000 00:71 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7fdb34fc3000-7fdb34fc5000 rw-p 00000000 00:00 0 
      7fdb34fc5000-7fdb34fc7000 r--p 00000000 00:71 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7fdb34fc7000-7fdb34fc9000 r-xp 00002000 00:71 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7fdb34fc9000-7fdb34fd7000 r--p 00004000 00:71 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7fdb34fd7000-7fdb34fd8000 r--p 00011000 00:71 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7fdb34fd8000-7fdb34fd9000 rw-p 00012000 00:71 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7fdb34fd9000-7fdb34fe0000 r--p 00000000 00:71 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7fdb34fe0000-7fdb35010000 r-xp 00007000 00:71 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7fdb35010000-7fdb3501f000 r--p 00037000 00:71 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7fdb3501f000-7fdb35021000 r--p 00046000 00:71 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7fdb35021000-7fdb35022000 rw-p 00048000 00:71 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7fdb35022000-7fdb35027000 r--p 00000000 00:71 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7fdb35027000-7fdb35037000 r-xp 00005000 00:71 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7fdb35037000-7fdb3503e000 r--p 00015000 00:71 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7fdb3503e000-7fdb3503f000 r--p 0001c000 00:71 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7fdb3503f000-7fdb35040000 rw-p 0001d000 00:71 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7fdb35040000-7fdb35042000 r--p 00000000 00:71 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7fdb35042000-7fdb3504a000 r-xp 00002000 00:71 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7fdb3504a000-7fdb35071000 r--p 0000a000 00:71 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7fdb35071000-7fdb35072000 r--p 00030000 00:71 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7fdb35072000-7fdb35073000 rw-p 00031000 00:71 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7fdb35073000-7fdb35079000 r--p 00000000 00:71 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7fdb35079000-7fdb35091000 r-xp 00006000 00:71 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7fdb35091000-7fdb350a1000 r--p 0001e000 00:71 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7fdb350a1000-7fdb350a4000 r--p 0002d000 00:71 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7fdb350a4000-7fdb350a5000 rw-p 00030000 00:71 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7fdb350a5000-7fdb350a9000 r--p 00000000 00:71 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7fdb350a9000-7fdb350be000 r-xp 00004000 00:71 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7fdb350be000-7fdb350cc000 r--p 00019000 00:71 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7fdb350cc000-7fdb350cd000 r--p 00027000 00:71 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7fdb350cd000-7fdb350cf000 rw-p 00028000 00:71 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7fdb350cf000-7fdb350f6000 r--p 00000000 00:71 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7fdb350f6000-7fdb35206000 r-xp 00027000 00:71 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7fdb35206000-7fdb35244000 r--p 00137000 00:71 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7fdb35244000-7fdb3524a000 r--p 00175000 00:71 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7fdb3524a000-7fdb3524f000 rw-p 0017b000 00:71 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7fdb3524f000-7fdb35264000 r--p 00000000 00:71 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7fdb35264000-7fdb35307000 r-xp 00015000 00:71 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7fdb35307000-7fdb35337000 r--p 000b8000 00:71 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7fdb35337000-7fdb3533e000 r--p 000e8000 00:71 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7fdb3533e000-7fdb3533f000 rw-p 000ef000 00:71 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7fdb3533f000-7fdb35346000 r--p 00000000 00:71 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7fdb35346000-7fdb35373000 r-xp 00007000 00:71 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7fdb35373000-7fdb3537f000 r--p 00034000 00:71 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7fdb3537f000-7fdb35381000 r--p 0003f000 00:71 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7fdb35381000-7fdb35382000 rw-p 00041000 00:71 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7fdb35382000-7fdb353a5000 r--p 00000000 00:71 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7fdb353a5000-7fdb35450000 r-xp 00023000 00:71 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7fdb35450000-7fdb35483000 r--p 000ce000 00:71 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7fdb35483000-7fdb3548e000 r--p 00100000 00:71 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7fdb3548e000-7fdb35492000 rw-p 0010b000 00:71 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7fdb35492000-7fdb3549e000 r--p 00000000 00:71 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7fdb3549e000-7fdb354d6000 r-xp 0000c000 00:71 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7fdb354d6000-7fdb354e4000 r--p 00044000 00:71 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7fdb354e4000-7fdb354e6000 r--p 00051000 00:71 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7fdb354e6000-7fdb354e8000 rw-p 00053000 00:71 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7fdb354e8000-7fdb354eb000 r--p 00000000 00:71 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7fdb354eb000-7fdb354f3000 r-xp 00003000 00:71 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7fdb354f3000-7fdb354f5000 r--p 0000b000 00:71 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7fdb354f5000-7fdb354f6000 r--p 0000d000 00:71 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7fdb354f6000-7fdb354f7000 rw-p 0000e000 00:71 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7fdb354f7000-7fdb354f9000 rw-p 00000000 00:00 0 
      7fdb354f9000-7fdb354fb000 r--p 00000000 00:71 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7fdb354fb000-7fdb354fd000 r-xp 00002000 00:71 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7fdb354fd000-7fdb354fe000 r--p 00004000 00:71 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7fdb354fe000-7fdb354ff000 r--p 00004000 00:71 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7fdb354ff000-7fdb35500000 rw-p 00005000 00:71 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7fdb35500000-7fdb35523000 r--p 00000000 00:71 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7fdb35523000-7fdb35581000 r-xp 00023000 00:71 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7fdb35581000-7fdb355c8000 r--p 00081000 00:71 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7fdb355c8000-7fdb355d5000 r--p 000c8000 00:71 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7fdb355d5000-7fdb355d8000 rw-p 000d5000 00:71 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7fdb355d8000-7fdb355dc000 r--p 00000000 00:71 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7fdb355dc000-7fdb355f7000 r-xp 00004000 00:71 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7fdb355f7000-7fdb35604000 r--p 0001f000 00:71 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7fdb35604000-7fdb35605000 r--p 0002c000 00:71 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7fdb35605000-7fdb35606000 rw-p 0002d000 00:71 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7fdb35606000-7fdb35609000 r--p 00000000 00:71 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7fdb35609000-7fdb3560f000 r-xp 00003000 00:71 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7fdb3560f000-7fdb35612000 r--p 00009000 00:71 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7fdb35612000-7fdb35613000 r--p 0000b000 00:71 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7fdb35613000-7fdb35614000 rw-p 0000c000 00:71 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7fdb35614000-7fdb35616000 r--p 00000000 00:71 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7fdb35616000-7fdb35617000 r-xp 00002000 00:71 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7fdb35617000-7fdb35618000 r--p 00003000 00:71 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7fdb35618000-7fdb35619000 r--p 00003000 00:71 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7fdb35619000-7fdb3561a000 rw-p 00004000 00:71 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7fdb3561a000-7fdb3561d000 r--p 00000000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdb3561d000-7fdb35622000 r-xp 00003000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdb35622000-7fdb35624000 r--p 00008000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdb35624000-7fdb35625000 r--p 0000a000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdb35625000-7fdb35626000 rw-p 0000b000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdb35626000-7fdb35642000 r--p 00000000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdb35642000-7fdb356f1000 r-xp 0001c000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdb356f1000-7fdb3572d000 r--p 000cb000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdb3572d000-7fdb3573a000 r--p 00106000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdb3573a000-7fdb3573b000 rw-p 00113000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdb3573b000-7fdb3573c000 rw-p 00000000 00:00 0 
      7fdb3573c000-7fdb35744000 rw-p 00000000 00:00 0 
      7fdb35744000-7fdb35749000 r--p 00000000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdb35749000-7fdb357f8000 r-xp 00005000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdb357f8000-7fdb3580c000 r--p 000b4000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdb3580c000-7fdb3580d000 r--p 000c8000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdb3580d000-7fdb3580e000 rw-p 000c9000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdb3580e000-7fdb35811000 r--p 00000000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdb35811000-7fdb35825000 r-xp 00003000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdb35825000-7fdb3582c000 r--p 00017000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdb3582c000-7fdb3582d000 r--p 0001d000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdb3582d000-7fdb3582e000 rw-p 0001e000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdb3582e000-7fdb35830000 rw-p 00000000 00:00 0 
      7fdb35830000-7fdb3583b000 r--p 00000000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdb3583b000-7fdb35874000 r-xp 0000b000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdb35874000-7fdb35883000 r--p 00044000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdb35883000-7fdb35884000 r--p 00053000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdb35884000-7fdb35885000 rw-p 00054000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdb35885000-7fdb35888000 r--p 00000000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdb35888000-7fdb35903000 r-xp 00003000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdb35903000-7fdb35932000 r--p 0007e000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdb35932000-7fdb35933000 r--p 000ac000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdb35933000-7fdb35934000 rw-p 000ad000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdb35934000-7fdb35936000 r--p 00000000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdb35936000-7fdb3593b000 r-xp 00002000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdb3593b000-7fdb3593c000 r--p 00007000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdb3593c000-7fdb3593d000 r--p 00008000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdb3593d000-7fdb3593e000 rw-p 00009000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdb3593e000-7fdb35a35000 r--p 00000000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdb35a35000-7fdb35dba000 r-xp 000f7000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdb35dba000-7fdb35ef2000 r--p 0047c000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdb35ef2000-7fdb35f75000 r--p 005b3000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdb35f75000-7fdb35f78000 rw-p 00636000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdb35f78000-7fdb35f7b000 rw-p 00000000 00:00 0 
      7fdb35f7b000-7fdb35fa3000 r--p 00000000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdb35fa3000-7fdb36106000 r-xp 00028000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdb36106000-7fdb3615c000 r--p 0018b000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdb3615c000-7fdb36160000 r--p 001e0000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdb36160000-7fdb36162000 rw-p 001e4000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdb36162000-7fdb3616f000 rw-p 00000000 00:00 0 
      7fdb3616f000-7fdb36173000 r--p 00000000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdb36173000-7fdb36196000 r-xp 00004000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdb36196000-7fdb3619a000 r--p 00027000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdb3619a000-7fdb3619b000 r--p 0002b000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdb3619b000-7fdb3619c000 rw-p 0002c000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdb3619c000-7fdb3619e000 rw-p 00000000 00:00 0 
      7fdb3619e000-7fdb361af000 r--p 00000000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdb361af000-7fdb3622c000 r-xp 00011000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdb3622c000-7fdb3628c000 r--p 0008e000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdb3628c000-7fdb3628d000 r--p 000ed000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdb3628d000-7fdb3628e000 rw-p 000ee000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdb3628e000-7fdb3632b000 r--p 00000000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdb3632b000-7fdb36454000 r-xp 0009d000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdb36454000-7fdb364e2000 r--p 001c6000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdb364e2000-7fdb364ed000 r--p 00254000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdb364ed000-7fdb364f0000 rw-p 0025f000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdb364f0000-7fdb364f4000 rw-p 00000000 00:00 0 
      7fdb364f4000-7fdb3651a000 r--p 00000000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdb3651a000-7fdb365a5000 r-xp 00026000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdb365a5000-7fdb365c2000 r--p 000b1000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdb365c2000-7fdb365c5000 r--p 000ce000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdb365c5000-7fdb365c6000 rw-p 000d1000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdb365c6000-7fdb366df000 r--p 00000000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdb366df000-7fdb36ad9000 r-xp 00119000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdb36ad9000-7fdb36bf4000 r--p 00513000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdb36bf4000-7fdb36c19000 r--p 0062e000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdb36c19000-7fdb36c1e000 rw-p 00653000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdb36c1e000-7fdb36c25000 rw-p 00000000 00:00 0 
      7fdb36c27000-7fdb36c29000 rw-p 00000000 00:00 0 
      7fdb36c29000-7fdb36c2d000 r--p 00000000 00:00 0                          [vvar]
      7fdb36c2d000-7fdb36c2f000 r--p 00000000 00:00 0                          [vvar_vclock]
      7fdb36c2f000-7fdb36c31000 r-xp 00000000 00:00 0                          [vdso]
      7fdb36c31000-7fdb36c32000 r--p 00000000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdb36c32000-7fdb36c5a000 r-xp 00001000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdb36c5a000-7fdb36c65000 r--p 00029000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdb36c65000-7fdb36c67000 r--p 00034000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdb36c67000-7fdb36c68000 rw-p 00036000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdb36c68000-7fdb36c69000 rw-p 00000000 00:00 0 
      7ffce082e000-7ffce0871000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798724051
  /proc/40/ns/pid:
    link: pid:[4026533771]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1098 0 0 0 3 1 0 0 20 0 1 0 2961620 39841792 5137 18446744073709551615 94801976160256 94801976259397 140724075429120 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94801976295976 94801976299636 94802417594368 140724075433819 140724075433833 140724075433833 140724075433952 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798724051
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798724030
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798724051
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=41:1798724030:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:40:1798724030\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 256 0 0 0 0 0 0 0 20 0 1 0 2961621 8630272 964 18446744073709551615 94658778218496 94658778289905 140733340023456 0 0 0 0 4096 0 1 0 0 17 1 0 0 0 0 0 94658778330568 94658778333280 94659265875968 140733340028529 140733340028623 140733340028623 140733340028897 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	0	0	0
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798724030
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=42:1798724030:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 824 0 0 0 3 2 0 0 20 0 1 0 2961622 23146496 3941 18446744073709551615 94795578155008 94795578155893 140724809017456 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94795578166568 94795578167320 94796491067392 140724809022245 140724809022264 140724809022264 140724809023441 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798724030
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_schedd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=43:1798724030:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_schedd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      43 (condor_schedd) S 40 43 43 0 -1 4194560 3818 3339 0 0 8 6 1 2 20 0 1 0 2961635 40570880 6107 18446744073709551615 94010876567552 94010877535285 140730382543120 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94010877781392 94010877802176 94011140153344 140730382547648 140730382547662 140730382547662 140730382548960 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/80:
    is: dr-xr-xr-x 100 102 1798724047
  /proc/80/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_master\0"
  /proc/80/cwd:
    link: /var/log/condor-ce
  /proc/80/environ:
    is: -r-------- 0 0 1798724047
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/80/exe:
    link: /usr/sbin/condor_master
  /proc/80/maps:
    is: -r--r--r-- 0 0 1798724051
    text: |
      55bb83d32000-55bb83d3c000 r--p 00000000 00:71 1558805                    /usr/sbin/condor_master
      55bb83d3c000-55bb83d55000 r-xp 0000a000 00:71 1558805                    /usr/sbin/condor_master
      55bb83d55000-55bb83d5d000 r--p 00023000 00:71 1558805                    /usr/sbin/condor_master
      55bb83d5d000-55bb83d5e000 r--p 0002b000 00:71 1558805                    /usr/sbin/condor_master
      55bb83d5e000-55bb83d5f000 rw-p 0002c000 00:71 1558805                    /usr/sbin/condor_master
      55bb9cbfa000-55bb9cc3c000 rw-p 00000000 00:00 0                          [heap]
      55bb9cc3c000-55bb9cce3000 rw-p 00000000 00:00 0                          [heap]
      7fdcd47a0000-7fdcd47a3000 r--p 00000000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdcd47a3000-7fdcd47a8000 r-xp 00003000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdcd47a8000-7fdcd47aa000 r--p 00008000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdcd47aa000-7fdcd47ab000 r--p 0000a000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdcd47ab000-7fdcd47ac000 rw-p 0000b000 00:71 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fdcd47ac000-7fdcd47c8000 r--p 00000000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdcd47c8000-7fdcd4877000 r-xp 0001c000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdcd4877000-7fdcd48b3000 r--p 000cb000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdcd48b3000-7fdcd48c0000 r--p 00106000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdcd48c0000-7fdcd48c1000 rw-p 00113000 00:71 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fdcd48c1000-7fdcd48c2000 rw-p 00000000 00:00 0 
      7fdcd48c2000-7fdcd48ca000 rw-p 00000000 00:00 0 
      7fdcd48ca000-7fdcd48cf000 r--p 00000000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdcd48cf000-7fdcd497e000 r-xp 00005000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdcd497e000-7fdcd4992000 r--p 000b4000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdcd4992000-7fdcd4993000 r--p 000c8000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdcd4993000-7fdcd4994000 rw-p 000c9000 00:71 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fdcd4994000-7fdcd4997000 r--p 00000000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdcd4997000-7fdcd49ab000 r-xp 00003000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdcd49ab000-7fdcd49b2000 r--p 00017000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdcd49b2000-7fdcd49b3000 r--p 0001d000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdcd49b3000-7fdcd49b4000 rw-p 0001e000 00:71 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fdcd49b4000-7fdcd49b6000 rw-p 00000000 00:00 0 
      7fdcd49b6000-7fdcd49c1000 r--p 00000000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdcd49c1000-7fdcd49fa000 r-xp 0000b000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdcd49fa000-7fdcd4a09000 r--p 00044000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdcd4a09000-7fdcd4a0a000 r--p 00053000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdcd4a0a000-7fdcd4a0b000 rw-p 00054000 00:71 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fdcd4a0b000-7fdcd4a0e000 r--p 00000000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdcd4a0e000-7fdcd4a89000 r-xp 00003000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdcd4a89000-7fdcd4ab8000 r--p 0007e000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdcd4ab8000-7fdcd4ab9000 r--p 000ac000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdcd4ab9000-7fdcd4aba000 rw-p 000ad000 00:71 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fdcd4aba000-7fdcd4abc000 r--p 00000000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdcd4abc000-7fdcd4ac1000 r-xp 00002000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdcd4ac1000-7fdcd4ac2000 r--p 00007000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdcd4ac2000-7fdcd4ac3000 r--p 00008000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdcd4ac3000-7fdcd4ac4000 rw-p 00009000 00:71 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fdcd4ac4000-7fdcd4bbb000 r--p 00000000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdcd4bbb000-7fdcd4f40000 r-xp 000f7000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdcd4f40000-7fdcd5078000 r--p 0047c000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdcd5078000-7fdcd50fb000 r--p 005b3000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdcd50fb000-7fdcd50fe000 rw-p 00636000 00:71 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fdcd50fe000-7fdcd5101000 rw-p 00000000 00:00 0 
      7fdcd5101000-7fdcd5129000 r--p 00000000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdcd5129000-7fdcd528c000 r-xp 00028000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdcd528c000-7fdcd52e2000 r--p 0018b000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdcd52e2000-7fdcd52e6000 r--p 001e0000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdcd52e6000-7fdcd52e8000 rw-p 001e4000 00:71 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fdcd52e8000-7fdcd52f5000 rw-p 00000000 00:00 0 
      7fdcd52f5000-7fdcd52f9000 r--p 00000000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdcd52f9000-7fdcd531c000 r-xp 00004000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdcd531c000-7fdcd5320000 r--p 00027000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdcd5320000-7fdcd5321000 r--p 0002b000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdcd5321000-7fdcd5322000 rw-p 0002c000 00:71 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fdcd5322000-7fdcd5324000 rw-p 00000000 00:00 0 
      7fdcd5324000-7fdcd5335000 r--p 00000000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdcd5335000-7fdcd53b2000 r-xp 00011000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdcd53b2000-7fdcd5412000 r--p 0008e000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdcd5412000-7fdcd5413000 r--p 000ed000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdcd5413000-7fdcd5414000 rw-p 000ee000 00:71 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fdcd5414000-7fdcd54b1000 r--p 00000000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdcd54b1000-7fdcd55da000 r-xp 0009d000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdcd55da000-7fdcd5668000 r--p 001c6000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdcd5668000-7fdcd5673000 r--p 00254000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdcd5673000-7fdcd5676000 rw-p 0025f000 00:71 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fdcd5676000-7fdcd567a000 rw-p 00000000 00:00 0 
      7fdcd567a000-7fdcd56a0000 r--p 00000000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdcd56a0000-7fdcd572b000 r-xp 00026000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdcd572b000-7fdcd5748000 r--p 000b1000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdcd5748000-7fdcd574b000 r--p 000ce000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdcd574b000-7fdcd574c000 rw-p 000d1000 00:71 1518265                    /usr/lib/libclassad.so.23.9.6
      7fdcd574c000-7fdcd5865000 r--p 00000000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdcd5865000-7fdcd5c5f000 r-xp 00119000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdcd5c5f000-7fdcd5d7a000 r--p 00513000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdcd5d7a000-7fdcd5d9f000 r--p 0062e000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdcd5d9f000-7fdcd5da4000 rw-p 00653000 00:71 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7fdcd5da4000-7fdcd5dab000 rw-p 00000000 00:00 0 
      7fdcd5dad000-7fdcd5daf000 rw-p 00000000 00:00 0 
      7fdcd5daf000-7fdcd5db3000 r--p 00000000 00:00 0                          [vvar]
      7fdcd5db3000-7fdcd5db5000 r--p 00000000 00:00 0                          [vvar_vclock]
      7fdcd5db5000-7fdcd5db7000 r-xp 00000000 00:00 0                          [vdso]
      7fdcd5db7000-7fdcd5db8000 r--p 00000000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdcd5db8000-7fdcd5de0000 r-xp 00001000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdcd5de0000-7fdcd5deb000 r--p 00029000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdcd5deb000-7fdcd5ded000 r--p 00034000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdcd5ded000-7fdcd5dee000 rw-p 00036000 00:71 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fdcd5dee000-7fdcd5def000 rw-p 00000000 00:00 0 
      7ffd4c0e7000-7ffd4c12a000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/80/ns:
    is: dr-x--x--x 0 0 1798724051
  /proc/80/ns/pid:
    link: pid:[4026533771]
  /proc/80/stat:
    is: -r--r--r-- 0 0 1798724047
    text: |
      80 (condor_master) S 1 80 80 0 -1 4194624 751 0 0 0 1 1 0 0 20 0 1 0 2963365 24797184 3303 18446744073709551615 94263858937856 94263859036997 140725879735920 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94263859073576 94263859077236 94264277049344 140725879742256 140725879742270 140725879742270 140725879742432 0
  /proc/80/status:
    is: -r--r--r-- 0 0 1798724051
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/81:
    is: dr-xr-xr-x 0 0 1798724047
  /proc/81/cmdline:
    is: -r--r--r-- 0 0 1798724051
    text: "condor_procd\0-A\0/var/run/condor-ce/procd_pipe\0-L\0/var/log/condor-ce/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/81/cwd:
    link: /var/log/condor-ce
  /proc/81/environ:
    is: -r-------- 0 0 1798724047
    text: "_CONDOR_ANCESTOR_80=81:1798724047:29177305\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:80:1798724047\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/81/exe:
    link: /usr/sbin/condor_procd
  /proc/81/stat:
    is: -r--r--r-- 0 0 1798724047
    text: |
      81 (condor_procd) S 80 80 80 0 -1 4194560 265 0 0 0 0 0 0 0 20 0 1 0 2963366 8630272 948 18446744073709551615 94622544822272 94622544893681 140727030724352 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 94622544934344 94622544937056 94622931320832 140727030730305 140727030730405 140727030730405 140727030730721 0
  /proc/81/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	0	0	0
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000000000
  /proc/82:
    is: dr-xr-xr-x 100 102 1798724047
  /proc/82/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_shared_port\0"
  /proc/82/cwd:
    link: /var/log/condor-ce
  /proc/82/environ:
    is: -r-------- 0 0 1798724047
    text: "_CONDOR_ANCESTOR_80=82:1798724047:29177306\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:80:1798724047\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/82/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/82/stat:
    is: -r--r--r-- 0 0 1798724047
    text: |
      82 (condor_shared_p) S 80 82 82 0 -1 4194560 814 0 0 0 3 3 0 0 20 0 1 0 2963367 23146496 3930 18446744073709551615 94152713441280 94152713442165 140721527172160 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94152713452840 94152713453592 94153215770624 140721527180021 140721527180040 140721527180040 140721527181265 0
  /proc/82/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/83:
    is: dr-xr-xr-x 100 102 1798724047
  /proc/83/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_collector\0"
  /proc/83/cwd:
    link: /var/log/condor-ce
  /proc/83/environ:
    is: -r-------- 0 0 1798724047
    text: "_CONDOR_ANCESTOR_80=83:1798724047:29177307\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:80:1798724047\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/83/exe:
    link: /usr/sbin/condor_collector
  /proc/83/stat:
    is: -r--r--r-- 0 0 1798724047
    text: |
      83 (condor_collecto) S 80 83 83 0 -1 4194560 955 0 0 0 1 1 0 0 20 0 1 0 2963377 24145920 4357 18446744073709551615 94439070117888 94439070325369 140734068990864 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94439070376128 94439070380192 94439455932416 140734068992599 140734068992616 140734068992616 140734068994013 0
  /proc/83/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/84:
    is: dr-xr-xr-x 100 102 1798724047
  /proc/84/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_schedd\0"
  /proc/84/cwd:
    link: /var/log/condor-ce
  /proc/84/environ:
    is: -r-------- 0 0 1798724047
    text: "_CONDOR_ANCESTOR_80=84:1798724047:29177308\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:80:1798724047\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/84/exe:
    link: /usr/sbin/condor_schedd
  /proc/84/stat:
    is: -r--r--r-- 0 0 1798724047
    text: |
      84 (condor_schedd) S 80 84 84 0 -1 4194560 2506 1944 0 0 5 4 0 1 20 0 1 0 2963388 25481216 4800 18446744073709551615 94492887085056 94492888052789 140725849466736 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94492888298896 94492888319680 94493951467520 140725849471632 140725849471646 140725849471646 140725849472992 0
  /proc/84/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/85:
    is: dr-xr-xr-x 100 102 1798724047
  /proc/85/cmdline:
    is: -r--r--r-- 0 0 1798724053
    text: "condor_job_router\0"
  /proc/85/cwd:
    link: /var/log/condor-ce
  /proc/85/environ:
    is: -r-------- 0 0 1798724047
    text: "_CONDOR_ANCESTOR_80=85:1798724047:29177309\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:80:1798724047\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/85/exe:
    link: /usr/libexec/condor/condor_job_router
  /proc/85/stat:
    is: -r--r--r-- 0 0 1798724047
    text: |
      85 (condor_job_rout) S 80 85 85 0 -1 4194560 958 0 1 0 4 3 0 0 20 0 1 0 2963388 23863296 4375 18446744073709551615 94908645715968 94908645897837 140737203105872 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94908645957272 94908645963592 94908772716544 140737203112570 140737203112588 140737203112588 140737203113938 0
  /proc/85/status:
    is: -r--r--r-- 0 0 1798724053
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026533771]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798724051
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798724030
    text: |
      29639.44 15490.37
  /run:
    is: drwxr-xr-x 0 0 1798724047
  /run/condor:
    is: drwxr-xr-x 100 102 1798724030
  /run/condor-ce:
    is: drwxr-xr-x 100 102 1798724047
  /run/lock:
    is: drwxrwxrwt 0 0 1798724047
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798724047
  /run/lock/condor-ce:
    is: drwxr-xr-x 100 102 1798724047
  /run/lock/condor-ce/InstanceLock:
    is: -rw------- 100 102 1798724047
  /run/lock/condor-ce/htcondor-ceLock:
    is: -rw------- 100 102 1798724047
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798724030
  /run/lock/condor/shared_port_ad:
    is: -rw-r--r-- 100 102 1798724047
  /tmp:
    is: drwxrwxrwt 0 0 1798724053
  /usr:
    is: drwxr-xr-x 0 0 1798695200
  /usr/bin:
    is: drwxr-xr-x 0 0 1798695226
  /usr/bin/condor_config_val:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_dagman:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_history:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_job_router_info:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_ping:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_q:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_rm:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_status:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_submit:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_submit_dag:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_version:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_who:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/dpkg-query:
    is: -rwxr-xr-x 0 0 1772766083
  /usr/include:
    is: drwxr-xr-x 0 0 1798695214
  /usr/lib:
    is: drwxr-xr-x 0 0 1798695226
  /usr/lib/condor:
    is: drwxr-xr-x 0 0 1798695226
  /usr/lib/libclassad.so.23.9.6:
    is: -rw-r--r-- 0 0 1783878459
  /usr/lib/libcondor_utils_23_9_6.so:
    is: -rw-r--r-- 0 0 1783878459
  /usr/lib/os-release:
    is: -rw-r--r-- 0 0 1794169200
    text: |
      PRETTY_NAME="Debian GNU/Linux 13 (trixie)"
      NAME="Debian GNU/Linux"
      VERSION_ID="13"
      VERSION="13 (trixie)"
      VERSION_CODENAME=trixie
      DEBIAN_VERSION_FULL=13.8
      ID=debian
      HOME_URL="https://www.debian.org/"
      SUPPORT_URL="https://www.debian.org/support"
      BUG_REPORT_URL="https://bugs.debian.org/"
  /usr/lib/x86_64-linux-gnu:
    is: drwxr-xr-x 0 0 1798695225
  /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2:
    is: -rwxr-xr-x 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2:
    is: -rw-r--r-- 0 0 1740496256
  /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0:
    is: -rw-r--r-- 0 0 1792725771
  /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0:
    is: -rw-r--r-- 0 0 1792725771
  /usr/lib/x86_64-linux-gnu/libc.so.6:
    is: -rwxr-xr-x 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/libcap.so.2.75:
    is: -rw-r--r-- 0 0 1783933016
  /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1:
    is: -rw-r--r-- 0 0 1783879880
  /usr/lib/x86_64-linux-gnu/libcrypto.so.3:
    is: -rw-r--r-- 0 0 1791043250
  /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0:
    is: -rw-r--r-- 0 0 1791866561
  /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4:
    is: -rw-r--r-- 0 0 1745386858
  /usr/lib/x86_64-linux-gnu/libgcc_s.so.1:
    is: -rw-r--r-- 0 0 1742003262
  /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0:
    is: -rw-r--r-- 0 0 1733098654
  /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3:
    is: -rw-r--r-- 0 0 1778411739
  /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0:
    is: -rw-r--r-- 0 0 1742003262
  /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2:
    is: -rw-r--r-- 0 0 1778397411
  /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10:
    is: -rw-r--r-- 0 0 1739710631
  /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0:
    is: -rw-r--r-- 0 0 1741991191
  /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1:
    is: -rw-r--r-- 0 0 1778397411
  /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10:
    is: -rw-r--r-- 0 0 1744539788
  /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3:
    is: -rw-r--r-- 0 0 1778397411
  /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1:
    is: -rw-r--r-- 0 0 1778397411
  /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200:
    is: -rw-r--r-- 0 0 1748562108
  /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200:
    is: -rw-r--r-- 0 0 1748562108
  /usr/lib/x86_64-linux-gnu/libm.so.6:
    is: -rw-r--r-- 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/libnettle.so.8.10:
    is: -rw-r--r-- 0 0 1739710631
  /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3:
    is: -rw-r--r-- 0 0 1788469883
  /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6:
    is: -rw-r--r-- 0 0 1740821900
  /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1:
    is: -rw-r--r-- 0 0 1735037911
  /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0:
    is: -rw-r--r-- 0 0 1790604473
  /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4:
    is: -rw-r--r-- 0 0 1730162680
  /usr/lib/x86_64-linux-gnu/libresolv.so.2:
    is: -rw-r--r-- 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/librtmp.so.1:
    is: -rw-r--r-- 0 0 1730186933
  /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25:
    is: -rw-r--r-- 0 0 1740779930
  /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6:
    is: -rw-r--r-- 0 0 1781440323
  /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1:
    is: -rw-r--r-- 0 0 1785682239
  /usr/lib/x86_64-linux-gnu/libssl.so.3:
    is: -rw-r--r-- 0 0 1791043250
  /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33:
    is: -rw-r--r-- 0 0 1742003262
  /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0:
    is: -rw-r--r-- 0 0 1776109085
  /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4:
    is: -rw-r--r-- 0 0 1781722132
  /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0:
    is: -rw-r--r-- 0 0 1742663141
  /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0:
    is: -rw-r--r-- 0 0 1785512076
  /usr/lib/x86_64-linux-gnu/libz.so.1.3.1:
    is: -rw-r--r-- 0 0 1793512673
  /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7:
    is: -rw-r--r-- 0 0 1741903135
  /usr/lib64:
    is: drwxr-xr-x 0 0 1798695204
  /usr/lib64/ld-linux-x86-64.so.2:
    link: ../lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
  /usr/libexec:
    is: drwxr-xr-x 0 0 1798695226
  /usr/libexec/condor:
    is: drwxr-xr-x 0 0 1798695226
  /usr/libexec/condor/condor_job_router:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/libexec/condor/condor_shared_port:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/local:
    is: drwxr-xr-x 0 0 1798695200
  /usr/local/bin:
    is: drwxr-xr-x 0 0 1798695200
  /usr/local/etc:
    is: drwxr-xr-x 0 0 1798695200
  /usr/local/sbin:
    is: drwxr-xr-x 0 0 1798695200
  /usr/sbin:
    is: drwxr-xr-x 0 0 1798695226
  /usr/sbin/condor_collector:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_master:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_preen:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_procd:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_schedd:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_shadow:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_starter:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/share:
    is: drwxr-xr-x 0 0 1798695230
  /usr/share/condor:
    is: drwxr-xr-x 0 0 1798695230
  /usr/share/condor/config.d:
    is: drwxr-xr-x 0 0 1798695230
  /var:
    is: drwxr-xr-x 0 0 1798695200
  /var/lib:
    is: drwxr-xr-x 0 0 1798724047
  /var/lib/condor:
    is: drwxr-xr-x 100 102 1798724030
  /var/lib/condor-ce:
    is: drwxr-xr-x 100 102 1798724047
  /var/lib/condor-ce/execute:
    is: drwxr-xr-x 100 102 1798724047
  /var/lib/condor-ce/spool:
    is: drwxr-xr-x 100 102 1798724053
  /var/lib/condor-ce/spool/.schedd_address:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/lib/condor-ce/spool/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798724047
  /var/lib/condor-ce/spool/.schedd_classad:
    is: -rw-r--r-- 100 102 1798724053
    text: |
      AddressV1 = "{[ p=\"primary\"; a=\"198.18.0.15\"; port=9619; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_80_c412\"; noUDP=true; ], [ p=\"IPv4\"; a=\"198.18.0.15\"; port=9619; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_80_c412\"; noUDP=true; ]}"
      Autoclusters = 0
      CollectorHost = "ce.pool.test:9619"
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CurbMatchmaking = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      DaemonCoreDutyCycle = 0.02375133461130374
      DaemonLastReconfigTime = 1798724047
      DaemonStartTime = 1798724047
      DetectedCpus = 2
      DetectedMemory = 24102
      FileTransferDiskThrottleHigh = 0.0
      FileTransferDiskThrottleLimit = 0
      FileTransferDiskThrottleLow = 0.0
      FileTransferDownloadBytes = 0.0
      FileTransferFileReadSeconds = 0.0
      FileTransferFileWriteSeconds = 0.0
      FileTransferMBWaitingToDownload = 0.0
      FileTransferMBWaitingToUpload = 0.0
      FileTransferNetReadSeconds = 0.0
      FileTransferNetWriteSeconds = 0.0
      FileTransferUploadBytes = 0.0
      JobQueueBirthdate = 1798724047
      JobsAccumBadputTime = 0
      JobsAccumChurnTime = 0
      JobsAccumExceptionalBadputTime = 0
      JobsAccumExecuteAltTime = 0
      JobsAccumExecuteTime = 0
      JobsAccumPostExecuteTime = 0
      JobsAccumPreExecuteTime = 0
      JobsAccumRunningTime = 0
      JobsAccumTimeToStart = 0
      JobsBadputRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsBadputSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCheckpointed = 0
      JobsCompleted = 0
      JobsCompletedRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCompletedSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCoolDown = 0
      JobsCoredumped = 0
      JobsDebugLogError = 0
      JobsExecFailed = 0
      JobsExitException = 0
      JobsExited = 0
      JobsExitedAndClaimClosing = 0
      JobsExitedNormally = 0
      JobsKilled = 0
      JobsMissedDeferralTime = 0
      JobsNotStarted = 0
      JobsRestartReconnectsAttempting = 0
      JobsRestartReconnectsBadput = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRestartReconnectsFailed = 0
      JobsRestartReconnectsInterrupted = 0
      JobsRestartReconnectsLeaseExpired = 0
      JobsRestartReconnectsSucceeded = 0
      JobsRunning = 0
      JobsRunningRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRunningSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRuntimesHistogramBuckets = "30Sec, 1Min, 3Min, 10Min, 30Min, 1Hr, 3Hr, 6Hr, 12Hr, 1Day, 2Day, 4Day, 8Day, 16Day"
      JobsShadowNoMemory = 0
      JobsShouldHold = 0
      JobsShouldRemove = 0
      JobsShouldRequeue = 0
      JobsSizesHistogramBuckets = "64Kb, 256Kb, 1Mb, 4Mb, 16Mb, 64Mb, 256Mb, 1Gb, 4Gb, 16Gb, 64Gb, 256Gb"
      JobsStarted = 0
      JobsSubmitted = 2
      JobsUnmaterialized = 0
      JobsWierdTimestamps = 0
      Machine = "ce.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 1.0
      MonitorSelfImageSize = 24644
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 17752
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798724047
      MyAddress = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>"
      MyCurrentTime = 1798724053
      MyType = "Scheduler"
      Name = "ce.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 0
      RecentDaemonCoreDutyCycle = 0.02375133461130374
      RecentJobsAccumBadputTime = 0
      RecentJobsAccumChurnTime = 0
      RecentJobsAccumExceptionalBadputTime = 0
      RecentJobsAccumExecuteAltTime = 0
      RecentJobsAccumExecuteTime = 0
      RecentJobsAccumPostExecuteTime = 0
      RecentJobsAccumPreExecuteTime = 0
      RecentJobsAccumRunningTime = 0
      RecentJobsAccumTimeToStart = 0
      RecentJobsBadputRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsBadputSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCheckpointed = 0
      RecentJobsCompleted = 0
      RecentJobsCompletedRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCompletedSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCoolDown = 0
      RecentJobsCoredumped = 0
      RecentJobsDebugLogError = 0
      RecentJobsExecFailed = 0
      RecentJobsExitException = 0
      RecentJobsExited = 0
      RecentJobsExitedAndClaimClosing = 0
      RecentJobsExitedNormally = 0
      RecentJobsKilled = 0
      RecentJobsMissedDeferralTime = 0
      RecentJobsNotStarted = 0
      RecentJobsShadowNoMemory = 0
      RecentJobsShouldHold = 0
      RecentJobsShouldRemove = 0
      RecentJobsShouldRequeue = 0
      RecentJobsStarted = 0
      RecentJobsSubmitted = 2
      RecentJobsWierdTimestamps = 0
      RecentResourceRequestsSent = 0
      RecentShadowsStarted = 0
      RecentStatsLifetime = 6
      ResourceRequestsSent = 0
      ScheddIpAddr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>"
      ScheddSwapExhausted = false
      ShadowsRunning = 0
      ShadowsRunningPeak = 0
      ShadowsStarted = 0
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 6
      TotalFlockedJobs = 0
      TotalHeldJobs = 0
      TotalIdleJobs = 2
      TotalJobAds = 2
      TotalLocalJobsIdle = 0
      TotalLocalJobsRunning = 0
      TotalRemovedJobs = 0
      TotalRunningJobs = 0
      TotalSchedulerJobsIdle = 0
      TotalSchedulerJobsRunning = 0
      TransferQueueDownloadWaitTime = 0
      TransferQueueDownloadWaitTimePeak = 0
      TransferQueueMaxDownloading = 0
      TransferQueueMaxUploading = 0
      TransferQueueNumDownloading = 0
      TransferQueueNumDownloadingPeak = 0
      TransferQueueNumUploading = 0
      TransferQueueNumUploadingPeak = 0
      TransferQueueNumWaitingToDownload = 0
      TransferQueueNumWaitingToDownloadPeak = 0
      TransferQueueNumWaitingToUpload = 0
      TransferQueueNumWaitingToUploadPeak = 0
      TransferQueueUploadWaitTime = 0
      TransferQueueUploadWaitTimePeak = 0
      TransferQueueUserExpr = strcat("Owner_",Owner)
      UpdateSequenceNumber = 1
      VirtualMemory = 0
      WantResAd = true
  /var/lib/condor-ce/spool/job_queue.log:
    is: -rw------- 100 102 1798724053
    text: |
      107 1 CreationTimestamp 1798724047
      101 0.0 Job Machine
      103 0.0 NextClusterNum 1
      105 
      101 0.2 Owner (empty)
      103 0.2 User "alice@pool.test"
      103 0.2 Owner "alice"
      103 0.2 Enabled 1
      103 0.0 NextClusterNum 2
      101 01.-1 Job Machine
      101 1.0 Job Machine
      103 1.0 GlobalJobId "ce.pool.test#1.0#1798724047"
      103 01.-1 ClusterId 1
      103 01.-1 In "/dev/null"
      103 01.-1 Cmd "/bin/sleep"
      103 01.-1 Err "/dev/null"
      103 01.-1 Iwd "/home/alice"
      103 01.-1 Out "/dev/null"
      103 01.-1 Args "600"
      103 01.-1 Rank 0.0
      103 01.-1 User "alice@pool.test"
      103 01.-1 Owner "alice"
      103 01.-1 QDate 1798724047
      103 01.-1 MyType "Job"
      103 01.-1 JobPrio 0
      103 01.-1 MaxHosts 1
      103 01.-1 MinHosts 1
      103 01.-1 NumCkpts_RAW 0
      103 01.-1 NumCkpts 0
      103 01.-1 DiskUsage_RAW 43
      103 01.-1 DiskUsage 45
      103 01.-1 ImageSize_RAW 43
      103 01.-1 ImageSize 45
      103 01.-1 ExitStatus 0
      103 01.-1 TargetType "Machine"
      103 01.-1 TransferIn false
      103 01.-1 Environment ""
      103 01.-1 JobUniverse 5
      103 01.-1 NumRestarts 0
      103 01.-1 RequestCpus 1
      103 01.-1 RequestDisk 1024
      103 01.-1 TransferErr false
      103 01.-1 TransferOut false
      103 01.-1 CurrentHosts 0
      103 01.-1 ExitBySignal false
      103 01.-1 NumJobStarts 0
      103 01.-1 RemoteSysCpu 0.0
      103 01.-1 Requirements (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      103 01.-1 CommittedTime 0
      103 01.-1 CondorVersion "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      103 01.-1 RemoteUserCpu 0.0
      103 01.-1 RequestMemory 64
      103 01.-1 CondorPlatform "$CondorPlatform: X86_64-Debian_13 $"
      103 01.-1 ExecutableSize_RAW 43
      103 01.-1 ExecutableSize 45
      103 01.-1 NumSystemHolds 0
      103 01.-1 JobNotification 0
      103 01.-1 JobSubmitMethod 0
      103 01.-1 LeaveJobInQueue false
      103 01.-1 FileSystemDomain "ce.pool.test"
      103 01.-1 JobLeaseDuration 2400
      103 01.-1 TotalSuspensions 0
      103 01.-1 CommittedSlotTime 0
      103 01.-1 NumJobCompletions 0
      103 01.-1 CumulativeSlotTime 0
      103 01.-1 LastSuspensionTime 0
      103 01.-1 TransferExecutable false
      103 01.-1 RemoteWallClockTime 0.0
      103 01.-1 ShouldTransferFiles "IF_NEEDED"
      103 01.-1 TransferInputSizeMB 0
      103 01.-1 EnteredCurrentStatus 1798724047
      103 01.-1 WhenToTransferOutput "ON_EXIT"
      103 01.-1 CumulativeRemoteSysCpu 0.0
      103 01.-1 CommittedSuspensionTime 0
      103 01.-1 CumulativeRemoteUserCpu 0.0
      103 01.-1 CumulativeSuspensionTime 0
      103 1.0 ProcId 0
      103 1.0 JobStatus 1
      103 01.-1 TotalSubmitProcs 1
      106 
      105 
      103 1.0 Managed "External"
      103 1.0 ManagedManager "htcondor-ce"
      106 
      105 
      103 0.0 NextClusterNum 3
      101 02.-1 Job Machine
      101 2.0 Job Machine
      103 2.0 GlobalJobId "ce.pool.test#2.0#1798724049"
      103 02.-1 ClusterId 2
      103 02.-1 In "/dev/null"
      103 02.-1 VO "prio"
      103 02.-1 Cmd "/bin/sleep"
      103 02.-1 Err "/dev/null"
      103 02.-1 Iwd "/home/alice"
      103 02.-1 Out "/dev/null"
      103 02.-1 Args "600"
      103 02.-1 Rank 0.0
      103 02.-1 User "alice@pool.test"
      103 02.-1 Owner "alice"
      103 02.-1 QDate 1798724049
      103 02.-1 MyType "Job"
      103 02.-1 JobPrio 0
      103 02.-1 MaxHosts 1
      103 02.-1 MinHosts 1
      103 02.-1 NumCkpts_RAW 0
      103 02.-1 NumCkpts 0
      103 02.-1 DiskUsage_RAW 43
      103 02.-1 DiskUsage 45
      103 02.-1 ImageSize_RAW 43
      103 02.-1 ImageSize 45
      103 02.-1 ExitStatus 0
      103 02.-1 TargetType "Machine"
      103 02.-1 TransferIn false
      103 02.-1 Environment ""
      103 02.-1 JobUniverse 5
      103 02.-1 NumRestarts 0
      103 02.-1 RequestCpus 1
      103 02.-1 RequestDisk 1024
      103 02.-1 TransferErr false
      103 02.-1 TransferOut false
      103 02.-1 CurrentHosts 0
      103 02.-1 ExitBySignal false
      103 02.-1 NumJobStarts 0
      103 02.-1 RemoteSysCpu 0.0
      103 02.-1 Requirements (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      103 02.-1 CommittedTime 0
      103 02.-1 CondorVersion "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      103 02.-1 RemoteUserCpu 0.0
      103 02.-1 RequestMemory 64
      103 02.-1 CondorPlatform "$CondorPlatform: X86_64-Debian_13 $"
      103 02.-1 ExecutableSize_RAW 43
      103 02.-1 ExecutableSize 45
      103 02.-1 NumSystemHolds 0
      103 02.-1 JobNotification 0
      103 02.-1 JobSubmitMethod 0
      103 02.-1 LeaveJobInQueue false
      103 02.-1 FileSystemDomain "ce.pool.test"
      103 02.-1 JobLeaseDuration 2400
      103 02.-1 TotalSuspensions 0
      103 02.-1 CommittedSlotTime 0
      103 02.-1 NumJobCompletions 0
      103 02.-1 CumulativeSlotTime 0
      103 02.-1 LastSuspensionTime 0
      103 02.-1 TransferExecutable false
      103 02.-1 RemoteWallClockTime 0.0
      103 02.-1 ShouldTransferFiles "IF_NEEDED"
      103 02.-1 TransferInputSizeMB 0
      103 02.-1 EnteredCurrentStatus 1798724049
      103 02.-1 WhenToTransferOutput "ON_EXIT"
      103 02.-1 CumulativeRemoteSysCpu 0.0
      103 02.-1 CommittedSuspensionTime 0
      103 02.-1 CumulativeRemoteUserCpu 0.0
      103 02.-1 CumulativeSuspensionTime 0
      103 2.0 ProcId 0
      103 2.0 JobStatus 1
      103 02.-1 TotalSubmitProcs 1
      106 
      105 
      103 2.0 Managed "External"
      103 2.0 ManagedManager "htcondor-ce"
      106 
      105 
      103 2.0 Managed "Schedd"
      103 2.0 ManagedManager ""
      106 
      105 
      103 1.0 CompletionDate 0
      103 1.0 RoutedToJobId "1.0"
      106 
      105 
      103 2.0 Managed "External"
      103 2.0 ManagedManager "htcondor-ce"
      106 
      105 
      103 2.0 Managed "Schedd"
      103 2.0 ManagedManager ""
      106 
      105 
      103 2.0 Managed "External"
      103 2.0 ManagedManager "htcondor-ce"
      106 
      105 
      103 2.0 Managed "Schedd"
      103 2.0 ManagedManager ""
      106 
      105 
      103 2.0 Managed "External"
      103 2.0 ManagedManager "htcondor-ce"
      106 
      105 
      103 2.0 Managed "Schedd"
      103 2.0 ManagedManager ""
      106 
  /var/lib/condor-ce/spool/local_univ_execute:
    is: drwxrwxrwt 100 102 1798724047
  /var/lib/condor-ce/spool/spool_version:
    is: -rw-r--r-- 100 102 1798724047
  /var/lib/condor/execute:
    is: drwxr-xr-x 100 102 1798724030
  /var/lib/dpkg:
    is: drwxr-xr-x 0 0 1798695231
  /var/lib/dpkg/info:
    is: drwxr-xr-x 0 0 1798695226
  /var/lib/dpkg/info/condor.postinst:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\t\t\t_dh_action=restart\n\t\t\t_dh_action=start\n"
  /var/lock:
    link: /run/lock
  /var/log:
    is: drwxr-xr-x 0 0 1798724047
  /var/log/condor:
    is: drwxr-xr-x 100 0 1798724047
  /var/log/condor-ce:
    is: drwxr-xr-x 100 102 1798724047
  /var/log/condor-ce/.collector_address:
    is: -rw-r--r-- 100 102 1798724047
  /var/log/condor-ce/.collector_address.super:
    is: -rw-r--r-- 100 102 1798724047
  /var/log/condor-ce/.master_address:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_80_c412>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor-ce/CollectorLog:
    is: -rw-r--r-- 100 102 1798724053
    text: |
      12/31/26 13:34:07 Setting maximum file descriptors to 10240.
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
      12/31/26 13:34:07 ** /usr/sbin/condor_collector
      12/31/26 13:34:07 ** SubsystemInfo: name=COLLECTOR type=COLLECTOR(2) class=DAEMON(1)
      12/31/26 13:34:07 ** Configuration: subsystem:COLLECTOR local:<NONE> class:DAEMON
      12/31/26 13:34:07 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:34:07 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:34:07 ** PID = 83 RealUID = 0
      12/31/26 13:34:07 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 Using config source: /etc/condor-ce/condor_config
      12/31/26 13:34:07 Using local config sources: 
      12/31/26 13:34:07    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 13:34:07 config Macros = 72, Sorted = 72, StringBytes = 1553, TablesBytes = 2640
      12/31/26 13:34:07 CLASSAD_CACHING is ENABLED
      12/31/26 13:34:07 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:34:07 SharedPortEndpoint: waiting for connections to named socket collector
      12/31/26 13:34:07 DaemonCore: non-shared command socket at <198.18.0.15:44915?alias=ce.pool.test>
      12/31/26 13:34:07 Daemoncore: Listening at <0.0.0.0:44915> on TCP (ReliSock) and UDP (SafeSock).
      12/31/26 13:34:07 DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>
      12/31/26 13:34:07 DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>
      12/31/26 13:34:07 Created POOL token signing key in file /etc/condor-ce/passwords.d/POOL
      12/31/26 13:34:07 In ViewServer::Init()
      12/31/26 13:34:07 In CollectorDaemon::Init()
      12/31/26 13:34:07 In ViewServer::Config()
      12/31/26 13:34:07 In CollectorDaemon::Config()
      12/31/26 13:34:07 COLLECTOR_GETAD_OPTIONS set to fast lazy-parse (0x30)
      12/31/26 13:34:07 ABSENT_REQUIREMENTS = None
      12/31/26 13:34:07 OfflineCollectorPlugin::configure: no persistent store was defined for off-line ads.
      12/31/26 13:34:07 enable: Creating stats hash table
      12/31/26 13:34:07 Enabling CCB Server.
      12/31/26 13:34:07 Will generate a bootstrap file.
      12/31/26 13:34:07 Will generate a new certificate file.
      12/31/26 13:34:07 creating new table for type Job_Router
      12/31/26 13:34:07 Job_Router: Inserting ** "< htcondor-ce@ce.pool.test >"
      12/31/26 13:34:07 ScheddAd     : Inserting ** "< ce.pool.test >"
      12/31/26 13:34:08 CollectorAd  : Inserting ** "< My Pool - ce.pool.test@ce.pool.test >"
      12/31/26 13:34:12 MasterAd     : Inserting ** "< ce.pool.test >"
      12/31/26 13:34:13 ScheddAd     : Updating ... "< ce.pool.test >"
      12/31/26 13:34:13 SubmittorAd  : Inserting ** "< alice@pool.testce.pool.test >"
  /var/log/condor-ce/JobRouterLog:
    is: -rw-r--r-- 100 102 1798724053
    text: |
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 ** condor_job_router (CONDOR_JOB_ROUTER) STARTING UP
      12/31/26 13:34:07 ** /usr/libexec/condor/condor_job_router
      12/31/26 13:34:07 ** SubsystemInfo: name=JOB_ROUTER type=SCHEDD(4) class=DAEMON(1)
      12/31/26 13:34:07 ** Configuration: subsystem:JOB_ROUTER local:<NONE> class:DAEMON
      12/31/26 13:34:07 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:34:07 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:34:07 ** PID = 85 RealUID = 0
      12/31/26 13:34:07 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 Using config source: /etc/condor-ce/condor_config
      12/31/26 13:34:07 Using local config sources: 
      12/31/26 13:34:07    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 13:34:07 config Macros = 72, Sorted = 72, StringBytes = 1555, TablesBytes = 2640
      12/31/26 13:34:07 CLASSAD_CACHING is ENABLED
      12/31/26 13:34:07 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:34:07 SharedPortEndpoint: waiting for connections to named socket job_router_80_c412
      12/31/26 13:34:07 DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_80_c412>
      12/31/26 13:34:07 DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_80_c412>
      12/31/26 13:34:07 main_init() called
      12/31/26 13:34:07 Following source schedd (SCHEDD1): /var/lib/condor-ce/spool/job_queue.log
      12/31/26 13:34:07 Watching destination schedd (SCHEDD2): /var/spool/condor/job_queue.log
      12/31/26 13:34:07 JobRouter: route Prio converted to :
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512
      12/31/26 13:34:07 JobRouter: route Local converted to :
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"
      12/31/26 13:34:07 JobRouter Note: adding new route '[ Name = "Local"; TargetUniverse = 5 ]'
      12/31/26 13:34:07 JobRouter Note: adding new route '[ Name = "Prio"; TargetUniverse = 5 ]'
      12/31/26 13:34:07 Routes will be matched in this order: Prio, Local
      12/31/26 13:34:07 Routing jobs to schedd ce.pool.test in pool cm.pool.test:9618
      12/31/26 13:34:07 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               0         0      0
      Local                    Local             0/    100       0/     50     none               0         0      0
      12/31/26 13:34:08 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               0         0      0
      Local                    Local             0/    100       0/     50     none               0         0      0
      12/31/26 13:34:09 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               0         0      0
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 13:34:09 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (2.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 13:34:09 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 13:34:10 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               1         0      1
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 13:34:10 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (3.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 13:34:10 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 13:34:11 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               2         0      2
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 13:34:11 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (4.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 13:34:11 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 13:34:13 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               3         0      3
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 13:34:13 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (5.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 13:34:13 JobRouter failure (src=2.0,route=Prio): failed to submit job
  /var/log/condor-ce/MasterLog:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 13:34:07 ** /usr/sbin/condor_master
      12/31/26 13:34:07 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 13:34:07 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 13:34:07 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:34:07 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:34:07 ** PID = 80 RealUID = 0
      12/31/26 13:34:07 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 Using config source: /etc/condor-ce/condor_config
      12/31/26 13:34:07 Using local config sources: 
      12/31/26 13:34:07    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 13:34:07 config Macros = 71, Sorted = 71, StringBytes = 1512, TablesBytes = 2604
      12/31/26 13:34:07 CLASSAD_CACHING is OFF
      12/31/26 13:34:07 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:34:07 SharedPortEndpoint: waiting for connections to named socket master_80_c412
      12/31/26 13:34:07 SharedPortEndpoint: failed to open /var/lock/condor-ce/shared_port_ad: No such file or directory
      12/31/26 13:34:07 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 13:34:07 DaemonCore: private command socket at <198.18.0.15:0?alias=ce.pool.test&sock=master_80_c412>
      12/31/26 13:34:07 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:34:07 SHARED_PORT is in front of a COLLECTOR, so it will use the configured collector port
      12/31/26 13:34:07 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 13:34:07 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 82
      12/31/26 13:34:07 Waiting for /var/lock/condor-ce/shared_port_ad to appear.
      12/31/26 13:34:07 Found /var/lock/condor-ce/shared_port_ad.
      12/31/26 13:34:07 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 83
      12/31/26 13:34:07 Waiting for /var/log/condor-ce/.collector_address to appear.
      12/31/26 13:34:07 Found /var/log/condor-ce/.collector_address.
      12/31/26 13:34:07 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 84
      12/31/26 13:34:07 Started DaemonCore process "/usr/libexec/condor/condor_job_router", pid and pgroup = 85
      12/31/26 13:34:07 Daemons::StartAllDaemons all daemons were started
  /var/log/condor-ce/ProcLog:
    is: -rw-r--r-- 0 0 1798724047
    text: |
      12/31/26 13:34:07 : ***********************************
      12/31/26 13:34:07 : * condor_procd STARTING UP
      12/31/26 13:34:07 : * PID = 81
      12/31/26 13:34:07 : * UID = 0
      12/31/26 13:34:07 : * GID = 0
      12/31/26 13:34:07 : ***********************************
      12/31/26 13:34:07 : Procd has a watcher pid and will die if pid 80 dies.
      12/31/26 13:34:07 : taking a snapshot...
      12/31/26 13:34:07 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 13:34:07 : ProcAPI: read 12 pid entries out of 67 total entries in /proc
      12/31/26 13:34:07 : method PARENT: found family 80 for process 81 (already determined)
      12/31/26 13:34:07 : ...snapshot complete
      12/31/26 13:34:07 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:34:07 : taking a snapshot...
      12/31/26 13:34:07 : ProcAPI: read 13 pid entries out of 68 total entries in /proc
      12/31/26 13:34:07 : As expected, we saw root of subfamily pid of 82
      12/31/26 13:34:07 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:34:07 : method PARENT: found family 80 for process 82 (already determined)
      12/31/26 13:34:07 : ...snapshot complete
      12/31/26 13:34:07 : moving process 82 into new subfamily 82
      12/31/26 13:34:07 : new subfamily registered: root = 82, watcher = 80
      12/31/26 13:34:07 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:34:07 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:34:07 : taking a snapshot...
      12/31/26 13:34:07 : ProcAPI: read 14 pid entries out of 69 total entries in /proc
      12/31/26 13:34:07 : As expected, we saw root of subfamily pid of 83
      12/31/26 13:34:07 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:34:07 : method PARENT: found family 80 for process 83 (already determined)
      12/31/26 13:34:07 : ...snapshot complete
      12/31/26 13:34:07 : moving process 83 into new subfamily 83
      12/31/26 13:34:07 : new subfamily registered: root = 83, watcher = 80
      12/31/26 13:34:07 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:34:07 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:34:07 : taking a snapshot...
      12/31/26 13:34:07 : ProcAPI: read 15 pid entries out of 70 total entries in /proc
      12/31/26 13:34:07 : As expected, we saw root of subfamily pid of 84
      12/31/26 13:34:07 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:34:07 : method PARENT: found family 80 for process 84 (already determined)
      12/31/26 13:34:07 : ...snapshot complete
      12/31/26 13:34:07 : moving process 84 into new subfamily 84
      12/31/26 13:34:07 : new subfamily registered: root = 84, watcher = 80
      12/31/26 13:34:07 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:34:07 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:34:07 : taking a snapshot...
      12/31/26 13:34:07 : ProcAPI: read 16 pid entries out of 71 total entries in /proc
      12/31/26 13:34:07 : As expected, we saw root of subfamily pid of 85
      12/31/26 13:34:07 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:34:07 : method PARENT: found family 80 for process 85 (already determined)
      12/31/26 13:34:07 : ...snapshot complete
      12/31/26 13:34:07 : moving process 85 into new subfamily 85
      12/31/26 13:34:07 : new subfamily registered: root = 85, watcher = 80
      12/31/26 13:34:07 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor-ce/SchedLog:
    is: -rw-r--r-- 100 102 1798724053
    text: |
      12/31/26 13:34:07 (pid:84) Setting maximum file descriptors to 20000.
      12/31/26 13:34:07 (pid:84) ******************************************************
      12/31/26 13:34:07 (pid:84) ** condor_schedd (CONDOR_SCHEDD) STARTING UP
      12/31/26 13:34:07 (pid:84) ** /usr/sbin/condor_schedd
      12/31/26 13:34:07 (pid:84) ** SubsystemInfo: name=SCHEDD type=SCHEDD(4) class=DAEMON(1)
      12/31/26 13:34:07 (pid:84) ** Configuration: subsystem:SCHEDD local:<NONE> class:DAEMON
      12/31/26 13:34:07 (pid:84) ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:34:07 (pid:84) ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:34:07 (pid:84) ** PID = 84 RealUID = 0
      12/31/26 13:34:07 (pid:84) ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:34:07 (pid:84) ******************************************************
      12/31/26 13:34:07 (pid:84) Using config source: /etc/condor-ce/condor_config
      12/31/26 13:34:07 (pid:84) Using local config sources: 
      12/31/26 13:34:07 (pid:84)    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 13:34:07 (pid:84) config Macros = 72, Sorted = 72, StringBytes = 1547, TablesBytes = 2640
      12/31/26 13:34:07 (pid:84) CLASSAD_CACHING is ENABLED
      12/31/26 13:34:07 (pid:84) Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:34:07 (pid:84) SharedPortEndpoint: waiting for connections to named socket schedd_80_c412
      12/31/26 13:34:07 (pid:84) DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>
      12/31/26 13:34:07 (pid:84) DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_80_c412>
      12/31/26 13:34:07 (pid:84) History file rotation is enabled.
      12/31/26 13:34:07 (pid:84)   Maximum history file size is: 20971520 bytes
      12/31/26 13:34:07 (pid:84)   Number of rotated history files is: 2
      12/31/26 13:34:07 (pid:84) config super users : root, condor
      12/31/26 13:34:07 (pid:84) Reloading job factories
      12/31/26 13:34:07 (pid:84) Loaded 0 job factories, 0 were paused, 0 failed to load
      12/31/26 13:34:07 (pid:84) TransferQueueManager stats: active up=0/100 down=0/100; waiting up=0 down=0; wait time up=0s down=0s
      12/31/26 13:34:07 (pid:84) TransferQueueManager upload 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 13:34:07 (pid:84) TransferQueueManager download 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 13:34:07 (pid:84) my_popenv: Failed to exec /usr/bin/mail, errno=2 (No such file or directory)
      12/31/26 13:34:07 (pid:84) Failed to launch mailer process: /usr/bin/mail
      12/31/26 13:34:07 (pid:84) Received a superuser command
      12/31/26 13:34:07 (pid:84) Number of Active Workers 0
      12/31/26 13:34:07 (pid:84) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 13:34:07 (pid:84) (bt:487a:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:487a:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x55f0d702d31c]
      	condor_schedd(_Z10NewClusterP11CondorError+0x3fb) [0x55f0d6fcac5b]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x180b) [0x55f0d6ff898b]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x55f0d6fce47c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7f266f89ac76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7f266f89af7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7f266f896f8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7f266f897051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7f266f63de1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7f266f899af7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7f266f8be758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7f266edbaca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f266edbad65]
      	condor_schedd(_start+0x21) [0x55f0d6f92161]
      12/31/26 13:34:08 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:09 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:09 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:09 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:10 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:10 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:11 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:12 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Number of Active Workers 1
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:12 (pid:84) Received a superuser command
      12/31/26 13:34:12 (pid:84) Number of Active Workers 0
      12/31/26 13:34:13 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:13 (pid:84) QmgmtPeer::setEffectiveOwner(0x55f1167c08a0,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:13 (pid:84) Received a superuser command
      12/31/26 13:34:13 (pid:84) Number of Active Workers 0
      12/31/26 13:34:13 (pid:84) Received a superuser command
      12/31/26 13:34:13 (pid:84) Number of Active Workers 0
  /var/log/condor-ce/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798724047
  /var/log/condor-ce/SharedPortLog:
    is: -rw-r--r-- 100 102 1798724051
    text: |
      12/31/26 13:34:07 Setting maximum file descriptors to 20000.
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 13:34:07 ** /usr/libexec/condor/condor_shared_port
      12/31/26 13:34:07 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 13:34:07 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 13:34:07 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:34:07 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:34:07 ** PID = 82 RealUID = 0
      12/31/26 13:34:07 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:34:07 ******************************************************
      12/31/26 13:34:07 Using config source: /etc/condor-ce/condor_config
      12/31/26 13:34:07 Using local config sources: 
      12/31/26 13:34:07    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 13:34:07 config Macros = 72, Sorted = 72, StringBytes = 1557, TablesBytes = 2640
      12/31/26 13:34:07 CLASSAD_CACHING is ENABLED
      12/31/26 13:34:07 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:34:07 Daemoncore: Listening at <0.0.0.0:9619> on TCP (ReliSock).
      12/31/26 13:34:07 DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP>
      12/31/26 13:34:07 DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test>
      12/31/26 13:34:07 main_init() called
      12/31/26 13:34:07 About to update statistics in shared_port daemon ad file at /var/lock/condor-ce/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.15:9619?alias=ce.pool.test>"
      12/31/26 13:34:11 DaemonCore: Can't receive command request from 198.18.0.15 (perhaps a timeout?)
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      12/31/26 13:33:50 ******************************************************
      12/31/26 13:33:50 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 13:33:50 ** /usr/sbin/condor_master
      12/31/26 13:33:50 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 13:33:50 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 13:33:50 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:33:50 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:33:50 ** PID = 40 RealUID = 0
      12/31/26 13:33:50 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:33:50 ******************************************************
      12/31/26 13:33:50 Using config source: /etc/condor/condor_config
      12/31/26 13:33:50 Using local config sources: 
      12/31/26 13:33:50    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:33:50    /etc/condor/config.d/10-pool.conf
      12/31/26 13:33:50    /etc/condor/condor_config.local
      12/31/26 13:33:50 config Macros = 78, Sorted = 78, StringBytes = 1716, TablesBytes = 2864
      12/31/26 13:33:50 CLASSAD_CACHING is OFF
      12/31/26 13:33:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/31/26 13:33:50 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/31/26 13:33:50 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.15:0?alias=ce.pool.test&sock=master_40_5448>
      12/31/26 13:33:50 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:33:50 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 13:33:50 Starting shared port with port: 9618
      12/31/26 13:33:50 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 13:33:50 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 13:33:50 Found /var/lock/condor/shared_port_ad.
      12/31/26 13:33:50 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 43
      12/31/26 13:33:50 Daemons::StartAllDaemons all daemons were started
      12/31/26 13:34:07 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:34:07 Reconfiguring all managed daemons.
      12/31/26 13:34:07 Sent SIGHUP to SCHEDD (pid 43)
      12/31/26 13:34:07 Sent SIGHUP to SHARED_PORT (pid 42)
      12/31/26 13:34:07 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:34:07 Reconfiguring all managed daemons.
      12/31/26 13:34:07 Sent SIGHUP to SCHEDD (pid 43)
      12/31/26 13:34:07 Sent SIGHUP to SHARED_PORT (pid 42)
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798724030
    text: |
      12/31/26 13:33:50 : ***********************************
      12/31/26 13:33:50 : * condor_procd STARTING UP
      12/31/26 13:33:50 : * PID = 41
      12/31/26 13:33:50 : * UID = 0
      12/31/26 13:33:50 : * GID = 0
      12/31/26 13:33:50 : ***********************************
      12/31/26 13:33:50 : Procd has a watcher pid and will die if pid 40 dies.
      12/31/26 13:33:50 : taking a snapshot...
      12/31/26 13:33:50 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 13:33:50 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/31/26 13:33:50 : method PARENT: found family 40 for process 41 (already determined)
      12/31/26 13:33:50 : ...snapshot complete
      12/31/26 13:33:50 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:33:50 : taking a snapshot...
      12/31/26 13:33:50 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/31/26 13:33:50 : As expected, we saw root of subfamily pid of 42
      12/31/26 13:33:50 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:33:50 : method PARENT: found family 40 for process 42 (already determined)
      12/31/26 13:33:50 : ...snapshot complete
      12/31/26 13:33:50 : moving process 42 into new subfamily 42
      12/31/26 13:33:50 : new subfamily registered: root = 42, watcher = 40
      12/31/26 13:33:50 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:33:50 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:33:50 : taking a snapshot...
      12/31/26 13:33:50 : ProcAPI: read 10 pid entries out of 65 total entries in /proc
      12/31/26 13:33:50 : As expected, we saw root of subfamily pid of 43
      12/31/26 13:33:50 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:33:50 : method PARENT: found family 40 for process 43 (already determined)
      12/31/26 13:33:50 : ...snapshot complete
      12/31/26 13:33:50 : moving process 43 into new subfamily 43
      12/31/26 13:33:50 : new subfamily registered: root = 43, watcher = 40
      12/31/26 13:33:50 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor/SchedLog:
    is: -rw-r--r-- 100 102 1798724053
    text: |
      12/31/26 13:33:50 (pid:43) Setting maximum file descriptors to 20000.
      12/31/26 13:33:50 (pid:43) ******************************************************
      12/31/26 13:33:50 (pid:43) ** condor_schedd (CONDOR_SCHEDD) STARTING UP
      12/31/26 13:33:50 (pid:43) ** /usr/sbin/condor_schedd
      12/31/26 13:33:50 (pid:43) ** SubsystemInfo: name=SCHEDD type=SCHEDD(4) class=DAEMON(1)
      12/31/26 13:33:50 (pid:43) ** Configuration: subsystem:SCHEDD local:<NONE> class:DAEMON
      12/31/26 13:33:50 (pid:43) ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:33:50 (pid:43) ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:33:50 (pid:43) ** PID = 43 RealUID = 0
      12/31/26 13:33:50 (pid:43) ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:33:50 (pid:43) ******************************************************
      12/31/26 13:33:50 (pid:43) Using config source: /etc/condor/condor_config
      12/31/26 13:33:50 (pid:43) Using local config sources: 
      12/31/26 13:33:50 (pid:43)    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:33:50 (pid:43)    /etc/condor/config.d/10-pool.conf
      12/31/26 13:33:50 (pid:43)    /etc/condor/condor_config.local
      12/31/26 13:33:50 (pid:43) config Macros = 79, Sorted = 79, StringBytes = 1752, TablesBytes = 2900
      12/31/26 13:33:50 (pid:43) CLASSAD_CACHING is ENABLED
      12/31/26 13:33:50 (pid:43) Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 (pid:43) SharedPortEndpoint: waiting for connections to named socket schedd_40_5448
      12/31/26 13:33:50 (pid:43) DaemonCore: command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 13:33:50 (pid:43) DaemonCore: private command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 13:33:50 (pid:43) History file rotation is enabled.
      12/31/26 13:33:50 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 13:33:50 (pid:43)   Number of rotated history files is: 2
      12/31/26 13:33:50 (pid:43) config super users : root, condor
      12/31/26 13:33:50 (pid:43) Reloading job factories
      12/31/26 13:33:50 (pid:43) Loaded 0 job factories, 0 were paused, 0 failed to load
      12/31/26 13:33:50 (pid:43) TransferQueueManager stats: active up=0/100 down=0/100; waiting up=0 down=0; wait time up=0s down=0s
      12/31/26 13:33:50 (pid:43) TransferQueueManager upload 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 13:33:50 (pid:43) TransferQueueManager download 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 13:33:50 (pid:43) my_popenv: Failed to exec /usr/bin/mail, errno=2 (No such file or directory)
      12/31/26 13:33:50 (pid:43) Failed to launch mailer process: /usr/bin/mail
      12/31/26 13:34:06 (pid:43) Number of Active Workers 0
      12/31/26 13:34:06 (pid:43) Number of Active Workers 0
      12/31/26 13:34:06 (pid:43) Number of Active Workers 0
      12/31/26 13:34:07 (pid:43) Got SIGHUP.  Re-reading config files.
      12/31/26 13:34:07 (pid:43) History file rotation is enabled.
      12/31/26 13:34:07 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 13:34:07 (pid:43)   Number of rotated history files is: 2
      12/31/26 13:34:07 (pid:43) config super users : root, condor
      12/31/26 13:34:07 (pid:43) Got SIGHUP.  Re-reading config files.
      12/31/26 13:34:07 (pid:43) History file rotation is enabled.
      12/31/26 13:34:07 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 13:34:07 (pid:43)   Number of rotated history files is: 2
      12/31/26 13:34:07 (pid:43) config super users : root, condor
      12/31/26 13:34:07 (pid:43) Received a superuser command
      12/31/26 13:34:07 (pid:43) Number of Active Workers 0
      12/31/26 13:34:08 (pid:43) Received a superuser command
      12/31/26 13:34:08 (pid:43) Number of Active Workers 0
      12/31/26 13:34:08 (pid:43) Received a superuser command
      12/31/26 13:34:08 (pid:43) Number of Active Workers 0
      12/31/26 13:34:08 (pid:43) Received a superuser command
      12/31/26 13:34:08 (pid:43) Number of Active Workers 0
      12/31/26 13:34:08 (pid:43) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 13:34:08 (pid:43) (bt:e2c6:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:e2c6:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x55809cf2031c]
      	condor_schedd(_Z22QmgmtSetEffectiveOwnerPKc+0x54f) [0x55809cec3bdf]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x21b6) [0x55809ceec336]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x55809cec147c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7f1a7754cc76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7f1a7754cf7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7f1a77548f8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7f1a77549051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7f1a772efe1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7f1a7754baf7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7f1a77570758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7f1a76a6cca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f1a76a6cd65]
      	condor_schedd(_start+0x21) [0x55809ce85161]
      12/31/26 13:34:08 (pid:43) QmgmtPeer::setEffectiveOwner(0x5580acad3a90,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:09 (pid:43) Received a superuser command
      12/31/26 13:34:09 (pid:43) Number of Active Workers 0
      12/31/26 13:34:09 (pid:43) QmgmtPeer::setEffectiveOwner(0x5580acad3a90,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:10 (pid:43) QmgmtPeer::setEffectiveOwner(0x5580acad3a90,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:11 (pid:43) Received a superuser command
      12/31/26 13:34:11 (pid:43) Number of Active Workers 0
      12/31/26 13:34:11 (pid:43) Received a superuser command
      12/31/26 13:34:11 (pid:43) Number of Active Workers 0
      12/31/26 13:34:11 (pid:43) Received a superuser command
      12/31/26 13:34:11 (pid:43) Number of Active Workers 0
      12/31/26 13:34:11 (pid:43) Received a superuser command
      12/31/26 13:34:11 (pid:43) Number of Active Workers 0
      12/31/26 13:34:11 (pid:43) Received a superuser command
      12/31/26 13:34:11 (pid:43) Number of Active Workers 0
      12/31/26 13:34:11 (pid:43) QmgmtPeer::setEffectiveOwner(0x5580acad3a90,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:12 (pid:43) Received a superuser command
      12/31/26 13:34:12 (pid:43) Number of Active Workers 0
      12/31/26 13:34:12 (pid:43) Received a superuser command
      12/31/26 13:34:12 (pid:43) Number of Active Workers 0
      12/31/26 13:34:13 (pid:43) QmgmtPeer::setEffectiveOwner(0x5580acad3a90,1) result is user=alice@pool.test owner=alice
  /var/log/condor/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798724030
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      12/31/26 13:33:50 Setting maximum file descriptors to 20000.
      12/31/26 13:33:50 ******************************************************
      12/31/26 13:33:50 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 13:33:50 ** /usr/libexec/condor/condor_shared_port
      12/31/26 13:33:50 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 13:33:50 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 13:33:50 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:33:50 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:33:50 ** PID = 42 RealUID = 0
      12/31/26 13:33:50 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:33:50 ******************************************************
      12/31/26 13:33:50 Using config source: /etc/condor/condor_config
      12/31/26 13:33:50 Using local config sources: 
      12/31/26 13:33:50    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:33:50    /etc/condor/config.d/10-pool.conf
      12/31/26 13:33:50    /etc/condor/condor_config.local
      12/31/26 13:33:50 config Macros = 79, Sorted = 79, StringBytes = 1762, TablesBytes = 2900
      12/31/26 13:33:50 CLASSAD_CACHING is ENABLED
      12/31/26 13:33:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 13:33:50 DaemonCore: command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test>
      12/31/26 13:33:50 main_init() called
      12/31/26 13:33:50 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.15:9618?alias=ce.pool.test>"
      12/31/26 13:34:07 Got SIGHUP.  Re-reading config files.
      12/31/26 13:34:07 main_config() called
      12/31/26 13:34:07 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 1
      RequestsSucceeded = 11
      SharedPortCommandSinfuls = "<198.18.0.15:9618?alias=ce.pool.test>"
      12/31/26 13:34:07 Got SIGHUP.  Re-reading config files.
      12/31/26 13:34:07 main_config() called
      12/31/26 13:34:07 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 1
      RequestsSucceeded = 12
      SharedPortCommandSinfuls = "<198.18.0.15:9618?alias=ce.pool.test>"
  /var/log/condor/ToolLog:
    is: -rw-r--r-- 100 102 1798724046
    text: ''
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798724030
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798724052
  /var/spool/condor/.schedd_address:
    is: -rw-r--r-- 100 102 1798724047
    text: |
      <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/spool/condor/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798724047
  /var/spool/condor/.schedd_classad:
    is: -rw-r--r-- 100 102 1798724052
    text: |
      AddressV1 = "{[ p=\"primary\"; a=\"198.18.0.15\"; port=9618; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ], [ p=\"IPv4\"; a=\"198.18.0.15\"; port=9618; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ]}"
      Autoclusters = 0
      CollectorHost = "cm.pool.test"
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CurbMatchmaking = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      DaemonCoreDutyCycle = 0.01076866660721765
      DetectedCpus = 2
      DetectedMemory = 24102
      FileTransferDiskThrottleHigh = 2.0
      FileTransferDiskThrottleLimit = 0
      FileTransferDiskThrottleLow = 1.8
      FileTransferDownloadBytes = 0.0
      FileTransferFileReadSeconds = 0.0
      FileTransferFileWriteSeconds = 0.0
      FileTransferMBWaitingToDownload = 0.0
      FileTransferMBWaitingToUpload = 0.0
      FileTransferNetReadSeconds = 0.0
      FileTransferNetWriteSeconds = 0.0
      FileTransferUploadBytes = 0.0
      JobQueueBirthdate = 1798724030
      JobsAccumBadputTime = 0
      JobsAccumChurnTime = 0
      JobsAccumExceptionalBadputTime = 0
      JobsAccumExecuteAltTime = 0
      JobsAccumExecuteTime = 0
      JobsAccumPostExecuteTime = 0
      JobsAccumPreExecuteTime = 0
      JobsAccumRunningTime = 0
      JobsAccumTimeToStart = 0
      JobsBadputRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsBadputSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCheckpointed = 0
      JobsCompleted = 0
      JobsCompletedRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCompletedSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsCoolDown = 0
      JobsCoredumped = 0
      JobsDebugLogError = 0
      JobsExecFailed = 0
      JobsExitException = 0
      JobsExited = 0
      JobsExitedAndClaimClosing = 0
      JobsExitedNormally = 0
      JobsKilled = 0
      JobsMissedDeferralTime = 0
      JobsNotStarted = 0
      JobsRestartReconnectsAttempting = 0
      JobsRestartReconnectsBadput = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRestartReconnectsFailed = 0
      JobsRestartReconnectsInterrupted = 0
      JobsRestartReconnectsLeaseExpired = 0
      JobsRestartReconnectsSucceeded = 0
      JobsRunning = 0
      JobsRunningRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRunningSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRuntimesHistogramBuckets = "30Sec, 1Min, 3Min, 10Min, 30Min, 1Hr, 3Hr, 6Hr, 12Hr, 1Day, 2Day, 4Day, 8Day, 16Day"
      JobsShadowNoMemory = 0
      JobsShouldHold = 0
      JobsShouldRemove = 0
      JobsShouldRequeue = 0
      JobsSizesHistogramBuckets = "64Kb, 256Kb, 1Mb, 4Mb, 16Mb, 64Mb, 256Mb, 1Gb, 4Gb, 16Gb, 64Gb, 256Gb"
      JobsStarted = 0
      JobsSubmitted = 4
      JobsUnmaterialized = 0
      JobsWierdTimestamps = 0
      Machine = "ce.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 1.0
      MonitorSelfImageSize = 24592
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 17400
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798724030
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      MyCurrentTime = 1798724052
      MyType = "Scheduler"
      Name = "ce.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 0
      RecentDaemonCoreDutyCycle = 0.01076866660721765
      RecentJobsAccumBadputTime = 0
      RecentJobsAccumChurnTime = 0
      RecentJobsAccumExceptionalBadputTime = 0
      RecentJobsAccumExecuteAltTime = 0
      RecentJobsAccumExecuteTime = 0
      RecentJobsAccumPostExecuteTime = 0
      RecentJobsAccumPreExecuteTime = 0
      RecentJobsAccumRunningTime = 0
      RecentJobsAccumTimeToStart = 0
      RecentJobsBadputRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsBadputSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCheckpointed = 0
      RecentJobsCompleted = 0
      RecentJobsCompletedRuntimes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCompletedSizes = "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      RecentJobsCoolDown = 0
      RecentJobsCoredumped = 0
      RecentJobsDebugLogError = 0
      RecentJobsExecFailed = 0
      RecentJobsExitException = 0
      RecentJobsExited = 0
      RecentJobsExitedAndClaimClosing = 0
      RecentJobsExitedNormally = 0
      RecentJobsKilled = 0
      RecentJobsMissedDeferralTime = 0
      RecentJobsNotStarted = 0
      RecentJobsShadowNoMemory = 0
      RecentJobsShouldHold = 0
      RecentJobsShouldRemove = 0
      RecentJobsShouldRequeue = 0
      RecentJobsStarted = 0
      RecentJobsSubmitted = 4
      RecentJobsWierdTimestamps = 0
      RecentResourceRequestsSent = 0
      RecentShadowsStarted = 0
      RecentStatsLifetime = 22
      ResourceRequestsSent = 0
      ScheddIpAddr = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      ScheddSwapExhausted = false
      ShadowsRunning = 0
      ShadowsRunningPeak = 0
      ShadowsStarted = 0
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 22
      TotalFlockedJobs = 0
      TotalHeldJobs = 0
      TotalIdleJobs = 1
      TotalJobAds = 1
      TotalLocalJobsIdle = 0
      TotalLocalJobsRunning = 0
      TotalRemovedJobs = 0
      TotalRunningJobs = 0
      TotalSchedulerJobsIdle = 0
      TotalSchedulerJobsRunning = 0
      TransferQueueDownloadWaitTime = 0
      TransferQueueDownloadWaitTimePeak = 0
      TransferQueueMaxDownloading = 100
      TransferQueueMaxUploading = 100
      TransferQueueNumDownloading = 0
      TransferQueueNumDownloadingPeak = 0
      TransferQueueNumUploading = 0
      TransferQueueNumUploadingPeak = 0
      TransferQueueNumWaitingToDownload = 0
      TransferQueueNumWaitingToDownloadPeak = 0
      TransferQueueNumWaitingToUpload = 0
      TransferQueueNumWaitingToUploadPeak = 0
      TransferQueueUploadWaitTime = 0
      TransferQueueUploadWaitTimePeak = 0
      TransferQueueUserExpr = strcat("Owner_",Owner)
      VirtualMemory = 0
      WantResAd = true
  /var/spool/condor/job_queue.log:
    is: -rw------- 100 102 1798724048
    text: |
      107 1 CreationTimestamp 1798724030
      101 0.0 Job Machine
      103 0.0 NextClusterNum 1
      105 
      101 0.2 Owner (empty)
      103 0.2 User "alice@pool.test"
      103 0.2 Owner "alice"
      103 0.2 Enabled 1
      103 0.0 NextClusterNum 2
      101 01.-1 Job Machine
      101 1.0 Job Machine
      103 1.0 GlobalJobId "ce.pool.test#1.0#1798724048"
      103 01.-1 In "/dev/null"
      103 01.-1 Cmd "/bin/sleep"
      103 01.-1 Err "/dev/null"
      103 01.-1 Iwd "/home/alice"
      103 01.-1 Out "/dev/null"
      103 01.-1 Args "600"
      103 01.-1 Rank 0.0
      103 01.-1 User "alice@pool.test"
      103 01.-1 Owner "alice"
      103 01.-1 QDate 1798724048
      103 01.-1 MyType "Job"
      103 1.0 ProcId 0
      103 01.-1 JobPrio 0
      103 01.-1 Project "grid"
      103 01.-1 MaxHosts 1
      103 01.-1 MinHosts 1
      103 01.-1 NumCkpts_RAW 0
      103 01.-1 NumCkpts 0
      103 01.-1 RoutedBy "htcondor-ce"
      103 01.-1 ClusterId 1
      103 01.-1 DiskUsage_RAW 45
      103 01.-1 DiskUsage 45
      103 01.-1 ImageSize_RAW 45
      103 01.-1 ImageSize 45
      103 1.0 JobStatus 1
      103 01.-1 RouteName "Local"
      103 01.-1 ExitStatus 0
      103 01.-1 TargetType "Machine"
      103 01.-1 TransferIn false
      103 01.-1 Environment ""
      103 01.-1 JobUniverse 5
      103 01.-1 NumRestarts 0
      103 01.-1 RequestCpus 1
      103 01.-1 RequestDisk 1024
      103 01.-1 TransferErr false
      103 01.-1 TransferOut false
      103 01.-1 CurrentHosts 0
      103 01.-1 ExitBySignal false
      103 01.-1 NumCkpts_RAW 0
      103 01.-1 NumJobStarts 0
      103 01.-1 RemoteSysCpu 0.0
      103 01.-1 Requirements (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      103 01.-1 CommittedTime 0
      103 01.-1 DiskUsage_RAW 43
      103 01.-1 ImageSize_RAW 43
      103 01.-1 RemoteUserCpu 0.0
      103 01.-1 RequestMemory 64
      103 01.-1 CompletionDate 0
      103 01.-1 ExecutableSize_RAW 45
      103 01.-1 ExecutableSize 45
      103 01.-1 NumSystemHolds 0
      103 01.-1 JobNotification 0
      103 01.-1 JobSubmitMethod 0
      103 01.-1 LeaveJobInQueue JobStatus == 4
      103 01.-1 RoutedFromJobId "1.0"
      103 01.-1 FileSystemDomain "ce.pool.test"
      103 01.-1 JobLeaseDuration 2400
      103 01.-1 TotalSuspensions 0
      103 01.-1 CommittedSlotTime 0
      103 01.-1 NumJobCompletions 0
      103 01.-1 CumulativeSlotTime 0
      103 01.-1 ExecutableSize_RAW 43
      103 01.-1 LastSuspensionTime 0
      103 01.-1 Remote_JobUniverse 5
      103 01.-1 TransferExecutable false
      103 01.-1 ShouldTransferFiles "IF_NEEDED"
      103 01.-1 TransferInputSizeMB 0
      103 01.-1 EnteredCurrentStatus 1798724048
      103 01.-1 WhenToTransferOutput "ON_EXIT"
      103 01.-1 CumulativeRemoteSysCpu 0.0
      103 01.-1 CommittedSuspensionTime 0
      103 01.-1 CumulativeRemoteUserCpu 0.0
      103 01.-1 CumulativeSuspensionTime 0
      103 01.-1 TotalSubmitProcs 1
      106 
  /var/spool/condor/local_univ_execute:
    is: drwxrwxrwt 100 102 1798724030
  /var/spool/condor/spool_version:
    is: -rw-r--r-- 100 102 1798724030
