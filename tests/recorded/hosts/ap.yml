# Written by `make record`.
hostname: ap.pool.test
time: 1798699193
sections:
  batch: bundle certificates collectors complaints config config_files config_loaded config_values contact_files credentials cron_jobs daemons host_facts job_lookup kernel log_events mounts paths ports programs repairs sandboxes schedd_log shadow_log timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_queue upgrade_scripts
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
      ANCESTOR_40 = 43:1798699171:184392787
       # at: <Environment>
       # expanded: 43:1798699171:184392787

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_ping -address '<198.18.0.11:9618?alias=cm.pool.test>' -verbose ADVERTISE_MASTER ADVERTISE_SCHEDD
  : stdout: |+
      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798699188:21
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
      Session ID:                  cm:43:1798699188:22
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + -11)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 78
       # at: <Detected>
       # raw: 78
      PPID = 76
       # at: <Detected>
       # raw: 76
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 13)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 80
       # at: <Detected>
       # raw: 80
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
        "EnteredCurrentStatus": 1798699181,
        "GlobalJobId": "ap.pool.test#4.0#1798699181",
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


      -- Schedd: ap.pool.test : <198.18.0.12:44441?... @ 12/31/26 06:39:48
      Total for query: 4 jobs; 0 completed, 0 removed, 2 idle, 1 running, 1 held, 0 suspended 
      Total for all users: 4 jobs; 0 completed, 0 removed, 2 idle, 1 running, 1 held, 0 suspended

  ? condor_q -name ap.pool.test -allusers -constraint 'JobStatus == 1 && CurrentHosts >= 1 && member(JobUniverse, {5, 10, 13}) && Managed =!= "External" && MedicTestJob =!= true && member(strcat(ClusterId, ".", ProcId), {"2.0"})' -long -attributes ClusterId,ProcId,JobPrio,WantClaiming,Requirements,LastRejMatchTime,MedicAvoidMachines,MedicAvoidUntil
  : {}
  ? condor_q -name ap.pool.test -allusers -constraint 'JobStatus == 1 && member(strcat(ClusterId, ".", ProcId), {"2.0"})' -long -attributes ClusterId,ProcId,JobPrio,WantClaiming,Requirements,LastRejMatchTime,MedicAvoidMachines,MedicAvoidUntil
  : stdout: |+
      ClusterId = 2
      JobPrio = 0
      LastRejMatchTime = 1798699189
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
    is: drwxr-xr-x 0 0 1798699171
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
    is: -rw-r--r-- 0 0 1798699182
    text: |
      cm.pool.test IDTOKENS condor@password
      ap.pool.test FS unknown
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798699167
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798699167
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798699168
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798699168
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg2OTkxNjgsImlzcyI6InBvb2wudGVzdCIsImp0aSI6IjY4YzZlMDc2Y2M3ZDhjYmYxN2Q0NjQwNzU2MGZiMDkzIiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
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
  /home:
    is: drwxr-xr-x 0 0 1798695218
  /home/alice:
    is: drwx------ 5012 5012 1798699180
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798699167
  /proc/1:
    is: dr-xr-xr-x 0 0 1798699170
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 224 2192 0 0 0 0 3 1 20 0 1 0 475375 2633728 339 18446744073709551615 94609359978496 94609359985637 140721820582048 0 0 0 0 3145734 0 1 0 0 17 0 0 0 0 0 0 94609359997712 94609360000139 94609384513536 140721820589536 140721820589992 140721820589992 140721820590058 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798699170
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798699191
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798699170
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798699186
  /proc/40/ns/pid:
    link: pid:[4026532905]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1089 0 0 0 4 0 0 0 20 0 1 0 475661 39841792 5161 18446744073709551615 94169374474240 94169374573381 140723493168192 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94169374609960 94169374613620 94169500028928 140723493175131 140723493175145 140723493175145 140723493175264 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798699186
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/41:
    is: dr-xr-xr-x 0 0 1798699170
  /proc/41/cmdline:
    is: -r--r--r-- 0 0 1798699191
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798699170
    text: "_CONDOR_ANCESTOR_40=41:1798699170:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798699170\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 249 0 0 0 0 0 0 0 20 0 1 0 475688 8630272 945 18446744073709551615 94733240786944 94733240858353 140722296254176 0 0 0 0 4096 0 1 0 0 17 1 0 0 0 0 0 94733240899016 94733240901728 94733252730880 140722296258161 140722296258255 140722296258255 140722296258529 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798699191
    text: |
      Uid:	0	0	0	0
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000000000
  /proc/42:
    is: dr-xr-xr-x 100 102 1798699170
  /proc/42/cmdline:
    is: -r--r--r-- 0 0 1798699191
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798699170
    text: "_CONDOR_ANCESTOR_40=42:1798699170:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798699170\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798699170
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 813 0 0 0 3 1 0 0 20 0 1 0 475693 23146496 4052 18446744073709551615 94624252723200 94624252724085 140723731467568 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94624252734760 94624252735512 94625237815296 140723731475237 140723731475256 140723731475256 140723731476433 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798699191
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/43:
    is: dr-xr-xr-x 100 102 1798699171
  /proc/43/cmdline:
    is: -r--r--r-- 0 0 1798699191
    text: "condor_schedd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798699171
    text: "_CONDOR_ANCESTOR_40=43:1798699171:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:40:1798699170\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_schedd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798699171
    text: |
      43 (condor_schedd) S 40 43 43 0 -1 4194560 4404 3317 0 0 7 8 2 1 20 0 1 0 475707 40681472 6273 18446744073709551615 94106067451904 94106068419637 140723731434800 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94106068665744 94106068686528 94106295631872 140723731438272 140723731438286 140723731438286 140723731439584 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798699191
    text: |
      Uid:	0	100	0	100
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/68:
    is: dr-xr-xr-x 5012 5012 1798699184
  /proc/68/cmdline:
    is: -r--r--r-- 0 0 1798699191
    text: "condor_shadow\01.0\0--schedd=<198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>\0--xfer-queue=limit=upload,download;addr=<198.18.0.12:33971?alias=ap.pool.test>\0<198.18.0.12:33971?alias=ap.pool.test>\0-\0"
  /proc/68/cwd:
    link: /home/alice
  /proc/68/environ:
    is: -r-------- 0 0 1798699191
    text: "_CONDOR_ANCESTOR_40=43:1798699171:184392787\0_CONDOR_ANCESTOR_43=68:1798699184:60314113\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ap:43:1798699171\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0_condor_USERID_MAP=alice=5012,5012 condor=100,102 root=0,0,?\0"
  /proc/68/exe:
    link: /usr/sbin/condor_shadow
  /proc/68/stat:
    is: -r--r--r-- 0 0 1798699186
    text: |
      68 (condor_shadow) S 43 43 43 0 -1 4194560 720 123 0 0 0 0 0 0 20 0 1 0 477036 21250048 3801 18446744073709551615 94048718712832 94048722389361 140720851407952 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94048723412088 94048723502336 94048863989760 140720851409207 140720851409441 140720851409441 140720851410912 0
  /proc/68/status:
    is: -r--r--r-- 0 0 1798699191
    text: |
      Uid:	0	5012	0	5012
      SigQ:	3/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026532905]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798699189
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798699170
    text: |
      4777.83 3273.32
  /run:
    is: drwxr-xr-x 0 0 1798699168
  /run/condor:
    is: drwxr-xr-x 100 102 1798699171
  /run/lock:
    is: drwxrwxrwt 0 0 1798695230
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798699170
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
    is: drwxr-xr-x 100 0 1798699184
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798699171
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798699171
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
      12/31/26 06:39:30 DaemonCore: private command socket at <198.18.0.12:0?alias=ap.pool.test&sock=master_40_5448>
      12/31/26 06:39:30 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 06:39:30 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 06:39:30 Starting shared port with port: 9618
      12/31/26 06:39:30 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 06:39:30 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 06:39:31 Found /var/lock/condor/shared_port_ad.
      12/31/26 06:39:31 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 43
      12/31/26 06:39:31 Daemons::StartAllDaemons all daemons were started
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
    is: -rw-r--r-- 100 102 1798699191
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
      12/31/26 06:39:31 (pid:43) DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      12/31/26 06:39:31 (pid:43) DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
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
      12/31/26 06:39:40 (pid:43) Owner alice@pool.test has no JobQueueUserRec
      12/31/26 06:39:40 (pid:43) (bt:8292:14) Creating pending JobQueueUserRec for owner alice@pool.test
      	Backtrace bt:8292:14 is
      	condor_schedd(_ZN9Scheduler16insert_ownerinfoEPKc+0x12c) [0x5596c6c3a31c]
      	condor_schedd(_Z10NewClusterP11CondorError+0x3fb) [0x5596c6bd7c5b]
      	condor_schedd(_Z12do_Q_requestR9QmgmtPeer+0x180b) [0x5596c6c0598b]
      	condor_schedd(_Z8handle_qiP6Stream+0x8c) [0x5596c6bdb47c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore18CallCommandHandlerEiP6Streambbff+0x276) [0x7f65cb69ec76]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore21HandleReqPayloadReadyEP6Stream+0x11c) [0x7f65cb69ef7c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore24CallSocketHandler_workerEibP6Stream+0x21a) [0x7f65cb69af8a]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore35CallSocketHandler_worker_demarshallEPv+0x21) [0x7f65cb69b051]
      	/lib/libcondor_utils_23_9_6.so(_ZN13CondorThreads8pool_addEPFvPvES0_PiPKc+0x3c) [0x7f65cb441e1c]
      	/lib/libcondor_utils_23_9_6.so(_ZN10DaemonCore6DriverEv+0x1077) [0x7f65cb69daf7]
      	/lib/libcondor_utils_23_9_6.so(_Z7dc_mainiPPc+0x1808) [0x7f65cb6c2758]
      	/lib/x86_64-linux-gnu/libc.so.6(+0x29ca8) [0x7f65cabbeca8]
      	/lib/x86_64-linux-gnu/libc.so.6(__libc_start_main+0x85) [0x7f65cabbed65]
      	condor_schedd(_start+0x21) [0x5596c6b9f161]
      12/31/26 06:39:41 (pid:54) Scheduler::spoolJobFilesWorkerThread(void *arg, Stream* s) NAP TIME
      12/31/26 06:39:42 (pid:43) Received a superuser command
      12/31/26 06:39:42 (pid:43) Job 3.0 released from hold: Data files spooled
      12/31/26 06:39:42 (pid:43) Number of Active Workers 0
      12/31/26 06:39:43 (pid:43) Received a superuser command
      12/31/26 06:39:43 (pid:43) Number of Active Workers 0
      12/31/26 06:39:43 (pid:43) Received a superuser command
      12/31/26 06:39:43 (pid:43) Number of Active Workers 0
      12/31/26 06:39:44 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 06:39:44 (pid:43) AutoCluster:config() significant attributes changed to KFlops MachineLastMatchTime Offline RemoteOwner RequestCpus RequestDisk RequestGPUs RequestMemory TotalJobRuntime ConcurrencyLimits FlockTo Rank Requirements
      12/31/26 06:39:44 (pid:43) Rebuilt prioritized runnable job list in 0.000s.
      12/31/26 06:39:44 (pid:43) Finished sending rrls to negotiator
      12/31/26 06:39:44 (pid:43) Finished sending RRL for alice
      12/31/26 06:39:44 (pid:43) Activity on stashed negotiator socket: <198.18.0.11:41657>
      12/31/26 06:39:44 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 06:39:44 (pid:43) Negotiation ended: 1 jobs matched
      12/31/26 06:39:44 (pid:43) Finished negotiating for alice in local pool: 1 matched, 1 rejected
      12/31/26 06:39:44 (pid:43) Starting add_shadow_birthdate(1.0)
      12/31/26 06:39:44 (pid:43) Started shadow for job 1.0 on slot1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> for alice, (shadow pid = 68)
      12/31/26 06:39:44 (pid:43) QmgmtPeer::setEffectiveOwner(0x5596d4631d60,1) result is user=alice@pool.test owner=alice
      12/31/26 06:39:44 (pid:43) Received a superuser command
      12/31/26 06:39:44 (pid:43) Number of Active Workers 0
      12/31/26 06:39:45 (pid:43) QmgmtPeer::setEffectiveOwner(0x5596d4631d60,1) result is user=alice@pool.test owner=alice
      12/31/26 06:39:48 (pid:43) Received a superuser command
      12/31/26 06:39:48 (pid:43) Number of Active Workers 0
      12/31/26 06:39:48 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:49 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:49 (pid:43) Activity on stashed negotiator socket: <198.18.0.11:41657>
      12/31/26 06:39:49 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 06:39:49 (pid:43) Finished sending rrls to negotiator
      12/31/26 06:39:49 (pid:43) Finished sending RRL for alice
      12/31/26 06:39:49 (pid:43) Activity on stashed negotiator socket: <198.18.0.11:41657>
      12/31/26 06:39:49 (pid:43) Negotiating for owner: alice@pool.test
      12/31/26 06:39:49 (pid:43) Negotiation ended: 0 jobs matched
      12/31/26 06:39:49 (pid:43) Finished negotiating for alice in local pool: 0 matched, 1 rejected
      12/31/26 06:39:49 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:49 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:49 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:49 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Received a superuser command
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:49 (pid:43) Number of Active Workers 0
      12/31/26 06:39:50 (pid:43) Number of Active Workers 0
      12/31/26 06:39:50 (pid:43) Number of Active Workers 0
      12/31/26 06:39:51 (pid:43) Received a superuser command
      12/31/26 06:39:51 (pid:43) Number of Active Workers 0
      12/31/26 06:39:51 (pid:43) Received a superuser command
      12/31/26 06:39:51 (pid:43) Number of Active Workers 0
      12/31/26 06:39:51 (pid:43) Received a superuser command
      12/31/26 06:39:51 (pid:43) Number of Active Workers 0
  /var/log/condor/ScheddRestartReport:
    is: -rw-r--r-- 100 102 1798699171
  /var/log/condor/ShadowLog:
    is: -rw-r--r-- 100 102 1798699184
    text: |
      12/31/26 06:39:44 ******************************************************
      12/31/26 06:39:44 ** condor_shadow (CONDOR_SHADOW) STARTING UP
      12/31/26 06:39:44 ** /usr/sbin/condor_shadow
      12/31/26 06:39:44 ** SubsystemInfo: name=SHADOW type=SHADOW(5) class=DAEMON(1)
      12/31/26 06:39:44 ** Configuration: subsystem:SHADOW local:<NONE> class:DAEMON
      12/31/26 06:39:44 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:44 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:44 ** PID = 68 RealUID = 0
      12/31/26 06:39:44 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:44 ******************************************************
      12/31/26 06:39:44 Using config source: /etc/condor/condor_config
      12/31/26 06:39:44 Using local config sources: 
      12/31/26 06:39:44    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:44    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:44    /etc/condor/condor_config.local
      12/31/26 06:39:44 config Macros = 81, Sorted = 81, StringBytes = 1840, TablesBytes = 1352
      12/31/26 06:39:44 CLASSAD_CACHING is OFF
      12/31/26 06:39:44 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:44 SharedPortEndpoint: waiting for connections to named socket shadow_43_0c1b_1
      12/31/26 06:39:44 DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 06:39:44 DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 06:39:44 Initializing a VANILLA shadow for job 1.0
      12/31/26 06:39:44 (1.0) (68): LIMIT_DIRECTORY_ACCESS = <unset>
      12/31/26 06:39:44 (1.0) (68): Request to run on slot1_1@ep.pool.test <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448> was ACCEPTED
      12/31/26 06:39:44 (1.0) (68): File transfer completed successfully.
  /var/log/condor/SharedPortLog:
    is: -rw-r--r-- 100 102 1798699170
    text: |
      12/31/26 06:39:30 Setting maximum file descriptors to 20000.
      12/31/26 06:39:30 ******************************************************
      12/31/26 06:39:30 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
      12/31/26 06:39:30 ** /usr/libexec/condor/condor_shared_port
      12/31/26 06:39:30 ** SubsystemInfo: name=SHARED_PORT type=SHARED_PORT(10) class=DAEMON(1)
      12/31/26 06:39:30 ** Configuration: subsystem:SHARED_PORT local:<NONE> class:DAEMON
      12/31/26 06:39:30 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 06:39:30 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 06:39:30 ** PID = 42 RealUID = 0
      12/31/26 06:39:30 ** Log last touched time unavailable (No such file or directory)
      12/31/26 06:39:30 ******************************************************
      12/31/26 06:39:30 Using config source: /etc/condor/condor_config
      12/31/26 06:39:30 Using local config sources: 
      12/31/26 06:39:30    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 06:39:30    /etc/condor/config.d/10-pool.conf
      12/31/26 06:39:30    /etc/condor/condor_config.local
      12/31/26 06:39:30 config Macros = 79, Sorted = 79, StringBytes = 1762, TablesBytes = 2900
      12/31/26 06:39:30 CLASSAD_CACHING is ENABLED
      12/31/26 06:39:30 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 06:39:30 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 06:39:30 DaemonCore: command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP>
      12/31/26 06:39:30 DaemonCore: private command socket at <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test>
      12/31/26 06:39:30 main_init() called
      12/31/26 06:39:30 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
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
    is: -rw-r--r-- 100 102 1798699184
    text: ''
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798699170
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798699185
  /var/spool/condor/.schedd_address:
    is: -rw-r--r-- 100 102 1798699171
    text: |
      <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/spool/condor/.schedd_address.super:
    is: -rw-r--r-- 100 102 1798699171
  /var/spool/condor/.schedd_classad:
    is: -rw-r--r-- 100 102 1798699185
  /var/spool/condor/3:
    is: drwxr-xr-x 100 102 1798699181
  /var/spool/condor/3/0:
    is: drwxr-xr-x 100 102 1798699181
  /var/spool/condor/3/0/cluster3.proc0.subproc0:
    is: drwx------ 5012 5012 1798699181
  /var/spool/condor/3/0/cluster3.proc0.subproc0.tmp:
    is: drwx------ 5012 5012 1798699181
  /var/spool/condor/job_queue.log:
    is: -rw------- 100 102 1798699185
  /var/spool/condor/local_univ_execute:
    is: drwxrwxrwt 100 102 1798699170
  /var/spool/condor/spool_version:
    is: -rw-r--r-- 100 102 1798699171
