# Written by `make record`.
hostname: ap.pool.test
time: 1798724042
sections:
  batch: accounts bundle certificates changed_files collectors complaints config config_files config_loaded config_values contact_files credentials cron_jobs daemons host_facts job_lookup kernel log_events mounts needed_files overrides paths paths_nodes_lack peers ports programs repairs sandboxes schedd_log setting_changes shadow_log submit_trial timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_queue upgrade_scripts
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
      IsReady = true
      MASTER = "Alive"
      MASTER_Addr = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>"
      MASTER_PID = 40
      NumAlive = 3
      NumDaemons = 3
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SCHEDD = "Alive"
      SCHEDD_Addr = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>"
      SCHEDD_PID = 43
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.12:9618?noUDP&sock=self>"
      SHARED_PORT_PID = 42

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>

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

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>' -verbose -summary
  : stdout: |+
      # SCHEDD $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>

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
      Session ID:                  cm:43:1798724040:30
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
      Session ID:                  cm:43:1798724040:31
      Instruction:                 ADVERTISE_SCHEDD
      Command:                     60028
      Encryption:                  AES
      Integrity:                   AES
      Authenticated using:         IDTOKENS
      All authentication methods:  FS,TOKEN
      Remote Mapping:              condor@pool.test
      Authorized:                  TRUE

  condor_config_val -config:
    stdout: "\t/etc/condor/condor_config\n\t/etc/condor/config.d/00-htcondor-9.0.config\n\t/etc/condor/config.d/10-pool.conf\n\t/etc/condor/condor_config.local\n"
    stderr: |+
      Configuration source:
      Local configuration sources:

  condor_config_val -subsystem MASTER -dump -expand -verbose:
    like: defaults-23.9.6.txt
    lacks: ''
    stdout: |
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
      FULL_HOSTNAME = ap.pool.test
       # at: <Detected>
       # raw: ap.pool.test
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # raw: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      HOSTNAME = ap
       # at: <Detected>
       # raw: ap
      INCLUDE = /usr/include/condor
       # at: /etc/condor/condor_config, line 86
       # raw: $(RELEASE_DIR)/include/condor
       # default: $(RELEASE_DIR)/include
      IP_ADDRESS = 198.18.0.12
       # at: <Detected>
       # raw: 198.18.0.12
      IP_ADDRESS_IS_IPV6 = false
       # at: <Detected>
       # raw: false
      IPV4_ADDRESS = 198.18.0.12
       # at: <Detected>
       # raw: 198.18.0.12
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
      PID = 111
       # at: <Detected>
       # raw: 111
      PPID = 109
       # at: <Detected>
       # raw: 109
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
      UTSNAME_NODENAME = ap.pool.test
       # at: <Detected>
       # raw: ap.pool.test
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -26)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 114
       # at: <Detected>
       # raw: 114
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = SCHEDD
       # at: <Detected>
       # raw: SCHEDD
  ? 'condor_q -allusers -constraint ''ClusterId == 3 && ProcId == 0 && member(JobStatus, {2, 6, 7})'' -af:jt JobStatus ''OsUser ?: Owner'' ''("")'''
  : {}
  'condor_q -allusers -constraint ''ClusterId == 3 && ProcId == 0'' -af:jt JobStatus ''OsUser ?: Owner'' ''("")''':
    stdout: |
      3.0	1	alice	
  ? condor_q -allusers -constraint 'JobUniverse == 11 && ProcId == 0' -json -attributes ClusterId,JobStatus,GlobalJobId,EnteredCurrentStatus,NumShadowStarts
  : stdout: |
      [
      {
        "ClusterId": 4,
        "EnteredCurrentStatus": 1798724036,
        "GlobalJobId": "ap.pool.test#4.0#1798724036",
        "JobStatus": 5
      }
      ]
  ? condor_q -allusers -constraint 'JobUniverse == 5 && regexp("MemoryUsage.*ImageSize", strcat(unparse(RequestMemory)), "i")' -limit 1000 -af:j Owner
  : {}
  condor_q -allusers -constraint 'JobUniverse == 7 && regexp("condor_dagman$", Cmd)' -limit 1000 -af:j Owner: {}
  condor_q -allusers -constraint 'ProcId == 0' -limit 5000 -af Iwd:
    stdout: |
      /home/alice
      /home/alice
      /var/spool/condor/3/0/cluster3.proc0.subproc0
      /home/alice
  condor_q -allusers -constraint 'regexp("[.]condor_run[.][0-9]+$", Cmd)' -limit 1000 -af:j Owner: {}
  ? condor_q -allusers -constraint 'regexp("\"[^\"]*\"(*SKIP)(*F)|(?<![A-Za-z0-9_/-])(?:ToE|(?i:toe[.](?:how(?:code)?|who|when|exit[a-z]+)))(?![A-Za-z0-9_/@-])", strcat(unparse(Requirements), " ", unparse(Rank), " ", unparse(RequestMemory), " ", unparse(RequestDisk), " ", unparse(RequestCpus), " ", unparse(PeriodicHold), " ", unparse(PeriodicRelease), " ", unparse(PeriodicRemove), " ", unparse(OnExitHold), " ", unparse(OnExitRemove)), "i")' -limit 1000 -af:j Owner
  : {}
  ? condor_q -allusers -constraint 'regexp("^(batch +[a-z]+|pbs|lsf|sge|nqs|slurm) *$", GridResource, "i")' -limit 1000 -af:j Owner
  : {}
  'condor_q -allusers -constraint true -af:jt JobStatus ''OsUser ?: Owner'' ''("")''':
    stdout: |
      1.0	2	alice	
      2.0	1	alice	
      3.0	1	alice	
      4.0	5	alice	
  condor_q -allusers -totals:
    stdout: |2+


      -- Schedd: ap.pool.test : <198.18.0.12:43519?... @ 12/31/26 13:34:01
      Total for query: 4 jobs; 0 completed, 0 removed, 2 idle, 1 running, 1 held, 0 suspended 
      Total for all users: 4 jobs; 0 completed, 0 removed, 2 idle, 1 running, 1 held, 0 suspended

  ? condor_q -name ap.pool.test -allusers -constraint 'JobStatus == 1 && CurrentHosts >= 1 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true && member(strcat(ClusterId, ".", ProcId), {"2.0"})' -long -attributes ClusterId,ProcId,JobPrio,WantClaiming,Requirements,LastRejMatchTime,MedicAvoidMachines,MedicAvoidUntil
  : {}
  ? condor_q -name ap.pool.test -allusers -constraint 'JobStatus == 1 && member(strcat(ClusterId, ".", ProcId), {"2.0"})' -long -attributes ClusterId,ProcId,JobPrio,WantClaiming,Requirements,LastRejMatchTime,MedicAvoidMachines,MedicAvoidUntil
  : stdout: |+
      ClusterId = 2
      JobPrio = 0
      LastRejMatchTime = 1798724039
      ProcId = 0
      Requirements = (Memory > 1000000) && (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))

  'condor_status -ads SCRATCH_1 -af ''((False) ? true : false)'' < input-1074dd1a':
    stdout: |
      false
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
    is: drwxr-xr-x 0 0 1798695231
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
    is: drwxr-xr-x 0 0 1798724028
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
  /etc/condor/known_hosts:
    is: -rw-r--r-- 0 0 1798724036
    text: |
      cm.pool.test IDTOKENS condor@password
      ap.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798724028
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798724028
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798724028
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798724028
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg3MjQwMjgsImlzcyI6InBvb2wudGVzdCIsImp0aSI6IjdiZWM1ZTYwYjJhNmE2MzI5ZWVlODE0NTVhZTllNDI1Iiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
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
    is: drwx------ 5012 5012 1798724035
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798724028
  /proc/1:
    is: dr-xr-xr-x 0 0 1798724030
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 222 2191 0 0 0 0 2 0 20 0 1 0 2961479 2633728 323 18446744073709551615 93860039876608 93860039883749 140732166449312 0 0 0 0 3145728 0 1 0 0 17 0 0 0 0 0 0 93860039895824 93860039898251 93860078780416 140732166454752 140732166455208 140732166455208 140732166455274 0
  /proc/100:
    is: dr-xr-xr-x 5012 5012 1798724039
  /proc/100/cmdline:
    is: -r--r--r-- 0 0 1798724041
    text: "condor_shadow\01.0\0--schedd=<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>\0--xfer-queue=limit=upload,download;addr=<198.18.0.12:35919?alias=ap.pool.test>\0<198.18.0.12:35919?alias=ap.pool.test>\0-\0"
  /proc/100/cwd:
    link: /home/alice
  /proc/100/environ:
    is: -r-------- 0 0 1798724041
    text: "_CONDOR_ANCESTOR_40=43:1798724030:184392787\0_CONDOR_ANCESTOR_43=100:1798724039:60314113\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:43:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0_condor_USERID_MAP=alice=5012,5012 condor=100,102 root=0,0,?\0"
  /proc/100/exe:
    link: /usr/sbin/condor_shadow
  /proc/100/stat:
    is: -r--r--r-- 0 0 1798724040
    text: |
      100 (condor_shadow) S 43 43 43 0 -1 4194560 721 129 0 0 0 1 0 0 20 0 1 0 2962600 21250048 3795 18446744073709551615 94786178678784 94786182355313 140722604044256 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94786183378040 94786183468288 94786928840704 140722604050742 140722604050976 140722604050976 140722604052448 0
  /proc/100/status:
    is: -r--r--r-- 0 0 1798724041
    text: |
      Uid:	0	5012	0	5012
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/40:
    is: dr-xr-xr-x 100 102 1798724030
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798724041
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798724030
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/maps:
    is: -r--r--r-- 0 0 1798724041
    text: |
      5620040a9000-5620040b3000 r--p 00000000 00:50 1558805                    /usr/sbin/condor_master
      5620040b3000-5620040cc000 r-xp 0000a000 00:50 1558805                    /usr/sbin/condor_master
      5620040cc000-5620040d4000 r--p 00023000 00:50 1558805                    /usr/sbin/condor_master
      5620040d4000-5620040d5000 r--p 0002b000 00:50 1558805                    /usr/sbin/condor_master
      5620040d5000-5620040d6000 rw-p 0002c000 00:50 1558805                    /usr/sbin/condor_master
      5620148f6000-562014938000 rw-p 00000000 00:00 0                          [heap]
      562014938000-562014a1f000 rw-p 00000000 00:00 0                          [heap]
      7f44e6aca000-7f44e6acb000 rw-p 00000000 00:00 0 
      7f44e6acb000-7f44e6acc000 rw-p 00000000 00:00 0 
      7f44e6acc000-7f44e6ace000 r--p 00000000 00:50 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f44e6ace000-7f44e6ad5000 r-xp 00002000 00:50 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f44e6ad5000-7f44e6ad7000 r--p 00009000 00:50 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f44e6ad7000-7f44e6ad8000 r--p 0000a000 00:50 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f44e6ad8000-7f44e6ad9000 rw-p 0000b000 00:50 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f44e6ad9000-7f44e6adc000 r--p 00000000 00:50 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f44e6adc000-7f44e6ae9000 r-xp 00003000 00:50 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f44e6ae9000-7f44e6aed000 r--p 00010000 00:50 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f44e6aed000-7f44e6aee000 r--p 00014000 00:50 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f44e6aee000-7f44e6aef000 rw-p 00015000 00:50 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f44e6aef000-7f44e6b28000 r--p 00000000 00:50 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f44e6b28000-7f44e6bfb000 r-xp 00039000 00:50 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f44e6bfb000-7f44e6c75000 r--p 0010c000 00:50 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f44e6c75000-7f44e6c82000 r--p 00186000 00:50 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f44e6c82000-7f44e6c8f000 rw-p 00193000 00:50 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f44e6c8f000-7f44e6c90000 rw-p 00000000 00:00 0 
      7f44e6c90000-7f44e6c91000 r--p 00000000 00:50 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f44e6c91000-7f44e6c92000 r-xp 00001000 00:50 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f44e6c92000-7f44e6cb1000 r--p 00002000 00:50 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f44e6cb1000-7f44e6cb2000 r--p 00021000 00:50 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f44e6cb2000-7f44e6cb3000 rw-p 00022000 00:50 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f44e6cb3000-7f44e6cb6000 r--p 00000000 00:50 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f44e6cb6000-7f44e6cc7000 r-xp 00003000 00:50 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f44e6cc7000-7f44e6ccd000 r--p 00014000 00:50 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f44e6ccd000-7f44e6cce000 r--p 00019000 00:50 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f44e6cce000-7f44e6ccf000 rw-p 0001a000 00:50 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f44e6ccf000-7f44e6cdb000 r--p 00000000 00:50 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f44e6cdb000-7f44e6d40000 r-xp 0000c000 00:50 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f44e6d40000-7f44e6d57000 r--p 00071000 00:50 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f44e6d57000-7f44e6d58000 r--p 00088000 00:50 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f44e6d58000-7f44e6d59000 rw-p 00089000 00:50 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f44e6d59000-7f44e6d67000 r--p 00000000 00:50 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f44e6d67000-7f44e6d93000 r-xp 0000e000 00:50 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f44e6d93000-7f44e6dab000 r--p 0003a000 00:50 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f44e6dab000-7f44e6dae000 r--p 00051000 00:50 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f44e6dae000-7f44e6daf000 rw-p 00054000 00:50 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f44e6daf000-7f44e6db8000 r--p 00000000 00:50 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f44e6db8000-7f44e6dcd000 r-xp 00009000 00:50 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f44e6dcd000-7f44e6df7000 r--p 0001e000 00:50 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f44e6df7000-7f44e6df9000 r--p 00048000 00:50 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f44e6df9000-7f44e6dfa000 rw-p 0004a000 00:50 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f44e6dfa000-7f44e6e32000 r--p 00000000 00:50 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f44e6e32000-7f44e6f6d000 r-xp 00038000 00:50 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f44e6f6d000-7f44e700b000 r--p 00173000 00:50 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f44e700b000-7f44e701d000 r--p 00210000 00:50 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f44e701d000-7f44e701f000 rw-p 00222000 00:50 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f44e701f000-7f44e7023000 rw-p 00000000 00:00 0 
      7f44e7023000-7f44e7036000 r--p 00000000 00:50 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f44e7036000-7f44e7079000 r-xp 00013000 00:50 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f44e7079000-7f44e7206000 r--p 00056000 00:50 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f44e7206000-7f44e720a000 r--p 001e3000 00:50 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f44e720a000-7f44e720b000 rw-p 001e7000 00:50 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f44e720b000-7f44e720c000 r--p 00000000 00:50 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f44e720c000-7f44e7214000 r-xp 00001000 00:50 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f44e7214000-7f44e7217000 r--p 00009000 00:50 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f44e7217000-7f44e7218000 r--p 0000b000 00:50 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f44e7218000-7f44e7219000 rw-p 0000c000 00:50 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f44e7219000-7f44e721c000 r--p 00000000 00:50 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f44e721c000-7f44e7224000 r-xp 00003000 00:50 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f44e7224000-7f44e7228000 r--p 0000b000 00:50 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f44e7228000-7f44e7229000 r--p 0000e000 00:50 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f44e7229000-7f44e722a000 rw-p 0000f000 00:50 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f44e722a000-7f44e723a000 r--p 00000000 00:50 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f44e723a000-7f44e7276000 r-xp 00010000 00:50 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f44e7276000-7f44e7289000 r--p 0004c000 00:50 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f44e7289000-7f44e728b000 r--p 0005f000 00:50 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f44e728b000-7f44e728c000 rw-p 00061000 00:50 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f44e728c000-7f44e728e000 rw-p 00000000 00:00 0 
      7f44e728e000-7f44e7290000 r--p 00000000 00:50 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f44e7290000-7f44e7292000 r-xp 00002000 00:50 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f44e7292000-7f44e72a0000 r--p 00004000 00:50 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f44e72a0000-7f44e72a1000 r--p 00011000 00:50 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f44e72a1000-7f44e72a2000 rw-p 00012000 00:50 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f44e72a2000-7f44e72a9000 r--p 00000000 00:50 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f44e72a9000-7f44e72d9000 r-xp 00007000 00:50 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f44e72d9000-7f44e72e8000 r--p 00037000 00:50 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f44e72e8000-7f44e72ea000 r--p 00046000 00:50 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f44e72ea000-7f44e72eb000 rw-p 00048000 00:50 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f44e72eb000-7f44e72f0000 r--p 00000000 00:50 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f44e72f0000-7f44e7300000 r-xp 00005000 00:50 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f44e7300000-7f44e7307000 r--p 00015000 00:50 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f44e7307000-7f44e7308000 r--p 0001c000 00:50 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f44e7308000-7f44e7309000 rw-p 0001d000 00:50 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f44e7309000-7f44e730b000 r--p 00000000 00:50 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f44e730b000-7f44e7313000 r-xp 00002000 00:50 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f44e7313000-7f44e733a000 r--p 0000a000 00:50 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f44e733a000-7f44e733b000 r--p 00030000 00:50 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f44e733b000-7f44e733c000 rw-p 00031000 00:50 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f44e733c000-7f44e7342000 r--p 00000000 00:50 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f44e7342000-7f44e735a000 r-xp 00006000 00:50 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f44e735a000-7f44e736a000 r--p 0001e000 00:50 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f44e736a000-7f44e736d000 r--p 0002d000 00:50 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f44e736d000-7f44e736e000 rw-p 00030000 00:50 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f44e736e000-7f44e7372000 r--p 00000000 00:50 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f44e7372000-7f44e7387000 r-xp 00004000 00:50 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f44e7387000-7f44e7395000 r--p 00019000 00:50 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f44e7395000-7f44e7396000 r--p 00027000 00:50 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f44e7396000-7f44e7398000 rw-p 00028000 00:50 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f44e7398000-7f44e73bf000 r--p 00000000 00:50 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f44e73bf000-7f44e74cf000 r-xp 00027000 00:50 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f44e74cf000-7f44e750d000 r--p 00137000 00:50 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f44e750d000-7f44e7513000 r--p 00175000 00:50 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f44e7513000-7f44e7518000 rw-p 0017b000 00:50 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f44e7518000-7f44e752d000 r--p 00000000 00:50 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f44e752d000-7f44e75d0000 r-xp 00015000 00:50 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f44e75d0000-7f44e7600000 r--p 000b8000 00:50 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f44e7600000-7f44e7607000 r--p 000e8000 00:50 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f44e7607000-7f44e7608000 rw-p 000ef000 00:50 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f44e7608000-7f44e760f000 r--p 00000000 00:50 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f44e760f000-7f44e763c000 r-xp 00007000 00:50 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f44e763c000-7f44e7648000 r--p 00034000 00:50 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f44e7648000-7f44e764a000 r--p 0003f000 00:50 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f44e764a000-7f44e764b000 rw-p 00041000 00:50 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f44e764b000-7f44e766e000 r--p 00000000 00:50 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f44e766e000-7f44e7719000 r-xp 00023000 00:50 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f44e7719000-7f44e774c000 r--p 000ce000 00:50 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f44e774c000-7f44e7757000 r--p 00100000 00:50 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f44e7757000-7f44e775b000 rw-p 0010b000 00:50 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f44e775b000-7f44e7767000 r--p 00000000 00:50 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f44e7767000-7f44e779f000 r-xp 0000c000 00:50 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f44e779f000-7f44e77ad000 r--p 00044000 00:50 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f44e77ad000-7f44e77af000 r--p 00051000 00:50 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f44e77af000-7f44e77b1000 rw-p 00053000 00:50 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f44e77b1000-7f44e77b4000 r--p 00000000 00:50 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f44e77b4000-7f44e77bc000 r-xp 00003000 00:50 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f44e77bc000-7f44e77be000 r--p 0000b000 00:50 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f44e77be000-7f44e77bf000 r--p 0000d000 00:50 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f44e77bf000-7f44e77c0000 rw-p 0000e000 00:50 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f44e77c0000-7f44e77c2000 rw-p 00000000 00:00 0 
      7f44e77c2000-7f44e77c4000 r--p 00000000 00:50 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f44e77c4000-7f44e77c6000 r-xp 00002000 00:50 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f44e77c6000-7f44e77c7000 r--p 00004000 00:50 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f44e77c7000-7f44e77c8000 r--p 00004000 00:50 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f44e77c8000-7f44e77c9000 rw-p 00005000 00:50 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f44e77c9000-7f44e77ec000 r--p 00000000 00:50 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f44e77ec000-7f44e784a000 r-xp 00023000 00:50 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f44e784a000-7f44e7891000 r--p 00081000 00:50 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f44e7891000-7f44e789e000 r--p 000c8000 00:50 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f44e789e000-7f44e78a1000 rw-p 000d5000 00:50 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f44e78a1000-7f44e78a5000 r--p 00000000 00:50 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f44e78a5000-7f44e78c0000 r-xp 00004000 00:50 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f44e78c0000-7f44e78cd000 r--p 0001f000 00:50 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f44e78cd000-7f44e78ce000 r--p 0002c000 00:50 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f44e78ce000-7f44e78cf000 rw-p 0002d000 00:50 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f44e78cf000-7f44e78d2000 r--p 00000000 00:50 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f44e78d2000-7f44e78d8000 r-xp 00003000 00:50 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f44e78d8000-7f44e78db000 r--p 00009000 00:50 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f44e78db000-7f44e78dc000 r--p 0000b000 00:50 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f44e78dc000-7f44e78dd000 rw-p 0000c000 00:50 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f44e78dd000-7f44e78df000 r--p 00000000 00:50 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f44e78df000-7f44e78e0000 r-xp 00002000 00:50 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f44e78e0000-7f44e78e1000 r--p 00003000 00:50 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f44e78e1000-7f44e78e2000 r--p 00003000 00:50 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f44e78e2000-7f44e78e3000 rw-p 00004000 00:50 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f44e78e3000-7f44e78e6000 r--p 00000000 00:50 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f44e78e6000-7f44e78eb000 r-xp 00003000 00:50 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f44e78eb000-7f44e78ed000 r--p 00008000 00:50 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f44e78ed000-7f44e78ee000 r--p 0000a000 00:50 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f44e78ee000-7f44e78ef000 rw-p 0000b000 00:50 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f44e78ef000-7f44e790b000 r--p 00000000 00:50 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f44e790b000-7f44e79ba000 r-xp 0001c000 00:50 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f44e79ba000-7f44e79f6000 r--p 000cb000 00:50 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f44e79f6000-7f44e7a03000 r--p 00106000 00:50 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f44e7a03000-7f44e7a04000 rw-p 00113000 00:50 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f44e7a04000-7f44e7a05000 rw-p 00000000 00:00 0 
      7f44e7a05000-7f44e7a0d000 rw-p 00000000 00:00 0 
      7f44e7a0d000-7f44e7a12000 r--p 00000000 00:50 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f44e7a12000-7f44e7ac1000 r-xp 00005000 00:50 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f44e7ac1000-7f44e7ad5000 r--p 000b4000 00:50 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f44e7ad5000-7f44e7ad6000 r--p 000c8000 00:50 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f44e7ad6000-7f44e7ad7000 rw-p 000c9000 00:50 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f44e7ad7000-7f44e7ada000 r--p 00000000 00:50 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f44e7ada000-7f44e7aee000 r-xp 00003000 00:50 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f44e7aee000-7f44e7af5000 r--p 00017000 00:50 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f44e7af5000-7f44e7af6000 r--p 0001d000 00:50 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f44e7af6000-7f44e7af7000 rw-p 0001e000 00:50 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f44e7af7000-7f44e7af9000 rw-p 00000000 00:00 0 
      7f44e7af9000-7f44e7b04000 r--p 00000000 00:50 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f44e7b04000-7f44e7b3d000 r-xp 0000b000 00:50 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f44e7b3d000-7f44e7b4c000 r--p 00044000 00:50 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f44e7b4c000-7f44e7b4d000 r--p 00053000 00:50 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f44e7b4d000-7f44e7b4e000 rw-p 00054000 00:50 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f44e7b4e000-7f44e7b51000 r--p 00000000 00:50 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f44e7b51000-7f44e7bcc000 r-xp 00003000 00:50 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f44e7bcc000-7f44e7bfb000 r--p 0007e000 00:50 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f44e7bfb000-7f44e7bfc000 r--p 000ac000 00:50 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f44e7bfc000-7f44e7bfd000 rw-p 000ad000 00:50 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f44e7bfd000-7f44e7bff000 r--p 00000000 00:50 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f44e7bff000-7f44e7c04000 r-xp 00002000 00:50 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f44e7c04000-7f44e7c05000 r--p 00007000 00:50 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f44e7c05000-7f44e7c06000 r--p 00008000 00:50 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f44e7c06000-7f44e7c07000 rw-p 00009000 00:50 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f44e7c07000-7f44e7cfe000 r--p 00000000 00:50 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f44e7cfe000-7f44e8083000 r-xp 000f7000 00:50 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f44e8083000-7f44e81bb000 r--p 0047c000 00:50 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f44e81bb000-7f44e823e000 r--p 005b3000 00:50 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f44e823e000-7f44e8241000 rw-p 00636000 00:50 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f44e8241000-7f44e8244000 rw-p 00000000 00:00 0 
      7f44e8244000-7f44e826c000 r--p 00000000 00:50 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f44e826c000-7f44e83cf000 r-xp 00028000 00:50 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f44e83cf000-7f44e8425000 r--p 0018b000 00:50 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f44e8425000-7f44e8429000 r--p 001e0000 00:50 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f44e8429000-7f44e842b000 rw-p 001e4000 00:50 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f44e842b000-7f44e8438000 rw-p 00000000 00:00 0 
      7f44e8438000-7f44e843c000 r--p 00000000 00:50 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f44e843c000-7f44e845f000 r-xp 00004000 00:50 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f44e845f000-7f44e8463000 r--p 00027000 00:50 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f44e8463000-7f44e8464000 r--p 0002b000 00:50 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f44e8464000-7f44e8465000 rw-p 0002c000 00:50 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f44e8465000-7f44e8467000 rw-p 00000000 00:00 0 
      7f44e8467000-7f44e8478000 r--p 00000000 00:50 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f44e8478000-7f44e84f5000 r-xp 00011000 00:50 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f44e84f5000-7f44e8555000 r--p 0008e000 00:50 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f44e8555000-7f44e8556000 r--p 000ed000 00:50 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f44e8556000-7f44e8557000 rw-p 000ee000 00:50 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f44e8557000-7f44e85f4000 r--p 00000000 00:50 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f44e85f4000-7f44e871d000 r-xp 0009d000 00:50 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f44e871d000-7f44e87ab000 r--p 001c6000 00:50 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f44e87ab000-7f44e87b6000 r--p 00254000 00:50 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f44e87b6000-7f44e87b9000 rw-p 0025f000 00:50 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f44e87b9000-7f44e87bd000 rw-p 00000000 00:00 0 
      7f44e87bd000-7f44e87e3000 r--p 00000000 00:50 1518265                    /usr/lib/libclassad.so.23.9.6
      7f44e87e3000-7f44e886e000 r-xp 00026000 00:50 1518265                    /usr/lib/libclassad.so.23.9.6
      7f44e886e000-7f44e888b000 r--p 000b1000 00:50 1518265                    /usr/lib/libclassad.so.23.9.6
      7f44e888b000-7f44e888e000 r--p 000ce000 00:50 1518265                    /usr/lib/libclassad.so.23.9.6
      7f44e888e000-7f44e888f000 rw-p 000d1000 00:50 1518265                    /usr/lib/libclassad.so.23.9.6
      7f44e888f000-7f44e89a8000 r--p 00000000 00:50 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f44e89a8000-7f44e8da2000 r-xp 00119000 00:50 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f44e8da2000-7f44e8ebd000 r--p 00513000 00:50 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f44e8ebd000-7f44e8ee2000 r--p 0062e000 00:50 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f44e8ee2000-7f44e8ee7000 rw-p 00653000 00:50 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f44e8ee7000-7f44e8eee000 rw-p 00000000 00:00 0 
      7f44e8ef0000-7f44e8ef2000 rw-p 00000000 00:00 0 
      7f44e8ef2000-7f44e8ef6000 r--p 00000000 00:00 0                          [vvar]
      7f44e8ef6000-7f44e8ef8000 r--p 00000000 00:00 0                          [vvar_vclock]
      7f44e8ef8000-7f44e8efa000 r-xp 00000000 00:00 0                          [vdso]
      7f44e8efa000-7f44e8efb000 r--p 00000000 00:50 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f44e8efb000-7f44e8f23000 r-xp 00001000 00:50 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f44e8f23000-7f44e8f2e000 r--p 00029000 00:50 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f44e8f2e000-7f44e8f30000 r--p 00034000 00:50 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f44e8f30000-7f44e8f31000 rw-p 00036000 00:50 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f44e8f31000-7f44e8f32000 rw-p 00000000 00:00 0 
      7ffd97064000-7ffd970a7000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798724040
  /proc/40/ns/pid:
    link: pid:[4026533432]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1081 0 0 0 2 1 0 0 20 0 1 0 2961621 39841792 5092 18446744073709551615 94695506784256 94695506883397 140727137493248 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94695506919976 94695506923636 94695783882752 140727137496923 140727137496937 140727137496937 140727137497056 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798724040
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
    is: -r--r--r-- 0 0 1798724040
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=41:1798724030:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798724030\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 250 0 0 0 0 0 0 0 20 0 1 0 2961623 8630272 973 18446744073709551615 93975082278912 93975082350321 140736024908464 0 0 0 0 4096 0 1 0 0 17 1 0 0 0 0 0 93975082390984 93975082393696 93975718875136 140736024911473 140736024911567 140736024911567 140736024911841 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798724041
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
    is: -r--r--r-- 0 0 1798724041
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=42:1798724030:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 810 0 0 0 3 1 0 0 20 0 1 0 2961624 23146496 3940 18446744073709551615 94537660108800 94537660109685 140732957371504 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94537660120360 94537660121112 94538696224768 140732957379365 140732957379384 140732957379384 140732957380561 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798724041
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
    is: -r--r--r-- 0 0 1798724041
    text: "condor_schedd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=43:1798724030:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_schedd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      43 (condor_schedd) S 40 43 43 0 -1 4194560 5625 5151 0 0 10 8 3 1 20 0 1 0 2961637 40718336 6172 18446744073709551615 94870176878592 94870177846325 140728101684304 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94870178092432 94870178113216 94871039270912 140728101685952 140728101685966 140728101685966 140728101687264 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798724041
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026533432]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798724041
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798724030
    text: |
      29627.80 15485.39
  /run:
    is: drwxr-xr-x 0 0 1798724028
  /run/condor:
    is: drwxr-xr-x 100 102 1798724030
  /run/lock:
    is: drwxrwxrwt 0 0 1798695230
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798724030
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798724030
  /run/lock/condor/shared_port_ad:
    is: -rw-r--r-- 100 102 1798724030
  /tmp:
    is: drwxrwxrwt 0 0 1798724041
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
    is: drwxr-xr-x 0 0 1798695229
  /var/lib/condor:
    is: drwxr-xr-x 100 102 1798724030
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
    is: drwxr-xr-x 0 0 1798695230
  /var/log/condor:
    is: drwxr-xr-x 100 0 1798724039
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798724030
    text: |
      <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798724030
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
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.12:0?alias=ap.pool.test&sock=master_40_5448>
      12/31/26 13:33:50 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:33:50 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 13:33:50 Starting shared port with port: 9618
      12/31/26 13:33:50 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 13:33:50 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 13:33:50 Found /var/lock/condor/shared_port_ad.
      12/31/26 13:33:50 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 43
      12/31/26 13:33:50 Daemons::StartAllDaemons all daemons were started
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
    is: -rw-r--r-- 100 102 1798724041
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
      12/31/26 13:33:50 (pid:43) DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 13:33:50 (pid:43) DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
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
      12/31/26 13:33:55 (pid:43) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 13:33:55 (pid:43) (bt:dc6f:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:dc6f:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x5648af3c331c]
      	condor_schedd(_Z10NewClusterP11CondorError+0x3fb) [0x5648af360c5b]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x180b) [0x5648af38e98b]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x5648af36447c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7fb2d0033c76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7fb2d0033f7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7fb2d002ff8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7fb2d0030051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7fb2cfdd6e1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7fb2d0032af7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7fb2d0057758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7fb2cf553ca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7fb2cf553d65]
      	condor_schedd(_start+0x21) [0x5648af328161]
      12/31/26 13:33:55 (pid:54) Scheduler::spoolJobFilesWorkerThread(void *arg, Stream* s) NAP TIME
      12/31/26 13:33:56 (pid:43) Received a superuser command
      12/31/26 13:33:56 (pid:43) Number of Active Workers 0
      12/31/26 13:33:56 (pid:43) Received a superuser command
      12/31/26 13:33:56 (pid:43) Number of Active Workers 0
      12/31/26 13:33:56 (pid:43) Received a superuser command
      12/31/26 13:33:56 (pid:43) Number of Active Workers 0
      12/31/26 13:33:56 (pid:43) Received a superuser command
      12/31/26 13:33:56 (pid:43) Number of Active Workers 0
      12/31/26 13:33:56 (pid:43) Job 3.0 released from hold: Data files spooled
      12/31/26 13:33:57 (pid:43) Received a superuser command
      12/31/26 13:33:57 (pid:43) Number of Active Workers 0
      12/31/26 13:33:57 (pid:43) Received a superuser command
      12/31/26 13:33:57 (pid:43) Number of Active Workers 0
      12/31/26 13:33:57 (pid:43) Received a superuser command
      12/31/26 13:33:57 (pid:43) Number of Active Workers 0
      12/31/26 13:33:58 (pid:43) Received a superuser command
      12/31/26 13:33:58 (pid:43) Number of Active Workers 0
      12/31/26 13:33:58 (pid:43) Received a superuser command
      12/31/26 13:33:58 (pid:43) Number of Active Workers 0
      12/31/26 13:33:58 (pid:43) Received a superuser command
      12/31/26 13:33:58 (pid:43) Number of Active Workers 0
      12/31/26 13:33:58 (pid:43) Received a superuser command
      12/31/26 13:33:58 (pid:43) Number of Active Workers 0
      12/31/26 13:33:59 (pid:43) Received a superuser command
      12/31/26 13:33:59 (pid:43) Number of Active Workers 0
      12/31/26 13:33:59 (pid:43) Received a superuser command
      12/31/26 13:33:59 (pid:43) Number of Active Workers 0
      12/31/26 13:33:59 (pid:43) Received a superuser command
      12/31/26 13:33:59 (pid:43) Number of Active Workers 0
      12/31/26 13:33:59 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 13:33:59 (pid:43) AutoCluster:config() significant attributes changed to KFlops MachineLastMatchTime Offline RemoteOwner RequestCpus RequestDisk RequestGPUs RequestMemory TotalJobRuntime ConcurrencyLimits FlockTo Rank Requirements
      12/31/26 13:33:59 (pid:43) Rebuilt prioritized runnable job list in 0.000s.
      12/31/26 13:33:59 (pid:43) Finished sending rrls to negotiator
      12/31/26 13:33:59 (pid:43) Finished sending RRL for alice
      12/31/26 13:33:59 (pid:43) Activity on stashed negotiator socket: <198.18.0.11:41795>
      12/31/26 13:33:59 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 13:33:59 (pid:43) Negotiation ended: 1 jobs matched
      12/31/26 13:33:59 (pid:43) Finished negotiating for alice in local pool: 1 matched, 1 rejected
      12/31/26 13:33:59 (pid:43) Starting add_shadow_birthdate(1.0)
      12/31/26 13:33:59 (pid:43) Started shadow for job 1.0 on slot1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> for alice, (shadow pid = 100)
      12/31/26 13:33:59 (pid:43) QmgmtPeer::setEffectiveOwner(0x5648e2a8fd90,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:00 (pid:43) Received a superuser command
      12/31/26 13:34:00 (pid:43) Number of Active Workers 0
      12/31/26 13:34:00 (pid:43) QmgmtPeer::setEffectiveOwner(0x5648e2a8fd90,1) result is user=alice@pool.test owner=alice
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Number of Active Workers 1
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
      12/31/26 13:34:01 (pid:43) Received a superuser command
      12/31/26 13:34:01 (pid:43) Number of Active Workers 0
  /var/log/condor/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798724030
  /var/log/condor/ShadowLog:
    is: -rw-r--r-- 100 102 1798724039
    text: |
      12/31/26 13:33:59 ******************************************************
      12/31/26 13:33:59 ** condor_shadow (CONDOR_SHADOW) STARTING UP
      12/31/26 13:33:59 ** /usr/sbin/condor_shadow
      12/31/26 13:33:59 ** SubsystemInfo: name=SHADOW type=SHADOW(5) class=DAEMON(1)
      12/31/26 13:33:59 ** Configuration: subsystem:SHADOW local:<NONE> class:DAEMON
      12/31/26 13:33:59 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:33:59 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:33:59 ** PID = 100 RealUID = 0
      12/31/26 13:33:59 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:33:59 ******************************************************
      12/31/26 13:33:59 Using config source: /etc/condor/condor_config
      12/31/26 13:33:59 Using local config sources: 
      12/31/26 13:33:59    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:33:59    /etc/condor/config.d/10-pool.conf
      12/31/26 13:33:59    /etc/condor/condor_config.local
      12/31/26 13:33:59 config Macros = 81, Sorted = 81, StringBytes = 1842, TablesBytes = 1352
      12/31/26 13:33:59 CLASSAD_CACHING is OFF
      12/31/26 13:33:59 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:59 SharedPortEndpoint: waiting for connections to named socket shadow_43_0c1b_1
      12/31/26 13:33:59 DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 13:33:59 DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 13:33:59 Initializing a VANILLA shadow for job 1.0
      12/31/26 13:33:59 (1.0) (100): LIMIT_DIRECTORY_ACCESS = <unset>
      12/31/26 13:33:59 (1.0) (100): Request to run on slot1_1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> was ACCEPTED
      12/31/26 13:33:59 (1.0) (100): File transfer completed successfully.
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798724030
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
      12/31/26 13:33:50 DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP>
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test>
      12/31/26 13:33:50 main_init() called
      12/31/26 13:33:50 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.12:9618?alias=ap.pool.test>"
  /var/log/condor/XferStatsLog:
    is: -rw-r--r-- 100 102 1798724039
    text: ''
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798724030
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798724041
  /var/spool/condor/.schedd_address:
    is: -rw-r--r-- 100 102 1798724030
    text: |
      <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/spool/condor/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798724030
  /var/spool/condor/.schedd_classad:
    is: -rw-r--r-- 100 102 1798724041
  /var/spool/condor/3:
    is: drwxr-xr-x 100 102 1798724035
  /var/spool/condor/3/0:
    is: drwxr-xr-x 100 102 1798724036
  /var/spool/condor/3/0/cluster3.proc0.subproc0:
    is: drwx------ 5012 5012 1798724035
  /var/spool/condor/3/0/cluster3.proc0.subproc0.tmp:
    is: drwx------ 5012 5012 1798724036
  /var/spool/condor/job_queue.log:
    is: -rw------- 100 102 1798724040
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
      103 1.0 GlobalJobId "ap.pool.test#1.0#1798724035"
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
      103 01.-1 QDate 1798724035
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
      103 01.-1 Requirements (Machine == "ep.pool.test") && (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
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
      103 01.-1 FileSystemDomain "ap.pool.test"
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
      103 01.-1 EnteredCurrentStatus 1798724035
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
      103 0.0 NextClusterNum 3
      101 02.-1 Job Machine
      101 2.0 Job Machine
      103 2.0 GlobalJobId "ap.pool.test#2.0#1798724035"
      103 02.-1 ClusterId 2
      103 02.-1 In "/dev/null"
      103 02.-1 Cmd "/bin/sleep"
      103 02.-1 Err "/dev/null"
      103 02.-1 Iwd "/home/alice"
      103 02.-1 Out "/dev/null"
      103 02.-1 Args "600"
      103 02.-1 Rank 0.0
      103 02.-1 User "alice@pool.test"
      103 02.-1 Owner "alice"
      103 02.-1 QDate 1798724035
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
      103 02.-1 Requirements (Memory > 1000000) && (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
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
      103 02.-1 FileSystemDomain "ap.pool.test"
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
      103 02.-1 EnteredCurrentStatus 1798724035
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
      103 0.0 NextClusterNum 4
      101 03.-1 Job Machine
      101 3.0 Job Machine
      103 3.0 GlobalJobId "ap.pool.test#3.0#1798724035"
      103 03.-1 ClusterId 3
      103 03.-1 In "/dev/null"
      103 03.-1 Cmd "/bin/sleep"
      103 03.-1 Err "/dev/null"
      103 03.-1 Iwd "/home/alice"
      103 03.-1 Out "/dev/null"
      103 03.-1 Args "600"
      103 03.-1 Rank 0.0
      103 03.-1 User "alice@pool.test"
      103 03.-1 Owner "alice"
      103 03.-1 QDate 1798724035
      103 03.-1 MyType "Job"
      103 03.-1 JobPrio 0
      103 03.-1 MaxHosts 1
      103 03.-1 MinHosts 1
      103 03.-1 NumCkpts_RAW 0
      103 03.-1 NumCkpts 0
      103 03.-1 DiskUsage_RAW 43
      103 03.-1 DiskUsage 45
      103 03.-1 ImageSize_RAW 43
      103 03.-1 ImageSize 45
      103 03.-1 ExitStatus 0
      103 03.-1 HoldReason "Spooling input data files"
      103 03.-1 TargetType "Machine"
      103 03.-1 TransferIn false
      103 03.-1 Environment ""
      103 03.-1 JobUniverse 5
      103 03.-1 NumRestarts 0
      103 03.-1 RequestCpus 1
      103 03.-1 RequestDisk 1024
      103 03.-1 TransferErr false
      103 03.-1 TransferOut false
      103 03.-1 CurrentHosts 0
      103 03.-1 ExitBySignal false
      103 03.-1 NumJobStarts 0
      103 03.-1 RemoteSysCpu 0.0
      103 03.-1 Requirements (Memory > 1000000) && (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      103 03.-1 CommittedTime 0
      103 03.-1 CondorVersion "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      103 03.-1 RemoteUserCpu 0.0
      103 03.-1 RequestMemory 64
      103 03.-1 CondorPlatform "$CondorPlatform: X86_64-Debian_13 $"
      103 03.-1 ExecutableSize_RAW 43
      103 03.-1 ExecutableSize 45
      103 03.-1 HoldReasonCode 16
      103 03.-1 NumSystemHolds 0
      103 03.-1 JobNotification 0
      103 03.-1 JobSubmitMethod 0
      103 03.-1 LeaveJobInQueue JobStatus == 4 && (CompletionDate =?= undefined || CompletionDate == 0 || ((time() - CompletionDate) < 864000))
      103 03.-1 FileSystemDomain "ap.pool.test"
      103 03.-1 JobLeaseDuration 2400
      103 03.-1 TotalSuspensions 0
      103 03.-1 CommittedSlotTime 0
      103 03.-1 NumJobCompletions 0
      103 03.-1 CumulativeSlotTime 0
      103 03.-1 LastSuspensionTime 0
      103 03.-1 TransferExecutable false
      103 03.-1 RemoteWallClockTime 0.0
      103 03.-1 ShouldTransferFiles "IF_NEEDED"
      103 03.-1 TransferInputSizeMB 0
      103 03.-1 EnteredCurrentStatus 1798724035
      103 03.-1 WhenToTransferOutput "ON_EXIT"
      103 03.-1 CumulativeRemoteSysCpu 0.0
      103 03.-1 CommittedSuspensionTime 0
      103 03.-1 CumulativeRemoteUserCpu 0.0
      103 03.-1 CumulativeSuspensionTime 0
      103 3.0 ProcId 0
      103 3.0 JobStatus 5
      103 03.-1 TotalSubmitProcs 1
      103 3.0 SUBMIT_Iwd "/home/alice"
      103 3.0 Iwd "/var/spool/condor/3/0/cluster3.proc0.subproc0"
      103 3.0 TransferOutputRemaps Undefined
      106 
      103 3.0 StageInStart 1798724035
      105 
      103 0.0 NextClusterNum 5
      101 04.-1 Job Machine
      101 4.0 Job Machine
      103 4.0 GlobalJobId "ap.pool.test#4.0#1798724036"
      103 04.-1 ClusterId 4
      103 04.-1 In "/dev/null"
      103 04.-1 Cmd "/bin/sleep"
      103 04.-1 Err "/dev/null"
      103 04.-1 Iwd "/home/alice"
      103 04.-1 Out "/dev/null"
      103 04.-1 Args "600"
      103 04.-1 Rank 0.0
      103 04.-1 User "alice@pool.test"
      103 04.-1 Owner "alice"
      103 04.-1 QDate 1798724036
      103 04.-1 MyType "Job"
      103 04.-1 JobPrio 0
      103 04.-1 KillSig "SIGTERM"
      103 04.-1 MaxHosts 1
      103 04.-1 MinHosts 1
      103 04.-1 NumCkpts_RAW 0
      103 04.-1 NumCkpts 0
      103 04.-1 DiskUsage_RAW 43
      103 04.-1 DiskUsage 45
      103 04.-1 ImageSize_RAW 43
      103 04.-1 ImageSize 45
      103 04.-1 ExitStatus 0
      103 04.-1 HoldReason "submitted on hold at user's request"
      103 04.-1 TargetType "Machine"
      103 04.-1 TransferIn false
      103 04.-1 Environment ""
      103 04.-1 JobUniverse 11
      103 04.-1 NumRestarts 0
      103 04.-1 RequestCpus 1
      103 04.-1 RequestDisk 1024
      103 04.-1 TransferErr false
      103 04.-1 TransferOut false
      103 04.-1 WantIOProxy true
      103 04.-1 CurrentHosts 0
      103 04.-1 ExitBySignal false
      103 04.-1 NumJobStarts 0
      103 04.-1 RemoteSysCpu 0.0
      103 04.-1 Requirements (TARGET.Arch == "X86_64") && (TARGET.OpSys == "LINUX") && (TARGET.Disk >= RequestDisk) && (TARGET.Memory >= RequestMemory) && ((TARGET.FileSystemDomain == MY.FileSystemDomain) || (TARGET.HasFileTransfer))
      103 04.-1 CommittedTime 0
      103 04.-1 CondorVersion "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $"
      103 04.-1 RemoteUserCpu 0.0
      103 04.-1 RequestMemory 64
      103 04.-1 CondorPlatform "$CondorPlatform: X86_64-Debian_13 $"
      103 04.-1 ExecutableSize_RAW 43
      103 04.-1 ExecutableSize 45
      103 04.-1 NumHolds 1
      103 04.-1 NumHoldsByReason [ SubmittedOnHold = 1 ]
      103 04.-1 HoldReasonCode 15
      103 04.-1 NumSystemHolds 0
      103 04.-1 JobNotification 0
      103 04.-1 JobSubmitMethod 0
      103 04.-1 LeaveJobInQueue false
      103 04.-1 FileSystemDomain "ap.pool.test"
      103 04.-1 JobLeaseDuration 2400
      103 04.-1 TotalSuspensions 0
      103 04.-1 CommittedSlotTime 0
      103 04.-1 NumJobCompletions 0
      103 04.-1 CumulativeSlotTime 0
      103 04.-1 JobRequiresSandbox true
      103 04.-1 LastSuspensionTime 0
      103 04.-1 TransferExecutable false
      103 04.-1 RemoteWallClockTime 0.0
      103 04.-1 ShouldTransferFiles "IF_NEEDED"
      103 04.-1 TransferInputSizeMB 0
      103 04.-1 EnteredCurrentStatus 1798724036
      103 04.-1 WhenToTransferOutput "ON_EXIT"
      103 04.-1 CumulativeRemoteSysCpu 0.0
      103 04.-1 CommittedSuspensionTime 0
      103 04.-1 CumulativeRemoteUserCpu 0.0
      103 04.-1 CumulativeSuspensionTime 0
      103 4.0 ProcId 0
      103 4.0 JobStatus 5
      103 04.-1 TotalSubmitProcs 1
      106 
      105 
      103 3.0 StageInFinish 1798724035
      103 3.0 ReleaseReason "Data files spooled"
      103 3.0 LastJobStatus 5
      103 3.0 JobStatus 1
      103 3.0 LastHoldReason "Spooling input data files"
      104 3.0 HoldReason
      103 3.0 LastHoldReasonCode 16
      104 3.0 HoldReasonCode
      104 3.0 JobStatusOnRelease
      103 3.0 EnteredCurrentStatus 1798724036
      103 3.0 LastSuspensionTime 0
      106 
      103 2.0 LastRejMatchReason "no match found "
      103 2.0 LastRejMatchTime 1798724039
      105 
      103 1.0 OrigMaxHosts 1
      103 1.0 LastJobStatus 1
      103 1.0 JobStatus 2
      103 1.0 EnteredCurrentStatus 1798724039
      103 1.0 LastSuspensionTime 0
      103 1.0 CurrentHosts 1
      106 
      103 1.0 ClaimId "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>#1798724030#1#[Integrity=\"YES\";Encryption=\"YES\";ShortVersion=\"23.9.6\";CryptoMethods=\"BLOWFISH\";CryptoMethodsList=\"AES.BLOWFISH.3DES\";]SECRET"
      105 
      103 1.0 PublicClaimId "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>#1798724030#1#..."
      103 1.0 StartdIpAddr "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>"
      103 1.0 LastJobLeaseRenewal 1798724039
      103 1.0 RemoteHost "slot1_1@ep.pool.test"
      103 1.0 RemoteSlotID 1
      103 1.0 NumJobMatches 1
      103 1.0 LastMatchTime 1798724039
      103 1.0 MachineAttrCpus0 1
      103 1.0 MachineAttrSlotWeight0 1
      103 1.0 StartdPrincipal "execute-side@matchsession/198.18.0.13"
      103 1.0 ShadowBday 1798724039
      103 1.0 JobStartDate 1798724039
      103 1.0 JobCurrentStartDate 1798724039
      103 1.0 NumShadowStarts 1
      103 1.0 JobRunCount 1
      104 1.0 VacateReason
      104 1.0 VacateReasonCode
      104 1.0 VacateReasonSubCode
      106 
      105 
      103 1.0 BytesRecvd 0.0
      103 1.0 BytesSent 0.0
      103 1.0 CpusProvisioned 1
      103 1.0 DiskProvisioned 2048
      103 1.0 GPUsProvisioned 0
      103 1.0 JobCurrentReconnectAttempt undefined
      103 1.0 LastJobLeaseRenewal 1798724039
      103 1.0 MemoryProvisioned 128
      103 1.0 RemoteSysCpu 0.0
      103 1.0 RemoteUserCpu 0.0
      103 1.0 TransferInFinished 1798724039
      103 1.0 TransferInputStats [  ]
      103 1.0 TransferOutputStats [  ]
      103 1.0 TransferQueued false
      103 1.0 TransferringInput false
      106 
      105 
      103 1.0 LastJobLeaseRenewal 1798724040
      106 
      105 
      103 1.0 ActivationSetupDuration 1
      103 1.0 JobCurrentStartExecutingDate 1798724040
      106 
  /var/spool/condor/local_univ_execute:
    is: drwxrwxrwt 100 102 1798724030
  /var/spool/condor/spool_version:
    is: -rw-r--r-- 100 102 1798724030
