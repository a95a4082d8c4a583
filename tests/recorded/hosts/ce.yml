# Written by `make record`.
hostname: ce.pool.test
time: 1798699214
sections:
  batch: bundle certificates collectors complaints config config_files config_loaded config_values contact_files credentials cron_jobs daemons host_facts job_lookup kernel log_events mounts paths ports programs repairs sandboxes schedd_log shadow_log timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_queue upgrade_scripts
  ce: bundle certificates collectors complaints config config_files config_loaded config_values contact_files credentials cron_jobs daemons host_facts job_lookup kernel log_events mounts paths ports programs repairs router_destination router_jobs router_log router_requirements router_routes sandboxes schedd_log shadow_log timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_queue upgrade_scripts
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
      COLLECTOR_PID = 89
      IsReady = true
      JOB_ROUTER = "Alive"
      JOB_ROUTER_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_86_e1a3>"
      JOB_ROUTER_PID = 91
      MASTER = "Alive"
      MASTER_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_86_e1a3>"
      MASTER_PID = 86
      NumAlive = 5
      NumDaemons = 5
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SCHEDD = "Alive"
      SCHEDD_Addr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>"
      SCHEDD_PID = 90
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.15:9619?noUDP&sock=self>"
      SHARED_PORT_PID = 88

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
      ANCESTOR_86 = 89:1798699203:2153378633
       # at: <Environment>
       # expanded: 89:1798699203:2153378633

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_86_e1a3>' -verbose -summary
  : stdout: |+
      # JOB_ROUTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_86_e1a3>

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
      ANCESTOR_86 = 91:1798699203:2153378635
       # at: <Environment>
       # expanded: 91:1798699203:2153378635

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_86_e1a3>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=master_86_e1a3>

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

  ? CONDOR_CONFIG=/etc/condor-ce/condor_config condor_config_val -address '<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>' -verbose -summary
  : stdout: |+
      # SCHEDD $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>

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
      ANCESTOR_86 = 90:1798699203:2153378634
       # at: <Environment>
       # expanded: 90:1798699203:2153378634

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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -11)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 241
       # at: <Detected>
       # raw: 241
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -3)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 263
       # at: <Detected>
       # raw: 263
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -17)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 219
       # at: <Detected>
       # raw: 219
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -8)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 244
       # at: <Detected>
       # raw: 244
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
      EnteredCurrentStatus = 1798699204
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ce.pool.test"
      GlobalJobId = "ce.pool.test#1.0#1798699204"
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
      QDate = 1798699204
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      RemoteWallClockTime = 0.0
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      RoutedToJobId = "1.0"
      ServerTime = 1798699209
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
      EnteredCurrentStatus = 1798699205
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ce.pool.test"
      GlobalJobId = "ce.pool.test#2.0#1798699205"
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
      QDate = 1798699205
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      RemoteWallClockTime = 0.0
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      ServerTime = 1798699209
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


      -- Schedd: ce.pool.test : <198.18.0.15:33933?... @ 12/31/26 06:40:09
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
      DaemonCoreDutyCycle = 0.007812447305790671
      DaemonLastReconfigTime = 1798699203
      DaemonStartTime = 1798699171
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
      JobQueueBirthdate = 1798699171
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
      LastHeardFrom = 1798699208
      Machine = "ce.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 1.0
      MonitorSelfImageSize = 24592
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 17596
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798699171
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      MyCurrentTime = 1798699208
      MyType = "Scheduler"
      Name = "ce.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 0
      RecentDaemonCoreDutyCycle = 0.007812447305790671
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
      RecentStatsLifetime = 37
      ResourceRequestsSent = 0
      ScheddIpAddr = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      ScheddSwapExhausted = false
      ShadowsRunning = 0
      ShadowsRunningPeak = 0
      ShadowsStarted = 0
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 37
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
      EnteredCurrentStatus = 1798699204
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
      EnteredCurrentStatus = 1798699205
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
      ANCESTOR_40 = 43:1798699171:184392787
       # at: <Environment>
       # expanded: 43:1798699171:184392787

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_ping -address '<198.18.0.11:9618?alias=cm.pool.test>' -verbose ADVERTISE_MASTER ADVERTISE_SCHEDD
  : stdout: |+
      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798699208:55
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
      Session ID:                  cm:43:1798699208:56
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -24)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 149
       # at: <Detected>
       # raw: 149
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


      -- Schedd: ce.pool.test : <198.18.0.15:41357?... @ 12/31/26 06:40:08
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
  /etc:
    is: drwxr-xr-x 0 0 1798699203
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
    is: drwxr-xr-x 0 0 1798699171
  /etc/condor-ce:
    is: drwxr-xr-x 0 0 1798699204
  /etc/condor-ce/condor_config:
    is: -rw-r--r-- 0 0 1798699203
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
    is: drwxr-xr-x 0 0 1798699203
  /etc/condor-ce/config.d/40-routes.conf:
    is: -rw-r--r-- 0 0 1798699203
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
    is: -rw-r--r-- 0 0 1798699204
    text: |
      ce.pool.test FS unknown
  /etc/condor-ce/passwords.d:
    is: drwx------ 0 0 1798699203
  /etc/condor-ce/passwords.d/POOL:
    is: -rw------- 0 0 1798699203
  /etc/condor-ce/tokens.d:
    is: drwx------ 0 0 1798699203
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
    is: drwxr-xr-x 0 0 1798699203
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
    is: -rw-r--r-- 0 0 1798699168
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
    is: -rw-r--r-- 0 0 1798699203
    text: |
      QUEUE_SUPER_USER_MAY_IMPERSONATE = .*
      SCHEDD_JOB_QUEUE_LOG_FLUSH_DELAY = 0
  /etc/condor/config.d/50-test.conf:
    is: -rw-r--r-- 0 0 1798699202
    text: |+
      SUBMIT_REQUIREMENT_NAMES = Project
      SUBMIT_REQUIREMENT_Project = Project =!= undefined

  /etc/condor/known_hosts:
    is: -rw-r--r-- 0 0 1798699203
    text: |
      cm.pool.test IDTOKENS condor@password
      ce.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798699168
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798699168
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798699168
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798699168
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg2OTkxNjgsImlzcyI6InBvb2wudGVzdCIsImp0aSI6ImZkZjIxYWE3OTcyYjZjZTFkMjg5MGFlYjIzMzExOTM0Iiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
  /etc/hosts:
    is: -rw-r--r-- 0 0 1798699168
    text: |
      127.0.0.1 localhost
      198.18.0.11 cm.pool.test cm
      198.18.0.12 ap.pool.test ap
      198.18.0.13 ep.pool.test ep
      198.18.0.14 ep-udp.pool.test ep-udp
      198.18.0.15 ce.pool.test ce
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
  /home:
    is: drwxr-xr-x 0 0 1798695218
  /home/alice:
    is: drwx------ 5012 5012 1798699204
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798699168
  /proc/1:
    is: dr-xr-xr-x 0 0 1798699170
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 223 2185 0 0 0 0 3 0 20 0 1 0 475412 2633728 358 18446744073709551615 94008075636736 94008075643877 140736983543104 0 0 0 0 3145734 0 1 0 0 17 0 0 0 0 0 0 94008075655952 94008075658379 94008321806336 140736983551456 140736983551912 140736983551912 140736983551978 0
  /proc/357:
    is: dr-xr-xr-x 5012 5012 1798699209
  /proc/357/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_shadow\01.0\0--schedd=<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>\0--xfer-queue=limit=upload,download;addr=<198.18.0.15:41031?alias=ce.pool.test>\0<198.18.0.15:41031?alias=ce.pool.test>\0-\0"
  /proc/357/cwd:
    link: /home/alice
  /proc/357/environ:
    is: -r-------- 0 0 1798699212
    text: "_CONDOR_ANCESTOR_40=43:1798699171:184392787\0_CONDOR_ANCESTOR_43=357:1798699209:3428291323\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:43:1798699171\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0_condor_USERID_MAP=alice=5012,5012 condor=100,102,?\0"
  /proc/357/exe:
    link: /usr/sbin/condor_shadow
  /proc/357/stat:
    is: -r--r--r-- 0 0 1798699210
    text: |
      357 (condor_shadow) S 43 43 43 0 -1 4194560 704 126 0 0 1 0 0 0 20 0 1 0 479547 21250048 3741 18446744073709551615 94451179208704 94451182885233 140733474409888 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94451183907960 94451183998208 94451389931520 140733474416957 140733474417191 140733474417191 140733474418656 0
  /proc/357/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	5012	0	5012
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/40:
    is: dr-xr-xr-x 100 102 1798699170
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798699170
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798699207
  /proc/40/ns/pid:
    link: pid:[4026533112]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1105 0 0 0 3 2 0 0 20 0 1 0 475675 39837696 5144 18446744073709551615 94375268245504 94375268344645 140721149062000 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94375268381224 94375268384884 94375338057728 140721149063003 140721149063017 140721149063017 140721149063136 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798699207
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798699170
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798699170
    text: "_CONDOR_ANCESTOR_40=41:1798699170:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:40:1798699170\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 253 0 0 0 0 0 0 0 20 0 1 0 475697 8630272 956 18446744073709551615 94863365787648 94863365859057 140737095929952 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 94863365899720 94863365902432 94864251527168 140737095937649 140737095937743 140737095937743 140737095938017 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	0	0	0
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798699170
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798699170
    text: "_CONDOR_ANCESTOR_40=42:1798699170:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:40:1798699170\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 822 0 0 0 4 3 0 0 20 0 1 0 475702 23146496 4061 18446744073709551615 94875585495040 94875585495925 140730812725440 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94875585506600 94875585507352 94876525723648 140730812726053 140730812726072 140730812726072 140730812727249 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798699171
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_schedd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798699171
    text: "_CONDOR_ANCESTOR_40=43:1798699171:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:40:1798699170\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_schedd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798699171
    text: |
      43 (condor_schedd) S 40 43 43 0 -1 4194560 3496 2989 0 0 11 8 2 0 20 0 1 0 475726 40689664 6164 18446744073709551615 94120005349376 94120006317109 140730894439936 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94120006563216 94120006584000 94120449474560 140730894445248 140730894445262 140730894445262 140730894446560 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/86:
    is: dr-xr-xr-x 100 102 1798699203
  /proc/86/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_master\0"
  /proc/86/cwd:
    link: /var/log/condor-ce
  /proc/86/environ:
    is: -r-------- 0 0 1798699203
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/86/exe:
    link: /usr/sbin/condor_master
  /proc/86/ns:
    is: dr-x--x--x 0 0 1798699207
  /proc/86/ns/pid:
    link: pid:[4026533112]
  /proc/86/stat:
    is: -r--r--r-- 0 0 1798699203
    text: |
      86 (condor_master) S 1 86 86 0 -1 4194624 745 0 0 0 3 0 0 0 20 0 1 0 478951 24797184 3246 18446744073709551615 94293197127680 94293197226821 140729275027552 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94293197263400 94293197267060 94294116122624 140729275031344 140729275031358 140729275031358 140729275031520 0
  /proc/86/status:
    is: -r--r--r-- 0 0 1798699207
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/87:
    is: dr-xr-xr-x 0 0 1798699203
  /proc/87/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_procd\0-A\0/var/run/condor-ce/procd_pipe\0-L\0/var/log/condor-ce/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/87/cwd:
    link: /var/log/condor-ce
  /proc/87/environ:
    is: -r-------- 0 0 1798699203
    text: "_CONDOR_ANCESTOR_86=87:1798699203:2153378631\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:86:1798699203\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/87/exe:
    link: /usr/sbin/condor_procd
  /proc/87/stat:
    is: -r--r--r-- 0 0 1798699203
    text: |
      87 (condor_procd) S 86 86 86 0 -1 4194560 267 0 0 0 0 0 0 0 20 0 1 0 478954 8630272 973 18446744073709551615 94121172414464 94121172485873 140734820509392 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 94121172526536 94121172529248 94121802887168 140734820511295 140734820511395 140734820511395 140734820511713 0
  /proc/87/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	0	0	0
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000000000
  /proc/88:
    is: dr-xr-xr-x 100 102 1798699203
  /proc/88/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_shared_port\0"
  /proc/88/cwd:
    link: /var/log/condor-ce
  /proc/88/environ:
    is: -r-------- 0 0 1798699203
    text: "_CONDOR_ANCESTOR_86=88:1798699203:2153378632\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:86:1798699203\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/88/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/88/stat:
    is: -r--r--r-- 0 0 1798699203
    text: |
      88 (condor_shared_p) S 86 88 88 0 -1 4194560 817 0 0 0 6 4 0 0 20 0 1 0 478955 23146496 4044 18446744073709551615 94547387301888 94547387302773 140735445589472 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94547387313448 94547387314200 94548205813760 140735445596915 140735445596934 140735445596934 140735445598161 0
  /proc/88/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/89:
    is: dr-xr-xr-x 100 102 1798699203
  /proc/89/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_collector\0"
  /proc/89/cwd:
    link: /var/log/condor-ce
  /proc/89/environ:
    is: -r-------- 0 0 1798699203
    text: "_CONDOR_ANCESTOR_86=89:1798699203:2153378633\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:86:1798699203\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/89/exe:
    link: /usr/sbin/condor_collector
  /proc/89/stat:
    is: -r--r--r-- 0 0 1798699203
    text: |
      89 (condor_collecto) S 86 89 89 0 -1 4194560 957 0 0 0 2 1 0 0 20 0 1 0 478967 24145920 4427 18446744073709551615 94395856584704 94395856792185 140730935119632 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94395856842944 94395856847008 94396025536512 140730935122517 140730935122534 140730935122534 140730935123933 0
  /proc/89/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/90:
    is: dr-xr-xr-x 100 102 1798699203
  /proc/90/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_schedd\0"
  /proc/90/cwd:
    link: /var/log/condor-ce
  /proc/90/environ:
    is: -r-------- 0 0 1798699203
    text: "_CONDOR_ANCESTOR_86=90:1798699203:2153378634\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:86:1798699203\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/90/exe:
    link: /usr/sbin/condor_schedd
  /proc/90/stat:
    is: -r--r--r-- 0 0 1798699203
    text: |
      90 (condor_schedd) S 86 90 90 0 -1 4194560 2567 1920 0 0 7 3 1 0 20 0 1 0 478979 25477120 4803 18446744073709551615 94645705867264 94645706834997 140734992716464 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94645707081104 94645707101888 94645956587520 140734992722574 140734992722588 140734992722588 140734992723936 0
  /proc/90/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/91:
    is: dr-xr-xr-x 100 102 1798699203
  /proc/91/cmdline:
    is: -r--r--r-- 0 0 1798699212
    text: "condor_job_router\0"
  /proc/91/cwd:
    link: /var/log/condor-ce
  /proc/91/environ:
    is: -r-------- 0 0 1798699203
    text: "_CONDOR_ANCESTOR_86=91:1798699203:2153378635\0CONDOR_CONFIG=/etc/condor-ce/condor_config\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ce:86:1798699203\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor-ce/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor-ce/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/91/exe:
    link: /usr/libexec/condor/condor_job_router
  /proc/91/stat:
    is: -r--r--r-- 0 0 1798699203
    text: |
      91 (condor_job_rout) S 86 91 91 0 -1 4194560 967 0 2 0 5 7 0 0 20 0 1 0 478981 23908352 4431 18446744073709551615 94617539297280 94617539479149 140735999534944 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94617539538584 94617539544904 94618178154496 140735999539832 140735999539850 140735999539850 140735999541202 0
  /proc/91/status:
    is: -r--r--r-- 0 0 1798699212
    text: |
      Uid:	0	100	0	100
      SigQ:	2/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026533112]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798699208
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798699170
    text: |
      4799.05 3273.34
  /run:
    is: drwxr-xr-x 0 0 1798699203
  /run/condor:
    is: drwxr-xr-x 100 102 1798699171
  /run/condor-ce:
    is: drwxr-xr-x 100 102 1798699203
  /run/lock:
    is: drwxrwxrwt 0 0 1798699203
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798699203
  /run/lock/condor-ce:
    is: drwxr-xr-x 100 102 1798699203
  /run/lock/condor-ce/InstanceLock:
    is: -rw------- 100 102 1798699203
  /run/lock/condor-ce/htcondor-ceLock:
    is: -rw------- 100 102 1798699203
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798699171
  /usr:
    is: drwxr-xr-x 0 0 1798695200
  /usr/bin:
    is: drwxr-xr-x 0 0 1798695226
  /usr/bin/condor_config_val:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_history:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/bin/condor_job_router_info:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_ping:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_q:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_status:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_version:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_who:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/dpkg-query:
    is: -rwxr-xr-x 0 0 1772766083
  /usr/lib:
    is: drwxr-xr-x 0 0 1798695226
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
  /usr/libexec/condor/curl_plugin:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/libexec/condor/data_plugin:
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
    is: drwxr-xr-x 0 0 1798699203
  /var/lib/condor-ce:
    is: drwxr-xr-x 100 102 1798699203
  /var/lib/condor-ce/spool:
    is: drwxr-xr-x 100 102 1798699209
  /var/lib/condor-ce/spool/.schedd_address:
    is: -rw-r--r-- 100 102 1798699203
    text: |
      <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/lib/condor-ce/spool/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798699203
  /var/lib/condor-ce/spool/.schedd_classad:
    is: -rw-r--r-- 100 102 1798699209
    text: |
      AddressV1 = "{[ p=\"primary\"; a=\"198.18.0.15\"; port=9619; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_86_e1a3\"; noUDP=true; ], [ p=\"IPv4\"; a=\"198.18.0.15\"; port=9619; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_86_e1a3\"; noUDP=true; ]}"
      Autoclusters = 0
      CollectorHost = "ce.pool.test:9619"
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CurbMatchmaking = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      DaemonCoreDutyCycle = 0.01487534173259764
      DaemonLastReconfigTime = 1798699203
      DaemonStartTime = 1798699203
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
      JobQueueBirthdate = 1798699203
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
      MonitorSelfResidentSetSize = 17864
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798699203
      MyAddress = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>"
      MyCurrentTime = 1798699209
      MyType = "Scheduler"
      Name = "ce.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 0
      RecentDaemonCoreDutyCycle = 0.01487534173259764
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
      ScheddIpAddr = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>"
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
    is: -rw------- 100 102 1798699213
  /var/lib/condor-ce/spool/local_univ_execute:
    is: drwxrwxrwt 100 102 1798699203
  /var/lib/condor-ce/spool/spool_version:
    is: -rw-r--r-- 100 102 1798699203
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
    is: drwxr-xr-x 0 0 1798699203
  /var/log/condor:
    is: drwxr-xr-x 100 0 1798699209
  /var/log/condor-ce:
    is: drwxr-xr-x 100 102 1798699203
  /var/log/condor-ce/.collector_address:
    is: -rw-r--r-- 100 102 1798699203
  /var/log/condor-ce/.collector_address.super:
    is: -rw-r--r-- 100 102 1798699203
  /var/log/condor-ce/.master_address:
    is: -rw-r--r-- 100 102 1798699203
  /var/log/condor-ce/CollectorLog:
    is: -rw-r--r-- 100 102 1798699209
    text: |
      12/31/26 06:40:03 Setting maximum file descriptors to 10240.
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
      12/31/26 06:40:03 ** /usr/sbin/condor_collector
      12/31/26 06:40:03 ** SubsystemInfo: name=COLLECTOR type=COLLECTOR(2) class=DAEMON(1)
      12/31/26 06:40:03 ** Configuration: subsystem:COLLECTOR local:<NONE> class:DAEMON
      12/31/26 06:40:03 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:40:03 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:40:03 ** PID = 89 RealUID = 0
      12/31/26 06:40:03 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 Using config source: /etc/condor-ce/condor_config
      12/31/26 06:40:03 Using local config sources: 
      12/31/26 06:40:03    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 06:40:03 config Macros = 72, Sorted = 72, StringBytes = 1555, TablesBytes = 2640
      12/31/26 06:40:03 CLASSAD_CACHING is ENABLED
      12/31/26 06:40:03 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:40:03 SharedPortEndpoint: waiting for connections to named socket collector
      12/31/26 06:40:03 DaemonCore: non-shared command socket at <198.18.0.15:45549?alias=ce.pool.test>
      12/31/26 06:40:03 Daemoncore: Listening at <0.0.0.0:45549> on TCP (ReliSock) and UDP (SafeSock).
      12/31/26 06:40:03 DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>
      12/31/26 06:40:03 DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=collector>
      12/31/26 06:40:03 Created POOL token signing key in file /etc/condor-ce/passwords.d/POOL
      12/31/26 06:40:03 In ViewServer::Init()
      12/31/26 06:40:03 In CollectorDaemon::Init()
      12/31/26 06:40:03 In ViewServer::Config()
      12/31/26 06:40:03 In CollectorDaemon::Config()
      12/31/26 06:40:03 COLLECTOR_GETAD_OPTIONS set to fast lazy-parse (0x30)
      12/31/26 06:40:03 ABSENT_REQUIREMENTS = None
      12/31/26 06:40:03 OfflineCollectorPlugin::configure: no persistent store was defined for off-line ads.
      12/31/26 06:40:03 enable: Creating stats hash table
      12/31/26 06:40:03 Enabling CCB Server.
      12/31/26 06:40:03 Will generate a bootstrap file.
      12/31/26 06:40:03 Will generate a new certificate file.
      12/31/26 06:40:03 ScheddAd     : Inserting ** "< ce.pool.test >"
      12/31/26 06:40:03 creating new table for type Job_Router
      12/31/26 06:40:03 Job_Router: Inserting ** "< htcondor-ce@ce.pool.test >"
      12/31/26 06:40:04 CollectorAd  : Inserting ** "< My Pool - ce.pool.test@ce.pool.test >"
      12/31/26 06:40:08 MasterAd     : Inserting ** "< ce.pool.test >"
      12/31/26 06:40:09 ScheddAd     : Updating ... "< ce.pool.test >"
      12/31/26 06:40:09 SubmittorAd  : Inserting ** "< alice@pool.testce.pool.test >"
  /var/log/condor-ce/JobRouterLog:
    is: -rw-r--r-- 100 102 1798699213
    text: |
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 ** condor_job_router (CONDOR_JOB_ROUTER) STARTING UP
      12/31/26 06:40:03 ** /usr/libexec/condor/condor_job_router
      12/31/26 06:40:03 ** SubsystemInfo: name=JOB_ROUTER type=SCHEDD(4) class=DAEMON(1)
      12/31/26 06:40:03 ** Configuration: subsystem:JOB_ROUTER local:<NONE> class:DAEMON
      12/31/26 06:40:03 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:40:03 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:40:03 ** PID = 91 RealUID = 0
      12/31/26 06:40:03 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 Using config source: /etc/condor-ce/condor_config
      12/31/26 06:40:03 Using local config sources: 
      12/31/26 06:40:03    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 06:40:03 config Macros = 72, Sorted = 72, StringBytes = 1557, TablesBytes = 2640
      12/31/26 06:40:03 CLASSAD_CACHING is ENABLED
      12/31/26 06:40:03 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:40:03 SharedPortEndpoint: waiting for connections to named socket job_router_86_e1a3
      12/31/26 06:40:03 DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_86_e1a3>
      12/31/26 06:40:03 DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=job_router_86_e1a3>
      12/31/26 06:40:03 main_init() called
      12/31/26 06:40:03 Following source schedd (SCHEDD1): /var/lib/condor-ce/spool/job_queue.log
      12/31/26 06:40:03 Watching destination schedd (SCHEDD2): /var/spool/condor/job_queue.log
      12/31/26 06:40:03 JobRouter: route Prio converted to :
      	NAME Prio
      	UNIVERSE VANILLA
      	REQUIREMENTS VO =?= "prio"
      	SET RequestMemory 512
      12/31/26 06:40:03 JobRouter: route Local converted to :
      	NAME Local
      	UNIVERSE VANILLA
      	SET Project "grid"
      12/31/26 06:40:03 JobRouter Note: adding new route '[ Name = "Local"; TargetUniverse = 5 ]'
      12/31/26 06:40:03 JobRouter Note: adding new route '[ Name = "Prio"; TargetUniverse = 5 ]'
      12/31/26 06:40:03 Routes will be matched in this order: Prio, Local
      12/31/26 06:40:03 Routing jobs to schedd ce.pool.test in pool cm.pool.test:9618
      12/31/26 06:40:03 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               0         0      0
      Local                    Local             0/    100       0/     50     none               0         0      0
      12/31/26 06:40:04 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               0         0      0
      Local                    Local             0/    100       0/     50     none               0         0      0
      12/31/26 06:40:05 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               0         0      0
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 06:40:05 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (2.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:05 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:06 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               1         0      1
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 06:40:06 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (3.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:06 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:07 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               2         0      2
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 06:40:07 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (4.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:07 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:08 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               3         0      3
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 06:40:09 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (5.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:09 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:10 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               4         0      4
      Local                    Local             1/    100       1/     50     none               1         0      0
      12/31/26 06:40:10 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (6.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:10 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:11 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               5         0      5
      Local                    Local             1/    100       0/     50     none               1         0      0
      12/31/26 06:40:11 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (7.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:11 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:12 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               6         0      6
      Local                    Local             1/    100       0/     50     none               1         0      0
      12/31/26 06:40:12 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (8.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:12 JobRouter failure (src=2.0,route=Prio): failed to submit job
      12/31/26 06:40:13 JobRouter: Checking for candidate jobs. routing table is:
      Route Name               Source      Submitted/Max        Idle/Max     Throttle Recent: Started Succeeded Failed
      Prio                     Prio              0/    100       0/     50     none               7         0      7
      Local                    Local             1/    100       0/     50     none               1         0      0
      12/31/26 06:40:13 ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (9.0) Failed to commit job submission : SCHEDD:2:Submit requirement Project not met.

      12/31/26 06:40:13 JobRouter failure (src=2.0,route=Prio): failed to submit job
  /var/log/condor-ce/MasterLog:
    is: -rw-r--r-- 100 102 1798699203
    text: |
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 06:40:03 ** /usr/sbin/condor_master
      12/31/26 06:40:03 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 06:40:03 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 06:40:03 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:40:03 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:40:03 ** PID = 86 RealUID = 0
      12/31/26 06:40:03 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 Using config source: /etc/condor-ce/condor_config
      12/31/26 06:40:03 Using local config sources: 
      12/31/26 06:40:03    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 06:40:03 config Macros = 71, Sorted = 71, StringBytes = 1512, TablesBytes = 2604
      12/31/26 06:40:03 CLASSAD_CACHING is OFF
      12/31/26 06:40:03 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:40:03 SharedPortEndpoint: waiting for connections to named socket master_86_e1a3
      12/31/26 06:40:03 SharedPortEndpoint: failed to open /var/lock/condor-ce/shared_port_ad: No such file or directory
      12/31/26 06:40:03 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 06:40:03 DaemonCore: private command socket at <198.18.0.15:0?alias=ce.pool.test&sock=master_86_e1a3>
      12/31/26 06:40:03 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 06:40:03 SHARED_PORT is in front of a COLLECTOR, so it will use the configured collector port
      12/31/26 06:40:03 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 06:40:03 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 88
      12/31/26 06:40:03 Waiting for /var/lock/condor-ce/shared_port_ad to appear.
      12/31/26 06:40:03 Found /var/lock/condor-ce/shared_port_ad.
      12/31/26 06:40:03 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 89
      12/31/26 06:40:03 Waiting for /var/log/condor-ce/.collector_address to appear.
      12/31/26 06:40:03 Found /var/log/condor-ce/.collector_address.
      12/31/26 06:40:03 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 90
      12/31/26 06:40:03 Started DaemonCore process "/usr/libexec/condor/condor_job_router", pid and pgroup = 91
      12/31/26 06:40:03 Daemons::StartAllDaemons all daemons were started
  /var/log/condor-ce/ProcLog:
    is: -rw-r--r-- 0 0 1798699203
    text: |
      12/31/26 06:40:03 : ***********************************
      12/31/26 06:40:03 : * condor_procd STARTING UP
      12/31/26 06:40:03 : * PID = 87
      12/31/26 06:40:03 : * UID = 0
      12/31/26 06:40:03 : * GID = 0
      12/31/26 06:40:03 : ***********************************
      12/31/26 06:40:03 : Procd has a watcher pid and will die if pid 86 dies.
      12/31/26 06:40:03 : taking a snapshot...
      12/31/26 06:40:03 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 06:40:03 : ProcAPI: read 12 pid entries out of 67 total entries in /proc
      12/31/26 06:40:03 : method PARENT: found family 86 for process 87 (already determined)
      12/31/26 06:40:03 : ...snapshot complete
      12/31/26 06:40:03 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:40:03 : taking a snapshot...
      12/31/26 06:40:03 : ProcAPI: read 13 pid entries out of 68 total entries in /proc
      12/31/26 06:40:03 : As expected, we saw root of subfamily pid of 88
      12/31/26 06:40:03 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:40:03 : method PARENT: found family 86 for process 88 (already determined)
      12/31/26 06:40:03 : ...snapshot complete
      12/31/26 06:40:03 : moving process 88 into new subfamily 88
      12/31/26 06:40:03 : new subfamily registered: root = 88, watcher = 86
      12/31/26 06:40:03 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 06:40:03 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:40:03 : taking a snapshot...
      12/31/26 06:40:03 : ProcAPI: read 14 pid entries out of 69 total entries in /proc
      12/31/26 06:40:03 : As expected, we saw root of subfamily pid of 89
      12/31/26 06:40:03 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:40:03 : method PARENT: found family 86 for process 89 (already determined)
      12/31/26 06:40:03 : ...snapshot complete
      12/31/26 06:40:03 : moving process 89 into new subfamily 89
      12/31/26 06:40:03 : new subfamily registered: root = 89, watcher = 86
      12/31/26 06:40:03 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 06:40:03 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:40:03 : taking a snapshot...
      12/31/26 06:40:03 : ProcAPI: read 15 pid entries out of 70 total entries in /proc
      12/31/26 06:40:03 : As expected, we saw root of subfamily pid of 90
      12/31/26 06:40:03 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:40:03 : method PARENT: found family 86 for process 90 (already determined)
      12/31/26 06:40:03 : ...snapshot complete
      12/31/26 06:40:03 : moving process 90 into new subfamily 90
      12/31/26 06:40:03 : new subfamily registered: root = 90, watcher = 86
      12/31/26 06:40:03 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 06:40:03 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:40:03 : taking a snapshot...
      12/31/26 06:40:03 : ProcAPI: read 16 pid entries out of 71 total entries in /proc
      12/31/26 06:40:03 : As expected, we saw root of subfamily pid of 91
      12/31/26 06:40:03 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:40:03 : method PARENT: found family 86 for process 91 (already determined)
      12/31/26 06:40:03 : ...snapshot complete
      12/31/26 06:40:03 : moving process 91 into new subfamily 91
      12/31/26 06:40:03 : new subfamily registered: root = 91, watcher = 86
      12/31/26 06:40:03 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor-ce/SchedLog:
    is: -rw-r--r-- 100 102 1798699213
    text: |
      12/31/26 06:40:03 (pid:90) Setting maximum file descriptors to 20000.
      12/31/26 06:40:03 (pid:90) ******************************************************
      12/31/26 06:40:03 (pid:90) ** condor_schedd (CONDOR_SCHEDD) STARTING UP
      12/31/26 06:40:03 (pid:90) ** /usr/sbin/condor_schedd
      12/31/26 06:40:03 (pid:90) ** SubsystemInfo: name=SCHEDD type=SCHEDD(4) class=DAEMON(1)
      12/31/26 06:40:03 (pid:90) ** Configuration: subsystem:SCHEDD local:<NONE> class:DAEMON
      12/31/26 06:40:03 (pid:90) ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:40:03 (pid:90) ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:40:03 (pid:90) ** PID = 90 RealUID = 0
      12/31/26 06:40:03 (pid:90) ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:40:03 (pid:90) ******************************************************
      12/31/26 06:40:03 (pid:90) Using config source: /etc/condor-ce/condor_config
      12/31/26 06:40:03 (pid:90) Using local config sources: 
      12/31/26 06:40:03 (pid:90)    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 06:40:03 (pid:90) config Macros = 72, Sorted = 72, StringBytes = 1549, TablesBytes = 2640
      12/31/26 06:40:03 (pid:90) CLASSAD_CACHING is ENABLED
      12/31/26 06:40:03 (pid:90) Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:40:03 (pid:90) SharedPortEndpoint: waiting for connections to named socket schedd_86_e1a3
      12/31/26 06:40:03 (pid:90) DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>
      12/31/26 06:40:03 (pid:90) DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP&sock=schedd_86_e1a3>
      12/31/26 06:40:03 (pid:90) History file rotation is enabled.
      12/31/26 06:40:03 (pid:90)   Maximum history file size is: 20971520 bytes
      12/31/26 06:40:03 (pid:90)   Number of rotated history files is: 2
      12/31/26 06:40:03 (pid:90) config super users : root, condor
      12/31/26 06:40:03 (pid:90) Reloading job factories
      12/31/26 06:40:03 (pid:90) Loaded 0 job factories, 0 were paused, 0 failed to load
      12/31/26 06:40:03 (pid:90) TransferQueueManager stats: active up=0/100 down=0/100; waiting up=0 down=0; wait time up=0s down=0s
      12/31/26 06:40:03 (pid:90) TransferQueueManager upload 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 06:40:03 (pid:90) TransferQueueManager download 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 06:40:03 (pid:90) my_popenv: Failed to exec /usr/bin/mail, errno=2 (No such file or directory)
      12/31/26 06:40:03 (pid:90) Failed to launch mailer process: /usr/bin/mail
      12/31/26 06:40:03 (pid:90) Received a superuser command
      12/31/26 06:40:03 (pid:90) Number of Active Workers 0
      12/31/26 06:40:04 (pid:90) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 06:40:04 (pid:90) (bt:2dc3:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:2dc3:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x56146bb8631c]
      	condor_schedd(_Z10NewClusterP11CondorError+0x3fb) [0x56146bb23c5b]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x180b) [0x56146bb5198b]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x56146bb2747c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7fe60206ac76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7fe60206af7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7fe602066f8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7fe602067051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7fe601e0de1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7fe602069af7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7fe60208e758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7fe60158aca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7fe60158ad65]
      	condor_schedd(_start+0x21) [0x56146baeb161]
      12/31/26 06:40:04 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:05 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:05 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:05 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:06 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:06 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:07 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:07 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:08 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:09 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 1
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:09 (pid:90) Received a superuser command
      12/31/26 06:40:09 (pid:90) Number of Active Workers 0
      12/31/26 06:40:10 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:10 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:10 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:11 (pid:90) Received a superuser command
      12/31/26 06:40:11 (pid:90) Number of Active Workers 0
      12/31/26 06:40:11 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:11 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:11 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:11 (pid:90) Received a superuser command
      12/31/26 06:40:11 (pid:90) Number of Active Workers 0
      12/31/26 06:40:12 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:12 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:12 (pid:90) Received a superuser command
      12/31/26 06:40:12 (pid:90) Number of Active Workers 0
      12/31/26 06:40:12 (pid:90) Received a superuser command
      12/31/26 06:40:12 (pid:90) Number of Active Workers 0
      12/31/26 06:40:13 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:13 (pid:90) QmgmtPeer::setEffectiveOwner(0x56147ab218a0,1) result is user=alice@pool.test owner=alice
  /var/log/condor-ce/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798699203
  /var/log/condor-ce/SharedPortLog:
    is: -rw-r--r-- 100 102 1798699208
    text: |
      12/31/26 06:40:03 Setting maximum file descriptors to 20000.
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 06:40:03 ** /usr/libexec/condor/condor_shared_port
      12/31/26 06:40:03 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 06:40:03 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 06:40:03 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:40:03 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:40:03 ** PID = 88 RealUID = 0
      12/31/26 06:40:03 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:40:03 ******************************************************
      12/31/26 06:40:03 Using config source: /etc/condor-ce/condor_config
      12/31/26 06:40:03 Using local config sources: 
      12/31/26 06:40:03    /etc/condor-ce/config.d/40-routes.conf
      12/31/26 06:40:03 config Macros = 72, Sorted = 72, StringBytes = 1559, TablesBytes = 2640
      12/31/26 06:40:03 CLASSAD_CACHING is ENABLED
      12/31/26 06:40:03 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:40:03 Daemoncore: Listening at <0.0.0.0:9619> on TCP (ReliSock).
      12/31/26 06:40:03 DaemonCore: command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP>
      12/31/26 06:40:03 DaemonCore: private command socket at <198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test>
      12/31/26 06:40:03 main_init() called
      12/31/26 06:40:03 About to update statistics in shared_port daemon ad file at /var/lock/condor-ce/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9619?addrs=198.18.0.15-9619&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.15:9619?alias=ce.pool.test>"
      12/31/26 06:40:08 DaemonCore: Can't receive command request from 198.18.0.15 (perhaps a timeout?)
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798699203
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798699203
    text: |
      12/31/26 06:39:30 ******************************************************
      12/31/26 06:39:30 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 06:39:30 ** /usr/sbin/condor_master
      12/31/26 06:39:30 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 06:39:30 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 06:39:30 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:30 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:30 ** PID = 40 RealUID = 0
      12/31/26 06:39:30 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:30 ******************************************************
      12/31/26 06:39:30 Using config source: /etc/condor/condor_config
      12/31/26 06:39:30 Using local config sources: 
      12/31/26 06:39:30    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:30    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:30    /etc/condor/condor_config.local
      12/31/26 06:39:30 config Macros = 78, Sorted = 78, StringBytes = 1716, TablesBytes = 2864
      12/31/26 06:39:30 CLASSAD_CACHING is OFF
      12/31/26 06:39:30 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:30 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/31/26 06:39:30 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/31/26 06:39:30 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 06:39:30 DaemonCore: private command socket at <198.18.0.15:0?alias=ce.pool.test&sock=master_40_5448>
      12/31/26 06:39:30 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 06:39:30 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 06:39:30 Starting shared port with port: 9618
      12/31/26 06:39:30 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 06:39:30 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 06:39:31 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 06:39:31 Found /var/lock/condor/shared_port_ad.
      12/31/26 06:39:31 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 43
      12/31/26 06:39:31 Daemons::StartAllDaemons all daemons were started
      12/31/26 06:40:03 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 06:40:03 Reconfiguring all managed daemons.
      12/31/26 06:40:03 Sent SIGHUP to SCHEDD (pid 43)
      12/31/26 06:40:03 Sent SIGHUP to SHARED_PORT (pid 42)
      12/31/26 06:40:03 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 06:40:03 Reconfiguring all managed daemons.
      12/31/26 06:40:03 Sent SIGHUP to SCHEDD (pid 43)
      12/31/26 06:40:03 Sent SIGHUP to SHARED_PORT (pid 42)
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798699171
    text: |
      12/31/26 06:39:30 : ***********************************
      12/31/26 06:39:30 : * condor_procd STARTING UP
      12/31/26 06:39:30 : * PID = 41
      12/31/26 06:39:30 : * UID = 0
      12/31/26 06:39:30 : * GID = 0
      12/31/26 06:39:30 : ***********************************
      12/31/26 06:39:30 : Procd has a watcher pid and will die if pid 40 dies.
      12/31/26 06:39:30 : taking a snapshot...
      12/31/26 06:39:30 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 06:39:30 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/31/26 06:39:30 : method PARENT: found family 40 for process 41 (already determined)
      12/31/26 06:39:30 : ...snapshot complete
      12/31/26 06:39:30 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:39:30 : taking a snapshot...
      12/31/26 06:39:30 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/31/26 06:39:30 : As expected, we saw root of subfamily pid of 42
      12/31/26 06:39:30 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:39:30 : method PARENT: found family 40 for process 42 (already determined)
      12/31/26 06:39:30 : ...snapshot complete
      12/31/26 06:39:30 : moving process 42 into new subfamily 42
      12/31/26 06:39:30 : new subfamily registered: root = 42, watcher = 40
      12/31/26 06:39:30 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 06:39:31 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:39:31 : taking a snapshot...
      12/31/26 06:39:31 : ProcAPI: read 10 pid entries out of 65 total entries in /proc
      12/31/26 06:39:31 : As expected, we saw root of subfamily pid of 43
      12/31/26 06:39:31 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:39:31 : method PARENT: found family 40 for process 43 (already determined)
      12/31/26 06:39:31 : ...snapshot complete
      12/31/26 06:39:31 : moving process 43 into new subfamily 43
      12/31/26 06:39:31 : new subfamily registered: root = 43, watcher = 40
      12/31/26 06:39:31 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor/SchedLog:
    is: -rw-r--r-- 100 102 1798699213
    text: |
      12/31/26 06:39:31 (pid:43) Setting maximum file descriptors to 20000.
      12/31/26 06:39:31 (pid:43) ******************************************************
      12/31/26 06:39:31 (pid:43) ** condor_schedd (CONDOR_SCHEDD) STARTING UP
      12/31/26 06:39:31 (pid:43) ** /usr/sbin/condor_schedd
      12/31/26 06:39:31 (pid:43) ** SubsystemInfo: name=SCHEDD type=SCHEDD(4) class=DAEMON(1)
      12/31/26 06:39:31 (pid:43) ** Configuration: subsystem:SCHEDD local:<NONE> class:DAEMON
      12/31/26 06:39:31 (pid:43) ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:31 (pid:43) ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:31 (pid:43) ** PID = 43 RealUID = 0
      12/31/26 06:39:31 (pid:43) ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:31 (pid:43) ******************************************************
      12/31/26 06:39:31 (pid:43) Using config source: /etc/condor/condor_config
      12/31/26 06:39:31 (pid:43) Using local config sources: 
      12/31/26 06:39:31 (pid:43)    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:31 (pid:43)    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:31 (pid:43)    /etc/condor/condor_config.local
      12/31/26 06:39:31 (pid:43) config Macros = 79, Sorted = 79, StringBytes = 1752, TablesBytes = 2900
      12/31/26 06:39:31 (pid:43) CLASSAD_CACHING is ENABLED
      12/31/26 06:39:31 (pid:43) Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:31 (pid:43) SharedPortEndpoint: waiting for connections to named socket schedd_40_5448
      12/31/26 06:39:31 (pid:43) DaemonCore: command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 06:39:31 (pid:43) DaemonCore: private command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 06:39:31 (pid:43) History file rotation is enabled.
      12/31/26 06:39:31 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 06:39:31 (pid:43)   Number of rotated history files is: 2
      12/31/26 06:39:31 (pid:43) config super users : root, condor
      12/31/26 06:39:31 (pid:43) Reloading job factories
      12/31/26 06:39:31 (pid:43) Loaded 0 job factories, 0 were paused, 0 failed to load
      12/31/26 06:39:31 (pid:43) TransferQueueManager stats: active up=0/100 down=0/100; waiting up=0 down=0; wait time up=0s down=0s
      12/31/26 06:39:31 (pid:43) TransferQueueManager upload 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 06:39:31 (pid:43) TransferQueueManager download 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 06:39:31 (pid:43) my_popenv: Failed to exec /usr/bin/mail, errno=2 (No such file or directory)
      12/31/26 06:39:31 (pid:43) Failed to launch mailer process: /usr/bin/mail
      12/31/26 06:40:01 (pid:43) Number of Active Workers 0
      12/31/26 06:40:01 (pid:43) Number of Active Workers 0
      12/31/26 06:40:01 (pid:43) Number of Active Workers 0
      12/31/26 06:40:03 (pid:43) Got SIGHUP.  Re-reading config files.
      12/31/26 06:40:03 (pid:43) History file rotation is enabled.
      12/31/26 06:40:03 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 06:40:03 (pid:43)   Number of rotated history files is: 2
      12/31/26 06:40:03 (pid:43) config super users : root, condor
      12/31/26 06:40:03 (pid:43) Got SIGHUP.  Re-reading config files.
      12/31/26 06:40:03 (pid:43) History file rotation is enabled.
      12/31/26 06:40:03 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 06:40:03 (pid:43)   Number of rotated history files is: 2
      12/31/26 06:40:03 (pid:43) config super users : root, condor
      12/31/26 06:40:04 (pid:43) Received a superuser command
      12/31/26 06:40:04 (pid:43) Number of Active Workers 0
      12/31/26 06:40:04 (pid:43) Received a superuser command
      12/31/26 06:40:04 (pid:43) Number of Active Workers 0
      12/31/26 06:40:04 (pid:43) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 06:40:04 (pid:43) (bt:058a:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:058a:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x559a0587131c]
      	condor_schedd(_Z22QmgmtSetEffectiveOwnerPKc+0x54f) [0x559a05814bdf]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x21b6) [0x559a0583d336]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x559a0581247c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7f54d0cf6c76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7f54d0cf6f7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7f54d0cf2f8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7f54d0cf3051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7f54d0a99e1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7f54d0cf5af7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7f54d0d1a758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7f54d0216ca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f54d0216d65]
      	condor_schedd(_start+0x21) [0x559a057d6161]
      12/31/26 06:40:04 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:05 (pid:43) Received a superuser command
      12/31/26 06:40:05 (pid:43) Number of Active Workers 0
      12/31/26 06:40:05 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:06 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:07 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:08 (pid:43) Received a superuser command
      12/31/26 06:40:08 (pid:43) Number of Active Workers 0
      12/31/26 06:40:08 (pid:43) Received a superuser command
      12/31/26 06:40:08 (pid:43) Number of Active Workers 0
      12/31/26 06:40:08 (pid:43) Received a superuser command
      12/31/26 06:40:08 (pid:43) Number of Active Workers 0
      12/31/26 06:40:08 (pid:43) Received a superuser command
      12/31/26 06:40:08 (pid:43) Number of Active Workers 0
      12/31/26 06:40:08 (pid:43) Received a superuser command
      12/31/26 06:40:08 (pid:43) Number of Active Workers 0
      12/31/26 06:40:09 (pid:43) Received a superuser command
      12/31/26 06:40:09 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:09 (pid:43) Number of Active Workers 0
      12/31/26 06:40:09 (pid:43) Received a superuser command
      12/31/26 06:40:09 (pid:43) Number of Active Workers 0
      12/31/26 06:40:09 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 06:40:09 (pid:43) AutoCluster:config() significant attributes changed to KFlops MachineLastMatchTime Offline RemoteOwner RequestCpus RequestDisk RequestGPUs RequestMemory TotalJobRuntime ConcurrencyLimits FlockTo Rank Requirements
      12/31/26 06:40:09 (pid:43) Rebuilt prioritized runnable job list in 0.003s.
      12/31/26 06:40:09 (pid:43) Finished sending rrls to negotiator
      12/31/26 06:40:09 (pid:43) Finished sending RRL for alice
      12/31/26 06:40:09 (pid:43) Activity on stashed negotiator socket: <198.18.0.11:35455>
      12/31/26 06:40:09 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 06:40:09 (pid:43) Negotiation ended: 1 jobs matched
      12/31/26 06:40:09 (pid:43) Finished negotiating for alice in local pool: 1 matched, 0 rejected
      12/31/26 06:40:09 (pid:43) Starting add_shadow_birthdate(1.0)
      12/31/26 06:40:09 (pid:43) Started shadow for job 1.0 on slot1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> for alice, (shadow pid = 357)
      12/31/26 06:40:09 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:10 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:10 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:11 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:12 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
      12/31/26 06:40:13 (pid:43) QmgmtPeer::setEffectiveOwner(0x559a20020c30,1) result is user=alice@pool.test owner=alice
  /var/log/condor/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798699171
  /var/log/condor/ShadowLog:
    is: -rw-r--r-- 100 102 1798699209
    text: |
      12/31/26 06:40:09 ******************************************************
      12/31/26 06:40:09 ** condor_shadow (CONDOR_SHADOW) STARTING UP
      12/31/26 06:40:09 ** /usr/sbin/condor_shadow
      12/31/26 06:40:09 ** SubsystemInfo: name=SHADOW type=SHADOW(5) class=DAEMON(1)
      12/31/26 06:40:09 ** Configuration: subsystem:SHADOW local:<NONE> class:DAEMON
      12/31/26 06:40:09 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:40:09 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:40:09 ** PID = 357 RealUID = 0
      12/31/26 06:40:09 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:40:09 ******************************************************
      12/31/26 06:40:09 Using config source: /etc/condor/condor_config
      12/31/26 06:40:09 Using local config sources: 
      12/31/26 06:40:09    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:40:09    /etc/condor/config.d/10-pool.conf
      12/31/26 06:40:09    /etc/condor/config.d/40-ce.conf
      12/31/26 06:40:09    /etc/condor/config.d/50-test.conf
      12/31/26 06:40:09    /etc/condor/condor_config.local
      12/31/26 06:40:09 config Macros = 85, Sorted = 85, StringBytes = 1963, TablesBytes = 1432
      12/31/26 06:40:09 CLASSAD_CACHING is OFF
      12/31/26 06:40:09 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:40:09 SharedPortEndpoint: waiting for connections to named socket shadow_43_0c1b_2
      12/31/26 06:40:09 DaemonCore: command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=shadow_43_0c1b_2>
      12/31/26 06:40:09 DaemonCore: private command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=shadow_43_0c1b_2>
      12/31/26 06:40:09 Initializing a VANILLA shadow for job 1.0
      12/31/26 06:40:09 (1.0) (357): LIMIT_DIRECTORY_ACCESS = <unset>
      12/31/26 06:40:09 (1.0) (357): Request to run on slot1_2@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> was ACCEPTED
      12/31/26 06:40:09 (1.0) (357): File transfer completed successfully.
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798699203
    text: |
      12/31/26 06:39:31 Setting maximum file descriptors to 20000.
      12/31/26 06:39:31 ******************************************************
      12/31/26 06:39:31 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 06:39:31 ** /usr/libexec/condor/condor_shared_port
      12/31/26 06:39:31 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 06:39:31 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 06:39:31 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:31 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:31 ** PID = 42 RealUID = 0
      12/31/26 06:39:31 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:31 ******************************************************
      12/31/26 06:39:31 Using config source: /etc/condor/condor_config
      12/31/26 06:39:31 Using local config sources: 
      12/31/26 06:39:31    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:31    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:31    /etc/condor/condor_config.local
      12/31/26 06:39:31 config Macros = 79, Sorted = 79, StringBytes = 1762, TablesBytes = 2900
      12/31/26 06:39:31 CLASSAD_CACHING is ENABLED
      12/31/26 06:39:31 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:31 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 06:39:31 DaemonCore: command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>
      12/31/26 06:39:31 DaemonCore: private command socket at <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test>
      12/31/26 06:39:31 main_init() called
      12/31/26 06:39:31 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.15:9618?alias=ce.pool.test>"
      12/31/26 06:40:03 Got SIGHUP.  Re-reading config files.
      12/31/26 06:40:03 main_config() called
      12/31/26 06:40:03 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 1
      RequestsSucceeded = 11
      SharedPortCommandSinfuls = "<198.18.0.15:9618?alias=ce.pool.test>"
      12/31/26 06:40:03 Got SIGHUP.  Re-reading config files.
      12/31/26 06:40:03 main_config() called
      12/31/26 06:40:03 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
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
    is: -rw-r--r-- 100 102 1798699201
    text: ''
  /var/log/condor/XferStatsLog:
    is: -rw-r--r-- 100 102 1798699209
    text: ''
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798699170
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798699213
  /var/spool/condor/.schedd_address:
    is: -rw-r--r-- 100 102 1798699203
    text: |
      <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/spool/condor/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798699203
  /var/spool/condor/.schedd_classad:
    is: -rw-r--r-- 100 102 1798699213
    text: |
      AddressV1 = "{[ p=\"primary\"; a=\"198.18.0.15\"; port=9618; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ], [ p=\"IPv4\"; a=\"198.18.0.15\"; port=9618; n=\"Internet\"; alias=\"ce.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ]}"
      Autoclusters = 1
      CollectorHost = "cm.pool.test"
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CurbMatchmaking = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      DaemonCoreDutyCycle = 0.01852295398190018
      DaemonLastReconfigTime = 1798699203
      DaemonStartTime = 1798699171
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
      JobQueueBirthdate = 1798699171
      JobsAccumBadputTime = 0
      JobsAccumChurnTime = 0
      JobsAccumExceptionalBadputTime = 0
      JobsAccumExecuteAltTime = 0
      JobsAccumExecuteTime = 0
      JobsAccumPostExecuteTime = 0
      JobsAccumPreExecuteTime = 0
      JobsAccumRunningTime = 0
      JobsAccumTimeToStart = 5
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
      JobsRunning = 1
      JobsRunningRuntimes = "1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRunningSizes = "1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0"
      JobsRuntimesHistogramBuckets = "30Sec, 1Min, 3Min, 10Min, 30Min, 1Hr, 3Hr, 6Hr, 12Hr, 1Day, 2Day, 4Day, 8Day, 16Day"
      JobsShadowNoMemory = 0
      JobsShouldHold = 0
      JobsShouldRemove = 0
      JobsShouldRequeue = 0
      JobsSizesHistogramBuckets = "64Kb, 256Kb, 1Mb, 4Mb, 16Mb, 64Mb, 256Mb, 1Gb, 4Gb, 16Gb, 64Gb, 256Gb"
      JobsStarted = 1
      JobsSubmitted = 8
      JobsUnmaterialized = 0
      JobsWierdTimestamps = 0
      Machine = "ce.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 1.0
      MonitorSelfImageSize = 24592
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 17596
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798699171
      MyAddress = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      MyCurrentTime = 1798699213
      MyType = "Scheduler"
      Name = "ce.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 1
      RecentDaemonCoreDutyCycle = 0.01852295398190018
      RecentJobsAccumBadputTime = 0
      RecentJobsAccumChurnTime = 0
      RecentJobsAccumExceptionalBadputTime = 0
      RecentJobsAccumExecuteAltTime = 0
      RecentJobsAccumExecuteTime = 0
      RecentJobsAccumPostExecuteTime = 0
      RecentJobsAccumPreExecuteTime = 0
      RecentJobsAccumRunningTime = 0
      RecentJobsAccumTimeToStart = 5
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
      RecentJobsStarted = 1
      RecentJobsSubmitted = 8
      RecentJobsWierdTimestamps = 0
      RecentResourceRequestsSent = 1
      RecentShadowsStarted = 1
      RecentStatsLifetime = 42
      ResourceRequestsSent = 1
      ScheddIpAddr = "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>"
      ScheddSwapExhausted = false
      ShadowsRunning = 1
      ShadowsRunningPeak = 1
      ShadowsStarted = 1
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 42
      TotalFlockedJobs = 0
      TotalHeldJobs = 0
      TotalIdleJobs = 0
      TotalJobAds = 1
      TotalLocalJobsIdle = 0
      TotalLocalJobsRunning = 0
      TotalRemovedJobs = 0
      TotalRunningJobs = 1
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
      VirtualMemory = 2147483647
      WantResAd = true
  /var/spool/condor/job_queue.log:
    is: -rw------- 100 102 1798699213
  /var/spool/condor/local_univ_execute:
    is: drwxrwxrwt 100 102 1798699170
  /var/spool/condor/spool_version:
    is: -rw-r--r-- 100 102 1798699171
