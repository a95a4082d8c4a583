# Written by `make record`.
hostname: cm.pool.test
time: 1798564315
sections:
  batch: bundle certificates collectors config config_files config_loaded config_values credentials daemons log_events match_log negotiator_waits paths repairs tokens upgrade_files upgrade_maps upgrade_package upgrade_scripts
  pool: agents broken_slots daemon_ads dispatchers failing_machines queues schedd_links sleepers suspect_machines unmatched_jobs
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
      ANCESTOR_40 = 43:1798564293:184392787
       # at: <Environment>
       # expanded: 43:1798564293:184392787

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
      ANCESTOR_40 = 44:1798564293:184392788
       # at: <Environment>
       # expanded: 44:1798564293:184392788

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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 19)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 134
       # at: <Detected>
       # raw: 134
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -5)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 132
       # at: <Detected>
       # raw: 132
      PPID = 130
       # at: <Detected>
       # raw: 130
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 23)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 137
       # at: <Detected>
       # raw: 137
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = NEGOTIATOR
       # at: <Detected>
       # raw: NEGOTIATOR
  condor_config_val -subsystem SHARED_PORT -dump -expand -verbose:
    like: condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.SHARED_PORT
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
      LOCALNAME = SHARED_PORT
       # at: <Detected>
       # raw: SHARED_PORT
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -6)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 180
       # at: <Detected>
       # raw: 180
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = SHARED_PORT
       # at: <Detected>
       # raw: SHARED_PORT
  ? condor_history -pool cm.pool.test -name ap.pool.test -limit 5000 -scanlimit 10000 -constraint 'JobStatus == 4 && time() - EnteredCurrentStatus <= 21600 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,CompletionDate,NumJobCompletions
  : stdout: |
      [
      ]
  ? condor_history -pool cm.pool.test -name ce.pool.test -limit 5000 -scanlimit 10000 -constraint 'JobStatus == 4 && time() - EnteredCurrentStatus <= 21600 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,CompletionDate,NumJobCompletions
  : stdout: |
      [
      ]
  ? condor_q -pool cm.pool.test -name ap.pool.test -allusers -limit 50000 -constraint 'JobStatus == 5 && HoldReasonCode =!= 1 && HoldReasonCode =!= 15 && HoldReasonCode =!= 16 && MedicTestJob =!= true || JobStatus <= 2 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,EnteredCurrentStatus,CurrentHosts,Matched,LastMatchTime,WantClaiming,JobCoolDownExpiration,HoldReason,HoldReasonCode,HoldReasonSubCode,AutoClusterId,MedicAvoidMachines,MedicAvoidUntil,ServerTime
  : stdout: |
      [
      {
        "AutoClusterId": 3,
        "ClusterId": 1,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 1,
        "EnteredCurrentStatus": 1798564303,
        "ExitBySignal": false,
        "JobCurrentStartDate": 1798564303,
        "JobStartDate": 1798564303,
        "JobStatus": 2,
        "LastMatchTime": 1798564303,
        "NumShadowStarts": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteHost": "slot1_1@ep.pool.test",
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798564314
      }
      ,
      {
        "AutoClusterId": 1,
        "ClusterId": 2,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 0,
        "EnteredCurrentStatus": 1798564300,
        "ExitBySignal": false,
        "JobStatus": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798564314
      }
      ,
      {
        "AutoClusterId": 1,
        "ClusterId": 3,
        "Cmd": "/bin/sleep",
        "CurrentHosts": 0,
        "EnteredCurrentStatus": 1798564302,
        "ExitBySignal": false,
        "HoldReason": null,
        "HoldReasonCode": null,
        "JobStatus": 1,
        "Owner": "alice",
        "ProcId": 0,
        "RemoteWallClockTime": 0.0,
        "ServerTime": 1798564314
      }
      ]
  ? condor_q -pool cm.pool.test -name ce.pool.test -allusers -limit 50000 -constraint 'JobStatus == 5 && HoldReasonCode =!= 1 && HoldReasonCode =!= 15 && HoldReasonCode =!= 16 && MedicTestJob =!= true || JobStatus <= 2 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true' -json -attributes ClusterId,ProcId,JobStatus,Owner,Cmd,RemoteHost,LastRemoteHost,JobStartDate,JobCurrentStartDate,NumShadowStarts,RemoteWallClockTime,NumHolds,VacateReason,VacateReasonCode,PeriodicVacate,ExitCode,ExitBySignal,ExitSignal,JobSuccessExitCode,SuccessCheckpointExitCode,JobMaxRetries,JobLastStartDate,EnteredCurrentStatus,CurrentHosts,Matched,LastMatchTime,WantClaiming,JobCoolDownExpiration,HoldReason,HoldReasonCode,HoldReasonSubCode,AutoClusterId,MedicAvoidMachines,MedicAvoidUntil,ServerTime
  : {}
  ? 'condor_status -pool cm.pool.test -any -constraint ''MyType == "Machine" ? (!isUndefined(SlotBrokenReason) || !isUndefined(SlotBrokenCode) || DynamicSlot =!= true && (Offline =?= true && !isUndefined(MachineLastMatchTime) || (BrokenSlotCpus > 0 || BrokenSlotMemory > 0 || BrokenSlotDisk > 0 || BrokenSlotGPUs > 0) =?= true || (DetectedGPUs ?: 0) =!= 0 && DetectedGPUs =!= "" || (OfflineGPUs ?: "") =!= "" || (SlotID ?: 1) == 1 && (Offline =?= true || !isUndefined(MedicQuarantine)))) : member(MyType, {"Scheduler", "Negotiator"})'' -json -attributes Absent,BrokenSlotCpus,BrokenSlotDisk,BrokenSlotGPUs,BrokenSlotMemory,CondorVersion,CurbMatchmaking,DaemonStartTime,DetectedGPUs,DynamicSlot,EnteredCurrentState,HardwareAddress,IsWakeAble,LastHeardFrom,LastNegotiationCycleDuration0,LastNegotiationCycleEnd0,LastNegotiationCyclePeriod0,Machine,MachineLastMatchTime,MaxJobsRunning,MedicQuarantine,MonitorSelfTime,MyAddress,MyCurrentTime,MyType,Name,NumDynamicSlots,NumPendingClaims,Offline,OfflineGPUs,RecentDaemonCoreDutyCycle,ShadowsRunning,SlotBrokenCode,SlotBrokenReason,SubnetMask,TotalGPUs,TotalIdleJobs,TotalJobAds,TotalRunningJobs,TotalSlotGPUs,TotalSlots,TransferQueueMaxUploading,TransferQueueNumWaitingToUpload,Unhibernate'
  : stdout: |
      [
      {
        "CondorVersion": "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $",
        "CurbMatchmaking": "\/Expr((RecentDaemonCoreDutyCycle > 9.800000000000000E-01) || (TransferQueueNumWaitingToUpload > TransferQueueMaxUploading))\/",
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564306,
        "Machine": "ap.pool.test",
        "MaxJobsRunning": 10000,
        "MonitorSelfTime": 1798564294,
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798564306,
        "MyType": "Scheduler",
        "Name": "ap.pool.test",
        "NumPendingClaims": 0,
        "RecentDaemonCoreDutyCycle": 0.02483228237892043,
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
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564294,
        "Machine": "ce.pool.test",
        "MaxJobsRunning": 10000,
        "MonitorSelfTime": -1,
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798564294,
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
        "DaemonStartTime": 1798564293,
        "LastHeardFrom": 1798564293,
        "LastNegotiationCycleDuration0": 0,
        "LastNegotiationCycleEnd0": 1798564293,
        "LastNegotiationCyclePeriod0": 0,
        "Machine": "cm.pool.test",
        "MonitorSelfTime": 1798564293,
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>",
        "MyCurrentTime": 1798564293,
        "MyType": "Negotiator",
        "Name": "cm.pool.test",
        "RecentDaemonCoreDutyCycle": 0.0
      }
      ]
  ? 'condor_status -pool cm.pool.test -any -constraint ''MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true : member(MyType, {"Scheduler", "Negotiator", "Collector"})'' -json -attributes MyType,Machine,MyCurrentTime,LastHeardFrom,MedicFormat,MedicStatus,MedicTime,MedicInterval,MedicVersion,MedicFindings,MedicClosedUntil'
  : stdout: |
      [
      {
        "LastHeardFrom": 1798564306,
        "Machine": "ap.pool.test",
        "MyCurrentTime": 1798564306,
        "MyType": "Scheduler"
      }
      ,
      {
        "LastHeardFrom": 1798564294,
        "Machine": "ce.pool.test",
        "MyCurrentTime": 1798564294,
        "MyType": "Scheduler"
      }
      ,
      {
        "LastHeardFrom": 1798564294,
        "Machine": "cm.pool.test",
        "MyCurrentTime": 1798564293,
        "MyType": "Collector"
      }
      ,
      {
        "LastHeardFrom": 1798564293,
        "Machine": "cm.pool.test",
        "MyCurrentTime": 1798564293,
        "MyType": "Negotiator"
      }
      ,
      {
        "LastHeardFrom": 1798564307,
        "Machine": "ep-udp.pool.test",
        "MyCurrentTime": 1798564306,
        "MyType": "Machine"
      }
      ,
      {
        "LastHeardFrom": 1798564307,
        "Machine": "ep.pool.test",
        "MyCurrentTime": 1798564306,
        "MyType": "Machine"
      }
      ]
  ? 'condor_status -pool cm.pool.test -any -constraint ''MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true : member(MyType, {"DaemonMaster", "Scheduler", "Negotiator"})'' -json -attributes MyType,Name,Machine,MyAddress,LastHeardFrom,DaemonStartTime,DaemonLastReconfigTime,UpdatesLost,UpdatesHistory,Offline,MyCurrentTime,TotalCpus,TotalMemory,TotalGPUs'
  : stdout: |
      [
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564306,
        "Machine": "ap.pool.test",
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798564306,
        "MyType": "Scheduler",
        "Name": "ap.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564299,
        "Machine": "ap.pool.test",
        "MyAddress": "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798564299,
        "MyType": "DaemonMaster",
        "Name": "ap.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564294,
        "Machine": "ce.pool.test",
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=schedd_40_5448>",
        "MyCurrentTime": 1798564294,
        "MyType": "Scheduler",
        "Name": "ce.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564299,
        "Machine": "ce.pool.test",
        "MyAddress": "<198.18.0.15:9618?addrs=198.18.0.15-9618&alias=ce.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798564299,
        "MyType": "DaemonMaster",
        "Name": "ce.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564293,
        "DaemonStartTime": 1798564293,
        "LastHeardFrom": 1798564298,
        "Machine": "cm.pool.test",
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798564298,
        "MyType": "DaemonMaster",
        "Name": "cm.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564293,
        "DaemonStartTime": 1798564293,
        "LastHeardFrom": 1798564293,
        "Machine": "cm.pool.test",
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>",
        "MyCurrentTime": 1798564293,
        "MyType": "Negotiator",
        "Name": "cm.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564299,
        "Machine": "ep-udp.pool.test",
        "MyAddress": "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798564299,
        "MyType": "DaemonMaster",
        "Name": "ep-udp.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564307,
        "Machine": "ep-udp.pool.test",
        "MyAddress": "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>",
        "MyCurrentTime": 1798564306,
        "MyType": "Machine",
        "Name": "slot1@ep-udp.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564299,
        "Machine": "ep.pool.test",
        "MyAddress": "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>",
        "MyCurrentTime": 1798564299,
        "MyType": "DaemonMaster",
        "Name": "ep.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ,
      {
        "DaemonLastReconfigTime": 1798564294,
        "DaemonStartTime": 1798564294,
        "LastHeardFrom": 1798564307,
        "Machine": "ep.pool.test",
        "MyAddress": "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>",
        "MyCurrentTime": 1798564306,
        "MyType": "Machine",
        "Name": "slot1@ep.pool.test",
        "UpdatesHistory": "00000000000000000000000000000000",
        "UpdatesLost": 0
      }
      ]
  condor_status -pool cm.pool.test -collector -constraint true -json -attributes StatsLastUpdateTime,StatsLifetime:
    stdout: |
      [
      {
        "StatsLastUpdateTime": 1798564313,
        "StatsLifetime": 20
      }
      ]
  ? 'condor_status -pool cm.pool.test -constraint ''Machine == "ep.pool.test" && Offline =?= true && max({DaemonStartTime ?: 0, EnteredCurrentState ?: 0, MonitorSelfTime ?: 0}) <= TIME'' -json -attributes Name'
  : {}
  condor_version:
    stdout: |
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  dpkg-query --search /usr/sbin/condor_master:
    stdout: |
      condor: /usr/sbin/condor_master
files:
  /etc:
    is: drwxr-xr-x 0 0 1798560521
  /etc/condor:
    is: drwxr-xr-x 0 0 1798564293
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
    is: drwxr-xr-x 0 0 1798564293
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
    is: -rw-r--r-- 0 0 1798564293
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
    is: -rw-r--r-- 0 0 1798564293
    text: |
      cm.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798564293
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798564293
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798564293
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798564293
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg1NjQyOTMsImlzcyI6InBvb2wudGVzdCIsImp0aSI6ImZhMmJmZjgzMDM1ZjcxZDFhNTY4OWNkNTEzODlmM2U0Iiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
  /etc/hosts:
    is: -rw-r--r-- 0 0 1798564293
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
    is: -rw-r--r-- 0 0 1798560520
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
  /proc:
    is: dr-xr-xr-x 0 0 1798564293
  /proc/1:
    is: dr-xr-xr-x 0 0 1798564293
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798564293
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 223 2164 0 0 0 0 1 0 20 0 1 0 392863 2633728 355 18446744073709551615 94388607979520 94388607986661 140728701893088 0 0 0 0 3145735 0 1 0 0 17 1 0 0 0 0 0 94388607998736 94388608001163 94389227196416 140728701898208 140728701898664 140728701898664 140728701898730 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798564293
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798564314
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798564293
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798564313
  /proc/40/ns/pid:
    link: pid:[4026532839]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798564293
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 753 0 0 0 1 1 0 0 20 0 1 0 392917 24842240 3421 18446744073709551615 94865599504384 94865599603525 140734353108656 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94865599640104 94865599643764 94865783861248 140734353112923 140734353112937 140734353112937 140734353113056 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798564313
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798564293
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798564314
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798564293
    text: "_CONDOR_ANCESTOR_40=41:1798564293:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798564293\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798564293
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 242 0 0 0 0 0 0 0 20 0 1 0 392919 8630272 976 18446744073709551615 93909280665600 93909280737009 140721357025584 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 93909280777672 93909280780384 93909417160704 140721357028977 140721357029071 140721357029071 140721357029345 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798564314
    text: |
      Uid:	0	0	0	0
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798564293
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798564314
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798564293
    text: "_CONDOR_ANCESTOR_40=42:1798564293:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798564293\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798564293
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 789 0 0 0 3 2 0 0 20 0 1 0 392920 23146496 3999 18446744073709551615 93836446470144 93836446471029 140722130301856 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 93836446481704 93836446482456 93836771868672 140722130307877 140722130307896 140722130307896 140722130309073 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798564314
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798564293
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798564314
    text: "condor_collector\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798564293
    text: "_CONDOR_ANCESTOR_40=43:1798564293:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798564293\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_collector
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798564293
    text: |
      43 (condor_collecto) S 40 43 43 0 -1 4194560 5254 5553 0 0 8 6 3 0 20 0 1 0 392932 24784896 4469 18446744073709551615 94600186556416 94600186763897 140730775423840 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94600186814656 94600186818720 94601158991872 140730775427719 140730775427736 140730775427736 140730775429085 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798564314
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/44:
    is: dr-xr-xr-x 100 102 1798564293
  /proc/44/cmdline:
    is: -r--r--r-- 0 0 1798564314
    text: "condor_negotiator\0"
  /proc/44/cwd:
    link: /var/log/condor
  /proc/44/environ:
    is: -r-------- 0 0 1798564293
    text: "_CONDOR_ANCESTOR_40=44:1798564293:184392788\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=cm:40:1798564293\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/44/exe:
    link: /usr/sbin/condor_negotiator
  /proc/44/stat:
    is: -r--r--r-- 0 0 1798564293
    text: |
      44 (condor_negotiat) S 40 44 44 0 -1 4194560 949 0 0 0 3 0 0 0 20 0 1 0 392943 24166400 4408 18446744073709551615 94764393938944 94764394276341 140723321232944 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94764394361112 94764394365376 94764564217856 140723321240244 140723321240262 140723321240262 140723321241564 0
  /proc/44/status:
    is: -r--r--r-- 0 0 1798564314
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000180001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026532839]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798564313
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798564293
    text: |
      3950.56 1509.42
  /run:
    is: drwxr-xr-x 0 0 1798564293
  /run/condor:
    is: drwxr-xr-x 100 102 1798564293
  /run/lock:
    is: drwxrwxrwt 0 0 1798560520
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798564293
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798564293
  /usr:
    is: drwxr-xr-x 0 0 1798560495
  /usr/bin:
    is: drwxr-xr-x 0 0 1798560517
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
    is: drwxr-xr-x 0 0 1798560517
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
  /usr/libexec:
    is: drwxr-xr-x 0 0 1798560517
  /usr/libexec/condor:
    is: drwxr-xr-x 0 0 1798560517
  /usr/libexec/condor/condor_shared_port:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/local:
    is: drwxr-xr-x 0 0 1798560495
  /usr/local/bin:
    is: drwxr-xr-x 0 0 1798560495
  /usr/local/etc:
    is: drwxr-xr-x 0 0 1798560495
  /usr/local/sbin:
    is: drwxr-xr-x 0 0 1798560495
  /usr/sbin:
    is: drwxr-xr-x 0 0 1798560517
  /usr/sbin/condor_collector:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/sbin/condor_master:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/sbin/condor_negotiator:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/sbin/condor_procd:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/share:
    is: drwxr-xr-x 0 0 1798560520
  /usr/share/condor:
    is: drwxr-xr-x 0 0 1798560520
  /usr/share/condor/config.d:
    is: drwxr-xr-x 0 0 1798560520
  /var:
    is: drwxr-xr-x 0 0 1798560495
  /var/lib:
    is: drwxr-xr-x 0 0 1798560520
  /var/lib/dpkg:
    is: drwxr-xr-x 0 0 1798560521
  /var/lib/dpkg/info:
    is: drwxr-xr-x 0 0 1798560517
  /var/lib/dpkg/info/condor.postinst:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\t\t\t_dh_action=restart\n\t\t\t_dh_action=start\n"
  /var/lock:
    link: /run/lock
  /var/log:
    is: drwxr-xr-x 0 0 1798560520
  /var/log/condor:
    is: drwxr-xr-x 100 0 1798564293
  /var/log/condor/.collector_address:
    is: -rw-r--r-- 100 102 1798564293
  /var/log/condor/.collector_address.super:
    is: -rw-r--r-- 100 102 1798564293
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798564293
  /var/log/condor/CollectorLog:
    is: -rw-r--r-- 100 102 1798564314
    text: |
      12/29/26 17:11:33 Setting maximum file descriptors to 10240.
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
      12/29/26 17:11:33 ** /usr/sbin/condor_collector
      12/29/26 17:11:33 ** SubsystemInfo: name=COLLECTOR type=COLLECTOR(2) class=DAEMON(1)
      12/29/26 17:11:33 ** Configuration: subsystem:COLLECTOR local:<NONE> class:DAEMON
      12/29/26 17:11:33 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/29/26 17:11:33 ** $CondorPlatform: X86_64-Debian_13 $
      12/29/26 17:11:33 ** PID = 43 RealUID = 0
      12/29/26 17:11:33 ** Log last touched time unavailable (No such file or directory)
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 Using config source: /etc/condor/condor_config
      12/29/26 17:11:33 Using local config sources: 
      12/29/26 17:11:33    /etc/condor/config.d/00-htcondor-9.0.config
      12/29/26 17:11:33    /etc/condor/config.d/10-pool.conf
      12/29/26 17:11:33    /etc/condor/condor_config.local
      12/29/26 17:11:33 config Macros = 79, Sorted = 79, StringBytes = 1772, TablesBytes = 2900
      12/29/26 17:11:33 CLASSAD_CACHING is ENABLED
      12/29/26 17:11:33 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/29/26 17:11:33 SharedPortEndpoint: waiting for connections to named socket collector
      12/29/26 17:11:33 DaemonCore: non-shared command socket at <198.18.0.11:37539?alias=cm.pool.test>
      12/29/26 17:11:33 Daemoncore: Listening at <0.0.0.0:37539> on TCP (ReliSock) and UDP (SafeSock).
      12/29/26 17:11:33 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>
      12/29/26 17:11:33 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>
      12/29/26 17:11:33 In ViewServer::Init()
      12/29/26 17:11:33 In CollectorDaemon::Init()
      12/29/26 17:11:33 In ViewServer::Config()
      12/29/26 17:11:33 In CollectorDaemon::Config()
      12/29/26 17:11:33 COLLECTOR_GETAD_OPTIONS set to fast lazy-parse (0x30)
      12/29/26 17:11:33 ABSENT_REQUIREMENTS = None
      12/29/26 17:11:33 OfflineCollectorPlugin::configure: no persistent store was defined for off-line ads.
      12/29/26 17:11:33 enable: Creating stats hash table
      12/29/26 17:11:33 Enabling CCB Server.
      12/29/26 17:11:33 Will generate a bootstrap file.
      12/29/26 17:11:33 Will generate a new certificate file.
      12/29/26 17:11:33 Got QUERY_STARTD_PVT_ADS
      12/29/26 17:11:33 Query info: matched=0; skipped=0; query_time=0.000424; send_time=0.000166; type=MachinePrivate; requirements={true}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:44141>; projection={}; filter_private_attrs=1
      12/29/26 17:11:33 QueryWorker: forked new high priority worker with id 48 ( max 4 active 1 pending 0 )
      12/29/26 17:11:33 Got QUERY_MULTIPLE_PVT_ADS
      12/29/26 17:11:33 Query info: matched=0; skipped=0; query_time=0.000432; send_time=0.000114; type=Multi; requirements={}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:39899>; projection={}; filter_private_attrs=0
      12/29/26 17:11:33 QueryWorker: forked new high priority worker with id 49 ( max 4 active 1 pending 0 )
      12/29/26 17:11:33 AccountingAd  : Inserting ** "< <none>cm.pool.test >"
      12/29/26 17:11:33 NegotiatorAd  : Inserting ** "< cm.pool.test >"
      12/29/26 17:11:33 QueryWorker: forked new worker with id 50 ( max 4 active 1 pending 0 )
      12/29/26 17:11:33 Query info: matched=2; skipped=0; query_time=0.000539; send_time=0.000145; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:37993>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:34 CollectorAd  : Inserting ** "< My Pool - cm.pool.test@cm.pool.test >"
      12/29/26 17:11:34 QueryWorker: forked new worker with id 54 ( max 4 active 1 pending 0 )
      12/29/26 17:11:34 Query info: matched=3; skipped=0; query_time=0.000554; send_time=0.005258; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:35141>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:34 ScheddAd     : Inserting ** "< ap.pool.test >"
      12/29/26 17:11:34 ScheddAd     : Inserting ** "< ce.pool.test >"
      12/29/26 17:11:34 Query info: matched=5; skipped=0; query_time=0.000654; send_time=0.000225; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:33853>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:34 QueryWorker: forked new worker with id 58 ( max 4 active 1 pending 0 )
      12/29/26 17:11:35 Query info: matched=5; skipped=0; query_time=0.000680; send_time=0.000159; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:35489>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:35 QueryWorker: forked new worker with id 62 ( max 4 active 1 pending 0 )
      12/29/26 17:11:35 QueryWorker: forked new worker with id 66 ( max 4 active 1 pending 0 )
      12/29/26 17:11:35 Query info: matched=5; skipped=0; query_time=0.000578; send_time=0.000161; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:45245>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:36 QueryWorker: forked new worker with id 70 ( max 4 active 1 pending 0 )
      12/29/26 17:11:36 Query info: matched=5; skipped=0; query_time=0.000570; send_time=0.000145; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:36321>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:36 Query info: matched=5; skipped=0; query_time=0.000628; send_time=0.000150; type=Any; requirements={true}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:45023>; projection={Machine MyType Name}; filter_private_attrs=1
      12/29/26 17:11:36 QueryWorker: forked new worker with id 74 ( max 4 active 1 pending 0 )
      12/29/26 17:11:44 MachineSlotAd: Updating ... "< slot1@ep.pool.test >"
      12/29/26 17:11:44 MachinePvtAd : Updating ... "< slot1@ep.pool.test >"
      12/29/26 17:11:44 MachineSlotAd: Inserting ** "< slot1_1@ep.pool.test >"
      12/29/26 17:11:44 MachinePvtAd : Inserting ** "< slot1_1@ep.pool.test >"
      12/29/26 17:11:46 Got QUERY_SCHEDD_ADS
      12/29/26 17:11:46 Query info: matched=1; skipped=1; query_time=0.000132; send_time=0.000063; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.12:36073>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/29/26 17:11:46 ScheddAd     : Updating ... "< ap.pool.test >"
      12/29/26 17:11:46 SubmittorAd  : Updating ... "< alice@pool.testap.pool.test >"
      12/29/26 17:11:46 Got QUERY_SCHEDD_ADS
      12/29/26 17:11:46 Query info: matched=1; skipped=1; query_time=0.000130; send_time=0.000051; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.12:46293>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/29/26 17:11:47 StartDaemonAd: Updating ... "< ep-udp.pool.test >"
      12/29/26 17:11:47 MachineSlotAd: Updating ... "< slot1@ep-udp.pool.test >"
      12/29/26 17:11:47 MachinePvtAd : Updating ... "< slot1@ep-udp.pool.test >"
      12/29/26 17:11:47 StartDaemonAd: Updating ... "< ep.pool.test >"
      12/29/26 17:11:47 MachineSlotAd: Updating ... "< slot1@ep.pool.test >"
      12/29/26 17:11:47 MachinePvtAd : Updating ... "< slot1@ep.pool.test >"
      12/29/26 17:11:47 MachineSlotAd: Updating ... "< slot1_1@ep.pool.test >"
      12/29/26 17:11:47 MachinePvtAd : Updating ... "< slot1_1@ep.pool.test >"
      12/29/26 17:11:48 Got QUERY_STARTD_PVT_ADS
      12/29/26 17:11:48 QueryWorker: forked new high priority worker with id 123 ( max 4 active 1 pending 0 )
      12/29/26 17:11:48 Query info: matched=3; skipped=0; query_time=0.001710; send_time=0.000830; type=MachinePrivate; requirements={true}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:41623>; projection={}; filter_private_attrs=0
      12/29/26 17:11:48 Got QUERY_MULTIPLE_PVT_ADS
      12/29/26 17:11:48 QueryWorker: forked new high priority worker with id 124 ( max 4 active 2 pending 0 )
      12/29/26 17:11:48 Query info: matched=4; skipped=0; query_time=0.000388; send_time=0.003055; type=Multi; requirements={}; locate=0; limit=2147483646; from=COLLECTOR; peer=<198.18.0.11:42651>; projection={}; filter_private_attrs=0
      12/29/26 17:11:48 AccountingAd  : Updating ... "< alice@pool.testcm.pool.test >"
      12/29/26 17:11:48 AccountingAd  : Updating ... "< <none>cm.pool.test >"
      12/29/26 17:11:49 Got QUERY_STARTD_ADS
      12/29/26 17:11:49 QueryWorker: forked new worker with id 125 ( max 4 active 1 pending 0 )
      12/29/26 17:11:49 Query info: matched=2; skipped=1; query_time=0.000563; send_time=0.003155; type=Machine; requirements={(((SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.13:44653>; projection={Machine MedicQuarantine}; filter_private_attrs=1
      12/29/26 17:11:51 Query includes collector's self ad
      12/29/26 17:11:51 Updating collector stats using a chained ad and config=
      12/29/26 17:11:51 Query info: matched=1; skipped=0; query_time=0.000294; send_time=0.000186; type=Collector; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.14:37791>; projection={CondorVersion Machine MonitorSelfRegisteredSocketCount MyAddress}; filter_private_attrs=1
      12/29/26 17:11:53 Got QUERY_STARTD_PVT_ADS
      12/29/26 17:11:53 QueryWorker: forked new high priority worker with id 168 ( max 4 active 1 pending 0 )
      12/29/26 17:11:53 Query info: matched=3; skipped=0; query_time=0.000407; send_time=0.000152; type=MachinePrivate; requirements={true}; locate=0; limit=0; from=COLLECTOR; peer=<198.18.0.11:41059>; projection={}; filter_private_attrs=0
      12/29/26 17:11:53 Got QUERY_MULTIPLE_PVT_ADS
      12/29/26 17:11:53 Query info: matched=4; skipped=0; query_time=0.000540; send_time=0.004870; type=Multi; requirements={}; locate=0; limit=2147483646; from=COLLECTOR; peer=<198.18.0.11:41277>; projection={}; filter_private_attrs=0
      12/29/26 17:11:53 QueryWorker: forked new high priority worker with id 169 ( max 4 active 1 pending 0 )
      12/29/26 17:11:53 AccountingAd  : Updating ... "< alice@pool.testcm.pool.test >"
      12/29/26 17:11:53 AccountingAd  : Updating ... "< <none>cm.pool.test >"
      12/29/26 17:11:54 Query info: matched=6; skipped=11; query_time=0.000667; send_time=0.000169; type=Any; requirements={((MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true : member(MyType,{ "Scheduler","Negotiator","Collector" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:36787>; projection={LastHeardFrom Machine MedicClosedUntil MedicFindings MedicFormat MedicInterval MedicStatus MedicTime MedicVersion MyCurrentTime MyType}; filter_private_attrs=1
      12/29/26 17:11:54 QueryWorker: forked new worker with id 237 ( max 4 active 1 pending 0 )
      12/29/26 17:11:54 Query includes collector's self ad
      12/29/26 17:11:54 Updating collector stats using a chained ad and config=
      12/29/26 17:11:54 Query info: matched=1; skipped=0; query_time=0.000235; send_time=0.000152; type=Collector; requirements={((true))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:43255>; projection={StatsLastUpdateTime StatsLifetime}; filter_private_attrs=1
      12/29/26 17:11:54 QueryWorker: forked new worker with id 239 ( max 4 active 1 pending 0 )
      12/29/26 17:11:54 Query info: matched=3; skipped=14; query_time=0.000660; send_time=0.005199; type=Any; requirements={((MyType == "Machine" ? ( !isUndefined(SlotBrokenReason) ||  !isUndefined(SlotBrokenCode) || DynamicSlot =!= true && (Offline =?= true &&  !isUndefined(MachineLastMatchTime) || (BrokenSlotCpus > 0 || BrokenSlotMemory > 0 || BrokenSlotDisk > 0 || BrokenSlotGPUs > 0) =?= true || (DetectedGPUs ?: 0) =!= 0 && DetectedGPUs =!= "" || (OfflineGPUs ?: "") =!= "" || (SlotID ?: 1) == 1 && (Offline =?= true ||  !isUndefined(MedicQuarantine)))) : member(MyType,{ "Scheduler","Negotiator" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:43981>; projection={Absent BrokenSlotCpus BrokenSlotDisk BrokenSlotGPUs BrokenSlotMemory CondorVersion CurbMatchmaking DaemonStartTime DetectedGPUs DynamicSlot EnteredCurrentState HardwareAddress IsWakeAble LastHeardFrom LastNegotiationCycleDuration0 LastNegotiationCycleEnd0 LastNegotiationCyclePeriod0 Machine MachineLastMatchTime MaxJobsRunning MedicQuarantine MonitorSelfTime MyAddress MyCurrentTime MyType Name NumDynamicSlots NumPendingClaims Offline OfflineGPUs RecentDaemonCoreDutyCycle ShadowsRunning SlotBrokenCode SlotBrokenReason SubnetMask TotalGPUs TotalIdleJobs TotalJobAds TotalRunningJobs TotalSlotGPUs TotalSlots TransferQueueMaxUploading TransferQueueNumWaitingToUpload Unhibernate}; filter_private_attrs=1
      12/29/26 17:11:54 QueryWorker: forked new worker with id 248 ( max 4 active 1 pending 0 )
      12/29/26 17:11:54 Query info: matched=10; skipped=7; query_time=0.000441; send_time=0.000231; type=Any; requirements={((MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true : member(MyType,{ "DaemonMaster","Scheduler","Negotiator" })))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:36611>; projection={DaemonLastReconfigTime DaemonStartTime LastHeardFrom Machine MyAddress MyCurrentTime MyType Name Offline UpdatesHistory UpdatesLost}; filter_private_attrs=1
      12/29/26 17:11:54 Got QUERY_SCHEDD_ADS
      12/29/26 17:11:54 Query info: matched=1; skipped=0; query_time=0.000143; send_time=0.000050; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:43689>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/29/26 17:11:54 Got QUERY_SCHEDD_ADS
      12/29/26 17:11:54 Query info: matched=1; skipped=1; query_time=0.000092; send_time=0.000043; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:39261>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/29/26 17:11:54 Got QUERY_SCHEDD_ADS
      12/29/26 17:11:54 Query info: matched=1; skipped=0; query_time=0.000093; send_time=0.000060; type=Scheduler; requirements={((Name == "ce.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:34537>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/29/26 17:11:54 Got QUERY_SCHEDD_ADS
      12/29/26 17:11:54 Query info: matched=1; skipped=1; query_time=0.000091; send_time=0.000039; type=Scheduler; requirements={((Name == "ap.pool.test"))}; locate=1; limit=1; from=TOOL; peer=<198.18.0.11:35833>; projection={CondorVersion CondorPlatform MyAddress AddressV1 Name Machine _condor_PrivRemoteAdminCapability ScheddIpAddr}; filter_private_attrs=1
      12/29/26 17:11:54 Got QUERY_STARTD_ADS
      12/29/26 17:11:54 QueryWorker: forked new worker with id 256 ( max 4 active 1 pending 0 )
      12/29/26 17:11:54 Query info: matched=0; skipped=3; query_time=0.000507; send_time=0.000121; type=Machine; requirements={((Machine == "ep.pool.test" && Offline =?= true && max({ DaemonStartTime ?: 0,EnteredCurrentState ?: 0,MonitorSelfTime ?: 0 }) <= 1700000000))}; locate=0; limit=0; from=TOOL; peer=<198.18.0.11:34489>; projection={Name}; filter_private_attrs=1
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798564293
    text: |
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 ** condor_master (CONDOR_MASTER) STARTING UP
      12/29/26 17:11:33 ** /usr/sbin/condor_master
      12/29/26 17:11:33 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/29/26 17:11:33 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/29/26 17:11:33 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/29/26 17:11:33 ** $CondorPlatform: X86_64-Debian_13 $
      12/29/26 17:11:33 ** PID = 40 RealUID = 0
      12/29/26 17:11:33 ** Log last touched time unavailable (No such file or directory)
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 Using config source: /etc/condor/condor_config
      12/29/26 17:11:33 Using local config sources: 
      12/29/26 17:11:33    /etc/condor/config.d/00-htcondor-9.0.config
      12/29/26 17:11:33    /etc/condor/config.d/10-pool.conf
      12/29/26 17:11:33    /etc/condor/condor_config.local
      12/29/26 17:11:33 config Macros = 78, Sorted = 78, StringBytes = 1730, TablesBytes = 2864
      12/29/26 17:11:33 CLASSAD_CACHING is OFF
      12/29/26 17:11:33 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/29/26 17:11:33 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/29/26 17:11:33 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/29/26 17:11:33 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/29/26 17:11:33 DaemonCore: private command socket at <198.18.0.11:0?alias=cm.pool.test&sock=master_40_5448>
      12/29/26 17:11:33 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/29/26 17:11:33 SHARED_PORT is in front of a COLLECTOR, so it will use the configured collector port
      12/29/26 17:11:33 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/29/26 17:11:33 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/29/26 17:11:33 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/29/26 17:11:33 Found /var/lock/condor/shared_port_ad.
      12/29/26 17:11:33 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 43
      12/29/26 17:11:33 Waiting for /var/log/condor/.collector_address to appear.
      12/29/26 17:11:33 Found /var/log/condor/.collector_address.
      12/29/26 17:11:33 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 44
      12/29/26 17:11:33 Daemons::StartAllDaemons all daemons were started
  /var/log/condor/MatchLog:
    is: -rw-r--r-- 100 102 1798564313
    text: |
      12/29/26 17:11:43       Matched 1.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448> preempting none <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> slot1@ep.pool.test
      12/29/26 17:11:43       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/29/26 17:11:48       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/29/26 17:11:53       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
  /var/log/condor/NegotiatorLog:
    is: -rw-r--r-- 100 102 1798564313
    text: |
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
      12/29/26 17:11:33 ** /usr/sbin/condor_negotiator
      12/29/26 17:11:33 ** SubsystemInfo: name=NEGOTIATOR type=NEGOTIATOR(3) class=DAEMON(1)
      12/29/26 17:11:33 ** Configuration: subsystem:NEGOTIATOR local:<NONE> class:DAEMON
      12/29/26 17:11:33 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/29/26 17:11:33 ** $CondorPlatform: X86_64-Debian_13 $
      12/29/26 17:11:33 ** PID = 44 RealUID = 0
      12/29/26 17:11:33 ** Log last touched time unavailable (No such file or directory)
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 Using config source: /etc/condor/condor_config
      12/29/26 17:11:33 Using local config sources: 
      12/29/26 17:11:33    /etc/condor/config.d/00-htcondor-9.0.config
      12/29/26 17:11:33    /etc/condor/config.d/10-pool.conf
      12/29/26 17:11:33    /etc/condor/condor_config.local
      12/29/26 17:11:33 config Macros = 79, Sorted = 79, StringBytes = 1774, TablesBytes = 2900
      12/29/26 17:11:33 CLASSAD_CACHING is ENABLED
      12/29/26 17:11:33 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS D_MATCH
      12/29/26 17:11:33 SharedPortEndpoint: waiting for connections to named socket negotiator_40_5448
      12/29/26 17:11:33 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>
      12/29/26 17:11:33 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=negotiator_40_5448>
      12/29/26 17:11:33 NEGOTIATOR_SOCKET_CACHE_SIZE = 500
      12/29/26 17:11:33 PREEMPTION_REQUIREMENTS = False
      12/29/26 17:11:33 ACCOUNTANT_HOST = None (local)
      12/29/26 17:11:33 NEGOTIATOR_INTERVAL = 5 sec
      12/29/26 17:11:33 NEGOTIATOR_MIN_INTERVAL = 5 sec
      12/29/26 17:11:33 NEGOTIATOR_TIMEOUT = 30 sec
      12/29/26 17:11:33 MAX_TIME_PER_CYCLE = 1200 sec
      12/29/26 17:11:33 MAX_TIME_PER_SUBMITTER = 60 sec
      12/29/26 17:11:33 MAX_TIME_PER_SCHEDD = 120 sec
      12/29/26 17:11:33 MAX_TIME_PER_PIESPIN = 120 sec
      12/29/26 17:11:33 PREEMPTION_RANK = (RemoteUserPrio * 1000000) - ifThenElse(isUndefined(TotalJobRuntime), 0, TotalJobRuntime)
      12/29/26 17:11:33 NEGOTIATOR_PRE_JOB_RANK = (10000000 * My.Rank) + (1000000 * (RemoteOwner =?= UNDEFINED)) - (100000 * Cpus) - Memory
      12/29/26 17:11:33 NEGOTIATOR_POST_JOB_RANK = (RemoteOwner =?= UNDEFINED) * (ifthenElse(isUndefined(KFlops), 1000, Kflops) - SlotID - 1.0e10*(Offline=?=True))
      12/29/26 17:11:33 ---------- Started Negotiation Cycle ----------
      12/29/26 17:11:33 Phase 1:  Obtaining ads from collector ...
      12/29/26 17:11:33   Getting startd private ads ...
      12/29/26 17:11:33   Getting Scheduler, Submitter and Machine ads ...
      12/29/26 17:11:33   Sorting 0 ads ...
      12/29/26 17:11:33 Got ads: 0 public and 0 private
      12/29/26 17:11:33 Public ads include 0 submitter, 0 startd
      12/29/26 17:11:33 Phase 2:  Performing accounting ...
      12/29/26 17:11:33 Phase 3:  Sorting submitter ads by priority ...
      12/29/26 17:11:33 Starting prefetch round; 0 potential prefetches to do.
      12/29/26 17:11:33 Prefetch summary: 0 attempted, 0 successful.
      12/29/26 17:11:33 Phase 4.1:  Negotiating with schedds ...
      12/29/26 17:11:33  negotiateWithGroup resources used submitterAds length 0 
      12/29/26 17:11:33 ---------- Finished Negotiation Cycle ----------
      12/29/26 17:11:38 ---------- Started Negotiation Cycle ----------
      12/29/26 17:11:38 Phase 1:  Obtaining ads from collector ...
      12/29/26 17:11:38   Getting startd private ads ...
      12/29/26 17:11:38   Getting Scheduler, Submitter and Machine ads ...
      12/29/26 17:11:38   Sorting 2 ads ...
      12/29/26 17:11:38 Got ads: 2 public and 2 private
      12/29/26 17:11:38 Public ads include 0 submitter, 2 startd
      12/29/26 17:11:38 Phase 2:  Performing accounting ...
      12/29/26 17:11:38 Phase 3:  Sorting submitter ads by priority ...
      12/29/26 17:11:38 Starting prefetch round; 0 potential prefetches to do.
      12/29/26 17:11:38 Prefetch summary: 0 attempted, 0 successful.
      12/29/26 17:11:38 Phase 4.1:  Negotiating with schedds ...
      12/29/26 17:11:43 Public ads include 1 submitter, 2 startd
      12/29/26 17:11:43 Phase 2:  Performing accounting ...
      12/29/26 17:11:43 Phase 3:  Sorting submitter ads by priority ...
      12/29/26 17:11:43 Starting prefetch round; 1 potential prefetches to do.
      12/29/26 17:11:43 Starting prefetch negotiation for alice@pool.test.
      12/29/26 17:11:43     Got NO_MORE_JOBS;  schedd has no more requests
      12/29/26 17:11:43 Prefetch summary: 1 attempted, 1 successful.
      12/29/26 17:11:43 Phase 4.1:  Negotiating with schedds ...
      12/29/26 17:11:43   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/29/26 17:11:43 0 seconds so far for this submitter
      12/29/26 17:11:43 0 seconds so far for this schedd
      12/29/26 17:11:43     Request 00001.00000: autocluster 3 (request count 1 of 1)
      12/29/26 17:11:43       Matched 1.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448> preempting none <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> slot1@ep.pool.test
      12/29/26 17:11:43       Successfully matched with slot1@ep.pool.test
      12/29/26 17:11:43     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/29/26 17:11:43       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/29/26 17:11:43  negotiateWithGroup resources used submitterAds length 0 
      12/29/26 17:11:43 ---------- Finished Negotiation Cycle ----------
      12/29/26 17:11:48 ---------- Started Negotiation Cycle ----------
      12/29/26 17:11:48 Phase 1:  Obtaining ads from collector ...
      12/29/26 17:11:48   Getting startd private ads ...
      12/29/26 17:11:48   Getting Scheduler, Submitter and Machine ads ...
      12/29/26 17:11:48   Sorting 4 ads ...
      12/29/26 17:11:48 Got ads: 4 public and 3 private
      12/29/26 17:11:48 Public ads include 1 submitter, 3 startd
      12/29/26 17:11:48 Phase 2:  Performing accounting ...
      12/29/26 17:11:48 Phase 3:  Sorting submitter ads by priority ...
      12/29/26 17:11:48 Starting prefetch round; 1 potential prefetches to do.
      12/29/26 17:11:48 Starting prefetch negotiation for alice@pool.test.
      12/29/26 17:11:48     Got NO_MORE_JOBS;  schedd has no more requests
      12/29/26 17:11:48 Prefetch summary: 1 attempted, 1 successful.
      12/29/26 17:11:48 Phase 4.1:  Negotiating with schedds ...
      12/29/26 17:11:48   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/29/26 17:11:48 0 seconds so far for this submitter
      12/29/26 17:11:48 0 seconds so far for this schedd
      12/29/26 17:11:48     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/29/26 17:11:48       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/29/26 17:11:48  negotiateWithGroup resources used submitterAds length 0 
      12/29/26 17:11:48 ---------- Finished Negotiation Cycle ----------
      12/29/26 17:11:53 ---------- Started Negotiation Cycle ----------
      12/29/26 17:11:53 Phase 1:  Obtaining ads from collector ...
      12/29/26 17:11:53   Getting startd private ads ...
      12/29/26 17:11:53   Getting Scheduler, Submitter and Machine ads ...
      12/29/26 17:11:53   Sorting 4 ads ...
      12/29/26 17:11:53 Got ads: 4 public and 3 private
      12/29/26 17:11:53 Public ads include 1 submitter, 3 startd
      12/29/26 17:11:53 Phase 2:  Performing accounting ...
      12/29/26 17:11:53 Phase 3:  Sorting submitter ads by priority ...
      12/29/26 17:11:53 Starting prefetch round; 1 potential prefetches to do.
      12/29/26 17:11:53 Starting prefetch negotiation for alice@pool.test.
      12/29/26 17:11:53     Got NO_MORE_JOBS;  schedd has no more requests
      12/29/26 17:11:53 Prefetch summary: 1 attempted, 1 successful.
      12/29/26 17:11:53 Phase 4.1:  Negotiating with schedds ...
      12/29/26 17:11:53   Negotiating with alice@pool.test at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/29/26 17:11:53 0 seconds so far for this submitter
      12/29/26 17:11:53 0 seconds so far for this schedd
      12/29/26 17:11:53     Request 00002.00000: autocluster 1 (request count 1 of 2)
      12/29/26 17:11:53       Rejected 2.0 alice@pool.test <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>: no match found
      12/29/26 17:11:53  negotiateWithGroup resources used submitterAds length 0 
      12/29/26 17:11:53 ---------- Finished Negotiation Cycle ----------
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798564293
    text: |
      12/29/26 17:11:33 : ***********************************
      12/29/26 17:11:33 : * condor_procd STARTING UP
      12/29/26 17:11:33 : * PID = 41
      12/29/26 17:11:33 : * UID = 0
      12/29/26 17:11:33 : * GID = 0
      12/29/26 17:11:33 : ***********************************
      12/29/26 17:11:33 : Procd has a watcher pid and will die if pid 40 dies.
      12/29/26 17:11:33 : taking a snapshot...
      12/29/26 17:11:33 : /proc was mounted without hidepid, assuming default of 0.
      12/29/26 17:11:33 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/29/26 17:11:33 : method PARENT: found family 40 for process 41 (already determined)
      12/29/26 17:11:33 : ...snapshot complete
      12/29/26 17:11:33 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/29/26 17:11:33 : taking a snapshot...
      12/29/26 17:11:33 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/29/26 17:11:33 : As expected, we saw root of subfamily pid of 42
      12/29/26 17:11:33 : Register_subfamily pid has NOT been seen before!
      12/29/26 17:11:33 : method PARENT: found family 40 for process 42 (already determined)
      12/29/26 17:11:33 : ...snapshot complete
      12/29/26 17:11:33 : moving process 42 into new subfamily 42
      12/29/26 17:11:33 : new subfamily registered: root = 42, watcher = 40
      12/29/26 17:11:33 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/29/26 17:11:33 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/29/26 17:11:33 : taking a snapshot...
      12/29/26 17:11:33 : ProcAPI: read 10 pid entries out of 65 total entries in /proc
      12/29/26 17:11:33 : As expected, we saw root of subfamily pid of 43
      12/29/26 17:11:33 : Register_subfamily pid has NOT been seen before!
      12/29/26 17:11:33 : method PARENT: found family 40 for process 43 (already determined)
      12/29/26 17:11:33 : ...snapshot complete
      12/29/26 17:11:33 : moving process 43 into new subfamily 43
      12/29/26 17:11:33 : new subfamily registered: root = 43, watcher = 40
      12/29/26 17:11:33 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/29/26 17:11:33 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/29/26 17:11:33 : taking a snapshot...
      12/29/26 17:11:33 : ProcAPI: read 11 pid entries out of 66 total entries in /proc
      12/29/26 17:11:33 : As expected, we saw root of subfamily pid of 44
      12/29/26 17:11:33 : Register_subfamily pid has NOT been seen before!
      12/29/26 17:11:33 : method PARENT: found family 40 for process 44 (already determined)
      12/29/26 17:11:33 : ...snapshot complete
      12/29/26 17:11:33 : moving process 44 into new subfamily 44
      12/29/26 17:11:33 : new subfamily registered: root = 44, watcher = 40
      12/29/26 17:11:33 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798564313
    text: |
      12/29/26 17:11:33 Setting maximum file descriptors to 20000.
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/29/26 17:11:33 ** /usr/libexec/condor/condor_shared_port
      12/29/26 17:11:33 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/29/26 17:11:33 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/29/26 17:11:33 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/29/26 17:11:33 ** $CondorPlatform: X86_64-Debian_13 $
      12/29/26 17:11:33 ** PID = 42 RealUID = 0
      12/29/26 17:11:33 ** Log last touched time unavailable (No such file or directory)
      12/29/26 17:11:33 ******************************************************
      12/29/26 17:11:33 Using config source: /etc/condor/condor_config
      12/29/26 17:11:33 Using local config sources: 
      12/29/26 17:11:33    /etc/condor/config.d/00-htcondor-9.0.config
      12/29/26 17:11:33    /etc/condor/config.d/10-pool.conf
      12/29/26 17:11:33    /etc/condor/condor_config.local
      12/29/26 17:11:33 config Macros = 79, Sorted = 79, StringBytes = 1776, TablesBytes = 2900
      12/29/26 17:11:33 CLASSAD_CACHING is ENABLED
      12/29/26 17:11:33 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/29/26 17:11:33 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/29/26 17:11:33 DaemonCore: command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP>
      12/29/26 17:11:33 DaemonCore: private command socket at <198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test>
      12/29/26 17:11:33 main_init() called
      12/29/26 17:11:33 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.11:9618?alias=cm.pool.test>"
      12/29/26 17:11:45 DaemonCore: Can't receive command request from 198.18.0.12 (perhaps a timeout?)
      12/29/26 17:11:48 DaemonCore: Can't receive command request from 198.18.0.13 (perhaps a timeout?)
      12/29/26 17:11:50 DaemonCore: Can't receive command request from 198.18.0.14 (perhaps a timeout?)
      12/29/26 17:11:51 DaemonCore: Can't receive command request from 198.18.0.14 (perhaps a timeout?)
      12/29/26 17:11:53 DaemonCore: Can't receive command request from 198.18.0.11 (perhaps a timeout?)
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798564293
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798564293
  /var/spool/condor/Accountantnew.log:
    is: -rw------- 100 102 1798564313
  /var/spool/condor/local_univ_execute:
    is: drwxr-xr-x 100 102 1798564293
