# Written by `make record`.
hostname: cm.pool.test
time: 1798748550
sections:
  batch: accounts bundle certificates changed_files collectors complaints config config_files config_loaded config_values credentials cron_jobs daemons host_facts job_lookup kernel log_events match_log mounts needed_files negotiator_waits overrides paths peers ports programs repairs setting_changes timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_scripts
  pool: agents broken_slots capacity daemon_ads dispatchers failing_machines pool_lookup queues schedd_links schedd_loads sleepers suspect_machines unopened_paths waiting workloads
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
      ANCESTOR_40 = 43:1798748534:184392787
       # at: <Environment>
       # expanded: 43:1798748534:184392787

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
      ANCESTOR_40 = 44:1798748535:184392788
       # at: <Environment>
       # expanded: 44:1798748535:184392788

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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 22)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 153
       # at: <Detected>
       # raw: 153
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 18)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 150
       # at: <Detected>
       # raw: 150
      PPID = 148
       # at: <Detected>
       # raw: 148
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -12)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 158
       # at: <Detected>
       # raw: 158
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
      EnteredCurrentStatus = 1798748541
      Environment = ""
      Err = "/dev/null"
      ExecutableSize = 45
      ExecutableSize_RAW = 43
      ExitBySignal = false
      ExitStatus = 0
      FileSystemDomain = "ap.pool.test"
      GlobalJobId = "ap.pool.test#2.0#1798748541"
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
      LastRejMatchTime = 1798748545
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
      QDate = 1798748541
      Rank = 0.0
      RemoteSysCpu = 0.0
      RemoteUserCpu = 0.0
      RemoteWallClockTime = 0.0
      RequestCpus = 1
      RequestDisk = 1024
      RequestMemory = 64
      Requirements = (Memory > 1000000) && (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      ServerTime = 1798748548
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
  ? condor_q -pool cm.pool.test -name ap.pool.test -allusers -limit 50000 -constraint 'JobStatus == 5 && HoldReasonCode =!= 1 && HoldReasonCode =!= 15 && HoldReasonCode =!= 16 && MedicTestJob =!= true || JobStatus <= 2 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,TransferringInput,TransferringOutput,EnteredCurrentStatus,CurrentHosts,Matched,LastMatchTime,WantClaiming,JobCoolDownExpiration,HoldReason,HoldReasonCode,HoldReasonSubCode,AutoClusterId,MedicAvoidMachines,MedicAvoidUntil,ServerTime,LastHoldReason,LastHoldReasonCode,LastJobStatus,JobDisconnectedDate
  : stdout: |
      [
      {
        "AutoClusterId": 3,
        "ClusterId": 1,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 1,
        "EnteredCurrentStatus": 1798748545,
        "ExitBySignal": false,
        "JobCurrentStartDate": 1798748545,
        "JobStartDate": 1798748545,
        "JobStatus": 2,
        "LastJobStatus": 1,
        "LastMatchTime": 1798748545,
        "NumShadowStarts": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteHost": "slot1_1@ep.pool.test",
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798748548,
        "TransferringInput": false
      }
      ,
      {
        "AutoClusterId": 1,
        "ClusterId": 2,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 0,
        "EnteredCurrentStatus": 1798748541,
        "ExitBySignal": false,
        "JobStatus": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798748548
      }
      ,
      {
        "AutoClusterId": 1,
        "ClusterId": 3,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 0,
        "EnteredCurrentStatus": 1798748542,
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
        "ServerTime": 1798748548
      }
      ]
  ? condor_q -pool cm.pool.test -name ap.pool.test -allusers -stream-results -af:rt JobStatus ClusterId ProcId ServerTime JobUniverse AutoClusterId EnteredCurrentStatus User CurrentHosts JobCoolDownExpiration NumShadowStarts NumHolds RemoteWallClockTime JobDisconnectedDate RemoteHost LastRemoteHost Managed RoutedToJobId LastRejMatchTime LastRejMatchReason AccountingGroup ConcurrencyLimits
  : stdout: |
      1	2	0	1798748548	5	1	1798748541	"alice@pool.test"	0	undefined	undefined	undefined	0.0	undefined	undefined	undefined	undefined	undefined	1798748545	"no match found "	undefined	undefined
      5	4	0	1798748548	11	2	1798748541	"alice@pool.test"	0	undefined	undefined	1	0.0	undefined	undefined	undefined	undefined	undefined	undefined	undefined	undefined	undefined
      2	1	0	1798748548	5	3	1798748545	"alice@pool.test"	1	undefined	1	undefined	0.0	undefined	"slot1_1@ep.pool.test"	undefined	undefined	undefined	undefined	undefined	undefined	undefined
      1	3	0	1798748548	5	1	1798748542	"alice@pool.test"	0	undefined	undefined	undefined	0.0	undefined	undefined	undefined	undefined	undefined	undefined	undefined	undefined	undefined
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -factory -limit 1000 -constraint true -json -attributes ClusterId,ProcId,Owner,JobMaterializePaused,JobMaterializePauseReason,JobMaterializeNextProcId,TotalSubmitProcs,JobFactoryTotalProcs
  : {}
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -limit 50000 -constraint 'JobStatus == 5 && HoldReasonCode =!= 1 && HoldReasonCode =!= 15 && HoldReasonCode =!= 16 && MedicTestJob =!= true || JobStatus <= 2 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,TransferringInput,TransferringOutput,EnteredCurrentStatus,CurrentHosts,Matched,LastMatchTime,WantClaiming,JobCoolDownExpiration,HoldReason,HoldReasonCode,HoldReasonSubCode,AutoClusterId,MedicAvoidMachines,MedicAvoidUntil,ServerTime,LastHoldReason,LastHoldReasonCode,LastJobStatus,JobDisconnectedDate
  : {}
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -stream-results -af:rt JobStatus ClusterId ProcId ServerTime JobUniverse AutoClusterId EnteredCurrentStatus User CurrentHosts JobCoolDownExpiration NumShadowStarts NumHolds RemoteWallClockTime JobDisconnectedDate RemoteHost LastRemoteHost Managed RoutedToJobId LastRejMatchTime LastRejMatchReason AccountingGroup ConcurrencyLimits
  : {}
  ? 'condor_status -ads SCRATCH_1 -af MedicRow ''strcat((((1) <= cpus) && true) =?= true ? "1" : "0", (((1024) <= disk) && true) =?= true ? "1" : "0", (((64) <= memory) && true) =?= true ? "1" : "0", (((filesystemdomain == ("ap.pool.test")) || (hasfiletransfer)) && true) =?= true ? "1" : "0", (((undefined) =?= undefined || gpus >= (undefined)) && true) =?= true ? "1" : "0", ((arch == "X86_64") && true) =?= true ? "1" : "0", ((cpus > 0) && true) =?= true ? "1" : "0", ((disk > 0) && true) =?= true ? "1" : "0", ((disk >= (1024)) && true) =?= true ? "1" : "0", ((memory > 0) && true) =?= true ? "1" : "0", ((memory > 1000000) && true) =?= true ? "1" : "0", ((memory >= (64)) && true) =?= true ? "1" : "0", ((memory >= 128) && true) =?= true ? "1" : "0", ((opsys == "LINUX") && true) =?= true ? "1" : "0", ((start) && true) =?= true ? "1" : "0", ((true) && true) =?= true ? "1" : "0")'' < input-10acf985'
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
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748546,
        "Machine": "ap.pool.test",
        "MaxJobsRunning": 10000,
        "MonitorSelfTime": 1798748535,
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798748546,
        "MyType": "Scheduler",
        "Name": "ap.pool.test",
        "NumPendingClaims": 0,
        "RecentDaemonCoreDutyCycle": 0.01350512991658481,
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
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748535,
        "Machine": "ce.pool.test",
        "MaxJobsRunning": 10000,
        "MonitorSelfTime": -1,
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798748535,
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
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748535,
        "LastNegotiationCycleDuration0": 0,
        "LastNegotiationCycleEnd0": 1798748535,
        "LastNegotiationCyclePeriod0": 0,
        "Machine": "cm.pool.test",
        "MonitorSelfTime": 1798748535,
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>",
        "MyCurrentTime": 1798748535,
        "MyType": "Negotiator",
        "Name": "cm.pool.test",
        "RecentDaemonCoreDutyCycle": 0.0
      }
      ]
  ? 'condor_status -pool cm.pool.test -any -limit 3000 -constraint ''MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true : member(MyType, {"Scheduler", "Negotiator", "Collector"})'' -json -attributes MyType,Machine,MyCurrentTime,LastHeardFrom,MedicSiteChecks,MedicFormat,MedicStatus,MedicTime,MedicInterval,MedicVersion,MedicFindings,MedicClosedUntil'
  : stdout: |
      [
      {
        "LastHeardFrom": 1798748546,
        "Machine": "ap.pool.test",
        "MyCurrentTime": 1798748546,
        "MyType": "Scheduler"
      }
      ,
      {
        "LastHeardFrom": 1798748535,
        "Machine": "ce.pool.test",
        "MyCurrentTime": 1798748535,
        "MyType": "Scheduler"
      }
      ,
      {
        "LastHeardFrom": 1798748535,
        "Machine": "cm.pool.test",
        "MyCurrentTime": 1798748534,
        "MyType": "Collector"
      }
      ,
      {
        "LastHeardFrom": 1798748535,
        "Machine": "cm.pool.test",
        "MyCurrentTime": 1798748535,
        "MyType": "Negotiator"
      }
      ,
      {
        "LastHeardFrom": 1798748547,
        "Machine": "ep-udp.pool.test",
        "MyCurrentTime": 1798748546,
        "MyType": "Machine"
      }
      ,
      {
        "LastHeardFrom": 1798748546,
        "Machine": "ep.pool.test",
        "MyCurrentTime": 1798748545,
        "MyType": "Machine"
      }
      ]
  ? 'condor_status -pool cm.pool.test -any -limit 3000 -constraint ''MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true : member(MyType, {"DaemonMaster", "Scheduler", "Negotiator"})'' -json -attributes MyType,Name,Machine,MyAddress,LastHeardFrom,DaemonStartTime,DaemonLastReconfigTime,UpdatesLost,UpdatesHistory,Offline,MyCurrentTime,TotalCpus,TotalMemory,TotalGPUs'
  : stdout: |
      [
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748546,
        "Machine": "ap.pool.test",
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798748546,
        "MyType": "Scheduler",
        "Name": "ap.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748540,
        "Machine": "ap.pool.test",
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798748540,
        "MyType": "DaemonMaster",
        "Name": "ap.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748535,
        "Machine": "ce.pool.test",
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798748535,
        "MyType": "Scheduler",
        "Name": "ce.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748540,
        "Machine": "ce.pool.test",
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798748540,
        "MyType": "DaemonMaster",
        "Name": "ce.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748534,
        "DaemonStartTime": 1798748534,
        "LastHeardFrom": 1798748539,
        "Machine": "cm.pool.test",
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798748539,
        "MyType": "DaemonMaster",
        "Name": "cm.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748535,
        "Machine": "cm.pool.test",
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>",
        "MyCurrentTime": 1798748535,
        "MyType": "Negotiator",
        "Name": "cm.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748540,
        "Machine": "ep-udp.pool.test",
        "MyAddress": "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798748540,
        "MyType": "DaemonMaster",
        "Name": "ep-udp.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748547,
        "Machine": "ep-udp.pool.test",
        "MyAddress": "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>",
        "MyCurrentTime": 1798748546,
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
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748540,
        "Machine": "ep.pool.test",
        "MyAddress": "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798748540,
        "MyType": "DaemonMaster",
        "Name": "ep.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798748535,
        "DaemonStartTime": 1798748535,
        "LastHeardFrom": 1798748546,
        "Machine": "ep.pool.test",
        "MyAddress": "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>",
        "MyCurrentTime": 1798748545,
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
        "StatsLastUpdateTime": 1798748547,
        "StatsLifetime": 13
      }
      ]
  ? "condor_status -pool cm.pool.test -constraint 'DynamicSlot =!= true && Absent =!= true' -sort false -limit 300 -format '\x1E%v' Name -format '\x1F' Name -format %V Machine -format '\x1F' Name -format %V State -format '\x1F' Name -format %V Activity -format '\x1F' Name -format %V PartitionableSlot -format '\x1F' Name -format %V BackfillSlot -format '\x1F' Name -format %V IS_GLIDEIN -format '\x1F' Name -format %V GLIDEIN_Site -format '\x1F' Name -format %V Cpus -format '\x1F' Name -format %V Memory -format '\x1F' Name -format %V GPUs -format '\x1F' Name -format %V Disk -format '\x1F' Name -format %V TotalSlotCpus -format '\x1F' Name -format %V TotalSlotMemory -format '\x1F' Name -format %V TotalSlotGPUs -format '\x1F' Name -format %V BrokenSlotCpus -format '\x1F' Name -format %V BrokenSlotMemory -format '\x1F' Name -format %V BrokenSlotGPUs -format '\x1F' Name -format %V OfflineGPUs -format '\x1F' Name -format %V MyCurrentTime -format '\x1F' Name -format %V DaemonStartTime -format '\x1F' Name -format %V DaemonLastReconfigTime -format '\x1F' Name -format %V EnteredCurrentState -format '\x1F' Name -format %V ExpectedMachineGracefulDrainingCompletion -format '\x1F' Name -format %V Offline -format '\x1F' Name -format %V SlotBrokenReason -format '\x1F' Name -format %V SlotBrokenCode -format '\x1F' Name -format %V MedicMaintenance -format '\x1F' Name -format %V MedicMaintenanceSince -format '\x1F' Name -format %V MedicQuarantine -format '\x1F' Name -format %V Draining -format '\x1F' Name -format %V DrainReason -format '\x1F' Name -format %V LastDrainStartTime -format '\x1F' Name -format %V PreemptingUser -format '\x1F' Name -format %V EnteredCurrentActivity -format '\x1F' Name -format %V TotalSlotDisk -format '\x1F' Name -format %V Arch -format '\x1F' Name -format %V OpSys -format '\x1F' Name -format %V FileSystemDomain -format '\x1F' Name -format %V HasFileTransfer -format '\x1F' Name -format %r Requirements -format '\x1F' Name -format %r Start -format '\x1F' Name -format %r WithinResourceLimits -format '\x1F' Name -format %V Start -format '\x1F' Name -format %V 'Offline ? MonitorSelfTime : undefined' -format '\x1F' Name -format %V 'MedicClosedUntil > time() ? (MedicSummary ?: \"\") : undefined' -format '\x1F' Name -format %V 'OfflineGPUs != \"\" ? AssignedGPUs : undefined' -format '\x1F' Name -format %V 'unparse(Requirements)' -format '\x1F' Name -format %V 'unparse(Start)' -format '\x1F' Name -format %V 'unparse(WithinResourceLimits)'"
  : stdout: "\x1Eslot1@ep-udp.pool.test\x1F\"ep-udp.pool.test\"\x1F\"Unclaimed\"\x1F\"Idle\"\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F2\x1F24102\x1F0\x1F81897924\x1F2\x1F24102\x1F0\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798748546\x1F1798748535\x1F1798748535\x1F1798748536\x1F1798748536\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798748536\x1F81897924.0\x1F\"X86_64\"\x1F\"LINUX\"\x1F\"ep-udp.pool.test\"\x1Ftrue\x1FSTART && (WithinResourceLimits)\x1Ftrue\x1F(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs =?= undefined || MY.GPUs >= TARGET.RequestGPUs))\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F\"START && (WithinResourceLimits)\"\x1F\"true\"\x1F\"(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs is undefined || MY.GPUs >= TARGET.RequestGPUs))\"\x1Eslot1@ep.pool.test\x1F\"ep.pool.test\"\x1F\"Unclaimed\"\x1F\"Idle\"\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F1\x1F23974\x1F0\x1F81895908\x1F2\x1F24102\x1F0\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798748545\x1F1798748535\x1F1798748535\x1F1798748535\x1F1798748535\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1Fundefined\x1F1798748535\x1F81897956.0\x1F\"X86_64\"\x1F\"LINUX\"\x1F\"ep.pool.test\"\x1Ftrue\x1FSTART && (WithinResourceLimits)\x1Ftrue\x1F(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs =?= undefined || MY.GPUs >= TARGET.RequestGPUs))\x1Ftrue\x1Fundefined\x1Fundefined\x1Fundefined\x1F\"START && (WithinResourceLimits)\"\x1F\"true\"\x1F\"(MY.Cpus > 0 && TARGET.RequestCpus <= MY.Cpus && MY.Memory > 0 && TARGET.RequestMemory <= MY.Memory && MY.Disk > 0 && TARGET.RequestDisk <= MY.Disk && (TARGET.RequestGPUs is undefined || MY.GPUs >= TARGET.RequestGPUs))\""
  ? 'condor_status -pool cm.pool.test -constraint ''Machine == "ep.pool.test" && Offline =?= true && max({DaemonStartTime ?: 0, EnteredCurrentState ?: 0, MonitorSelfTime ?: 0}) <= TIME'' -json -attributes Name'
  : {}
  ? condor_status -pool cm.pool.test -negotiator -constraint true -json -attributes Name,DaemonLastReconfigTime,LastNegotiationCycleSubmittersFailed0,LastNegotiationCycleSubmittersFailed1,LastNegotiationCycleSubmittersOutOfTime0,LastNegotiationCycleSubmittersOutOfTime1,LastNegotiationCycleScheddsOutOfTime0,LastNegotiationCycleScheddsOutOfTime1
  : stdout: |
      [
      {
        "DaemonLastReconfigTime": 1798748535,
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
      DaemonCoreDutyCycle = 0.01350512991658481
      DaemonLastReconfigTime = 1798748535
      DaemonStartTime = 1798748535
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
      JobQueueBirthdate = 1798748535
      JobsAccumBadputTime = 0
      JobsAccumChurnTime = 0
      JobsAccumExceptionalBadputTime = 0
      JobsAccumExecuteAltTime = 0
      JobsAccumExecuteTime = 0
      JobsAccumPostExecuteTime = 0
      JobsAccumPreExecuteTime = 0
      JobsAccumRunningTime = 0
      JobsAccumTimeToStart = 4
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
      LastHeardFrom = 1798748546
      Machine = "ap.pool.test"
      MaxJobsRunning = 10000
      MaxRunningSchedulerJobsPerOwner = 200
      MonitorSelfAge = 1
      MonitorSelfCPUUsage = 0.0
      MonitorSelfImageSize = 24592
      MonitorSelfRegisteredSocketCount = 5
      MonitorSelfResidentSetSize = 18340
      MonitorSelfSecuritySessions = 4
      MonitorSelfTime = 1798748535
      MyAddress = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>"
      MyCurrentTime = 1798748546
      MyType = "Scheduler"
      Name = "ap.pool.test"
      NumJobStartsDelayed = 0
      NumOwners = 1
      NumPendingClaims = 0
      NumUsers = 1
      RecentAutoclusters = 3
      RecentDaemonCoreDutyCycle = 0.01350512991658481
      RecentJobsAccumBadputTime = 0
      RecentJobsAccumChurnTime = 0
      RecentJobsAccumExceptionalBadputTime = 0
      RecentJobsAccumExecuteAltTime = 0
      RecentJobsAccumExecuteTime = 0
      RecentJobsAccumPostExecuteTime = 0
      RecentJobsAccumPreExecuteTime = 0
      RecentJobsAccumRunningTime = 0
      RecentJobsAccumTimeToStart = 4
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
      RecentStatsLifetime = 11
      ResourceRequestsSent = 2
      ScheddIpAddr = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>"
      ScheddSwapExhausted = false
      ShadowsRunning = 1
      ShadowsRunningPeak = 1
      ShadowsStarted = 1
      StartLocalUniverse = TotalLocalJobsRunning < 200
      StartSchedulerUniverse = TotalSchedulerJobsRunning < 500
      StatsLifetime = 11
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
  /dev:
    is: drwxr-xr-x 0 0 1798748534
  /etc:
    is: drwxr-xr-x 0 0 1798748046
  /etc/condor:
    is: drwxr-xr-x 0 0 1798748535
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
    is: drwxr-xr-x 0 0 1798748534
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
    is: -rw-r--r-- 0 0 1798748534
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
    is: -rw-r--r-- 0 0 1798748535
    text: |
      cm.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798748534
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798748534
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798748534
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798748534
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg3NDg1MzQsImlzcyI6InBvb2wudGVzdCIsImp0aSI6ImE0YTNmN2YzMDgwMTc4OGFiNTI0NjM5YzEzZDRiMjMxIiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
  /etc/group:
    is: -rw-r--r-- 0 0 1798748045
  /etc/hosts:
    is: -rw-r--r-- 0 0 1798748534
    text: |
      127.0.0.1 localhost
      198.18.0.11 cm.pool.test cm
      198.18.0.12 ap.pool.test ap
      198.18.0.13 ep.pool.test ep
      198.18.0.14 ep-udp.pool.test ep-udp
      198.18.0.15 ce.pool.test ce
  /etc/nsswitch.conf:
    is: -rw-r--r-- 0 0 1798748046
  /etc/os-release:
    link: ../usr/lib/os-release
  /etc/passwd:
    is: -rw-r--r-- 0 0 1798748045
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
    is: -rw-r--r-- 0 0 1798748045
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
    is: -rwxr-xr-x 0 0 1798748046
  /etc/ssl:
    is: drwxr-xr-x 0 0 1798748037
  /etc/ssl/certs:
    is: drwxr-xr-x 0 0 1798748046
  /etc/ssl/private:
    is: drwx------ 0 0 1791043250
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798748534
  /proc/1:
    is: dr-xr-xr-x 0 0 1798748534
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798748534
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 223 2191 0 0 0 0 1 0 20 0 1 0 67028 2633728 326 18446744073709551615 94235161378816 94235161385957 140729869965472 0 0 0 0 3145728 0 1 0 0 17 1 0 0 0 0 0 94235161398032 94235161400459 94235866898432 140729869970912 140729869971368 140729869971368 140729869971434 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798748534
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798748549
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798748534
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/maps:
    is: -r--r--r-- 0 0 1798748548
    text: |
      55f40abad000-55f40abb7000 r--p 00000000 00:44 1526162                    /usr/sbin/condor_master
      55f40abb7000-55f40abd0000 r-xp 0000a000 00:44 1526162                    /usr/sbin/condor_master
      55f40abd0000-55f40abd8000 r--p 00023000 00:44 1526162                    /usr/sbin/condor_master
      55f40abd8000-55f40abd9000 r--p 0002b000 00:44 1526162                    /usr/sbin/condor_master
      55f40abd9000-55f40abda000 rw-p 0002c000 00:44 1526162                    /usr/sbin/condor_master
      55f41ca1d000-55f41ca5f000 rw-p 00000000 00:00 0                          [heap]
      55f41ca5f000-55f41cb0f000 rw-p 00000000 00:00 0                          [heap]
      7fa692eb7000-7fa692eba000 r--p 00000000 00:44 1501228                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fa692eba000-7fa692ebf000 r-xp 00003000 00:44 1501228                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fa692ebf000-7fa692ec1000 r--p 00008000 00:44 1501228                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fa692ec1000-7fa692ec2000 r--p 0000a000 00:44 1501228                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fa692ec2000-7fa692ec3000 rw-p 0000b000 00:44 1501228                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7fa692ec3000-7fa692edf000 r--p 00000000 00:44 1501572                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fa692edf000-7fa692f8e000 r-xp 0001c000 00:44 1501572                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fa692f8e000-7fa692fca000 r--p 000cb000 00:44 1501572                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fa692fca000-7fa692fd7000 r--p 00106000 00:44 1501572                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fa692fd7000-7fa692fd8000 rw-p 00113000 00:44 1501572                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7fa692fd8000-7fa692fd9000 rw-p 00000000 00:00 0 
      7fa692fd9000-7fa692fe1000 rw-p 00000000 00:00 0 
      7fa692fe1000-7fa692fe6000 r--p 00000000 00:44 1501584                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fa692fe6000-7fa693095000 r-xp 00005000 00:44 1501584                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fa693095000-7fa6930a9000 r--p 000b4000 00:44 1501584                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fa6930a9000-7fa6930aa000 r--p 000c8000 00:44 1501584                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fa6930aa000-7fa6930ab000 rw-p 000c9000 00:44 1501584                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7fa6930ab000-7fa6930ae000 r--p 00000000 00:44 1501538                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fa6930ae000-7fa6930c2000 r-xp 00003000 00:44 1501538                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fa6930c2000-7fa6930c9000 r--p 00017000 00:44 1501538                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fa6930c9000-7fa6930ca000 r--p 0001d000 00:44 1501538                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fa6930ca000-7fa6930cb000 rw-p 0001e000 00:44 1501538                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7fa6930cb000-7fa6930cd000 rw-p 00000000 00:00 0 
      7fa6930cd000-7fa6930d8000 r--p 00000000 00:44 1501970                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fa6930d8000-7fa693111000 r-xp 0000b000 00:44 1501970                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fa693111000-7fa693120000 r--p 00044000 00:44 1501970                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fa693120000-7fa693121000 r--p 00053000 00:44 1501970                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fa693121000-7fa693122000 rw-p 00054000 00:44 1501970                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7fa693122000-7fa693125000 r--p 00000000 00:44 1501532                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fa693125000-7fa6931a0000 r-xp 00003000 00:44 1501532                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fa6931a0000-7fa6931cf000 r--p 0007e000 00:44 1501532                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fa6931cf000-7fa6931d0000 r--p 000ac000 00:44 1501532                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fa6931d0000-7fa6931d1000 rw-p 000ad000 00:44 1501532                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7fa6931d1000-7fa6931d3000 r--p 00000000 00:44 1501580                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fa6931d3000-7fa6931d8000 r-xp 00002000 00:44 1501580                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fa6931d8000-7fa6931d9000 r--p 00007000 00:44 1501580                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fa6931d9000-7fa6931da000 r--p 00008000 00:44 1501580                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fa6931da000-7fa6931db000 rw-p 00009000 00:44 1501580                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7fa6931db000-7fa6932d2000 r--p 00000000 00:44 1501569                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fa6932d2000-7fa693657000 r-xp 000f7000 00:44 1501569                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fa693657000-7fa69378f000 r--p 0047c000 00:44 1501569                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fa69378f000-7fa693812000 r--p 005b3000 00:44 1501569                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fa693812000-7fa693815000 rw-p 00636000 00:44 1501569                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7fa693815000-7fa693818000 rw-p 00000000 00:00 0 
      7fa693818000-7fa693840000 r--p 00000000 00:44 1501546                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fa693840000-7fa6939a3000 r-xp 00028000 00:44 1501546                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fa6939a3000-7fa6939f9000 r--p 0018b000 00:44 1501546                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fa6939f9000-7fa6939fd000 r--p 001e0000 00:44 1501546                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fa6939fd000-7fa6939ff000 rw-p 001e4000 00:44 1501546                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7fa6939ff000-7fa693a0c000 rw-p 00000000 00:00 0 
      7fa693a0c000-7fa693a10000 r--p 00000000 00:44 1501237                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fa693a10000-7fa693a33000 r-xp 00004000 00:44 1501237                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fa693a33000-7fa693a37000 r--p 00027000 00:44 1501237                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fa693a37000-7fa693a38000 r--p 0002b000 00:44 1501237                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fa693a38000-7fa693a39000 rw-p 0002c000 00:44 1501237                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7fa693a39000-7fa693a3b000 rw-p 00000000 00:00 0 
      7fa693a3b000-7fa693a4c000 r--p 00000000 00:44 1501549                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fa693a4c000-7fa693ac9000 r-xp 00011000 00:44 1501549                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fa693ac9000-7fa693b29000 r--p 0008e000 00:44 1501549                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fa693b29000-7fa693b2a000 r--p 000ed000 00:44 1501549                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fa693b2a000-7fa693b2b000 rw-p 000ee000 00:44 1501549                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7fa693b2b000-7fa693bc8000 r--p 00000000 00:44 1501537                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fa693bc8000-7fa693cf1000 r-xp 0009d000 00:44 1501537                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fa693cf1000-7fa693d7f000 r--p 001c6000 00:44 1501537                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fa693d7f000-7fa693d8a000 r--p 00254000 00:44 1501537                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fa693d8a000-7fa693d8d000 rw-p 0025f000 00:44 1501537                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7fa693d8d000-7fa693d91000 rw-p 00000000 00:00 0 
      7fa693d91000-7fa693db7000 r--p 00000000 00:44 1502051                    /usr/lib/libclassad.so.23.9.6
      7fa693db7000-7fa693e42000 r-xp 00026000 00:44 1502051                    /usr/lib/libclassad.so.23.9.6
      7fa693e42000-7fa693e5f000 r--p 000b1000 00:44 1502051                    /usr/lib/libclassad.so.23.9.6
      7fa693e5f000-7fa693e62000 r--p 000ce000 00:44 1502051                    /usr/lib/libclassad.so.23.9.6
      7fa693e62000-7fa693e63000 rw-p 000d1000 00:44 1502051                    /usr/lib/libclassad.so.23.9.6
      7fa693e63000-7fa693f7c000 r--p 00000000 00:44 1502052                    /usr/lib/libcondor_utils_23_9_6.so
      7fa693f7c000-7fa694376000 r-xp 00119000 00:44 1502052                    /usr/lib/libcondor_utils_23_9_6.so
      7fa694376000-7fa694491000 r--p 00513000 00:44 1502052                    /usr/lib/libcondor_utils_23_9_6.so
      7fa694491000-7fa6944b6000 r--p 0062e000 00:44 1502052                    /usr/lib/libcondor_utils_23_9_6.so
      7fa6944b6000-7fa6944bb000 rw-p 00653000 00:44 1502052                    /usr/lib/libcondor_utils_23_9_6.so
      7fa6944bb000-7fa6944c2000 rw-p 00000000 00:00 0 
      7fa6944c2000-7fa6944c3000 rw-p 00000000 00:00 0 
      7fa6944c3000-7fa6944c4000 rw-p 00000000 00:00 0 
      7fa6944c4000-7fa6944c6000 rw-p 00000000 00:00 0 
      7fa6944c6000-7fa6944ca000 r--p 00000000 00:00 0                          [vvar]
      7fa6944ca000-7fa6944cc000 r--p 00000000 00:00 0                          [vvar_vclock]
      7fa6944cc000-7fa6944ce000 r-xp 00000000 00:00 0                          [vdso]
      7fa6944ce000-7fa6944cf000 r--p 00000000 00:44 1501543                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fa6944cf000-7fa6944f7000 r-xp 00001000 00:44 1501543                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fa6944f7000-7fa694502000 r--p 00029000 00:44 1501543                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fa694502000-7fa694504000 r--p 00034000 00:44 1501543                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fa694504000-7fa694505000 rw-p 00036000 00:44 1501543                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7fa694505000-7fa694506000 rw-p 00000000 00:00 0 
      7ffc0579c000-7ffc057df000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798748548
  /proc/40/ns/pid:
    link: pid:[4026532579]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798748534
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 768 0 0 0 1 0 0 0 20 0 1 0 67048 24842240 3562 18446744073709551615 94506640437248 94506640536389 140720400619168 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94506640572968 94506640576628 94506940747776 140720400625499 140720400625513 140720400625513 140720400625632 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798748548
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798748534
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798748548
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798748534
    text: "_CONDOR_ANCESTOR_40=41:1798748534:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798748534\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798748534
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 250 0 0 0 0 0 0 0 20 0 1 0 67048 8630272 966 18446744073709551615 93894622314496 93894622385905 140720433804384 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 93894622426568 93894622429280 93895253450752 140720433806961 140720433807055 140720433807055 140720433807329 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798748549
    text: |
      Uid:	0	0	0	0
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798748534
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798748549
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798748534
    text: "_CONDOR_ANCESTOR_40=42:1798748534:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798748534\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798748534
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 807 0 0 0 2 1 0 0 20 0 1 0 67049 23146496 4068 18446744073709551615 94114692255744 94114692256629 140728184644208 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94114692267304 94114692268056 94115202256896 140728184646437 140728184646456 140728184646456 140728184647633 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798748549
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798748534
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798748549
    text: "condor_collector\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798748534
    text: "_CONDOR_ANCESTOR_40=43:1798748534:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798748534\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_collector
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798748534
    text: |
      43 (condor_collecto) S 40 43 43 0 -1 4194560 5641 6508 0 0 9 2 3 0 20 0 1 0 67059 24850432 4536 18446744073709551615 94678261690368 94678261897849 140723636242384 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94678261948608 94678261952672 94678537089024 140723636247175 140723636247192 140723636247192 140723636248541 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798748549
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/44:
    is: dr-xr-xr-x 100 102 1798748535
  /proc/44/cmdline:
    is: -r--r--r-- 0 0 1798748549
    text: "condor_negotiator\0"
  /proc/44/cwd:
    link: /var/log/condor
  /proc/44/environ:
    is: -r-------- 0 0 1798748535
    text: "_CONDOR_ANCESTOR_40=44:1798748535:184392788\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798748534\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/44/exe:
    link: /usr/sbin/condor_negotiator
  /proc/44/stat:
    is: -r--r--r-- 0 0 1798748535
    text: |
      44 (condor_negotiat) S 40 44 44 0 -1 4194560 953 0 0 0 2 0 0 0 20 0 1 0 67070 24104960 4434 18446744073709551615 94184111828992 94184112166389 140723056686208 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94184112251160 94184112255424 94185061003264 140723056691892 140723056691910 140723056691910 140723056693212 0
  /proc/44/status:
    is: -r--r--r-- 0 0 1798748549
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026532579]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798748548
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798748534
    text: |
      684.71 660.96
  /run:
    is: drwxr-xr-x 0 0 1798748534
  /run/condor:
    is: drwxr-xr-x 100 102 1798748535
  /run/lock:
    is: drwxrwxrwt 0 0 1798748045
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798748534
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798748534
  /run/lock/condor/shared_port_ad:
    is: -rw-r--r-- 100 102 1798748534
  /usr:
    is: drwxr-xr-x 0 0 1798748027
  /usr/bin:
    is: drwxr-xr-x 0 0 1798748043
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
  /usr/include:
    is: drwxr-xr-x 0 0 1798748037
  /usr/lib:
    is: drwxr-xr-x 0 0 1798748043
  /usr/lib/condor:
    is: drwxr-xr-x 0 0 1798748043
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
    is: drwxr-xr-x 0 0 1798748043
  /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2:
    is: -rwxr-xr-x 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/libc.so.6:
    is: -rwxr-xr-x 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/libcap.so.2.75:
    is: -rw-r--r-- 0 0 1783933016
  /usr/lib/x86_64-linux-gnu/libcrypto.so.3:
    is: -rw-r--r-- 0 0 1791043250
  /usr/lib/x86_64-linux-gnu/libgcc_s.so.1:
    is: -rw-r--r-- 0 0 1742003262
  /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0:
    is: -rw-r--r-- 0 0 1742003262
  /usr/lib/x86_64-linux-gnu/libm.so.6:
    is: -rw-r--r-- 0 0 1791654999
  /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0:
    is: -rw-r--r-- 0 0 1790604473
  /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33:
    is: -rw-r--r-- 0 0 1742003262
  /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0:
    is: -rw-r--r-- 0 0 1776109085
  /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0:
    is: -rw-r--r-- 0 0 1785512076
  /usr/lib/x86_64-linux-gnu/libz.so.1.3.1:
    is: -rw-r--r-- 0 0 1793512673
  /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7:
    is: -rw-r--r-- 0 0 1741903135
  /usr/lib64:
    is: drwxr-xr-x 0 0 1798748029
  /usr/lib64/ld-linux-x86-64.so.2:
    link: ../lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
  /usr/libexec:
    is: drwxr-xr-x 0 0 1798748043
  /usr/libexec/condor:
    is: drwxr-xr-x 0 0 1798748043
  /usr/libexec/condor/condor_shared_port:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/local:
    is: drwxr-xr-x 0 0 1798748027
  /usr/local/bin:
    is: drwxr-xr-x 0 0 1798748027
  /usr/local/etc:
    is: drwxr-xr-x 0 0 1798748027
  /usr/local/sbin:
    is: drwxr-xr-x 0 0 1798748027
  /usr/sbin:
    is: drwxr-xr-x 0 0 1798748043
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
    is: drwxr-xr-x 0 0 1798748045
  /usr/share/condor:
    is: drwxr-xr-x 0 0 1798748045
  /usr/share/condor/config.d:
    is: drwxr-xr-x 0 0 1798748045
  /var:
    is: drwxr-xr-x 0 0 1798748027
  /var/lib:
    is: drwxr-xr-x 0 0 1798748045
  /var/lib/condor:
    is: drwxr-xr-x 100 102 1798748534
  /var/lib/condor/execute:
    is: drwxr-xr-x 100 102 1798748534
  /var/lib/dpkg:
    is: drwxr-xr-x 0 0 1798748046
  /var/lib/dpkg/info:
    is: drwxr-xr-x 0 0 1798748043
  /var/lib/dpkg/info/condor.postinst:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\t\t\t_dh_action=restart\n\t\t\t_dh_action=start\n"
  /var/lock:
    link: /run/lock
  /var/log:
    is: drwxr-xr-x 0 0 1798748045
  /var/log/condor:
    is: drwxr-xr-x 100 0 1798748535
  /var/log/condor/.collector_address:
    is: -rw-r--r-- 100 102 1798748534
  /var/log/condor/.collector_address.super:
    is: -rw-r--r-- 100 102 1798748534
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798748534
    text: |
      <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor/CollectorLog:
    is: -rw-r--r-- 100 102 1798748549
    text: |
      12/31/26 20:22:14 Setting maximum file descriptors to 10240.
      12/31/26 20:22:14 ******************************************************
      12/31/26 20:22:14 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
      12/31/26 20:22:14 ** /usr/sbin/condor_collector
      12/31/26 20:22:14 ** SubsystemInfo: name=COLLECTOR type=COLLECTOR(2) class=DAEMON(1)
      12/31/26 20:22:14 ** Configuration: subsystem:COLLECTOR local:<NONE> class:DAEMON
      12/31/26 20:22:14 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 20:22:14 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 20:22:14 ** PID = 43 RealUID = 0
      12/31/26 20:22:14 ** Log last touched time unavailable (No such file or directory)
      12/31/26 20:22:14 ******************************************************
      12/31/26 20:22:14 Using config source: /etc/condor/condor_config
      12/31/26 20:22:14 Using local config sources: 
      12/31/26 20:22:14    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 20:22:14    /etc/condor/config.d/10-pool.conf
      12/31/26 20:22:14    /etc/condor/condor_config.local
      12/31/26 20:22:14 config Macros = 79, Sorted = 79, StringBytes = 1772, TablesBytes = 2900
      12/31/26 20:22:14 CLASSAD_CACHING is ENABLED
      12/31/26 20:22:14 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 20:22:14 SharedPortEndpoint: waiting for connections to named socket collector
      12/31/26 20:22:14 DaemonCore: non-shared command socket at <198.18.0.11:40371?alias=cm.pool.test>
      12/31/26 20:22:14 Daemoncore: Listening at <0.0.0.0:40371> on TCP (ReliSock) and UDP (SafeSock).
      12/31/26 20:22:14 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>
      12/31/26 20:22:14 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>
      12/31/26 20:22:14 In ViewServer::Init()
      12/31/26 20:22:14 In CollectorDaemon::Init()
      12/31/26 20:22:14 In ViewServer::Config()
      12/31/26 20:22:14 In CollectorDaemon::Config()
      12/31/26 20:22:14 COLLECTOR_GETAD_OPTIONS set to fast lazy-parse (0x30)
      12/31/26 20:22:14 ABSENT_REQUIREMENTS = None
      12/31/26 20:22:14 OfflineCollectorPlugin::configure: no persistent store was defined for off-line ads.
      12/31/26 20:22:14 enable: Creating stats hash table
      12/31/26 20:22:14 Enabling CCB Server.
      12/31/26 20:22:14 Will generate a bootstrap file.
      12/31/26 20:22:14 Will generate a new certificate file.
      12/31/26 20:22:15 CollectorAd  : Inserting ** "< My Pool - cm.pool.test@cm.pool.test >"
      12/31/26 20:22:15 Got QUERY_STARTD_PVT_ADS
      12/31/26 20:22:15 Query info: matched=0; skipped=0; query_time=0.000310; send_time=0.000114; type=MachinePrivate; requirements={true}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:34401>; projection={}; filter_private_attrs=1
      12/31/26 20:22:15 QueryWorker: forked new high priority worker with id 47 ( max 4 active 1 pending 0 )
      12/31/26 20:22:15 Got QUERY_MULTIPLE_PVT_ADS
      12/31/26 20:22:15 Query info: matched=0; skipped=0; query_time=0.000278; send_time=0.000130; type=Multi; requirements={}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:35365>; projection={}; filter_private_attrs=0
      12/31/26 20:22:15 QueryWorker: forked new high priority worker with id 49 ( max 4 active 2 pending 0 )
      12/31/26 20:22:15 AccountingAd  : Inserting ** "< <none>cm.pool.test >"
      12/31/26 20:22:15 NegotiatorAd  : Inserting ** "< cm.pool.test >"
      12/31/26 20:22:15 QueryWorker: forked new worker with id 50 ( max 4 active 1 pending 0 )
      12/31/26 20:22:15 Query info: matched=3; skipped=0; query_time=0.000396; send_time=0.000119; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:37767>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 20:22:15 ScheddAd     : Inserting ** "< ap.pool.test >"
      12/31/26 20:22:15 ScheddAd     : Inserting ** "< ce.pool.test >"
      12/31/26 20:22:15 QueryWorker: forked new worker with id 54 ( max 4 active 1 pending 0 )
      12/31/26 20:22:15 Query info: matched=5; skipped=0; query_time=0.000414; send_time=0.000126; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:40983>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 20:22:15 QueryWorker: forked new worker with id 58 ( max 4 active 1 pending 0 )
      12/31/26 20:22:15 Query info: matched=5; skipped=0; query_time=0.000457; send_time=0.000828; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:41535>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 20:22:15 QueryWorker: forked new worker with id 62 ( max 4 active 1 pending 0 )
      12/31/26 20:22:15 Query info: matched=5; skipped=0; query_time=0.000457; send_time=0.000157; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:44151>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 20:22:16 QueryWorker: forked new worker with id 66 ( max 4 active 1 pending 0 )
      12/31/26 20:22:16 Query info: matched=5; skipped=0; query_time=0.000468; send_time=0.000139; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:39617>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 20:22:16 QueryWorker: forked new worker with id 70 ( max 4 active 1 pending 0 )
      12/31/26 20:22:16 Query info: matched=5; skipped=0; query_time=0.000464; send_time=0.000136; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:38267>; projection={Machine MyType Name}; filter_private_attrs=1
      12/31/26 20:22:16 MachineSlotAd: Inserting ** "< slot1@ep.pool.test >"
      12/31/26 20:22:16 MachinePvtAd : Inserting ** "< slot1@ep.pool.test >"
      12/31/26 20:22:25 AccountingAd  : Inserting ** "< alice@pool.testcm.pool.test >"
      12/31/26 20:22:25 AccountingAd  : Updating ... "< <none>cm.pool.test >"
      12/31/26 20:22:26 ScheddAd     : Updating ... "< ap.pool.test >"
      12/31/26 20:22:26 SubmittorAd  : Updating ... "< alice@pool.testap.pool.test >"
      12/31/26 20:22:26 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:26 Query info: matched=1; skipped=1; query_time=0.000090; send_time=0.000038; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.12:44049>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:26 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:26 Query info: matched=1; skipped=1; query_time=0.000094; send_time=0.000035; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.12:41167>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:26 StartDaemonAd: Updating ... "< ep.pool.test >"
      12/31/26 20:22:26 MachineSlotAd: Updating ... "< slot1@ep.pool.test >"
      12/31/26 20:22:26 MachinePvtAd : Updating ... "< slot1@ep.pool.test >"
      12/31/26 20:22:26 MachineSlotAd: Inserting ** "< slot1_1@ep.pool.test >"
      12/31/26 20:22:26 MachinePvtAd : Inserting ** "< slot1_1@ep.pool.test >"
      12/31/26 20:22:27 StartDaemonAd: Updating ... "< ep-udp.pool.test >"
      12/31/26 20:22:27 MachineSlotAd: Updating ... "< slot1@ep-udp.pool.test >"
      12/31/26 20:22:27 MachinePvtAd : Updating ... "< slot1@ep-udp.pool.test >"
      12/31/26 20:22:27 Got QUERY_STARTD_ADS
      12/31/26 20:22:27 QueryWorker: forked new worker with id 143 ( max 4 active 1 pending 0 )
      12/31/26 20:22:27 Query info: matched=2; skipped=1; query_time=0.000736; send_time=0.001350; type=Machine; requirements={(((SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.13:34959>; projection={Machine MedicQuarantine}; filter_private_attrs=1
      12/31/26 20:22:27 Query includes collector's self ad
      12/31/26 20:22:27 Updating collector stats using a chained ad and config=
      12/31/26 20:22:27 Query info: matched=1; skipped=0; query_time=0.000161; send_time=0.000143; type=Collector; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.14:35347>; projection={CondorVersion Machine MonitorSelfRegisteredSocketCount MyAddress}; filter_private_attrs=1
      12/31/26 20:22:28 QueryWorker: forked new worker with id 279 ( max 4 active 1 pending 0 )
      12/31/26 20:22:28 Query info: matched=6; skipped=11; query_time=0.000405; send_time=0.000312; type=Any; requirements={((MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true : member(MyType,{ "Scheduler","Negotiator","Collector" })))}; locate=0; limit=3000; from=TOOL; peer=<198.18.0.11:41331>; projection={LastHeardFrom Machine MedicClosedUntil MedicFindings MedicFormat MedicInterval MedicSiteChecks MedicStatus MedicTime MedicVersion MyCurrentTime MyType}; filter_private_attrs=1
      12/31/26 20:22:28 QueryWorker: forked new worker with id 280 ( max 4 active 1 pending 0 )
      12/31/26 20:22:28 Query info: matched=3; skipped=14; query_time=0.000526; send_time=0.000199; type=Any; requirements={((MyType == "Machine" ? ( !isUndefined(SlotBrokenReason) ||  !isUndefined(SlotBrokenCode) || DynamicSlot =!= true && (Offline =?= true &&  !isUndefined(MachineLastMatchTime) || (BrokenSlotCpus > 0 || BrokenSlotMemory > 0 || BrokenSlotDisk > 0 || BrokenSlotGPUs > 0) =?= true || (DetectedGPUs ?: 0) =!= 0 && DetectedGPUs =!= "" || (OfflineGPUs ?: "") =!= "" || (SlotID ?: 1) == 1 && (Offline =?= true ||  !isUndefined(MedicQuarantine) || isError(WithinResourceLimits) &&  !regexp("Consumption",unparse(WithinResourceLimits),"i")))) : member(MyType,{ "Scheduler","Negotiator" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:44411>; projection={Absent BrokenSlotCpus BrokenSlotDisk BrokenSlotGPUs BrokenSlotMemory CondorVersion CurbMatchmaking DaemonStartTime DetectedGPUs DynamicSlot EnteredCurrentState HardwareAddress IsWakeAble LastHeardFrom LastNegotiationCycleDuration0 LastNegotiationCycleEnd0 LastNegotiationCyclePeriod0 Machine MachineLastMatchTime MaxJobsRunning MedicQuarantine MonitorSelfTime MyAddress MyCurrentTime MyType Name NumDynamicSlots NumPendingClaims Offline OfflineGPUs RecentDaemonCoreDutyCycle ShadowsRunning SlotBrokenCode SlotBrokenReason SubnetMask TotalGPUs TotalIdleJobs TotalJobAds TotalRunningJobs TotalSlotGPUs TotalSlots TransferQueueMaxUploading TransferQueueNumWaitingToUpload Unhibernate}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_STARTD_ADS
      12/31/26 20:22:28 Query info: matched=2; skipped=1; query_time=0.000543; send_time=0.000234; type=Machine; requirements={((DynamicSlot =!= true && Absent =!= true))}; locate=0; limit=300; from=TOOL; peer=<198.18.0.11:38917>; projection={Activity Arch AssignedGPUs BackfillSlot BrokenSlotCpus BrokenSlotGPUs BrokenSlotMemory Cpus DaemonLastReconfigTime DaemonStartTime Disk Draining DrainReason EnteredCurrentActivity EnteredCurrentState ExpectedMachineGracefulDrainingCompletion FileSystemDomain GLIDEIN_Site GPUs HasFileTransfer IS_GLIDEIN LastDrainStartTime Machine MedicClosedUntil MedicMaintenance MedicMaintenanceSince MedicQuarantine MedicSummary Memory MonitorSelfTime MyCurrentTime Name Offline OfflineGPUs OpSys PartitionableSlot PreemptingUser Requirements SlotBrokenCode SlotBrokenReason Start State TotalSlotCpus TotalSlotDisk TotalSlotGPUs TotalSlotMemory WithinResourceLimits}; filter_private_attrs=1
      12/31/26 20:22:28 QueryWorker: forked new worker with id 281 ( max 4 active 1 pending 0 )
      12/31/26 20:22:28 Query includes collector's self ad
      12/31/26 20:22:28 Updating collector stats using a chained ad and config=
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000183; send_time=0.000121; type=Collector; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:41697>; projection={StatsLastUpdateTime StatsLifetime}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000092; send_time=0.000037; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:37851>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=1; query_time=0.000078; send_time=0.000030; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:46435>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000073; send_time=0.000027; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:34825>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=1; query_time=0.000067; send_time=0.000582; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:37467>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=1; query_time=0.000075; send_time=0.000033; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:37009>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 QueryWorker: forked new worker with id 297 ( max 4 active 1 pending 0 )
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000080; send_time=0.003159; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:43831>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Query info: matched=10; skipped=7; query_time=0.000424; send_time=0.005074; type=Any; requirements={((MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true : member(MyType,{ "DaemonMaster","Scheduler","Negotiator" })))}; locate=0; limit=3000; from=TOOL; peer=<198.18.0.11:39695>; projection={DaemonLastReconfigTime DaemonStartTime LastHeardFrom Machine MyAddress MyCurrentTime MyType Name Offline TotalCpus TotalGPUs TotalMemory UpdatesHistory UpdatesLost}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000089; send_time=0.000045; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:41023>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=1; query_time=0.000088; send_time=0.000725; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:42475>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=1; query_time=0.000090; send_time=0.000030; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:38001>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SCHEDD_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=1; query_time=0.000087; send_time=0.000101; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:33819>; projection={}; filter_private_attrs=1
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000089; send_time=0.001130; type=Negotiator; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:38993>; projection={DaemonLastReconfigTime LastNegotiationCycleScheddsOutOfTime0 LastNegotiationCycleScheddsOutOfTime1 LastNegotiationCycleSubmittersFailed0 LastNegotiationCycleSubmittersFailed1 LastNegotiationCycleSubmittersOutOfTime0 LastNegotiationCycleSubmittersOutOfTime1 Name}; filter_private_attrs=1
      12/31/26 20:22:28 Got QUERY_SUBMITTOR_ADS
      12/31/26 20:22:28 Query info: matched=1; skipped=0; query_time=0.000094; send_time=0.001175; type=Submitter; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:37059>; projection={Name ScheddName}; filter_private_attrs=1
      12/31/26 20:22:29 Got QUERY_STARTD_ADS
      12/31/26 20:22:29 QueryWorker: forked new worker with id 320 ( max 4 active 1 pending 0 )
      12/31/26 20:22:29 Query info: matched=0; skipped=3; query_time=0.000336; send_time=0.000111; type=Machine; requirements={((Machine == "ep.pool.test" && Offline =?= true && max({ DaemonStartTime ?: 0,EnteredCurrentState ?: 0,MonitorSelfTime ?: 0 }) <= 1700000000))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:45227>; projection={Name}; filter_private_attrs=1
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798748535
    text: |
      12/31/26 20:22:14 ******************************************************
      12/31/26 20:22:14 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 20:22:14 ** /usr/sbin/condor_master
      12/31/26 20:22:14 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 20:22:14 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 20:22:14 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 20:22:14 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 20:22:14 ** PID = 40 RealUID = 0
      12/31/26 20:22:14 ** Log last touched time unavailable (No such file or directory)
      12/31/26 20:22:14 ******************************************************
      12/31/26 20:22:14 Using config source: /etc/condor/condor_config
      12/31/26 20:22:14 Using local config sources: 
      12/31/26 20:22:14    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 20:22:14    /etc/condor/config.d/10-pool.conf
      12/31/26 20:22:14    /etc/condor/condor_config.local
      12/31/26 20:22:14 config Macros = 78, Sorted = 78, StringBytes = 1730, TablesBytes = 2864
      12/31/26 20:22:14 CLASSAD_CACHING is OFF
      12/31/26 20:22:14 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 20:22:14 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/31/26 20:22:14 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/31/26 20:22:14 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 20:22:14 DaemonCore: private command socket at <198.18.0.11:0?alias=cm.pool.test&sock=master_40_5448>
      12/31/26 20:22:14 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 20:22:14 SHARED_PORT is in front of a COLLECTOR, so it will use the configured collector port
      12/31/26 20:22:14 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 20:22:14 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 20:22:14 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 20:22:14 Found /var/lock/condor/shared_port_ad.
      12/31/26 20:22:14 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 43
      12/31/26 20:22:14 Waiting for /var/log/condor/.collector_address to appear.
      12/31/26 20:22:15 Found /var/log/condor/.collector_address.
      12/31/26 20:22:15 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 44
      12/31/26 20:22:15 Daemons::StartAllDaemons all daemons were started
  /var/log/condor/MatchLog:
    is: -rw-r--r-- 100 102 1798748545
    text: |
      12/31/26 20:22:25       Matched 1.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448> preempting none <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> slot1@ep.pool.test
      12/31/26 20:22:25       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
  /var/log/condor/NegotiatorLog:
    is: -rw-r--r-- 100 102 1798748545
    text: |
      12/31/26 20:22:15 ******************************************************
      12/31/26 20:22:15 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
      12/31/26 20:22:15 ** /usr/sbin/condor_negotiator
      12/31/26 20:22:15 ** SubsystemInfo: name=NEGOTIATOR type=NEGOTIATOR(3) class=DAEMON(1)
      12/31/26 20:22:15 ** Configuration: subsystem:NEGOTIATOR local:<NONE> class:DAEMON
      12/31/26 20:22:15 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 20:22:15 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 20:22:15 ** PID = 44 RealUID = 0
      12/31/26 20:22:15 ** Log last touched time unavailable (No such file or directory)
      12/31/26 20:22:15 ******************************************************
      12/31/26 20:22:15 Using config source: /etc/condor/condor_config
      12/31/26 20:22:15 Using local config sources: 
      12/31/26 20:22:15    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 20:22:15    /etc/condor/config.d/10-pool.conf
      12/31/26 20:22:15    /etc/condor/condor_config.local
      12/31/26 20:22:15 config Macros = 79, Sorted = 79, StringBytes = 1774, TablesBytes = 2900
      12/31/26 20:22:15 CLASSAD_CACHING is ENABLED
      12/31/26 20:22:15 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS D_MATCH
      12/31/26 20:22:15 SharedPortEndpoint: waiting for connections to named socket negotiator_40_5448
      12/31/26 20:22:15 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>
      12/31/26 20:22:15 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>
      12/31/26 20:22:15 NEGOTIATOR_SOCKET_CACHE_SIZE = 500
      12/31/26 20:22:15 PREEMPTION_REQUIREMENTS = False
      12/31/26 20:22:15 ACCOUNTANT_HOST = None (local)
      12/31/26 20:22:15 NEGOTIATOR_INTERVAL = 5 sec
      12/31/26 20:22:15 NEGOTIATOR_MIN_INTERVAL = 5 sec
      12/31/26 20:22:15 NEGOTIATOR_TIMEOUT = 30 sec
      12/31/26 20:22:15 MAX_TIME_PER_CYCLE = 1200 sec
      12/31/26 20:22:15 MAX_TIME_PER_SUBMITTER = 60 sec
      12/31/26 20:22:15 MAX_TIME_PER_SCHEDD = 120 sec
      12/31/26 20:22:15 MAX_TIME_PER_PIESPIN = 120 sec
      12/31/26 20:22:15 PREEMPTION_RANK = (RemoteUserPrio * 1000000) - ifThenElse(isUndefined(TotalJobRuntime), 0, TotalJobRuntime)
      12/31/26 20:22:15 NEGOTIATOR_PRE_JOB_RANK = (10000000 * My.Rank) + (1000000 * (RemoteOwner =?= UNDEFINED)) - (100000 * Cpus) - Memory
      12/31/26 20:22:15 NEGOTIATOR_POST_JOB_RANK = (RemoteOwner =?= UNDEFINED) * (ifthenElse(isUndefined(KFlops), 1000, Kflops) - SlotID - 1.0e10*(Offline=?=True))
      12/31/26 20:22:15 ---------- Started Negotiation Cycle ----------
      12/31/26 20:22:15 Phase 1:  Obtaining ads from collector ...
      12/31/26 20:22:15   Getting startd private ads ...
      12/31/26 20:22:15   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 20:22:15   Sorting 0 ads ...
      12/31/26 20:22:15 Got ads: 0 public and 0 private
      12/31/26 20:22:15 Public ads include 0 submitter, 0 startd
      12/31/26 20:22:15 Phase 2:  Performing accounting ...
      12/31/26 20:22:15 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 20:22:15 Starting prefetch round; 0 potential prefetches to do.
      12/31/26 20:22:15 Prefetch summary: 0 attempted, 0 successful.
      12/31/26 20:22:15 Phase 4.1:  Negotiating with schedds ...
      12/31/26 20:22:15  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 20:22:15 ---------- Finished Negotiation Cycle ----------
      12/31/26 20:22:20 ---------- Started Negotiation Cycle ----------
      12/31/26 20:22:20 Phase 1:  Obtaining ads from collector ...
      12/31/26 20:22:20   Getting startd private ads ...
      12/31/26 20:22:20   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 20:22:20   Sorting 2 ads ...
      12/31/26 20:22:20 Got ads: 2 public and 2 private
      12/31/26 20:22:20 Public ads include 0 submitter, 2 startd
      12/31/26 20:22:20 Phase 2:  Performing accounting ...
      12/31/26 20:22:20 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 20:22:20 Starting prefetch round; 0 potential prefetches to do.
      12/31/26 20:22:20 Prefetch summary: 0 attempted, 0 successful.
      12/31/26 20:22:20 Phase 4.1:  Negotiating with schedds ...
      12/31/26 20:22:20  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 20:22:20 ---------- Finished Negotiation Cycle ----------
      12/31/26 20:22:25 ---------- Started Negotiation Cycle ----------
      12/31/26 20:22:25 Phase 1:  Obtaining ads from collector ...
      12/31/26 20:22:25   Getting startd private ads ...
      12/31/26 20:22:25   Getting Scheduler, Submitter and Machine ads ...
      12/31/26 20:22:25   Sorting 3 ads ...
      12/31/26 20:22:25 Got ads: 3 public and 2 private
      12/31/26 20:22:25 Public ads include 1 submitter, 2 startd
      12/31/26 20:22:25 Phase 2:  Performing accounting ...
      12/31/26 20:22:25 Phase 3:  Sorting submitter ads by priority ...
      12/31/26 20:22:25 Starting prefetch round; 1 potential prefetches to do.
      12/31/26 20:22:25 Starting prefetch negotiation for alice@pool.test.
      12/31/26 20:22:25     Got NO_MORE_JOBS;  schedd has no more requests
      12/31/26 20:22:25 Prefetch summary: 1 attempted, 1 successful.
      12/31/26 20:22:25 Phase 4.1:  Negotiating with schedds ...
      12/31/26 20:22:25   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 20:22:25 0 seconds so far for this submitter
      12/31/26 20:22:25 0 seconds so far for this schedd
      12/31/26 20:22:25     Request 00001.00000: autocluster 3 (request count 1 of 1)
      12/31/26 20:22:25       Matched 1.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448> preempting none <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> slot1@ep.pool.test
      12/31/26 20:22:25       Successfully matched with slot1@ep.pool.test
      12/31/26 20:22:25     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/31/26 20:22:25       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/31/26 20:22:25  negotiateWithGroup resources used submitterAds length 0 
      12/31/26 20:22:25 ---------- Finished Negotiation Cycle ----------
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798748535
    text: |
      12/31/26 20:22:14 : ***********************************
      12/31/26 20:22:14 : * condor_procd STARTING UP
      12/31/26 20:22:14 : * PID = 41
      12/31/26 20:22:14 : * UID = 0
      12/31/26 20:22:14 : * GID = 0
      12/31/26 20:22:14 : ***********************************
      12/31/26 20:22:14 : Procd has a watcher pid and will die if pid 40 dies.
      12/31/26 20:22:14 : taking a snapshot...
      12/31/26 20:22:14 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 20:22:14 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/31/26 20:22:14 : method PARENT: found family 40 for process 41 (already determined)
      12/31/26 20:22:14 : ...snapshot complete
      12/31/26 20:22:14 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 20:22:14 : taking a snapshot...
      12/31/26 20:22:14 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/31/26 20:22:14 : As expected, we saw root of subfamily pid of 42
      12/31/26 20:22:14 : Register_subfamily pid has NOT been seen before!
      12/31/26 20:22:14 : method PARENT: found family 40 for process 42 (already determined)
      12/31/26 20:22:14 : ...snapshot complete
      12/31/26 20:22:14 : moving process 42 into new subfamily 42
      12/31/26 20:22:14 : new subfamily registered: root = 42, watcher = 40
      12/31/26 20:22:14 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 20:22:14 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 20:22:14 : taking a snapshot...
      12/31/26 20:22:14 : ProcAPI: read 10 pid entries out of 65 total entries in /proc
      12/31/26 20:22:14 : As expected, we saw root of subfamily pid of 43
      12/31/26 20:22:14 : Register_subfamily pid has NOT been seen before!
      12/31/26 20:22:14 : method PARENT: found family 40 for process 43 (already determined)
      12/31/26 20:22:14 : ...snapshot complete
      12/31/26 20:22:14 : moving process 43 into new subfamily 43
      12/31/26 20:22:14 : new subfamily registered: root = 43, watcher = 40
      12/31/26 20:22:14 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 20:22:15 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 20:22:15 : taking a snapshot...
      12/31/26 20:22:15 : ProcAPI: read 11 pid entries out of 66 total entries in /proc
      12/31/26 20:22:15 : As expected, we saw root of subfamily pid of 44
      12/31/26 20:22:15 : Register_subfamily pid has NOT been seen before!
      12/31/26 20:22:15 : method PARENT: found family 40 for process 44 (already determined)
      12/31/26 20:22:15 : ...snapshot complete
      12/31/26 20:22:15 : moving process 44 into new subfamily 44
      12/31/26 20:22:15 : new subfamily registered: root = 44, watcher = 40
      12/31/26 20:22:15 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798748548
    text: |
      12/31/26 20:22:14 Setting maximum file descriptors to 20000.
      12/31/26 20:22:14 ******************************************************
      12/31/26 20:22:14 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 20:22:14 ** /usr/libexec/condor/condor_shared_port
      12/31/26 20:22:14 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 20:22:14 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 20:22:14 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 20:22:14 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 20:22:14 ** PID = 42 RealUID = 0
      12/31/26 20:22:14 ** Log last touched time unavailable (No such file or directory)
      12/31/26 20:22:14 ******************************************************
      12/31/26 20:22:14 Using config source: /etc/condor/condor_config
      12/31/26 20:22:14 Using local config sources: 
      12/31/26 20:22:14    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 20:22:14    /etc/condor/config.d/10-pool.conf
      12/31/26 20:22:14    /etc/condor/condor_config.local
      12/31/26 20:22:14 config Macros = 79, Sorted = 79, StringBytes = 1776, TablesBytes = 2900
      12/31/26 20:22:14 CLASSAD_CACHING is ENABLED
      12/31/26 20:22:14 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 20:22:14 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 20:22:14 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP>
      12/31/26 20:22:14 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test>
      12/31/26 20:22:14 main_init() called
      12/31/26 20:22:14 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.11:9618?alias=cm.pool.test>"
      12/31/26 20:22:25 DaemonCore: Can't receive command request from 198.18.0.12 (perhaps a timeout?)
      12/31/26 20:22:26 DaemonCore: Can't receive command request from 198.18.0.13 (perhaps a timeout?)
      12/31/26 20:22:27 DaemonCore: Can't receive command request from 198.18.0.14 (perhaps a timeout?)
      12/31/26 20:22:27 DaemonCore: Can't receive command request from 198.18.0.14 (perhaps a timeout?)
      12/31/26 20:22:28 DaemonCore: Can't receive command request from 198.18.0.11 (perhaps a timeout?)
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798748534
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798748535
  /var/spool/condor/Accountantnew.log:
    is: -rw------- 100 102 1798748545
    text: |
      107 1 CreationTimestamp 1798748535
      101 Customer.<none> * *
      103 Customer.<none> PriorityFactor 1000.000000
      101 Accountant. * *
      103 Accountant. LastUpdateTime 1798748535
      105 
      103 Customer.<none> UnchargedTime 0
      103 Customer.<none> WeightedUnchargedTime 0.000000
      106 
      103 Accountant. LastUpdateTime 1798748540
      103 Accountant. LastUpdateTime 1798748545
      101 Customer.alice@pool.test * *
      103 Customer.alice@pool.test PriorityFactor 1000.000000
  /var/spool/condor/local_univ_execute:
    is: drwxr-xr-x 100 102 1798748534
