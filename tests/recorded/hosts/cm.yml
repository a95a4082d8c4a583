# Written by `make record`.
hostname: cm.pool.test
time: 1798699203
sections:
  batch: bundle certificates collectors complaints config config_files config_loaded config_values credentials cron_jobs daemons host_facts job_lookup kernel log_events match_log mounts negotiator_waits paths ports programs repairs timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_scripts
  pool: agents broken_slots capacity daemon_ads dispatchers failing_machines pool_lookup queues schedd_links sleepers suspect_machines waiting workloads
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
  ? _CONDOR_MASTER_ADDRESS_FILE=/var/log/condor/.master_address _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_who -quick
  : stdout: |+
      COLLECTOR = "Alive"
      COLLECTOR_Addr = "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>"
      COLLECTOR_PID = 43
      IsReady = true
      MASTER = "Alive"
      MASTER_Addr = "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>"
      MASTER_PID = 40
      NEGOTIATOR = "Alive"
      NEGOTIATOR_Addr = "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>"
      NEGOTIATOR_PID = 44
      NumAlive = 4
      NumDaemons = 4
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.11:9618?noUDP&sock=self>"
      SHARED_PORT_PID = 42

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>' -verbose -summary
  : stdout: |+
      # COLLECTOR $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>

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
      DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:CentralManager+0
       # expanded: MASTER COLLECTOR NEGOTIATOR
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
      # from <Environment>
      #
      ANCESTOR_40 = 43:1798699169:184392787
       # at: <Environment>
       # expanded: 43:1798699169:184392787

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>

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
      DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:CentralManager+0
       # expanded: MASTER COLLECTOR NEGOTIATOR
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

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>' -verbose -summary
  : stdout: |+
      # NEGOTIATOR $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>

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
      DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:CentralManager+0
       # expanded: MASTER COLLECTOR NEGOTIATOR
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
      # from <Environment>
      #
      ANCESTOR_40 = 44:1798699169:184392788
       # at: <Environment>
       # expanded: 44:1798699169:184392788

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>' -dump -verbose '(^|\.)MAX_JOBS_(PER_OWNER|PER_SUBMISSION|SUBMITTED)$'
  : stdout: |
      # Configuration from master on (null) <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>

      # Parameters with names that match (^|\.)MAX_JOBS_(PER_OWNER|PER_SUBMISSION|SUBMITTED)$:
      MAX_JOBS_PER_OWNER = 100000
       # at: <Default>
       # expanded: 100000
       # default: 100000
      MAX_JOBS_PER_SUBMISSION = 20000
       # at: <Default>
       # expanded: 20000
       # default: 20000
      MAX_JOBS_SUBMITTED = 2147483647
       # at: <Default>
       # expanded: 2147483647
       # default: 2147483647
  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>' -dump -verbose '(^|\.)MAX_JOBS_(PER_OWNER|PER_SUBMISSION|SUBMITTED)$'
  : stdout: |
      # Configuration from master on (null) <198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>

      # Parameters with names that match (^|\.)MAX_JOBS_(PER_OWNER|PER_SUBMISSION|SUBMITTED)$:
      MAX_JOBS_PER_OWNER = 100000
       # at: <Default>
       # expanded: 100000
       # default: 100000
      MAX_JOBS_PER_SUBMISSION = 20000
       # at: <Default>
       # expanded: 20000
       # default: 20000
      MAX_JOBS_SUBMITTED = 2147483647
       # at: <Default>
       # expanded: 2147483647
       # default: 2147483647
  ? condor_config_val -address '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>' -dump -expand -verbose '(^|\.)(CONDOR_VERSION|NEGOTIATOR_(\w+_CONSTRAINT|MAX_TIME_PER_\w+|INTERVAL|CYCLE_DELAY|CONSIDER_PREEMPTION|TRIM_SHUTDOWN_THRESHOLD)|PREEMPTION_REQUIREMENTS|GROUP_NAMES|GROUP_ACCEPT_SURPLUS|GROUP_AUTOREGROUP)$'
  : stdout: |
      # Configuration from master on (null) <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>

      # Parameters with names that match (^|\.)(CONDOR_VERSION|NEGOTIATOR_(\w+_CONSTRAINT|MAX_TIME_PER_\w+|INTERVAL|CYCLE_DELAY|CONSIDER_PREEMPTION|TRIM_SHUTDOWN_THRESHOLD)|PREEMPTION_REQUIREMENTS|GROUP_NAMES|GROUP_ACCEPT_SURPLUS|GROUP_AUTOREGROUP)$:
      CONDOR_VERSION = 23.9.6
       # at: <Default>
       # raw: CONDOR_VERSION = 23.9.6
       # default: 23.9.6
      GROUP_ACCEPT_SURPLUS = false
       # at: <Default>
       # raw: GROUP_ACCEPT_SURPLUS = false
       # default: false
      GROUP_AUTOREGROUP = false
       # at: <Default>
       # raw: GROUP_AUTOREGROUP = false
       # default: false
      GROUP_NAMES = 
       # at: <Default>
       # raw: GROUP_NAMES = 
      NEGOTIATOR_CONSIDER_PREEMPTION = true
       # at: <Default>
       # raw: NEGOTIATOR_CONSIDER_PREEMPTION = true
       # default: true
      NEGOTIATOR_CYCLE_DELAY = 2
       # at: /etc/condor/config.d/10-pool.conf, line 13
       # raw: NEGOTIATOR_CYCLE_DELAY = 2
      NEGOTIATOR_INTERVAL = 5
       # at: /etc/condor/config.d/10-pool.conf, line 12
       # raw: NEGOTIATOR_INTERVAL = 5
       # default: 60
      NEGOTIATOR_JOB_CONSTRAINT = 
       # at: <Default>
       # raw: NEGOTIATOR_JOB_CONSTRAINT = 
      NEGOTIATOR_MAX_TIME_PER_CYCLE = 1200
       # at: <Default>
       # raw: NEGOTIATOR_MAX_TIME_PER_CYCLE = 1200
       # default: 1200
      NEGOTIATOR_MAX_TIME_PER_PIESPIN = 120
       # at: <Default>
       # raw: NEGOTIATOR_MAX_TIME_PER_PIESPIN = 120
       # default: 120
      NEGOTIATOR_MAX_TIME_PER_SCHEDD = 120
       # at: <Default>
       # raw: NEGOTIATOR_MAX_TIME_PER_SCHEDD = 120
       # default: 120
      NEGOTIATOR_MAX_TIME_PER_SUBMITTER = 60
       # at: <Default>
       # raw: NEGOTIATOR_MAX_TIME_PER_SUBMITTER = 60
       # default: 60
      NEGOTIATOR_SLOT_CONSTRAINT = 
       # at: <Default>
       # raw: NEGOTIATOR_SLOT_CONSTRAINT = 
      NEGOTIATOR_SLOT_POOLSIZE_CONSTRAINT = 
       # at: <Default>
       # raw: NEGOTIATOR_SLOT_POOLSIZE_CONSTRAINT = 
      NEGOTIATOR_TRIM_SHUTDOWN_THRESHOLD = 0
       # at: <Default>
       # raw: NEGOTIATOR_TRIM_SHUTDOWN_THRESHOLD = 0
       # default: 0
      PREEMPTION_REQUIREMENTS = False
       # at: <Default>
       # raw: PREEMPTION_REQUIREMENTS = False
       # default: False
  ? condor_config_val -address '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>' -dump -expand -verbose '(^|\.)(CONDOR_VERSION|START_\w+_UNIVERSE|MAX_JOBS_RUNNING|MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER|RESERVED_SWAP|FLOCK_TO|FLOCK_NEGOTIATOR_HOSTS|SYSTEM_ON_VACATE_COOL_DOWN|CURB_MATCHMAKING|APPEND_REQ\w+|JOB_DEFAULT_REQUEST\w+|JOB_TRANSFORM_\w+|SUBMIT_(ATTRS|EXPRS)|FILESYSTEM_DOMAIN|SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES|ARCH|OPSYS|SCHEDD_INTERVAL)$'
  : stdout: |
      # Configuration from master on (null) <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>

      # Parameters with names that match (^|\.)(CONDOR_VERSION|START_\w+_UNIVERSE|MAX_JOBS_RUNNING|MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER|RESERVED_SWAP|FLOCK_TO|FLOCK_NEGOTIATOR_HOSTS|SYSTEM_ON_VACATE_COOL_DOWN|CURB_MATCHMAKING|APPEND_REQ\w+|JOB_DEFAULT_REQUEST\w+|JOB_TRANSFORM_\w+|SUBMIT_(ATTRS|EXPRS)|FILESYSTEM_DOMAIN|SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES|ARCH|OPSYS|SCHEDD_INTERVAL)$:
      APPEND_REQ_STANDARD = 
       # at: <Default>
       # raw: APPEND_REQ_STANDARD = 
      APPEND_REQ_VANILLA = 
       # at: <Default>
       # raw: APPEND_REQ_VANILLA = 
      APPEND_REQ_VM = 
       # at: <Default>
       # raw: APPEND_REQ_VM = 
      APPEND_REQUIREMENTS = 
       # at: <Default>
       # raw: APPEND_REQUIREMENTS = 
      ARCH = X86_64
       # at: <Detected>
       # raw: ARCH = X86_64
      CONDOR_VERSION = 23.9.6
       # at: <Default>
       # raw: CONDOR_VERSION = 23.9.6
       # default: 23.9.6
      CURB_MATCHMAKING = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
       # at: <Default>
       # raw: CURB_MATCHMAKING = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
       # default: (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      FILESYSTEM_DOMAIN = ap.pool.test
       # at: <Default>
       # raw: FILESYSTEM_DOMAIN = $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      FLOCK_NEGOTIATOR_HOSTS = 
       # at: <Default>
       # raw: FLOCK_NEGOTIATOR_HOSTS = $(FLOCK_TO)
       # default: $(FLOCK_TO)
      JOB_DEFAULT_REQUESTCPUS = 1
       # at: <Default>
       # raw: JOB_DEFAULT_REQUESTCPUS = 1
       # default: 1
      JOB_DEFAULT_REQUESTDISK = DiskUsage
       # at: <Default>
       # raw: JOB_DEFAULT_REQUESTDISK = DiskUsage
       # default: DiskUsage
      JOB_DEFAULT_REQUESTMEMORY = ifthenelse(MemoryUsage =!= UNDEFINED,MemoryUsage,(ImageSize+1023)/1024)
       # at: <Default>
       # raw: JOB_DEFAULT_REQUESTMEMORY = ifthenelse(MemoryUsage =!= UNDEFINED,MemoryUsage,(ImageSize+1023)/1024)
       # default: ifthenelse(MemoryUsage =!= UNDEFINED,MemoryUsage,(ImageSize+1023)/1024)
      MAX_JOBS_RUNNING = MIN({24102, 10000})
       # at: <Default>
       # raw: MAX_JOBS_RUNNING = MIN({$(DETECTED_MEMORY), 10000})
       # default: MIN({$(DETECTED_MEMORY), 10000})
      MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER = 200
       # at: <Default>
       # raw: MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER = 200
       # default: 200
      OPSYS = LINUX
       # at: <Detected>
       # raw: OPSYS = LINUX
      RESERVED_SWAP = 0
       # at: <Default>
       # raw: RESERVED_SWAP = 0
       # default: 0
      SCHEDD_INTERVAL = 
       # at: <Default>
       # raw: SCHEDD_INTERVAL = 
      START_LOCAL_UNIVERSE = TotalLocalJobsRunning < 200
       # at: <Default>
       # raw: START_LOCAL_UNIVERSE = TotalLocalJobsRunning < 200
       # default: TotalLocalJobsRunning < 200
      START_SCHEDULER_UNIVERSE = TotalSchedulerJobsRunning < 500
       # at: <Default>
       # raw: START_SCHEDULER_UNIVERSE = TotalSchedulerJobsRunning < 500
       # default: TotalSchedulerJobsRunning < 500
      SUBMIT_ATTRS = 
       # at: <Default>
       # raw: SUBMIT_ATTRS = 
      SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES = 
       # at: <Default>
       # raw: SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES = 
  condor_config_val -config:
    stdout: "\t/etc/condor/condor_config\n\t/etc/condor/config.d/00-htcondor-9.0.config\n\t/etc/condor/config.d/10-pool.conf\n\t/etc/condor/condor_config.local\n"
    stderr: |+
      Configuration source:
      Local configuration sources:

  condor_config_val -subsystem COLLECTOR -dump -expand -verbose:
    like: condor_config_val -subsystem MASTER -dump -expand -verbose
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -19)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 120
       # at: <Detected>
       # raw: 120
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = COLLECTOR
       # at: <Detected>
       # raw: COLLECTOR
  condor_config_val -subsystem MASTER -dump -expand -verbose:
    like: defaults-23.9.6.txt
    lacks: ''
    stdout: |
      ADSTASH_SE_HOST = cm.pool.test:9200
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
      COLLECTOR_HOST_FOR_NEGOTIATOR = cm.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      CONDOR_ADMIN = root@cm.pool.test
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
      DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:CentralManager+0
       # raw: MASTER COLLECTOR NEGOTIATOR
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
      FILESYSTEM_DOMAIN = cm.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      FULL_HOSTNAME = cm.pool.test
       # at: <Detected>
       # raw: cm.pool.test
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # raw: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      HOST_ALIAS = cm.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      HOSTNAME = cm
       # at: <Detected>
       # raw: cm
      INCLUDE = /usr/include/condor
       # at: /etc/condor/condor_config, line 86
       # raw: $(RELEASE_DIR)/include/condor
       # default: $(RELEASE_DIR)/include
      IP_ADDRESS = 198.18.0.11
       # at: <Detected>
       # raw: 198.18.0.11
      IP_ADDRESS_IS_IPV6 = false
       # at: <Detected>
       # raw: false
      IPV4_ADDRESS = 198.18.0.11
       # at: <Detected>
       # raw: 198.18.0.11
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -4)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 116
       # at: <Detected>
       # raw: 116
      PPID = 114
       # at: <Detected>
       # raw: 114
      PRIVATE_NETWORK_NAME = cm.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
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
      UTSNAME_NODENAME = cm.pool.test
       # at: <Detected>
       # raw: cm.pool.test
      UTSNAME_RELEASE = 7.3.0-fc-v793
       # at: <Detected>
       # raw: 7.3.0-fc-v793
      UTSNAME_SYSNAME = Linux
       # at: <Detected>
       # raw: Linux
      UTSNAME_VERSION = #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
       # at: <Detected>
       # raw: #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
  condor_config_val -subsystem NEGOTIATOR -dump -expand -verbose:
    like: condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.NEGOTIATOR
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
      IsNegotiator = true
       # at: <Default>
       # raw: true
       # default: true
      LOCALNAME = NEGOTIATOR
       # at: <Detected>
       # raw: NEGOTIATOR
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 27)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 124
       # at: <Detected>
       # raw: 124
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = NEGOTIATOR
       # at: <Detected>
       # raw: NEGOTIATOR
  ? condor_history -pool cm.pool.test -name ap.pool.test -limit 5000 -scanlimit 10000 -constraint '(JobStatus == 4 || JobStatus == 3 && LastJobStatus =!= 5 && !regexp("by user|OtherJobRemove", RemoveReason)) && time() - EnteredCurrentStatus <= 21600 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,CompletionDate,NumJobCompletions,RemoveReason,LastJobStatus,EnteredCurrentStatus,QDate
  : stdout: |
      [
      ]
  ? condor_history -pool cm.pool.test -name ce.pool.test -limit 5000 -scanlimit 10000 -constraint '(JobStatus == 4 || JobStatus == 3 && LastJobStatus =!= 5 && !regexp("by user|OtherJobRemove", RemoveReason)) && time() - EnteredCurrentStatus <= 21600 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,CompletionDate,NumJobCompletions,RemoveReason,LastJobStatus,EnteredCurrentStatus,QDate
  : stdout: |
      [
      ]
  condor_q -pool cm.pool.test -name ap.pool.test -allusers -constraint 'member(ClusterId*TIME+ProcId,{TIME})' -long:
    stdout: |+
      Args = "600"
      AutoClusterAttrs = "KFlops,MachineLastMatchTime,Offline,RemoteOwner,RequestCpus,RequestDisk,RequestGPUs,RequestMemory,TotalJobRuntime,ConcurrencyLimits,FlockTo,Rank,Requirements,FileSystemDomain,Memory"
      AutoClusterId = 1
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
      EnteredCurrentStatus = 1798699180
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ap.pool.test"
      GlobalJobId = "ap.pool.test#2.0#1798699180"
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
      LastRejMatchReason = "no match found "
      LastRejMatchTime = 1798699199
      LastSuspensionTime = 0
      LeaveJobInQueue = false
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
      QDate = 1798699180
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      RemoteWallClockTime = 0.0
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (Memory > 1000000) && (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      ServerTime = 1798699201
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

  ? condor_q -pool cm.pool.test -name ap.pool.test -allusers -factory -limit 1000 -constraint true -json -attributes ClusterId,ProcId,Owner,JobMaterializePaused,JobMaterializePauseReason,JobMaterializeNextProcId,TotalSubmitProcs,JobFactoryTotalProcs
  : {}
  ? condor_q -pool cm.pool.test -name ap.pool.test -allusers -limit 50000 -constraint 'JobStatus == 5 && HoldReasonCode =!= 1 && HoldReasonCode =!= 15 && HoldReasonCode =!= 16 && MedicTestJob =!= true || JobStatus <= 2 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,EnteredCurrentStatus,CurrentHosts,Matched,LastMatchTime,WantClaiming,JobCoolDownExpiration,HoldReason,HoldReasonCode,HoldReasonSubCode,AutoClusterId,MedicAvoidMachines,MedicAvoidUntil,ServerTime,LastHoldReason,LastHoldReasonCode,LastJobStatus
  : stdout: |
      [
      {
        "AutoClusterId": 3,
        "ClusterId": 1,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 1,
        "EnteredCurrentStatus": 1798699184,
        "ExitBySignal": false,
        "JobCurrentStartDate": 1798699184,
        "JobStartDate": 1798699184,
        "JobStatus": 2,
        "LastJobStatus": 1,
        "LastMatchTime": 1798699184,
        "NumShadowStarts": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteHost": "slot1_1@ep.pool.test",
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798699201
      }
      ,
      {
        "AutoClusterId": 1,
        "ClusterId": 2,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 0,
        "EnteredCurrentStatus": 1798699180,
        "ExitBySignal": false,
        "JobStatus": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798699201
      }
      ,
      {
        "AutoClusterId": 1,
        "ClusterId": 3,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 0,
        "EnteredCurrentStatus": 1798699182,
        "ExitBySignal": false,
        "HoldReason": null,
        "HoldReasonCode": null,
        "JobStatus": 1,
        "LastHoldReason": "Spooling input data files",
        "LastHoldReasonCode": 16,
        "LastJobStatus": 5,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798699201
      }
      ]
  ? condor_q -pool cm.pool.test -name ap.pool.test -allusers -stream-results -af:rt JobStatus ClusterId ProcId ServerTime JobUniverse AutoClusterId EnteredCurrentStatus User CurrentHosts JobCoolDownExpiration NumShadowStarts NumHolds RemoteWallClockTime JobDisconnectedDate RemoteHost LastRemoteHost Managed LastRejMatchTime LastRejMatchReason AccountingGroup ConcurrencyLimits
  : stdout: |
      1	2	0	1798699201	5	1	1798699180	"alice@pool.test"	0	undefined	undefined	undefined	0.0	undefined	undefined	undefined	undefined	1798699199	"no match found "	undefined	undefined
      5	4	0	1798699201	11	2	1798699181	"alice@pool.test"	0	undefined	undefined	1	0.0	undefined	undefined	undefined	undefined	undefined	undefined	undefined	undefined
      2	1	0	1798699201	5	3	1798699184	"alice@pool.test"	1	undefined	1	undefined	0.0	undefined	"slot1_1@ep.pool.test"	undefined	undefined	undefined	undefined	undefined	undefined
      1	3	0	1798699201	5	1	1798699182	"alice@pool.test"	0	undefined	undefined	undefined	0.0	undefined	undefined	undefined	undefined	undefined	undefined	undefined	undefined
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -factory -limit 1000 -constraint true -json -attributes ClusterId,ProcId,Owner,JobMaterializePaused,JobMaterializePauseReason,JobMaterializeNextProcId,TotalSubmitProcs,JobFactoryTotalProcs
  : {}
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -limit 50000 -constraint 'JobStatus == 5 && HoldReasonCode =!= 1 && HoldReasonCode =!= 15 && HoldReasonCode =!= 16 && MedicTestJob =!= true || JobStatus <= 2 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,EnteredCurrentStatus,CurrentHosts,Matched,LastMatchTime,WantClaiming,JobCoolDownExpiration,HoldReason,HoldReasonCode,HoldReasonSubCode,AutoClusterId,MedicAvoidMachines,MedicAvoidUntil,ServerTime,LastHoldReason,LastHoldReasonCode,LastJobStatus
  : {}
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -stream-results -af:rt JobStatus ClusterId ProcId ServerTime JobUniverse AutoClusterId EnteredCurrentStatus User CurrentHosts JobCoolDownExpiration NumShadowStarts NumHolds RemoteWallClockTime JobDisconnectedDate RemoteHost LastRemoteHost Managed LastRejMatchTime LastRejMatchReason AccountingGroup ConcurrencyLimits
  : {}
  ? 'condor_status -ads SCRATCH_1 -af MedicRow ''strcat((((1) <= cpus) && true) =?= true ? "1" : "0", (((1024) <= disk) && true) =?= true ? "1" : "0", (((64) <= memory) && true) =?= true ? "1" : "0", (((filesystemdomain == ("ap.pool.test")) || (hasfiletransfer)) && true) =?= true ? "1" : "0", (((undefined) =?= undefined || gpus >= (undefined)) && true) =?= true ? "1" : "0", ((arch == "X86_64") && true) =?= true ? "1" : "0", ((cpus > 0) && true) =?= true ? "1" : "0", ((disk > 0) && true) =?= true ? "1" : "0", ((disk >= (1024)) && true) =?= true ? "1" : "0", ((memory > 0) && true) =?= true ? "1" : "0", ((memory > 1000000) && true) =?= true ? "1" : "0", ((memory >= (64)) && true) =?= true ? "1" : "0", ((memory >= 128) && true) =?= true ? "1" : "0", ((opsys == "LINUX") && true) =?= true ? "1" : "0", ((start) && true) =?= true ? "1" : "0", ((true) && true) =?= true ? "1" : "0")'' < input-03d8dc54'
  : stdout: |
      0 1111111111011111
      1 1111111111011111
      2 1111111111011111
  ? 'condor_status -pool cm.pool.test -any -constraint ''MyType == "Machine" ? (!isUndefined(SlotBrokenReason) || !isUndefined(SlotBrokenCode) || DynamicSlot =!= true && (Offline =?= true && !isUndefined(MachineLastMatchTime) || (BrokenSlotCpus > 0 || BrokenSlotMemory > 0 || BrokenSlotDisk > 0 || BrokenSlotGPUs > 0) =?= true || (DetectedGPUs ?: 0) =!= 0 && DetectedGPUs =!= "" || (OfflineGPUs ?: "") =!= "" || (SlotID ?: 1) == 1 && (Offline =?= true || !isUndefined(MedicQuarantine) || isError(WithinResourceLimits) && !regexp("Consumption", unparse(WithinResourceLimits), "i")))) : member(MyType, {"Scheduler", "Negotiator"})'' -json -attributes Absent,BrokenSlotCpus,BrokenSlotDisk,BrokenSlotGPUs,BrokenSlotMemory,CondorVersion,CurbMatchmaking,DaemonStartTime,DetectedGPUs,DynamicSlot,EnteredCurrentState,HardwareAddress,IsWakeAble,LastHeardFrom,LastNegotiationCycleDuration0,LastNegotiationCycleEnd0,LastNegotiationCyclePeriod0,Machine,MachineLastMatchTime,MaxJobsRunning,MedicQuarantine,MonitorSelfTime,MyAddress,MyCurrentTime,MyType,Name,NumDynamicSlots,NumPendingClaims,Offline,OfflineGPUs,RecentDaemonCoreDutyCycle,ShadowsRunning,SlotBrokenCode,SlotBrokenReason,SubnetMask,TotalGPUs,TotalIdleJobs,TotalJobAds,TotalRunningJobs,TotalSlotGPUs,TotalSlots,TransferQueueMaxUploading,TransferQueueNumWaitingToUpload,Unhibernate'
  : stdout: |
      [
      {
        "CondorVersion": "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $",
        "CurbMatchmaking": "\/Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))\/",
        "DaemonStartTime": 1798699171,
        "LastHeardFrom": 1798699185,
        "Machine": "ap.pool.test",
        "MaxJobsRunning": 10000,
        "MonitorSelfTime": 1798699171,
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798699185,
        "MyType": "Scheduler",
        "Name": "ap.pool.test",
        "NumPendingClaims": 0,
        "RecentDaemonCoreDutyCycle": 0.03427483876025561,
        "ShadowsRunning": 1,
        "TotalIdleJobs": 2,
        "TotalJobAds": 4,
        "TotalRunningJobs": 1,
        "TransferQueueMaxUploading": 100,
        "TransferQueueNumWaitingToUpload": 0
      }
      ,
      {
        "CondorVersion": "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $",
        "CurbMatchmaking": "\/Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))\/",
        "DaemonStartTime": 1798699171,
        "LastHeardFrom": 1798699171,
        "Machine": "ce.pool.test",
        "MaxJobsRunning": 10000,
        "MonitorSelfTime": -1,
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798699171,
        "MyType": "Scheduler",
        "Name": "ce.pool.test",
        "NumPendingClaims": 0,
        "RecentDaemonCoreDutyCycle": 0.0,
        "ShadowsRunning": 0,
        "TotalIdleJobs": 0,
        "TotalJobAds": 0,
        "TotalRunningJobs": 0,
        "TransferQueueMaxUploading": 0,
        "TransferQueueNumWaitingToUpload": 0
      }
      ,
      {
        "CondorVersion": "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $",
        "DaemonStartTime": 1798699169,
        "LastHeardFrom": 1798699169,
        "LastNegotiationCycleDuration0": 0,
        "LastNegotiationCycleEnd0": 1798699169,
        "LastNegotiationCyclePeriod0": 0,
        "Machine": "cm.pool.test",
        "MonitorSelfTime": 1798699169,
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>",
        "MyCurrentTime": 1798699169,
        "MyType": "Negotiator",
        "Name": "cm.pool.test",
        "RecentDaemonCoreDutyCycle": 0.0
      }
      ]
  ? 'condor_status -pool cm.pool.test -any -limit 3000 -constraint ''MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true : member(MyType, {"Scheduler", "Negotiator", "Collector"})'' -json -attributes MyType,Machine,MyCurrentTime,LastHeardFrom,MedicSiteChecks,MedicFormat,MedicStatus,MedicTime,MedicInterval,MedicVersion,MedicFindings,MedicClosedUntil'
  : stdout: |
      [
      {
        "LastHeardFrom": 1798699185,
        "Machine": "ap.pool.test",
        "MyCurrentTime": 1798699185,
        "MyType": "Scheduler"
      }
      ,
      {
        "LastHeardFrom": 1798699171,
        "Machine": "ce.pool.test",
        "MyCurrentTime": 1798699171,
        "MyType": "Scheduler"
      }
      ,
      {
        "LastHeardFrom": 1798699170,
        "Machine": "cm.pool.test",
        "MyCurrentTime": 1798699169,
        "MyType": "Collector"
      }
      ,
      {
        "LastHeardFrom": 1798699169,
        "Machine": "cm.pool.test",
        "MyCurrentTime": 1798699169,
        "MyType": "Negotiator"
      }
      ,
      {
        "LastHeardFrom": 1798699197,
        "Machine": "ep-udp.pool.test",
        "MyCurrentTime": 1798699196,
        "MyType": "Machine"
      }
      ,
      {
        "LastHeardFrom": 1798699197,
        "Machine": "ep.pool.test",
        "MyCurrentTime": 1798699196,
        "MyType": "Machine"
      }
      ]
  ? 'condor_status -pool cm.pool.test -any -limit 3000 -constraint ''MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true : member(MyType, {"DaemonMaster", "Scheduler", "Negotiator"})'' -json -attributes MyType,Name,Machine,MyAddress,LastHeardFrom,DaemonStartTime,DaemonLastReconfigTime,UpdatesLost,UpdatesHistory,Offline,MyCurrentTime,TotalCpus,TotalMemory,TotalGPUs'
  : stdout: |
      [
      {
        "DaemonLastReconfigTime": 1798699171,
        "DaemonStartTime": 1798699171,
        "LastHeardFrom": 1798699185,
        "Machine": "ap.pool.test",
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798699185,
        "MyType": "Scheduler",
        "Name": "ap.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699170,
        "DaemonStartTime": 1798699170,
        "LastHeardFrom": 1798699176,
        "Machine": "ap.pool.test",
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798699176,
        "MyType": "DaemonMaster",
        "Name": "ap.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699171,
        "DaemonStartTime": 1798699171,
        "LastHeardFrom": 1798699171,
        "Machine": "ce.pool.test",
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798699171,
        "MyType": "Scheduler",
        "Name": "ce.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699170,
        "DaemonStartTime": 1798699170,
        "LastHeardFrom": 1798699176,
        "Machine": "ce.pool.test",
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798699176,
        "MyType": "DaemonMaster",
        "Name": "ce.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699169,
        "DaemonStartTime": 1798699169,
        "LastHeardFrom": 1798699174,
        "Machine": "cm.pool.test",
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798699174,
        "MyType": "DaemonMaster",
        "Name": "cm.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699169,
        "DaemonStartTime": 1798699169,
        "LastHeardFrom": 1798699169,
        "Machine": "cm.pool.test",
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>",
        "MyCurrentTime": 1798699169,
        "MyType": "Negotiator",
        "Name": "cm.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699170,
        "DaemonStartTime": 1798699170,
        "LastHeardFrom": 1798699176,
        "Machine": "ep-udp.pool.test",
        "MyAddress": "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798699176,
        "MyType": "DaemonMaster",
        "Name": "ep-udp.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699171,
        "DaemonStartTime": 1798699171,
        "LastHeardFrom": 1798699197,
        "Machine": "ep-udp.pool.test",
        "MyAddress": "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>",
        "MyCurrentTime": 1798699196,
        "MyType": "Machine",
        "Name": "slot1@ep-udp.pool.test",
        "TotalCpus": 2.0,
        "TotalGPUs": 0,
        "TotalMemory": 24102,
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699170,
        "DaemonStartTime": 1798699170,
        "LastHeardFrom": 1798699176,
        "Machine": "ep.pool.test",
        "MyAddress": "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798699176,
        "MyType": "DaemonMaster",
        "Name": "ep.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798699171,
        "DaemonStartTime": 1798699171,
        "LastHeardFrom": 1798699197,
        "Machine": "ep.pool.test",
        "MyAddress": "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>",
        "MyCurrentTime": 1798699196,
        "MyType": "Machine",
        "Name": "slot1@ep.pool.test",
        "TotalCpus": 2.0,
        "TotalGPUs": 0,
        "TotalMemory": 24102,
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ]
  condor_status -pool cm.pool.test -collector -constraint true -json -attributes StatsLastUpdateTime,StatsLifetime:
    stdout: |
      [
      {
        "StatsLastUpdateTime": 1798699199,
        "StatsLifetime": 30
      }
      ]
  ? "condor_status -pool cm.pool.test -constraint 'DynamicSlot =!= true && Absent =!= true' -sort false -limit 300 -format '\x1E%v' Name -format '\x1F' Name -format %V Machine -format '\x1F' Name -format %V State -format '\x1F' Name -format %V Activity -format '\x1F' Name -format %V PartitionableSlot -format '\x1F' Name -format %V BackfillSlot -format '\x1F' Name -format %V IS_GLIDEIN -format '\x1F' Name -format %V GLIDEIN_Site -format '\x1F' Name -format %V Cpus -format '\x1F' Name -format %V Memory -format '\x1F' Name -format %V GPUs -format '\x1F' Name -format %V Disk -format '\x1F' Name -format %V TotalSlotCpus -format '\x1F' Name -format %V TotalSlotMemory -format '\x1F' Name -format %V TotalSlotGPUs -format '\x1F' Name -format %V BrokenSlotCpus -format '\x1F' Name -format %V BrokenSlotMemory -format '\x1F' Name -format %V BrokenSlotGPUs -format '\x1F' Name -format %V OfflineGPUs -format '\x1F' Name -format %V MyCurrentTime -format '\x1F' Name -format %V DaemonStartTime -format '\x1F' Name -format %V DaemonLastReconfigTime -format '\x1F' Name -format %V EnteredCurrentState -format '\x1F' Name -format %V ExpectedMachineGracefulDrainingCompletion -format '\x1F' Name -format %V Offline -format '\x1F' Name -format %V SlotBrokenReason -format '\x1F' Name -format %V SlotBrokenCode -format '\x1F' Name -format %V MedicMaintenance -format '\x1F' Name -format %V MedicMaintenanceSince -format '\x1F' Name -format %V MedicQuarantine -format '\x1F' Name -format %V Draining -format '\x1F' Name -format %V DrainReason -format '\x1F' Name -format %V LastDrainStartTime -format '\x1F' Name -format %V PreemptingUser -format '\x1F' Name -format %V EnteredCurrentActivity -format '\x1F' Name -format %V TotalSlotDisk -format '\x1F' Name -format %V Arch -format '\x1F' Name -format %V OpSys -format '\x1F' Name -format %V FileSystemDomain -format '\x1F' Name -format %V HasFileTransfer -format '\x1F' Name -format %r Requirements -format '\x1F' Name -format %r Start -format '\x1F' Name -format %r WithinResourceLimits -format '\x1F' Name -format %V Start -format '\x1F' Name -format %V 'Offline ? MonitorSelfTime : undefined' -format '\x1F' Name -format %V 'MedicClosedUntil > time() ? (MedicSummary ?: \"\") : undefined' -format '\x1F' Name -format %V 'OfflineGPUs != \"\" ? AssignedGPUs : undefined' -format '\x1F' Name -format %V 'unparse(Requirements)' -format '\x1F' Name -format %V 'unparse(Start)' -format '\x1F' Name -format %V 'unparse(WithinResourceLimits)'"
  : stdout: "\x1Eslot1@ep-udp.pool.test\x1F\"ep-udp.pool.test\"\x1F\"Unclaimed\"\x1F\"Idle\"\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F2\x1F24102\x1F0\x1F77928252\x1F2\x1F24102\x1F0\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798699196\x1F1798699171\x1F1798699171\x1F1798699176\x1F1798699176\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798699176\x1F77928252.0\x1F\"X86_64\"\x1F\"LINUX\"\x1F\"ep-udp.pool.test\"\x1Ftrue\x1FSTART && (WithinResourceLimits)\x1Ftrue\x1F(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs =?= undefined || MY.GPUs >= TARGET.RequestGPUs))\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F\"START && (WithinResourceLimits)\"\x1F\"true\"\x1F\"(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs is undefined || MY.GPUs >= TARGET.RequestGPUs))\"\x1Eslot1@ep.pool.test\x1F\"ep.pool.test\"\x1F\"Unclaimed\"\x1F\"Idle\"\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F1\x1F23974\x1F0\x1F77926200\x1F2\x1F24102\x1F0\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798699196\x1F1798699171\x1F1798699171\x1F1798699176\x1F1798699796\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798699176\x1F77928248.0\x1F\"X86_64\"\x1F\"LINUX\"\x1F\"ep.pool.test\"\x1Ftrue\x1FSTART && (WithinResourceLimits)\x1Ftrue\x1F(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs =?= undefined || MY.GPUs >= TARGET.RequestGPUs))\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F\"START && (WithinResourceLimits)\"\x1F\"true\"\x1F\"(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs is undefined || MY.GPUs >= TARGET.RequestGPUs))\""
  ? 'condor_status -pool cm.pool.test -constraint ''Machine == "ep.pool.test" && Offline =?= true && max({DaemonStartTime ?: 0, EnteredCurrentState ?: 0, MonitorSelfTime ?: 0}) <= TIME'' -json -attributes Name'
  : {}
  ? condor_status -pool cm.pool.test -negotiator -constraint true -json -attributes Name,DaemonLastReconfigTime,LastNegotiationCycleSubmittersFailed0,LastNegotiationCycleSubmittersFailed1,LastNegotiationCycleSubmittersOutOfTime0,LastNegotiationCycleSubmittersOutOfTime1,LastNegotiationCycleScheddsOutOfTime0,LastNegotiationCycleScheddsOutOfTime1
  : stdout: |
      [
      {
        "DaemonLastReconfigTime": 1798699169,
        "LastNegotiationCycleScheddsOutOfTime0": "",
        "LastNegotiationCycleSubmittersFailed0": "",
        "LastNegotiationCycleSubmittersOutOfTime0": "",
        "Name": "cm.pool.test"
      }
      ]
  condor_status -pool cm.pool.test -schedd -constraint 'Name == "ap.pool.test"' -l:
    stdout: |+
      AddressV1 = "{[ p=\"primary\"; a=\"198.18.0.12\"; port=9618; n=\"Internet\"; alias=\"ap.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ], [ p=\"IPv4\"; a=\"198.18.0.12\"; port=9618; n=\"Internet\"; alias=\"ap.pool.test\"; spid=\"schedd_40_5448\"; noUDP=true; ]}"
      AuthenticatedIdentity = "condor@pool.test"
      AuthenticationMethod = "IDTOKENS"
      Autoclusters = 3
      CollectorHost = "cm.pool.test"
      CondorPlatform = "$CondorPlatform: X86_64-Debian_13 $"
      CondorVersion = "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      CurbMatchmaking = (RecentDaemonCoreDutyCycle > 0.98) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading)
      DaemonCoreDutyCycle = 0.03427483876025561
      DaemonLastReconfigTime = 1798699171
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
      JobsSubmitted = 4
      JobsUnmaterialized = 0
      JobsWierdTimestamps = 0
      LastHeardFrom = 1798699185
      Machine = "ap.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 1.0
      MonitorSelfImageSize = 24592
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 17812
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798699171
      MyAddress = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>"
      MyCurrentTime = 1798699185
      MyType = "Scheduler"
      Name = "ap.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 3
      RecentDaemonCoreDutyCycle = 0.03427483876025561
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
      RecentJobsStarted = 1
      RecentJobsSubmitted = 4
      RecentJobsWierdTimestamps = 0
      RecentResourceRequestsSent = 2
      RecentShadowsStarted = 1
      RecentStatsLifetime = 14
      ResourceRequestsSent = 2
      ScheddIpAddr = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>"
      ScheddSwapExhausted = false
      ShadowsRunning = 1
      ShadowsRunningPeak = 1
      ShadowsStarted = 1
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 14
      TotalFlockedJobs = 0
      TotalHeldJobs = 1
      TotalIdleJobs = 2
      TotalJobAds = 4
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
      UpdatesHistory = "00000000000000000000000000000000"
      UpdatesLost = 0
      UpdatesSequenced = 2
      UpdatesTotal = 3
      VirtualMemory = 2147483647
      WantResAd = true

  condor_status -pool cm.pool.test -submitters -constraint true -json -attributes Name,ScheddName:
    stdout: |
      [
      {
        "Name": "alice@pool.test",
        "ScheddName": "ap.pool.test"
      }
      ]
  condor_version:
    stdout: |
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  dpkg-query --search /usr/sbin/condor_master:
    stdout: |
      condor: /usr/sbin/condor_master
files:
  /etc:
    is: drwxr-xr-x 0 0 1798695231
  /etc/condor:
    is: drwxr-xr-x 0 0 1798699170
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
    is: drwxr-xr-x 0 0 1798699167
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
    is: -rw-r--r-- 0 0 1798699167
    text: |
      use ROLE: CentralManager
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
  /etc/condor/known_hosts:
    is: -rw-r--r-- 0 0 1798699170
    text: |
      cm.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798699167
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798699167
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798699168
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798699168
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg2OTkxNjgsImlzcyI6InBvb2wudGVzdCIsImp0aSI6IjhlN2Y3M2FlNTk3MWRkY2I2MDkxYzVkOTFlZDNmYjEzIiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
  /etc/hosts:
    is: -rw-r--r-- 0 0 1798699167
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
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798699167
  /proc/1:
    is: dr-xr-xr-x 0 0 1798699169
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798699169
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 225 2188 0 1 0 0 2 1 20 0 1 0 475368 2633728 362 18446744073709551615 94469808234496 94469808241637 140732402481120 0 0 0 0 3145734 0 1 0 0 17 1 0 0 0 0 0 94469808253712 94469808256139 94470160498688 140732402486752 140732402487208 140732402487208 140732402487274 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798699169
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798699202
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798699169
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798699199
  /proc/40/ns/pid:
    link: pid:[4026532836]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798699169
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 778 0 0 0 2 1 0 0 20 0 1 0 475513 24834048 3582 18446744073709551615 94381409886208 94381409985349 140729174557104 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94381410021928 94381410025588 94381621301248 140729174564699 140729174564713 140729174564713 140729174564832 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798699199
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798699169
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798699202
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798699169
    text: "_CONDOR_ANCESTOR_40=41:1798699169:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798699169\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798699169
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 251 0 0 0 0 0 0 0 20 0 1 0 475521 8630272 1000 18446744073709551615 93992917209088 93992917280497 140726387193904 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 93992917321160 93992917323872 93993210179584 140726387195505 140726387195599 140726387195599 140726387195873 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798699202
    text: |
      Uid:	0	0	0	0
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798699169
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798699202
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798699169
    text: "_CONDOR_ANCESTOR_40=42:1798699169:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798699169\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798699169
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 814 0 0 0 5 2 0 0 20 0 1 0 475525 23146496 4101 18446744073709551615 94306836017152 94306836018037 140727808264784 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94306836028712 94306836029464 94307245457408 140727808273189 140727808273208 140727808273208 140727808274385 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798699202
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798699169
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798699202
    text: "condor_collector\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798699169
    text: "_CONDOR_ANCESTOR_40=43:1798699169:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798699169\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_collector
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798699169
    text: |
      43 (condor_collecto) S 40 43 43 0 -1 4194560 5442 6190 0 0 15 7 5 1 20 0 1 0 475550 24793088 4621 18446744073709551615 94529842630656 94529842838137 140722554054432 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94529842888896 94529842892960 94530349113344 140722554059399 140722554059416 140722554059416 140722554060765 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798699202
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/44:
    is: dr-xr-xr-x 100 102 1798699169
  /proc/44/cmdline:
    is: -r--r--r-- 0 0 1798699202
    text: "condor_negotiator\0"
  /proc/44/cwd:
    link: /var/log/condor
  /proc/44/environ:
    is: -r-------- 0 0 1798699169
    text: "_CONDOR_ANCESTOR_40=44:1798699169:184392788\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798699169\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/44/exe:
    link: /usr/sbin/condor_negotiator
  /proc/44/stat:
    is: -r--r--r-- 0 0 1798699169
    text: |
      44 (condor_negotiat) S 40 44 44 0 -1 4194560 968 0 0 0 5 1 0 0 20 0 1 0 475574 24170496 4465 18446744073709551615 93846131933184 93846132270581 140724657852000 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 93846132355352 93846132359616 93847177457664 140724657855156 140724657855174 140724657855174 140724657856476 0
  /proc/44/status:
    is: -r--r--r-- 0 0 1798699202
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026532836]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798699200
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798699169
    text: |
      4788.35 3273.33
  /run:
    is: drwxr-xr-x 0 0 1798699168
  /run/condor:
    is: drwxr-xr-x 100 102 1798699170
  /run/lock:
    is: drwxrwxrwt 0 0 1798695230
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798699169
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798699169
  /usr:
    is: drwxr-xr-x 0 0 1798695200
  /usr/bin:
    is: drwxr-xr-x 0 0 1798695226
  /usr/bin/condor_config_val:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_history:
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
  /usr/sbin/condor_negotiator:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_preen:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_procd:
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
    is: drwxr-xr-x 0 0 1798695229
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
    is: drwxr-xr-x 0 0 1798695230
  /var/log/condor:
    is: drwxr-xr-x 100 0 1798699169
  /var/log/condor/.collector_address:
    is: -rw-r--r-- 100 102 1798699169
  /var/log/condor/.collector_address.super:
    is: -rw-r--r-- 100 102 1798699169
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798699169
  /var/log/condor/CollectorLog:
    is: -rw-r--r-- 100 102 1798699202
    text: |
      12/31/26 06:39:29 Setting maximum file descriptors to 10240.
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
      12/31/26 06:39:29 ** /usr/sbin/condor_collector
      12/31/26 06:39:29 ** SubsystemInfo: name=COLLECTOR type=COLLECTOR(2) class=DAEMON(1)
      12/31/26 06:39:29 ** Configuration: subsystem:COLLECTOR local:<NONE> class:DAEMON
      12/31/26 06:39:29 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:29 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:29 ** PID = 43 RealUID = 0
      12/31/26 06:39:29 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 Using config source: /etc/condor/condor_config
      12/31/26 06:39:29 Using local config sources: 
      12/31/26 06:39:29    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:29    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:29    /etc/condor/condor_config.local
      12/31/26 06:39:29 config Macros = 79, Sorted = 79, StringBytes = 1772, TablesBytes = 2900
      12/31/26 06:39:29 CLASSAD_CACHING is ENABLED
      12/31/26 06:39:29 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:29 SharedPortEndpoint: waiting for connections to named socket collector
      12/31/26 06:39:29 DaemonCore: non-shared command socket at <198.18.0.11:37399?alias=cm.pool.test>
      12/31/26 06:39:29 Daemoncore: Listening at <0.0.0.0:37399> on TCP (ReliSock) and UDP (SafeSock).
      12/31/26 06:39:29 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>
      12/31/26 06:39:29 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>
      12/31/26 06:39:29 In ViewServer::Init()
      12/31/26 06:39:29 In CollectorDaemon::Init()
      12/31/26 06:39:29 In ViewServer::Config()
      12/31/26 06:39:29 In CollectorDaemon::Config()
      12/31/26 06:39:29 COLLECTOR_GETAD_OPTIONS set to fast lazy-parse (0x30)
      12/31/26 06:39:29 ABSENT_REQUIREMENTS = None
      12/31/26 06:39:29 OfflineCollectorPlugin::configure: no persistent store was defined for off-line ads.
      12/31/26 06:39:29 enable: Creating stats hash table
      12/31/26 06:39:29 Enabling CCB Server.
      12/31/26 06:39:29 Will generate a bootstrap file.
      12/31/26 06:39:29 Will generate a new certificate file.
      12/31/26 06:39:29 Got QUERY_STARTD_PVT_ADS
      12/31/26 06:39:29 QueryWorker: forked new high priority worker with id 48 ( max 4 active 1 pending 0 )
      12/31/26 06:39:29 Query info: matched=0; skipped=0; query_time=0.000586; send_time=0.016710; type=MachinePrivate; requirements={true}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:42631>; projection={}; filter_private_attrs=1
      12/31/26 06:39:29 Got QUERY_MULTIPLE_PVT_ADS
      12/31/26 06:39:29 QueryWorker: forked new high priority worker with id 49 ( max 4 active 1 pending 0 )
      12/31/26 06:39:29 Query info: matched=0; skipped=0; query_time=0.000758; send_time=0.014063; type=Multi; requirements={}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:45561>; projection={}; filter_private_attrs=0
      12/31/26 06:39:29 AccountingAd  : Inserting ** "< <none>cm.pool.test >"
      12/31/26 06:39:29 NegotiatorAd  : Inserting ** "< cm.pool.test >"
      12/31/26 06:39:30 CollectorAd  : Inserting ** "< My Pool - cm.pool.test@cm.pool.test >"
      12/31/26 06:39:30 QueryWorker: forked new worker with id 50 ( max 4 active 1 pending 0 )
      12/31/26 06:39:30 Query info: matched=3; skipped=0; query_time=0.000816; send_time=0.014001; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:42889>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 06:39:31 ScheddAd     : Inserting ** "< ap.pool.test >"
      12/31/26 06:39:31 ScheddAd     : Inserting ** "< ce.pool.test >"
      12/31/26 06:39:31 QueryWorker: forked new worker with id 54 ( max 4 active 1 pending 0 )
      12/31/26 06:39:31 Query info: matched=5; skipped=0; query_time=0.000672; send_time=0.000278; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:37777>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 06:39:32 QueryWorker: forked new worker with id 58 ( max 4 active 1 pending 0 )
      12/31/26 06:39:32 Query info: matched=5; skipped=0; query_time=0.000653; send_time=0.010373; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:40385>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 06:39:33 QueryWorker: forked new worker with id 62 ( max 4 active 1 pending 0 )
      12/31/26 06:39:33 Query info: matched=5; skipped=0; query_time=0.000602; send_time=0.009380; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:41289>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 06:39:33 QueryWorker: forked new worker with id 66 ( max 4 active 1 pending 0 )
      12/31/26 06:39:33 Query info: matched=5; skipped=0; query_time=0.000848; send_time=0.013872; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:45415>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 06:39:34 Query info: matched=5; skipped=0; query_time=0.000739; send_time=0.000285; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:38381>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 06:39:34 QueryWorker: forked new worker with id 70 ( max 4 active 1 pending 0 )
      12/31/26 06:39:34 MasterAd     : Inserting ** "< cm.pool.test >"
      12/31/26 06:39:34 Got QUERY_STARTD_PVT_ADS
      12/31/26 06:39:57 StartDaemonAd: Updating ... "< ep-udp.pool.test >"
      12/31/26 06:39:57 MachineSlotAd: Updating ... "< slot1@ep-udp.pool.test >"
      12/31/26 06:39:57 MachinePvtAd : Updating ... "< slot1@ep-udp.pool.test >"
      12/31/26 06:39:57 StartDaemonAd: Updating ... "< ep.pool.test >"
      12/31/26 06:39:57 MachineSlotAd: Updating ... "< slot1@ep.pool.test >"
      12/31/26 06:39:57 MachinePvtAd : Updating ... "< slot1@ep.pool.test >"
      12/31/26 06:39:57 MachineSlotAd: Updating ... "< slot1_1@ep.pool.test >"
      12/31/26 06:39:57 MachinePvtAd : Updating ... "< slot1_1@ep.pool.test >"
      12/31/26 06:39:57 Query includes collector's self ad
      12/31/26 06:39:57 Updating collector stats using a chained ad and config=
      12/31/26 06:39:57 Query info: matched=1; skipped=0; query_time=0.000384; send_time=0.000244; type=Collector; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.14:34113>; projection={CondorVersion Machine MonitorSelfRegisteredSocketCount MyAddress}; filter_private_attrs=1
      12/31/26 06:39:59 Got QUERY_STARTD_PVT_ADS
      12/31/26 06:39:59 QueryWorker: forked new high priority worker with id 117 ( max 4 active 1 pending 0 )
      12/31/26 06:39:59 Query info: matched=3; skipped=0; query_time=0.000503; send_time=0.002029; type=MachinePrivate; requirements={true}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:45565>; projection={}; filter_private_attrs=0
      12/31/26 06:39:59 Got QUERY_MULTIPLE_PVT_ADS
      12/31/26 06:39:59 QueryWorker: forked new high priority worker with id 118 ( max 4 active 1 pending 0 )
      12/31/26 06:39:59 Query info: matched=4; skipped=0; query_time=0.000618; send_time=0.000679; type=Multi; requirements={}; locate=0; limit=2147483646; from=COLLECTOR; peer=<198.18.0.11:34121>; projection={}; filter_private_attrs=0
      12/31/26 06:39:59 AccountingAd  : Updating ... "< alice@pool.testcm.pool.test >"
      12/31/26 06:39:59 AccountingAd  : Updating ... "< <none>cm.pool.test >"
      12/31/26 06:40:00 Got QUERY_STARTD_ADS
      12/31/26 06:40:00 QueryWorker: forked new worker with id 237 ( max 4 active 1 pending 0 )
      12/31/26 06:40:00 Query info: matched=2; skipped=1; query_time=0.000702; send_time=0.000375; type=Machine; requirements={((DynamicSlot =!= true && Absent =!= true && (true)))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:36235>; projection={Activity BackfillSlot BrokenSlotCpus BrokenSlotGPUs BrokenSlotMemory Cpus DaemonLastReconfigTime DaemonStartTime Disk Draining DrainReason EnteredCurrentState ExpectedMachineGracefulDrainingCompletion GLIDEIN_Site GPUs IS_GLIDEIN LastDrainStartTime Machine MedicClosedUntil MedicMaintenance MedicMaintenanceSince MedicQuarantine MedicSummary Memory MonitorSelfTime MyCurrentTime Name Offline PartitionableSlot PreemptingUser Requirements SlotBrokenCode SlotBrokenReason Start State TotalSlotCpus TotalSlotGPUs TotalSlotMemory}; filter_private_attrs=1
      12/31/26 06:40:00 QueryWorker: forked new worker with id 238 ( max 4 active 2 pending 0 )
      12/31/26 06:40:00 Query info: matched=6; skipped=11; query_time=0.000613; send_time=0.006534; type=Any; requirements={((MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true : member(MyType,{ "Scheduler","Negotiator","Collector" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:39953>; projection={LastHeardFrom Machine MedicClosedUntil MedicFindings MedicFormat MedicInterval MedicSiteChecks MedicStatus MedicTime MedicVersion MyCurrentTime MyType}; filter_private_attrs=1
      12/31/26 06:40:00 Query includes collector's self ad
      12/31/26 06:40:00 Updating collector stats using a chained ad and config=
      12/31/26 06:40:00 Query info: matched=1; skipped=0; query_time=0.000353; send_time=0.003461; type=Collector; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:36601>; projection={StatsLastUpdateTime StatsLifetime}; filter_private_attrs=1
      12/31/26 06:40:00 QueryWorker: forked new worker with id 240 ( max 4 active 1 pending 0 )
      12/31/26 06:40:00 Query info: matched=3; skipped=14; query_time=0.000630; send_time=0.013465; type=Any; requirements={((MyType == "Machine" ? ( !isUndefined(SlotBrokenReason) ||  !isUndefined(SlotBrokenCode) || DynamicSlot =!= true && (Offline =?= true &&  !isUndefined(MachineLastMatchTime) || (BrokenSlotCpus > 0 || BrokenSlotMemory > 0 || BrokenSlotDisk > 0 || BrokenSlotGPUs > 0) =?= true || (DetectedGPUs ?: 0) =!= 0 && DetectedGPUs =!= "" || (OfflineGPUs ?: "") =!= "" || (SlotID ?: 1) == 1 && (Offline =?= true ||  !isUndefined(MedicQuarantine)))) : member(MyType,{ "Scheduler","Negotiator" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:40379>; projection={Absent BrokenSlotCpus BrokenSlotDisk BrokenSlotGPUs BrokenSlotMemory CondorVersion CurbMatchmaking DaemonStartTime DetectedGPUs DynamicSlot EnteredCurrentState HardwareAddress IsWakeAble LastHeardFrom LastNegotiationCycleDuration0 LastNegotiationCycleEnd0 LastNegotiationCyclePeriod0 Machine MachineLastMatchTime MaxJobsRunning MedicQuarantine MonitorSelfTime MyAddress MyCurrentTime MyType Name NumDynamicSlots NumPendingClaims Offline OfflineGPUs RecentDaemonCoreDutyCycle ShadowsRunning SlotBrokenCode SlotBrokenReason SubnetMask TotalGPUs TotalIdleJobs TotalJobAds TotalRunningJobs TotalSlotGPUs TotalSlots TransferQueueMaxUploading TransferQueueNumWaitingToUpload Unhibernate}; filter_private_attrs=1
      12/31/26 06:40:00 QueryWorker: forked new worker with id 246 ( max 4 active 1 pending 0 )
      12/31/26 06:40:00 Query info: matched=10; skipped=7; query_time=0.000691; send_time=0.000454; type=Any; requirements={((MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true : member(MyType,{ "DaemonMaster","Scheduler","Negotiator" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:43223>; projection={DaemonLastReconfigTime DaemonStartTime LastHeardFrom Machine MyAddress MyCurrentTime MyType Name Offline TotalCpus TotalGPUs TotalMemory UpdatesHistory UpdatesLost}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=1; query_time=0.000221; send_time=0.000098; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:43473>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=0; query_time=0.000165; send_time=0.000063; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:42865>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=1; query_time=0.000188; send_time=0.000060; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:44611>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=1; query_time=0.000190; send_time=0.000048; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:42187>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=0; query_time=0.000285; send_time=0.000058; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:35173>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=0; query_time=0.000144; send_time=0.000047; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:34517>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=0; query_time=0.000226; send_time=0.000083; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:41285>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=1; query_time=0.000195; send_time=0.018274; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:39499>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=1; query_time=0.000226; send_time=0.000068; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:35219>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SCHEDD_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=1; query_time=0.000187; send_time=0.000140; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:41279>; projection={}; filter_private_attrs=1
      12/31/26 06:40:01 Query info: matched=1; skipped=0; query_time=0.000161; send_time=0.000050; type=Negotiator; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:43799>; projection={DaemonLastReconfigTime LastNegotiationCycleScheddsOutOfTime0 LastNegotiationCycleScheddsOutOfTime1 LastNegotiationCycleSubmittersFailed0 LastNegotiationCycleSubmittersFailed1 LastNegotiationCycleSubmittersOutOfTime0 LastNegotiationCycleSubmittersOutOfTime1 Name}; filter_private_attrs=1
      12/31/26 06:40:01 Got QUERY_SUBMITTOR_ADS
      12/31/26 06:40:01 Query info: matched=1; skipped=0; query_time=0.000164; send_time=0.000047; type=Submitter; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:33265>; projection={Name ScheddName}; filter_private_attrs=1
      12/31/26 06:40:02 Got QUERY_STARTD_ADS
      12/31/26 06:40:02 QueryWorker: forked new worker with id 271 ( max 4 active 1 pending 0 )
      12/31/26 06:40:02 Query info: matched=2; skipped=1; query_time=0.000725; send_time=0.000535; type=Machine; requirements={((DynamicSlot =!= true && true))}; locate=0; limit=500; from=TOOL; peer=<198.18.0.11:42487>; projection={arch cpus daemonlastreconfigtime disk draining enteredcurrentactivity filesystemdomain gpus hasfiletransfer machine medicmaintenance medicquarantine memory Name offline opsys partitionableslot requirements start state totalslotcpus totalslotdisk totalslotgpus totalslotmemory withinresourcelimits}; filter_private_attrs=1
      12/31/26 06:40:02 Got QUERY_STARTD_ADS
      12/31/26 06:40:02 QueryWorker: forked new worker with id 276 ( max 4 active 1 pending 0 )
      12/31/26 06:40:02 Query info: matched=0; skipped=3; query_time=0.000624; send_time=0.000284; type=Machine; requirements={((Machine == "ep.pool.test" && Offline =?= true && max({ DaemonStartTime ?: 0,EnteredCurrentState ?: 0,MonitorSelfTime ?: 0 }) <= 1700000000))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:46347>; projection={Name}; filter_private_attrs=1
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798699169
    text: |
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 06:39:29 ** /usr/sbin/condor_master
      12/31/26 06:39:29 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 06:39:29 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 06:39:29 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:29 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:29 ** PID = 40 RealUID = 0
      12/31/26 06:39:29 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 Using config source: /etc/condor/condor_config
      12/31/26 06:39:29 Using local config sources: 
      12/31/26 06:39:29    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:29    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:29    /etc/condor/condor_config.local
      12/31/26 06:39:29 config Macros = 78, Sorted = 78, StringBytes = 1730, TablesBytes = 2864
      12/31/26 06:39:29 CLASSAD_CACHING is OFF
      12/31/26 06:39:29 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:29 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/31/26 06:39:29 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/31/26 06:39:29 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 06:39:29 DaemonCore: private command socket at <198.18.0.11:0?alias=cm.pool.test&sock=master_40_5448>
      12/31/26 06:39:29 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 06:39:29 SHARED_PORT is in front of a COLLECTOR, so it will use the configured collector port
      12/31/26 06:39:29 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 06:39:29 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 06:39:29 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 06:39:29 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 06:39:29 Found /var/lock/condor/shared_port_ad.
      12/31/26 06:39:29 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 43
      12/31/26 06:39:29 Waiting for /var/log/condor/.collector_address to appear.
      12/31/26 06:39:29 Waiting for /var/log/condor/.collector_address to appear.
      12/31/26 06:39:29 Found /var/log/condor/.collector_address.
      12/31/26 06:39:29 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 44
      12/31/26 06:39:29 Daemons::StartAllDaemons all daemons were started
  /var/log/condor/MatchLog:
    is: -rw-r--r-- 100 102 1798699199
    text: |
      12/31/26 06:39:44       Matched 1.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448> preempting none <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> slot1@ep.pool.test
      12/31/26 06:39:44       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 06:39:49       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 06:39:54       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 06:39:59       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
  /var/log/condor/NegotiatorLog:
    is: -rw-r--r-- 100 102 1798699199
    text: |
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
      12/31/26 06:39:29 ** /usr/sbin/condor_negotiator
      12/31/26 06:39:29 ** SubsystemInfo: name=NEGOTIATOR type=NEGOTIATOR(3) class=DAEMON(1)
      12/31/26 06:39:29 ** Configuration: subsystem:NEGOTIATOR local:<NONE> class:DAEMON
      12/31/26 06:39:29 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:29 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:29 ** PID = 44 RealUID = 0
      12/31/26 06:39:29 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 Using config source: /etc/condor/condor_config
      12/31/26 06:39:29 Using local config sources: 
      12/31/26 06:39:29    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:29    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:29    /etc/condor/condor_config.local
      12/31/26 06:39:29 config Macros = 79, Sorted = 79, StringBytes = 1774, TablesBytes = 2900
      12/31/26 06:39:29 CLASSAD_CACHING is ENABLED
      12/31/26 06:39:29 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS D_MATCH
      12/31/26 06:39:29 SharedPortEndpoint: waiting for connections to named socket negotiator_40_5448
      12/31/26 06:39:29 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>
      12/31/26 06:39:29 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>
      12/31/26 06:39:29 NEGOTIATOR_SOCKET_CACHE_SIZE = 500
      12/31/26 06:39:29 PREEMPTION_REQUIREMENTS = False
      12/31/26 06:39:29 ACCOUNTANT_HOST = None (local)
      12/31/26 06:39:29 NEGOTIATOR_INTERVAL = 5 sec
      12/31/26 06:39:29 NEGOTIATOR_MIN_INTERVAL = 5 sec
      12/31/26 06:39:29 NEGOTIATOR_TIMEOUT = 30 sec
      12/31/26 06:39:29 MAX_TIME_PER_CYCLE = 1200 sec
      12/31/26 06:39:29 MAX_TIME_PER_SUBMITTER = 60 sec
      12/31/26 06:39:29 MAX_TIME_PER_SCHEDD = 120 sec
      12/31/26 06:39:29 MAX_TIME_PER_PIESPIN = 120 sec
      12/31/26 06:39:29 PREEMPTION_RANK = (RemoteUserPrio * 1000000) - ifThenElse(isUndefined(TotalJobRuntime), 0, TotalJobRuntime)
      12/31/26 06:39:29 NEGOTIATOR_PRE_JOB_RANK = (10000000 * My.Rank) + (1000000 * (RemoteOwner =?= UNDEFINED)) - (100000 * Cpus) - Memory
      12/31/26 06:39:29 NEGOTIATOR_POST_JOB_RANK = (RemoteOwner =?= UNDEFINED) * (ifthenElse(isUndefined(KFlops), 1000, Kflops) - SlotID - 1.0e10*(Offline=?=True))
      12/31/26 06:39:29 ---------- Started Negotiation Cycle ----------
      12/31/26 06:39:29 Phase 1:  Obtaining ads from collector ...
      12/31/26 06:39:29   Getting startd private ads ...
      12/31/26 06:39:29   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 06:39:29   Sorting 0 ads ...
      12/31/26 06:39:29 Got ads: 0 public and 0 private
      12/31/26 06:39:29 Public ads include 0 submitter, 0 startd
      12/31/26 06:39:29 Phase 2:  Performing accounting ...
      12/31/26 06:39:29 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 06:39:29 Starting prefetch round; 0 potential prefetches to do.
      12/31/26 06:39:29 Prefetch summary: 0 attempted, 0 successful.
      12/31/26 06:39:29 Phase 4.1:  Negotiating with schedds ...
      12/31/26 06:39:29  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 06:39:29 ---------- Finished Negotiation Cycle ----------
      12/31/26 06:39:34 ---------- Started Negotiation Cycle ----------
      12/31/26 06:39:34 Phase 1:  Obtaining ads from collector ...
      12/31/26 06:39:34   Getting startd private ads ...
      12/31/26 06:39:34   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 06:39:34   Sorting 0 ads ...
      12/31/26 06:39:34 Got ads: 0 public and 0 private
      12/31/26 06:39:34 Public ads include 0 submitter, 0 startd
      12/31/26 06:39:34 Phase 2:  Performing accounting ...
      12/31/26 06:39:34 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 06:39:34 Starting prefetch round; 0 potential prefetches to do.
      12/31/26 06:39:34 Prefetch summary: 0 attempted, 0 successful.
      12/31/26 06:39:34 Phase 4.1:  Negotiating with schedds ...
      12/31/26 06:39:49   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 06:39:49   Sorting 4 ads ...
      12/31/26 06:39:49 Got ads: 4 public and 3 private
      12/31/26 06:39:49 Public ads include 1 submitter, 3 startd
      12/31/26 06:39:49 Phase 2:  Performing accounting ...
      12/31/26 06:39:49 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 06:39:49 Starting prefetch round; 1 potential prefetches to do.
      12/31/26 06:39:49 Starting prefetch negotiation for alice@pool.test.
      12/31/26 06:39:49     Got NO_MORE_JOBS;  schedd has no more requests
      12/31/26 06:39:49 Prefetch summary: 1 attempted, 1 successful.
      12/31/26 06:39:49 Phase 4.1:  Negotiating with schedds ...
      12/31/26 06:39:49   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 06:39:49 0 seconds so far for this submitter
      12/31/26 06:39:49 0 seconds so far for this schedd
      12/31/26 06:39:49     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/31/26 06:39:49       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 06:39:49  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 06:39:49 ---------- Finished Negotiation Cycle ----------
      12/31/26 06:39:54 ---------- Started Negotiation Cycle ----------
      12/31/26 06:39:54 Phase 1:  Obtaining ads from collector ...
      12/31/26 06:39:54   Getting startd private ads ...
      12/31/26 06:39:54   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 06:39:54   Sorting 4 ads ...
      12/31/26 06:39:54 Got ads: 4 public and 3 private
      12/31/26 06:39:54 Public ads include 1 submitter, 3 startd
      12/31/26 06:39:54 Phase 2:  Performing accounting ...
      12/31/26 06:39:54 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 06:39:54 Starting prefetch round; 1 potential prefetches to do.
      12/31/26 06:39:54 Starting prefetch negotiation for alice@pool.test.
      12/31/26 06:39:54     Got NO_MORE_JOBS;  schedd has no more requests
      12/31/26 06:39:54 Prefetch summary: 1 attempted, 1 successful.
      12/31/26 06:39:54 Phase 4.1:  Negotiating with schedds ...
      12/31/26 06:39:54   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 06:39:54 0 seconds so far for this submitter
      12/31/26 06:39:54 0 seconds so far for this schedd
      12/31/26 06:39:54     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/31/26 06:39:54       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 06:39:54  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 06:39:54 ---------- Finished Negotiation Cycle ----------
      12/31/26 06:39:59 ---------- Started Negotiation Cycle ----------
      12/31/26 06:39:59 Phase 1:  Obtaining ads from collector ...
      12/31/26 06:39:59   Getting startd private ads ...
      12/31/26 06:39:59   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 06:39:59   Sorting 4 ads ...
      12/31/26 06:39:59 Got ads: 4 public and 3 private
      12/31/26 06:39:59 Public ads include 1 submitter, 3 startd
      12/31/26 06:39:59 Phase 2:  Performing accounting ...
      12/31/26 06:39:59 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 06:39:59 Starting prefetch round; 1 potential prefetches to do.
      12/31/26 06:39:59 Starting prefetch negotiation for alice@pool.test.
      12/31/26 06:39:59     Got NO_MORE_JOBS;  schedd has no more requests
      12/31/26 06:39:59 Prefetch summary: 1 attempted, 1 successful.
      12/31/26 06:39:59 Phase 4.1:  Negotiating with schedds ...
      12/31/26 06:39:59   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 06:39:59 0 seconds so far for this submitter
      12/31/26 06:39:59 0 seconds so far for this schedd
      12/31/26 06:39:59     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/31/26 06:39:59       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 06:39:59  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 06:39:59 ---------- Finished Negotiation Cycle ----------
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798699169
    text: |
      12/31/26 06:39:29 : ***********************************
      12/31/26 06:39:29 : * condor_procd STARTING UP
      12/31/26 06:39:29 : * PID = 41
      12/31/26 06:39:29 : * UID = 0
      12/31/26 06:39:29 : * GID = 0
      12/31/26 06:39:29 : ***********************************
      12/31/26 06:39:29 : Procd has a watcher pid and will die if pid 40 dies.
      12/31/26 06:39:29 : taking a snapshot...
      12/31/26 06:39:29 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 06:39:29 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/31/26 06:39:29 : method PARENT: found family 40 for process 41 (already determined)
      12/31/26 06:39:29 : ...snapshot complete
      12/31/26 06:39:29 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:39:29 : taking a snapshot...
      12/31/26 06:39:29 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/31/26 06:39:29 : As expected, we saw root of subfamily pid of 42
      12/31/26 06:39:29 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:39:29 : method PARENT: found family 40 for process 42 (already determined)
      12/31/26 06:39:29 : ...snapshot complete
      12/31/26 06:39:29 : moving process 42 into new subfamily 42
      12/31/26 06:39:29 : new subfamily registered: root = 42, watcher = 40
      12/31/26 06:39:29 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 06:39:29 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:39:29 : taking a snapshot...
      12/31/26 06:39:29 : ProcAPI: read 10 pid entries out of 65 total entries in /proc
      12/31/26 06:39:29 : As expected, we saw root of subfamily pid of 43
      12/31/26 06:39:29 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:39:29 : method PARENT: found family 40 for process 43 (already determined)
      12/31/26 06:39:29 : ...snapshot complete
      12/31/26 06:39:29 : moving process 43 into new subfamily 43
      12/31/26 06:39:29 : new subfamily registered: root = 43, watcher = 40
      12/31/26 06:39:29 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 06:39:29 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 06:39:29 : taking a snapshot...
      12/31/26 06:39:29 : ProcAPI: read 11 pid entries out of 66 total entries in /proc
      12/31/26 06:39:29 : As expected, we saw root of subfamily pid of 44
      12/31/26 06:39:29 : Register_subfamily pid has NOT been seen before!
      12/31/26 06:39:29 : method PARENT: found family 40 for process 44 (already determined)
      12/31/26 06:39:29 : ...snapshot complete
      12/31/26 06:39:29 : moving process 44 into new subfamily 44
      12/31/26 06:39:29 : new subfamily registered: root = 44, watcher = 40
      12/31/26 06:39:29 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798699199
    text: |
      12/31/26 06:39:29 Setting maximum file descriptors to 20000.
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 06:39:29 ** /usr/libexec/condor/condor_shared_port
      12/31/26 06:39:29 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 06:39:29 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 06:39:29 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:29 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:29 ** PID = 42 RealUID = 0
      12/31/26 06:39:29 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:29 ******************************************************
      12/31/26 06:39:29 Using config source: /etc/condor/condor_config
      12/31/26 06:39:29 Using local config sources: 
      12/31/26 06:39:29    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:29    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:29    /etc/condor/condor_config.local
      12/31/26 06:39:29 config Macros = 79, Sorted = 79, StringBytes = 1776, TablesBytes = 2900
      12/31/26 06:39:29 CLASSAD_CACHING is ENABLED
      12/31/26 06:39:29 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:29 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 06:39:29 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP>
      12/31/26 06:39:29 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test>
      12/31/26 06:39:29 main_init() called
      12/31/26 06:39:29 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.11:9618?alias=cm.pool.test>"
      12/31/26 06:39:48 DaemonCore: Can't receive command request from 198.18.0.12 (perhaps a timeout?)
      12/31/26 06:39:54 DaemonCore: Can't receive command request from 198.18.0.13 (perhaps a timeout?)
      12/31/26 06:39:56 DaemonCore: Can't receive command request from 198.18.0.14 (perhaps a timeout?)
      12/31/26 06:39:57 DaemonCore: Can't receive command request from 198.18.0.14 (perhaps a timeout?)
      12/31/26 06:39:59 DaemonCore: Can't receive command request from 198.18.0.11 (perhaps a timeout?)
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798699169
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798699169
  /var/spool/condor/Accountantnew.log:
    is: -rw------- 100 102 1798699199
  /var/spool/condor/local_univ_execute:
    is: drwxr-xr-x 100 102 1798699169
