# Written by `make record`.
hostname: ap.pool.test
time: 1798722122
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
      ANCESTOR_40 = 43:1798722110:184392787
       # at: <Environment>
       # expanded: 43:1798722110:184392787

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_ping -address '<198.18.0.11:9618?alias=cm.pool.test>' -verbose ADVERTISE_MASTER ADVERTISE_SCHEDD
  : stdout: |+
      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798722120:28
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
      Session ID:                  cm:43:1798722120:29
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 12)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 96
       # at: <Detected>
       # raw: 96
      PPID = 94
       # at: <Detected>
       # raw: 94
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -27)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 98
       # at: <Detected>
       # raw: 98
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
        "EnteredCurrentStatus": 1798722116,
        "GlobalJobId": "ap.pool.test#4.0#1798722116",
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


      -- Schedd: ap.pool.test : <198.18.0.12:38395?... @ 12/31/26 13:02:00
      Total for query: 4 jobs; 0 completed, 0 removed, 2 idle, 1 running, 1 held, 0 suspended 
      Total for all users: 4 jobs; 0 completed, 0 removed, 2 idle, 1 running, 1 held, 0 suspended

  ? condor_q -name ap.pool.test -allusers -constraint 'JobStatus == 1 && CurrentHosts >= 1 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true && member(strcat(ClusterId, ".", ProcId), {"2.0"})' -long -attributes ClusterId,ProcId,JobPrio,WantClaiming,Requirements,LastRejMatchTime,MedicAvoidMachines,MedicAvoidUntil
  : {}
  ? condor_q -name ap.pool.test -allusers -constraint 'JobStatus == 1 && member(strcat(ClusterId, ".", ProcId), {"2.0"})' -long -attributes ClusterId,ProcId,JobPrio,WantClaiming,Requirements,LastRejMatchTime,MedicAvoidMachines,MedicAvoidUntil
  : stdout: |+
      ClusterId = 2
      JobPrio = 0
      LastRejMatchTime = 1798722119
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
    is: drwxr-xr-x 0 0 1798722109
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
    is: drwxr-xr-x 0 0 1798722110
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
    is: drwxr-xr-x 0 0 1798722109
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
    is: -rw-r--r-- 0 0 1798722109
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
    is: -rw-r--r-- 0 0 1798722116
    text: |
      cm.pool.test IDTOKENS condor@password
      ap.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798722109
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798722109
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798722109
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798722109
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg3MjIxMDksImlzcyI6InBvb2wudGVzdCIsImp0aSI6ImJhMjY2Njc5ZmU1NGI2YjI5MjcwZGZhZjZiNjM5YWJlIiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
  /etc/group:
    is: -rw-r--r-- 0 0 1798695229
  /etc/hosts:
    is: -rw-r--r-- 0 0 1798722109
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
    is: drwx------ 5012 5012 1798722116
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798722109
  /proc/1:
    is: dr-xr-xr-x 0 0 1798722110
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798722110
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 223 2192 0 0 0 0 2 0 20 0 1 0 2769531 2633728 340 18446744073709551615 94691616018432 94691616025573 140732925647696 0 0 0 0 3145735 0 1 0 0 17 1 0 0 0 0 0 94691616037648 94691616040075 94692153098240 140732925648352 140732925648808 140732925648808 140732925648874 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798722110
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798722121
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798722110
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/maps:
    is: -r--r--r-- 0 0 1798722120
    text: |
      558569ec5000-558569ecf000 r--p 00000000 00:55 1558805                    /usr/sbin/condor_master
      558569ecf000-558569ee8000 r-xp 0000a000 00:55 1558805                    /usr/sbin/condor_master
      558569ee8000-558569ef0000 r--p 00023000 00:55 1558805                    /usr/sbin/condor_master
      558569ef0000-558569ef1000 r--p 0002b000 00:55 1558805                    /usr/sbin/condor_master
      558569ef1000-558569ef2000 rw-p 0002c000 00:55 1558805                    /usr/sbin/condor_master
      5585a8185000-5585a81c7000 rw-p 00000000 00:00 0                          [heap]
      5585a81c7000-5585a82ae000 rw-p 00000000 00:00 0                          [heap]
      7f5a0b924000-7f5a0b925000 rw-p 00000000 00:00 0 
      7f5a0b925000-7f5a0b926000 rw-p 00000000 00:00 0 
      7f5a0b926000-7f5a0b928000 r--p 00000000 00:55 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f5a0b928000-7f5a0b92f000 r-xp 00002000 00:55 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f5a0b92f000-7f5a0b931000 r--p 00009000 00:55 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f5a0b931000-7f5a0b932000 r--p 0000a000 00:55 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f5a0b932000-7f5a0b933000 rw-p 0000b000 00:55 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f5a0b933000-7f5a0b936000 r--p 00000000 00:55 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f5a0b936000-7f5a0b943000 r-xp 00003000 00:55 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f5a0b943000-7f5a0b947000 r--p 00010000 00:55 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f5a0b947000-7f5a0b948000 r--p 00014000 00:55 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f5a0b948000-7f5a0b949000 rw-p 00015000 00:55 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f5a0b949000-7f5a0b982000 r--p 00000000 00:55 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f5a0b982000-7f5a0ba55000 r-xp 00039000 00:55 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f5a0ba55000-7f5a0bacf000 r--p 0010c000 00:55 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f5a0bacf000-7f5a0badc000 r--p 00186000 00:55 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f5a0badc000-7f5a0bae9000 rw-p 00193000 00:55 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f5a0bae9000-7f5a0baea000 rw-p 00000000 00:00 0 
      7f5a0baea000-7f5a0baeb000 r--p 00000000 00:55 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f5a0baeb000-7f5a0baec000 r-xp 00001000 00:55 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f5a0baec000-7f5a0bb0b000 r--p 00002000 00:55 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f5a0bb0b000-7f5a0bb0c000 r--p 00021000 00:55 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f5a0bb0c000-7f5a0bb0d000 rw-p 00022000 00:55 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f5a0bb0d000-7f5a0bb10000 r--p 00000000 00:55 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f5a0bb10000-7f5a0bb21000 r-xp 00003000 00:55 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f5a0bb21000-7f5a0bb27000 r--p 00014000 00:55 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f5a0bb27000-7f5a0bb28000 r--p 00019000 00:55 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f5a0bb28000-7f5a0bb29000 rw-p 0001a000 00:55 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f5a0bb29000-7f5a0bb35000 r--p 00000000 00:55 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f5a0bb35000-7f5a0bb9a000 r-xp 0000c000 00:55 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f5a0bb9a000-7f5a0bbb1000 r--p 00071000 00:55 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f5a0bbb1000-7f5a0bbb2000 r--p 00088000 00:55 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f5a0bbb2000-7f5a0bbb3000 rw-p 00089000 00:55 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f5a0bbb3000-7f5a0bbc1000 r--p 00000000 00:55 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f5a0bbc1000-7f5a0bbed000 r-xp 0000e000 00:55 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f5a0bbed000-7f5a0bc05000 r--p 0003a000 00:55 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f5a0bc05000-7f5a0bc08000 r--p 00051000 00:55 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f5a0bc08000-7f5a0bc09000 rw-p 00054000 00:55 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f5a0bc09000-7f5a0bc12000 r--p 00000000 00:55 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f5a0bc12000-7f5a0bc27000 r-xp 00009000 00:55 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f5a0bc27000-7f5a0bc51000 r--p 0001e000 00:55 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f5a0bc51000-7f5a0bc53000 r--p 00048000 00:55 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f5a0bc53000-7f5a0bc54000 rw-p 0004a000 00:55 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f5a0bc54000-7f5a0bc8c000 r--p 00000000 00:55 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f5a0bc8c000-7f5a0bdc7000 r-xp 00038000 00:55 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f5a0bdc7000-7f5a0be65000 r--p 00173000 00:55 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f5a0be65000-7f5a0be77000 r--p 00210000 00:55 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f5a0be77000-7f5a0be79000 rw-p 00222000 00:55 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f5a0be79000-7f5a0be7d000 rw-p 00000000 00:00 0 
      7f5a0be7d000-7f5a0be90000 r--p 00000000 00:55 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f5a0be90000-7f5a0bed3000 r-xp 00013000 00:55 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f5a0bed3000-7f5a0c060000 r--p 00056000 00:55 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f5a0c060000-7f5a0c064000 r--p 001e3000 00:55 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f5a0c064000-7f5a0c065000 rw-p 001e7000 00:55 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f5a0c065000-7f5a0c066000 r--p 00000000 00:55 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f5a0c066000-7f5a0c06e000 r-xp 00001000 00:55 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f5a0c06e000-7f5a0c071000 r--p 00009000 00:55 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f5a0c071000-7f5a0c072000 r--p 0000b000 00:55 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f5a0c072000-7f5a0c073000 rw-p 0000c000 00:55 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f5a0c073000-7f5a0c076000 r--p 00000000 00:55 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f5a0c076000-7f5a0c07e000 r-xp 00003000 00:55 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f5a0c07e000-7f5a0c082000 r--p 0000b000 00:55 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f5a0c082000-7f5a0c083000 r--p 0000e000 00:55 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f5a0c083000-7f5a0c084000 rw-p 0000f000 00:55 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f5a0c084000-7f5a0c094000 r--p 00000000 00:55 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f5a0c094000-7f5a0c0d0000 r-xp 00010000 00:55 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f5a0c0d0000-7f5a0c0e3000 r--p 0004c000 00:55 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f5a0c0e3000-7f5a0c0e5000 r--p 0005f000 00:55 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f5a0c0e5000-7f5a0c0e6000 rw-p 00061000 00:55 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f5a0c0e6000-7f5a0c0e8000 rw-p 00000000 00:00 0 
      7f5a0c0e8000-7f5a0c0ea000 r--p 00000000 00:55 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f5a0c0ea000-7f5a0c0ec000 r-xp 00002000 00:55 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f5a0c0ec000-7f5a0c0fa000 r--p 00004000 00:55 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f5a0c0fa000-7f5a0c0fb000 r--p 00011000 00:55 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f5a0c0fb000-7f5a0c0fc000 rw-p 00012000 00:55 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f5a0c0fc000-7f5a0c103000 r--p 00000000 00:55 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f5a0c103000-7f5a0c133000 r-xp 00007000 00:55 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f5a0c133000-7f5a0c142000 r--p 00037000 00:55 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f5a0c142000-7f5a0c144000 r--p 00046000 00:55 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f5a0c144000-7f5a0c145000 rw-p 00048000 00:55 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f5a0c145000-7f5a0c14a000 r--p 00000000 00:55 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f5a0c14a000-7f5a0c15a000 r-xp 00005000 00:55 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f5a0c15a000-7f5a0c161000 r--p 00015000 00:55 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f5a0c161000-7f5a0c162000 r--p 0001c000 00:55 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f5a0c162000-7f5a0c163000 rw-p 0001d000 00:55 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f5a0c163000-7f5a0c165000 r--p 00000000 00:55 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f5a0c165000-7f5a0c16d000 r-xp 00002000 00:55 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f5a0c16d000-7f5a0c194000 r--p 0000a000 00:55 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f5a0c194000-7f5a0c195000 r--p 00030000 00:55 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f5a0c195000-7f5a0c196000 rw-p 00031000 00:55 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f5a0c196000-7f5a0c19c000 r--p 00000000 00:55 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f5a0c19c000-7f5a0c1b4000 r-xp 00006000 00:55 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f5a0c1b4000-7f5a0c1c4000 r--p 0001e000 00:55 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f5a0c1c4000-7f5a0c1c7000 r--p 0002d000 00:55 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f5a0c1c7000-7f5a0c1c8000 rw-p 00030000 00:55 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f5a0c1c8000-7f5a0c1cc000 r--p 00000000 00:55 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f5a0c1cc000-7f5a0c1e1000 r-xp 00004000 00:55 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f5a0c1e1000-7f5a0c1ef000 r--p 00019000 00:55 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f5a0c1ef000-7f5a0c1f0000 r--p 00027000 00:55 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f5a0c1f0000-7f5a0c1f2000 rw-p 00028000 00:55 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f5a0c1f2000-7f5a0c219000 r--p 00000000 00:55 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f5a0c219000-7f5a0c329000 r-xp 00027000 00:55 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f5a0c329000-7f5a0c367000 r--p 00137000 00:55 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f5a0c367000-7f5a0c36d000 r--p 00175000 00:55 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f5a0c36d000-7f5a0c372000 rw-p 0017b000 00:55 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f5a0c372000-7f5a0c387000 r--p 00000000 00:55 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f5a0c387000-7f5a0c42a000 r-xp 00015000 00:55 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f5a0c42a000-7f5a0c45a000 r--p 000b8000 00:55 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f5a0c45a000-7f5a0c461000 r--p 000e8000 00:55 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f5a0c461000-7f5a0c462000 rw-p 000ef000 00:55 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f5a0c462000-7f5a0c469000 r--p 00000000 00:55 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f5a0c469000-7f5a0c496000 r-xp 00007000 00:55 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f5a0c496000-7f5a0c4a2000 r--p 00034000 00:55 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f5a0c4a2000-7f5a0c4a4000 r--p 0003f000 00:55 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f5a0c4a4000-7f5a0c4a5000 rw-p 00041000 00:55 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f5a0c4a5000-7f5a0c4c8000 r--p 00000000 00:55 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f5a0c4c8000-7f5a0c573000 r-xp 00023000 00:55 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f5a0c573000-7f5a0c5a6000 r--p 000ce000 00:55 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f5a0c5a6000-7f5a0c5b1000 r--p 00100000 00:55 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f5a0c5b1000-7f5a0c5b5000 rw-p 0010b000 00:55 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f5a0c5b5000-7f5a0c5c1000 r--p 00000000 00:55 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f5a0c5c1000-7f5a0c5f9000 r-xp 0000c000 00:55 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f5a0c5f9000-7f5a0c607000 r--p 00044000 00:55 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f5a0c607000-7f5a0c609000 r--p 00051000 00:55 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f5a0c609000-7f5a0c60b000 rw-p 00053000 00:55 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f5a0c60b000-7f5a0c60e000 r--p 00000000 00:55 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f5a0c60e000-7f5a0c616000 r-xp 00003000 00:55 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f5a0c616000-7f5a0c618000 r--p 0000b000 00:55 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f5a0c618000-7f5a0c619000 r--p 0000d000 00:55 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f5a0c619000-7f5a0c61a000 rw-p 0000e000 00:55 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f5a0c61a000-7f5a0c61c000 rw-p 00000000 00:00 0 
      7f5a0c61c000-7f5a0c61e000 r--p 00000000 00:55 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f5a0c61e000-7f5a0c620000 r-xp 00002000 00:55 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f5a0c620000-7f5a0c621000 r--p 00004000 00:55 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f5a0c621000-7f5a0c622000 r--p 00004000 00:55 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f5a0c622000-7f5a0c623000 rw-p 00005000 00:55 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f5a0c623000-7f5a0c646000 r--p 00000000 00:55 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f5a0c646000-7f5a0c6a4000 r-xp 00023000 00:55 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f5a0c6a4000-7f5a0c6eb000 r--p 00081000 00:55 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f5a0c6eb000-7f5a0c6f8000 r--p 000c8000 00:55 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f5a0c6f8000-7f5a0c6fb000 rw-p 000d5000 00:55 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f5a0c6fb000-7f5a0c6ff000 r--p 00000000 00:55 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f5a0c6ff000-7f5a0c71a000 r-xp 00004000 00:55 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f5a0c71a000-7f5a0c727000 r--p 0001f000 00:55 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f5a0c727000-7f5a0c728000 r--p 0002c000 00:55 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f5a0c728000-7f5a0c729000 rw-p 0002d000 00:55 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f5a0c729000-7f5a0c72c000 r--p 00000000 00:55 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f5a0c72c000-7f5a0c732000 r-xp 00003000 00:55 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f5a0c732000-7f5a0c735000 r--p 00009000 00:55 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f5a0c735000-7f5a0c736000 r--p 0000b000 00:55 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f5a0c736000-7f5a0c737000 rw-p 0000c000 00:55 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f5a0c737000-7f5a0c739000 r--p 00000000 00:55 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f5a0c739000-7f5a0c73a000 r-xp 00002000 00:55 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f5a0c73a000-7f5a0c73b000 r--p 00003000 00:55 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f5a0c73b000-7f5a0c73c000 r--p 00003000 00:55 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f5a0c73c000-7f5a0c73d000 rw-p 00004000 00:55 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f5a0c73d000-7f5a0c740000 r--p 00000000 00:55 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f5a0c740000-7f5a0c745000 r-xp 00003000 00:55 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f5a0c745000-7f5a0c747000 r--p 00008000 00:55 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f5a0c747000-7f5a0c748000 r--p 0000a000 00:55 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f5a0c748000-7f5a0c749000 rw-p 0000b000 00:55 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f5a0c749000-7f5a0c765000 r--p 00000000 00:55 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f5a0c765000-7f5a0c814000 r-xp 0001c000 00:55 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f5a0c814000-7f5a0c850000 r--p 000cb000 00:55 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f5a0c850000-7f5a0c85d000 r--p 00106000 00:55 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f5a0c85d000-7f5a0c85e000 rw-p 00113000 00:55 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f5a0c85e000-7f5a0c85f000 rw-p 00000000 00:00 0 
      7f5a0c85f000-7f5a0c867000 rw-p 00000000 00:00 0 
      7f5a0c867000-7f5a0c86c000 r--p 00000000 00:55 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f5a0c86c000-7f5a0c91b000 r-xp 00005000 00:55 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f5a0c91b000-7f5a0c92f000 r--p 000b4000 00:55 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f5a0c92f000-7f5a0c930000 r--p 000c8000 00:55 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f5a0c930000-7f5a0c931000 rw-p 000c9000 00:55 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f5a0c931000-7f5a0c934000 r--p 00000000 00:55 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f5a0c934000-7f5a0c948000 r-xp 00003000 00:55 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f5a0c948000-7f5a0c94f000 r--p 00017000 00:55 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f5a0c94f000-7f5a0c950000 r--p 0001d000 00:55 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f5a0c950000-7f5a0c951000 rw-p 0001e000 00:55 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f5a0c951000-7f5a0c953000 rw-p 00000000 00:00 0 
      7f5a0c953000-7f5a0c95e000 r--p 00000000 00:55 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f5a0c95e000-7f5a0c997000 r-xp 0000b000 00:55 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f5a0c997000-7f5a0c9a6000 r--p 00044000 00:55 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f5a0c9a6000-7f5a0c9a7000 r--p 00053000 00:55 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f5a0c9a7000-7f5a0c9a8000 rw-p 00054000 00:55 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f5a0c9a8000-7f5a0c9ab000 r--p 00000000 00:55 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f5a0c9ab000-7f5a0ca26000 r-xp 00003000 00:55 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f5a0ca26000-7f5a0ca55000 r--p 0007e000 00:55 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f5a0ca55000-7f5a0ca56000 r--p 000ac000 00:55 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f5a0ca56000-7f5a0ca57000 rw-p 000ad000 00:55 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f5a0ca57000-7f5a0ca59000 r--p 00000000 00:55 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f5a0ca59000-7f5a0ca5e000 r-xp 00002000 00:55 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f5a0ca5e000-7f5a0ca5f000 r--p 00007000 00:55 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f5a0ca5f000-7f5a0ca60000 r--p 00008000 00:55 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f5a0ca60000-7f5a0ca61000 rw-p 00009000 00:55 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f5a0ca61000-7f5a0cb58000 r--p 00000000 00:55 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f5a0cb58000-7f5a0cedd000 r-xp 000f7000 00:55 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f5a0cedd000-7f5a0d015000 r--p 0047c000 00:55 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f5a0d015000-7f5a0d098000 r--p 005b3000 00:55 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f5a0d098000-7f5a0d09b000 rw-p 00636000 00:55 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f5a0d09b000-7f5a0d09e000 rw-p 00000000 00:00 0 
      7f5a0d09e000-7f5a0d0c6000 r--p 00000000 00:55 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f5a0d0c6000-7f5a0d229000 r-xp 00028000 00:55 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f5a0d229000-7f5a0d27f000 r--p 0018b000 00:55 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f5a0d27f000-7f5a0d283000 r--p 001e0000 00:55 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f5a0d283000-7f5a0d285000 rw-p 001e4000 00:55 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f5a0d285000-7f5a0d292000 rw-p 00000000 00:00 0 
      7f5a0d292000-7f5a0d296000 r--p 00000000 00:55 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f5a0d296000-7f5a0d2b9000 r-xp 00004000 00:55 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f5a0d2b9000-7f5a0d2bd000 r--p 00027000 00:55 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f5a0d2bd000-7f5a0d2be000 r--p 0002b000 00:55 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f5a0d2be000-7f5a0d2bf000 rw-p 0002c000 00:55 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f5a0d2bf000-7f5a0d2c1000 rw-p 00000000 00:00 0 
      7f5a0d2c1000-7f5a0d2d2000 r--p 00000000 00:55 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f5a0d2d2000-7f5a0d34f000 r-xp 00011000 00:55 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f5a0d34f000-7f5a0d3af000 r--p 0008e000 00:55 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f5a0d3af000-7f5a0d3b0000 r--p 000ed000 00:55 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f5a0d3b0000-7f5a0d3b1000 rw-p 000ee000 00:55 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f5a0d3b1000-7f5a0d44e000 r--p 00000000 00:55 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f5a0d44e000-7f5a0d577000 r-xp 0009d000 00:55 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f5a0d577000-7f5a0d605000 r--p 001c6000 00:55 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f5a0d605000-7f5a0d610000 r--p 00254000 00:55 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f5a0d610000-7f5a0d613000 rw-p 0025f000 00:55 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f5a0d613000-7f5a0d617000 rw-p 00000000 00:00 0 
      7f5a0d617000-7f5a0d63d000 r--p 00000000 00:55 1518265                    /usr/lib/libclassad.so.23.9.6
      7f5a0d63d000-7f5a0d6c8000 r-xp 00026000 00:55 1518265                    /usr/lib/libclassad.so.23.9.6
      7f5a0d6c8000-7f5a0d6e5000 r--p 000b1000 00:55 1518265                    /usr/lib/libclassad.so.23.9.6
      7f5a0d6e5000-7f5a0d6e8000 r--p 000ce000 00:55 1518265                    /usr/lib/libclassad.so.23.9.6
      7f5a0d6e8000-7f5a0d6e9000 rw-p 000d1000 00:55 1518265                    /usr/lib/libclassad.so.23.9.6
      7f5a0d6e9000-7f5a0d802000 r--p 00000000 00:55 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f5a0d802000-7f5a0dbfc000 r-xp 00119000 00:55 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f5a0dbfc000-7f5a0dd17000 r--p 00513000 00:55 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f5a0dd17000-7f5a0dd3c000 r--p 0062e000 00:55 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f5a0dd3c000-7f5a0dd41000 rw-p 00653000 00:55 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f5a0dd41000-7f5a0dd48000 rw-p 00000000 00:00 0 
      7f5a0dd4a000-7f5a0dd4c000 rw-p 00000000 00:00 0 
      7f5a0dd4c000-7f5a0dd50000 r--p 00000000 00:00 0                          [vvar]
      7f5a0dd50000-7f5a0dd52000 r--p 00000000 00:00 0                          [vvar_vclock]
      7f5a0dd52000-7f5a0dd54000 r-xp 00000000 00:00 0                          [vdso]
      7f5a0dd54000-7f5a0dd55000 r--p 00000000 00:55 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f5a0dd55000-7f5a0dd7d000 r-xp 00001000 00:55 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f5a0dd7d000-7f5a0dd88000 r--p 00029000 00:55 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f5a0dd88000-7f5a0dd8a000 r--p 00034000 00:55 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f5a0dd8a000-7f5a0dd8b000 rw-p 00036000 00:55 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f5a0dd8b000-7f5a0dd8c000 rw-p 00000000 00:00 0 
      7ffc8a8ef000-7ffc8a931000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798722120
  /proc/40/ns/pid:
    link: pid:[4026532786]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798722110
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1073 0 0 0 2 1 0 0 20 0 1 0 2769626 39837696 5087 18446744073709551615 94031496146944 94031496246085 140722633377040 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94031496282664 94031496286324 94032539176960 140722633379675 140722633379689 140722633379689 140722633379808 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798722120
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798722110
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798722120
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798722110
    text: "_CONDOR_ANCESTOR_40=41:1798722110:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798722110\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798722110
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 253 0 0 0 0 0 0 0 20 0 1 0 2769628 8630272 944 18446744073709551615 94807451639808 94807451711217 140733837941392 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 94807451751880 94807451754592 94808172859392 140733837942385 140733837942479 140733837942479 140733837942753 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798722121
    text: |
      Uid:	0	0	0	0
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798722110
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798722121
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798722110
    text: "_CONDOR_ANCESTOR_40=42:1798722110:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798722110\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798722110
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 813 0 0 0 2 2 0 0 20 0 1 0 2769629 23146496 4096 18446744073709551615 93925764698112 93925764698997 140726159954768 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 93925764709672 93925764710424 93925919363072 140726159960869 140726159960888 140726159960888 140726159962065 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798722121
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798722110
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798722121
    text: "condor_schedd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798722110
    text: "_CONDOR_ANCESTOR_40=43:1798722110:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798722110\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_schedd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798722110
    text: |
      43 (condor_schedd) S 40 43 43 0 -1 4194560 5159 4287 1 0 7 7 2 1 20 0 1 0 2769641 40701952 6203 18446744073709551615 93948792946688 93948793914421 140724528229376 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 93948794160528 93948794181312 93949619257344 140724528233152 140724528233166 140724528233166 140724528234464 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798722121
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/85:
    is: dr-xr-xr-x 5012 5012 1798722119
  /proc/85/cmdline:
    is: -r--r--r-- 0 0 1798722121
    text: "condor_shadow\01.0\0--schedd=<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>\0--xfer-queue=limit=upload,download;addr=<198.18.0.12:44005?alias=ap.pool.test>\0<198.18.0.12:44005?alias=ap.pool.test>\0-\0"
  /proc/85/cwd:
    link: /home/alice
  /proc/85/environ:
    is: -r-------- 0 0 1798722121
    text: "_CONDOR_ANCESTOR_40=43:1798722110:184392787\0_CONDOR_ANCESTOR_43=85:1798722119:60314113\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:43:1798722110\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0_condor_USERID_MAP=alice=5012,5012 condor=100,102 root=0,0,?\0"
  /proc/85/exe:
    link: /usr/sbin/condor_shadow
  /proc/85/stat:
    is: -r--r--r-- 0 0 1798722120
    text: |
      85 (condor_shadow) S 43 43 43 0 -1 4194560 717 122 4 0 0 0 0 0 20 0 1 0 2770533 21250048 3749 18446744073709551615 94733425270784 94733428947313 140733247076960 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94733429970040 94733430060288 94734152622080 140733247084855 140733247085089 140733247085089 140733247086560 0
  /proc/85/status:
    is: -r--r--r-- 0 0 1798722121
    text: |
      Uid:	0	5012	0	5012
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026532786]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798722120
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798722110
    text: |
      27707.62 14735.09
  /run:
    is: drwxr-xr-x 0 0 1798722109
  /run/condor:
    is: drwxr-xr-x 100 102 1798722110
  /run/lock:
    is: drwxrwxrwt 0 0 1798695230
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798722110
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798722110
  /run/lock/condor/shared_port_ad:
    is: -rw-r--r-- 100 102 1798722110
  /tmp:
    is: drwxrwxrwt 0 0 1798722121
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
    is: drwxr-xr-x 100 102 1798722110
  /var/lib/condor/execute:
    is: drwxr-xr-x 100 102 1798722110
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
    is: drwxr-xr-x 100 0 1798722119
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798722110
    text: |
      <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=master_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798722110
    text: |
      12/31/26 13:01:50 ******************************************************
      12/31/26 13:01:50 ** condor_master (CONDOR_MASTER) STARTING UP
      12/31/26 13:01:50 ** /usr/sbin/condor_master
      12/31/26 13:01:50 ** SubsystemInfo: name=MASTER type=MASTER(1) class=DAEMON(1)
      12/31/26 13:01:50 ** Configuration: subsystem:MASTER local:<NONE> class:DAEMON
      12/31/26 13:01:50 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:01:50 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:01:50 ** PID = 40 RealUID = 0
      12/31/26 13:01:50 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:01:50 ******************************************************
      12/31/26 13:01:50 Using config source: /etc/condor/condor_config
      12/31/26 13:01:50 Using local config sources: 
      12/31/26 13:01:50    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:01:50    /etc/condor/config.d/10-pool.conf
      12/31/26 13:01:50    /etc/condor/condor_config.local
      12/31/26 13:01:50 config Macros = 78, Sorted = 78, StringBytes = 1716, TablesBytes = 2864
      12/31/26 13:01:50 CLASSAD_CACHING is OFF
      12/31/26 13:01:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:01:50 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/31/26 13:01:50 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/31/26 13:01:50 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 13:01:50 DaemonCore: private command socket at <198.18.0.12:0?alias=ap.pool.test&sock=master_40_5448>
      12/31/26 13:01:50 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:01:50 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 13:01:50 Starting shared port with port: 9618
      12/31/26 13:01:50 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 13:01:50 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 13:01:50 Found /var/lock/condor/shared_port_ad.
      12/31/26 13:01:50 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 43
      12/31/26 13:01:50 Daemons::StartAllDaemons all daemons were started
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798722110
    text: |
      12/31/26 13:01:50 : ***********************************
      12/31/26 13:01:50 : * condor_procd STARTING UP
      12/31/26 13:01:50 : * PID = 41
      12/31/26 13:01:50 : * UID = 0
      12/31/26 13:01:50 : * GID = 0
      12/31/26 13:01:50 : ***********************************
      12/31/26 13:01:50 : Procd has a watcher pid and will die if pid 40 dies.
      12/31/26 13:01:50 : taking a snapshot...
      12/31/26 13:01:50 : /proc was mounted without hidepid, assuming default of 0.
      12/31/26 13:01:50 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/31/26 13:01:50 : method PARENT: found family 40 for process 41 (already determined)
      12/31/26 13:01:50 : ...snapshot complete
      12/31/26 13:01:50 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:01:50 : taking a snapshot...
      12/31/26 13:01:50 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/31/26 13:01:50 : As expected, we saw root of subfamily pid of 42
      12/31/26 13:01:50 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:01:50 : method PARENT: found family 40 for process 42 (already determined)
      12/31/26 13:01:50 : ...snapshot complete
      12/31/26 13:01:50 : moving process 42 into new subfamily 42
      12/31/26 13:01:50 : new subfamily registered: root = 42, watcher = 40
      12/31/26 13:01:50 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:01:50 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:01:50 : taking a snapshot...
      12/31/26 13:01:50 : ProcAPI: read 10 pid entries out of 65 total entries in /proc
      12/31/26 13:01:50 : As expected, we saw root of subfamily pid of 43
      12/31/26 13:01:50 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:01:50 : method PARENT: found family 40 for process 43 (already determined)
      12/31/26 13:01:50 : ...snapshot complete
      12/31/26 13:01:50 : moving process 43 into new subfamily 43
      12/31/26 13:01:50 : new subfamily registered: root = 43, watcher = 40
      12/31/26 13:01:50 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
  /var/log/condor/SchedLog:
    is: -rw-r--r-- 100 102 1798722121
    text: |
      12/31/26 13:01:50 (pid:43) Setting maximum file descriptors to 20000.
      12/31/26 13:01:50 (pid:43) ******************************************************
      12/31/26 13:01:50 (pid:43) ** condor_schedd (CONDOR_SCHEDD) STARTING UP
      12/31/26 13:01:50 (pid:43) ** /usr/sbin/condor_schedd
      12/31/26 13:01:50 (pid:43) ** SubsystemInfo: name=SCHEDD type=SCHEDD(4) class=DAEMON(1)
      12/31/26 13:01:50 (pid:43) ** Configuration: subsystem:SCHEDD local:<NONE> class:DAEMON
      12/31/26 13:01:50 (pid:43) ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:01:50 (pid:43) ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:01:50 (pid:43) ** PID = 43 RealUID = 0
      12/31/26 13:01:50 (pid:43) ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:01:50 (pid:43) ******************************************************
      12/31/26 13:01:50 (pid:43) Using config source: /etc/condor/condor_config
      12/31/26 13:01:50 (pid:43) Using local config sources: 
      12/31/26 13:01:50 (pid:43)    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:01:50 (pid:43)    /etc/condor/config.d/10-pool.conf
      12/31/26 13:01:50 (pid:43)    /etc/condor/condor_config.local
      12/31/26 13:01:50 (pid:43) config Macros = 79, Sorted = 79, StringBytes = 1752, TablesBytes = 2900
      12/31/26 13:01:50 (pid:43) CLASSAD_CACHING is ENABLED
      12/31/26 13:01:50 (pid:43) Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:01:50 (pid:43) SharedPortEndpoint: waiting for connections to named socket schedd_40_5448
      12/31/26 13:01:50 (pid:43) DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 13:01:50 (pid:43) DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 13:01:50 (pid:43) History file rotation is enabled.
      12/31/26 13:01:50 (pid:43)   Maximum history file size is: 20971520 bytes
      12/31/26 13:01:50 (pid:43)   Number of rotated history files is: 2
      12/31/26 13:01:50 (pid:43) config super users : root, condor
      12/31/26 13:01:50 (pid:43) Reloading job factories
      12/31/26 13:01:50 (pid:43) Loaded 0 job factories, 0 were paused, 0 failed to load
      12/31/26 13:01:50 (pid:43) TransferQueueManager stats: active up=0/100 down=0/100; waiting up=0 down=0; wait time up=0s down=0s
      12/31/26 13:01:50 (pid:43) TransferQueueManager upload 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 13:01:50 (pid:43) TransferQueueManager download 1m I/O load: 0 bytes/s  0.000 disk load  0.000 net load
      12/31/26 13:01:50 (pid:43) my_popenv: Failed to exec /usr/bin/mail, errno=2 (No such file or directory)
      12/31/26 13:01:50 (pid:43) Failed to launch mailer process: /usr/bin/mail
      12/31/26 13:01:56 (pid:43) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 13:01:56 (pid:43) (bt:b3c8:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:b3c8:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x55722879231c]
      	condor_schedd(_Z10NewClusterP11CondorError+0x3fb) [0x55722872fc5b]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x180b) [0x55722875d98b]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x55722873347c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7f2ff7582c76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7f2ff7582f7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7f2ff757ef8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7f2ff757f051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7f2ff7325e1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7f2ff7581af7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7f2ff75a6758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7f2ff6aa2ca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f2ff6aa2d65]
      	condor_schedd(_start+0x21) [0x5572286f7161]
      12/31/26 13:01:56 (pid:54) Scheduler::spoolJobFilesWorkerThread(void *arg, Stream* s) NAP TIME
      12/31/26 13:01:56 (pid:43) Received a superuser command
      12/31/26 13:01:56 (pid:43) Number of Active Workers 0
      12/31/26 13:01:56 (pid:43) Received a superuser command
      12/31/26 13:01:56 (pid:43) Number of Active Workers 0
      12/31/26 13:01:56 (pid:43) Received a superuser command
      12/31/26 13:01:57 (pid:43) Number of Active Workers 0
      12/31/26 13:01:57 (pid:43) Job 3.0 released from hold: Data files spooled
      12/31/26 13:01:57 (pid:43) Received a superuser command
      12/31/26 13:01:57 (pid:43) Number of Active Workers 0
      12/31/26 13:01:57 (pid:43) Received a superuser command
      12/31/26 13:01:57 (pid:43) Number of Active Workers 0
      12/31/26 13:01:57 (pid:43) Received a superuser command
      12/31/26 13:01:58 (pid:43) Number of Active Workers 0
      12/31/26 13:01:58 (pid:43) Received a superuser command
      12/31/26 13:01:58 (pid:43) Number of Active Workers 0
      12/31/26 13:01:58 (pid:43) Received a superuser command
      12/31/26 13:01:58 (pid:43) Number of Active Workers 0
      12/31/26 13:01:58 (pid:43) Received a superuser command
      12/31/26 13:01:59 (pid:43) Number of Active Workers 0
      12/31/26 13:01:59 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 13:01:59 (pid:43) AutoCluster:config() significant attributes changed to KFlops MachineLastMatchTime Offline RemoteOwner RequestCpus RequestDisk RequestGPUs RequestMemory TotalJobRuntime ConcurrencyLimits FlockTo Rank Requirements
      12/31/26 13:01:59 (pid:43) Rebuilt prioritized runnable job list in 0.000s.
      12/31/26 13:01:59 (pid:43) Finished sending rrls to negotiator
      12/31/26 13:01:59 (pid:43) Finished sending RRL for alice
      12/31/26 13:01:59 (pid:43) Activity on stashed negotiator socket: <198.18.0.11:39113>
      12/31/26 13:01:59 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 13:01:59 (pid:43) Negotiation ended: 1 jobs matched
      12/31/26 13:01:59 (pid:43) Finished negotiating for alice in local pool: 1 matched, 1 rejected
      12/31/26 13:01:59 (pid:43) Starting add_shadow_birthdate(1.0)
      12/31/26 13:01:59 (pid:43) Started shadow for job 1.0 on slot1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> for alice, (shadow pid = 85)
      12/31/26 13:01:59 (pid:43) Received a superuser command
      12/31/26 13:01:59 (pid:43) QmgmtPeer::setEffectiveOwner(0x557259bf5d60,1) result is user=alice@pool.test owner=alice
      12/31/26 13:01:59 (pid:43) Number of Active Workers 0
      12/31/26 13:02:00 (pid:43) QmgmtPeer::setEffectiveOwner(0x557259bf5d60,1) result is user=alice@pool.test owner=alice
      12/31/26 13:02:00 (pid:43) Received a superuser command
      12/31/26 13:02:00 (pid:43) Number of Active Workers 0
      12/31/26 13:02:00 (pid:43) Received a superuser command
      12/31/26 13:02:00 (pid:43) Received a superuser command
      12/31/26 13:02:00 (pid:43) Number of Active Workers 0
      12/31/26 13:02:00 (pid:43) Number of Active Workers 0
      12/31/26 13:02:00 (pid:43) Received a superuser command
      12/31/26 13:02:00 (pid:43) Number of Active Workers 0
      12/31/26 13:02:00 (pid:43) Received a superuser command
      12/31/26 13:02:00 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Received a superuser command
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Received a superuser command
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Received a superuser command
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Received a superuser command
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Received a superuser command
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
      12/31/26 13:02:01 (pid:43) Received a superuser command
      12/31/26 13:02:01 (pid:43) Number of Active Workers 0
  /var/log/condor/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798722110
  /var/log/condor/ShadowLog:
    is: -rw-r--r-- 100 102 1798722119
    text: |
      12/31/26 13:01:59 ******************************************************
      12/31/26 13:01:59 ** condor_shadow (CONDOR_SHADOW) STARTING UP
      12/31/26 13:01:59 ** /usr/sbin/condor_shadow
      12/31/26 13:01:59 ** SubsystemInfo: name=SHADOW type=SHADOW(5) class=DAEMON(1)
      12/31/26 13:01:59 ** Configuration: subsystem:SHADOW local:<NONE> class:DAEMON
      12/31/26 13:01:59 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:01:59 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:01:59 ** PID = 85 RealUID = 0
      12/31/26 13:01:59 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:01:59 ******************************************************
      12/31/26 13:01:59 Using config source: /etc/condor/condor_config
      12/31/26 13:01:59 Using local config sources: 
      12/31/26 13:01:59    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:01:59    /etc/condor/config.d/10-pool.conf
      12/31/26 13:01:59    /etc/condor/condor_config.local
      12/31/26 13:01:59 config Macros = 81, Sorted = 81, StringBytes = 1840, TablesBytes = 1352
      12/31/26 13:01:59 CLASSAD_CACHING is OFF
      12/31/26 13:01:59 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:01:59 SharedPortEndpoint: waiting for connections to named socket shadow_43_0c1b_1
      12/31/26 13:01:59 DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 13:01:59 DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 13:01:59 Initializing a VANILLA shadow for job 1.0
      12/31/26 13:01:59 (1.0) (85): LIMIT_DIRECTORY_ACCESS = <unset>
      12/31/26 13:01:59 (1.0) (85): Request to run on slot1_1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> was ACCEPTED
      12/31/26 13:01:59 (1.0) (85): File transfer completed successfully.
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798722110
    text: |
      12/31/26 13:01:50 Setting maximum file descriptors to 20000.
      12/31/26 13:01:50 ******************************************************
      12/31/26 13:01:50 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 13:01:50 ** /usr/libexec/condor/condor_shared_port
      12/31/26 13:01:50 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 13:01:50 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 13:01:50 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:01:50 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:01:50 ** PID = 42 RealUID = 0
      12/31/26 13:01:50 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:01:50 ******************************************************
      12/31/26 13:01:50 Using config source: /etc/condor/condor_config
      12/31/26 13:01:50 Using local config sources: 
      12/31/26 13:01:50    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:01:50    /etc/condor/config.d/10-pool.conf
      12/31/26 13:01:50    /etc/condor/condor_config.local
      12/31/26 13:01:50 config Macros = 79, Sorted = 79, StringBytes = 1762, TablesBytes = 2900
      12/31/26 13:01:50 CLASSAD_CACHING is ENABLED
      12/31/26 13:01:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:01:50 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 13:01:50 DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP>
      12/31/26 13:01:50 DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test>
      12/31/26 13:01:50 main_init() called
      12/31/26 13:01:50 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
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
    is: -rw-r--r-- 100 102 1798722119
    text: ''
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798722110
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798722121
  /var/spool/condor/.schedd_address:
    is: -rw-r--r-- 100 102 1798722110
    text: |
      <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/spool/condor/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798722110
  /var/spool/condor/.schedd_classad:
    is: -rw-r--r-- 100 102 1798722121
  /var/spool/condor/3:
    is: drwxr-xr-x 100 102 1798722116
  /var/spool/condor/3/0:
    is: drwxr-xr-x 100 102 1798722116
  /var/spool/condor/3/0/cluster3.proc0.subproc0:
    is: drwx------ 5012 5012 1798722116
  /var/spool/condor/3/0/cluster3.proc0.subproc0.tmp:
    is: drwx------ 5012 5012 1798722116
  /var/spool/condor/job_queue.log:
    is: -rw------- 100 102 1798722120
    text: |
      107 1 CreationTimestamp 1798722110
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
      103 1.0 GlobalJobId "ap.pool.test#1.0#1798722116"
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
      103 01.-1 QDate 1798722116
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
      103 01.-1 EnteredCurrentStatus 1798722116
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
      103 2.0 GlobalJobId "ap.pool.test#2.0#1798722116"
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
      103 02.-1 QDate 1798722116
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
      103 02.-1 EnteredCurrentStatus 1798722116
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
      103 3.0 GlobalJobId "ap.pool.test#3.0#1798722116"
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
      103 03.-1 QDate 1798722116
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
      103 03.-1 EnteredCurrentStatus 1798722116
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
      103 3.0 StageInStart 1798722116
      105 
      103 0.0 NextClusterNum 5
      101 04.-1 Job Machine
      101 4.0 Job Machine
      103 4.0 GlobalJobId "ap.pool.test#4.0#1798722116"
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
      103 04.-1 QDate 1798722116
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
      103 04.-1 EnteredCurrentStatus 1798722116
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
      103 3.0 StageInFinish 1798722116
      103 3.0 ReleaseReason "Data files spooled"
      103 3.0 LastJobStatus 5
      103 3.0 JobStatus 1
      103 3.0 LastHoldReason "Spooling input data files"
      104 3.0 HoldReason
      103 3.0 LastHoldReasonCode 16
      104 3.0 HoldReasonCode
      104 3.0 JobStatusOnRelease
      103 3.0 EnteredCurrentStatus 1798722117
      103 3.0 LastSuspensionTime 0
      106 
      103 2.0 LastRejMatchReason "no match found "
      103 2.0 LastRejMatchTime 1798722119
      105 
      103 1.0 OrigMaxHosts 1
      103 1.0 LastJobStatus 1
      103 1.0 JobStatus 2
      103 1.0 EnteredCurrentStatus 1798722119
      103 1.0 LastSuspensionTime 0
      103 1.0 CurrentHosts 1
      106 
      103 1.0 ClaimId "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>#1798722110#1#[Integrity=\"YES\";Encryption=\"YES\";ShortVersion=\"23.9.6\";CryptoMethods=\"BLOWFISH\";CryptoMethodsList=\"AES.BLOWFISH.3DES\";]SECRET"
      105 
      103 1.0 PublicClaimId "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>#1798722110#1#..."
      103 1.0 StartdIpAddr "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>"
      103 1.0 LastJobLeaseRenewal 1798722119
      103 1.0 RemoteHost "slot1_1@ep.pool.test"
      103 1.0 RemoteSlotID 1
      103 1.0 NumJobMatches 1
      103 1.0 LastMatchTime 1798722119
      103 1.0 MachineAttrCpus0 1
      103 1.0 MachineAttrSlotWeight0 1
      103 1.0 StartdPrincipal "execute-side@matchsession/198.18.0.13"
      103 1.0 ShadowBday 1798722119
      103 1.0 JobStartDate 1798722119
      103 1.0 JobCurrentStartDate 1798722119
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
      103 1.0 LastJobLeaseRenewal 1798722119
      103 1.0 MemoryProvisioned 128
      103 1.0 RemoteSysCpu 0.0
      103 1.0 RemoteUserCpu 0.0
      103 1.0 TransferInFinished 1798722119
      103 1.0 TransferInputStats [  ]
      103 1.0 TransferOutputStats [  ]
      103 1.0 TransferQueued false
      103 1.0 TransferringInput false
      106 
      105 
      103 1.0 ActivationSetupDuration 1
      103 1.0 JobCurrentStartExecutingDate 1798722120
      106 
  /var/spool/condor/local_univ_execute:
    is: drwxrwxrwt 100 102 1798722110
  /var/spool/condor/spool_version:
    is: -rw-r--r-- 100 102 1798722110
