# Written by `make record`.
hostname: ep.pool.test
time: 1798724043
sections:
  batch: accounts bundle certificates cgroups changed_files collectors complaints config config_files config_loaded config_values credentials cron_jobs daemons execute_mounts hardware host_facts job_accounts job_lookup kernel log_events maintenance mounts needed_files overrides paths peers ports programs repairs scratch setting_changes start_inputs starter_log starters timeline tokens upgrade_files upgrade_maps upgrade_package upgrade_scripts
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
      MASTER_Addr = "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>"
      MASTER_PID = 40
      NumAlive = 3
      NumDaemons = 3
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.13:9618?noUDP&sock=self>"
      SHARED_PORT_PID = 42
      STARTD = "Alive"
      STARTD_Addr = "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>"
      STARTD_PID = 43
      STARTD_State = "Ready"

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>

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
      DAEMON_LIST = MASTER STARTD
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:Execute+0
       # expanded: MASTER STARTD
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

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>' -verbose -summary
  : stdout: |+
      # STARTD $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>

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
      DAEMON_LIST = MASTER STARTD
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:Execute+0
       # expanded: MASTER STARTD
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

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_ping -address '<198.18.0.11:9618?alias=cm.pool.test>' -verbose ADVERTISE_MASTER ADVERTISE_STARTD
  : stdout: |+
      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798724042:34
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
      Session ID:                  cm:43:1798724042:35
      Instruction:                 ADVERTISE_STARTD
      Command:                     60027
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
      ADSTASH_SE_HOST = ep.pool.test:9200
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
      COLLECTOR_HOST_FOR_NEGOTIATOR = ep.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      CONDOR_ADMIN = root@ep.pool.test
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
      DAEMON_LIST = MASTER STARTD
       # at: /etc/condor/config.d/10-pool.conf, line 1, use ROLE:Execute+0
       # raw: MASTER STARTD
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
      FILESYSTEM_DOMAIN = ep.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      FULL_HOSTNAME = ep.pool.test
       # at: <Detected>
       # raw: ep.pool.test
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # raw: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      HOST_ALIAS = ep.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      HOSTNAME = ep
       # at: <Detected>
       # raw: ep
      INCLUDE = /usr/include/condor
       # at: /etc/condor/condor_config, line 86
       # raw: $(RELEASE_DIR)/include/condor
       # default: $(RELEASE_DIR)/include
      IP_ADDRESS = 198.18.0.13
       # at: <Detected>
       # raw: 198.18.0.13
      IP_ADDRESS_IS_IPV6 = false
       # at: <Detected>
       # raw: false
      IPV4_ADDRESS = 198.18.0.13
       # at: <Detected>
       # raw: 198.18.0.13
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
      PID = 64
       # at: <Detected>
       # raw: 64
      PPID = 62
       # at: <Detected>
       # raw: 62
      PRIVATE_NETWORK_NAME = ep.pool.test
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
      UTSNAME_NODENAME = ep.pool.test
       # at: <Detected>
       # raw: ep.pool.test
      UTSNAME_RELEASE = 7.3.0-fc-v793
       # at: <Detected>
       # raw: 7.3.0-fc-v793
      UTSNAME_SYSNAME = Linux
       # at: <Detected>
       # raw: Linux
      UTSNAME_VERSION = #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
       # at: <Detected>
       # raw: #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
  condor_config_val -subsystem STARTD -dump -expand -verbose:
    like: condor_config_val -subsystem MASTER -dump -expand -verbose
    lacks: ''
    stdout: |
      CORE_FILE_NAME = core.STARTD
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
      IsStartd = true
       # at: <Default>
       # raw: true
       # default: true
      LOCALNAME = STARTD
       # at: <Detected>
       # raw: STARTD
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 16)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 67
       # at: <Detected>
       # raw: 67
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = STARTD
       # at: <Detected>
       # raw: STARTD
  ? 'condor_status -constraint ''(SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true'' -json -attributes Machine,MedicQuarantine'
  : stdout: |
      [
      {
        "Machine": "ep-udp.pool.test"
      }
      ,
      {
        "Machine": "ep.pool.test"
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
    is: drwxr-xr-x 0 0 1798724028
  /etc:
    is: drwxr-xr-x 0 0 1798695231
  /etc/condor:
    is: drwxr-xr-x 0 0 1798724032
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
      use ROLE: Execute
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
    is: -rw-r--r-- 0 0 1798724032
    text: |
      cm.pool.test IDTOKENS condor@password
  /etc/condor/passwords.d:
    is: drwxr-xr-x 0 0 1798724028
  /etc/condor/passwords.d/POOL:
    is: -rw------- 0 0 1798724028
  /etc/condor/tokens.d:
    is: drwx------ 0 0 1798724028
  /etc/condor/tokens.d/pool:
    is: -rw------- 0 0 1798724028
    text: |
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg3MjQwMjgsImlzcyI6InBvb2wudGVzdCIsImp0aSI6IjZhMjk5MjNkYTVkN2VlNThkNTQ1NmRjMDk2NDdiNjk2Iiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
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
  /lib64:
    link: usr/lib64
  /proc:
    is: dr-xr-xr-x 0 0 1798724028
  /proc/1:
    is: dr-xr-xr-x 0 0 1798724030
  /proc/1/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      1 (tini) S 0 0 0 0 -1 4194560 226 2195 0 0 0 0 2 0 20 0 1 0 2961481 2633728 323 18446744073709551615 94363294441472 94363294448613 140721266532208 0 0 0 0 3145728 0 1 0 0 17 1 0 0 0 0 0 94363294460688 94363294463115 94363676565504 140721266535904 140721266536360 140721266536360 140721266536426 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798724030
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798724042
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798724030
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/maps:
    is: -r--r--r-- 0 0 1798724042
    text: |
      5557ea1d9000-5557ea1e3000 r--p 00000000 00:56 1558805                    /usr/sbin/condor_master
      5557ea1e3000-5557ea1fc000 r-xp 0000a000 00:56 1558805                    /usr/sbin/condor_master
      5557ea1fc000-5557ea204000 r--p 00023000 00:56 1558805                    /usr/sbin/condor_master
      5557ea204000-5557ea205000 r--p 0002b000 00:56 1558805                    /usr/sbin/condor_master
      5557ea205000-5557ea206000 rw-p 0002c000 00:56 1558805                    /usr/sbin/condor_master
      5557f563e000-5557f5680000 rw-p 00000000 00:00 0                          [heap]
      5557f5680000-5557f5767000 rw-p 00000000 00:00 0                          [heap]
      7f3139e46000-7f3139e47000 rw-p 00000000 00:00 0 
      7f3139e47000-7f3139e48000 rw-p 00000000 00:00 0 
      7f3139e48000-7f3139e4a000 r--p 00000000 00:56 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f3139e4a000-7f3139e51000 r-xp 00002000 00:56 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f3139e51000-7f3139e53000 r--p 00009000 00:56 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f3139e53000-7f3139e54000 r--p 0000a000 00:56 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f3139e54000-7f3139e55000 rw-p 0000b000 00:56 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f3139e55000-7f3139e58000 r--p 00000000 00:56 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f3139e58000-7f3139e65000 r-xp 00003000 00:56 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f3139e65000-7f3139e69000 r--p 00010000 00:56 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f3139e69000-7f3139e6a000 r--p 00014000 00:56 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f3139e6a000-7f3139e6b000 rw-p 00015000 00:56 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f3139e6b000-7f3139ea4000 r--p 00000000 00:56 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f3139ea4000-7f3139f77000 r-xp 00039000 00:56 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f3139f77000-7f3139ff1000 r--p 0010c000 00:56 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f3139ff1000-7f3139ffe000 r--p 00186000 00:56 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f3139ffe000-7f313a00b000 rw-p 00193000 00:56 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f313a00b000-7f313a00c000 rw-p 00000000 00:00 0 
      7f313a00c000-7f313a00d000 r--p 00000000 00:56 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f313a00d000-7f313a00e000 r-xp 00001000 00:56 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f313a00e000-7f313a02d000 r--p 00002000 00:56 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f313a02d000-7f313a02e000 r--p 00021000 00:56 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f313a02e000-7f313a02f000 rw-p 00022000 00:56 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f313a02f000-7f313a032000 r--p 00000000 00:56 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f313a032000-7f313a043000 r-xp 00003000 00:56 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f313a043000-7f313a049000 r--p 00014000 00:56 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f313a049000-7f313a04a000 r--p 00019000 00:56 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f313a04a000-7f313a04b000 rw-p 0001a000 00:56 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f313a04b000-7f313a057000 r--p 00000000 00:56 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f313a057000-7f313a0bc000 r-xp 0000c000 00:56 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f313a0bc000-7f313a0d3000 r--p 00071000 00:56 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f313a0d3000-7f313a0d4000 r--p 00088000 00:56 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f313a0d4000-7f313a0d5000 rw-p 00089000 00:56 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f313a0d5000-7f313a0e3000 r--p 00000000 00:56 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f313a0e3000-7f313a10f000 r-xp 0000e000 00:56 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f313a10f000-7f313a127000 r--p 0003a000 00:56 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f313a127000-7f313a12a000 r--p 00051000 00:56 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f313a12a000-7f313a12b000 rw-p 00054000 00:56 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f313a12b000-7f313a134000 r--p 00000000 00:56 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f313a134000-7f313a149000 r-xp 00009000 00:56 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f313a149000-7f313a173000 r--p 0001e000 00:56 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f313a173000-7f313a175000 r--p 00048000 00:56 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f313a175000-7f313a176000 rw-p 0004a000 00:56 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f313a176000-7f313a1ae000 r--p 00000000 00:56 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f313a1ae000-7f313a2e9000 r-xp 00038000 00:56 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f313a2e9000-7f313a387000 r--p 00173000 00:56 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f313a387000-7f313a399000 r--p 00210000 00:56 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f313a399000-7f313a39b000 rw-p 00222000 00:56 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f313a39b000-7f313a39f000 rw-p 00000000 00:00 0 
      7f313a39f000-7f313a3b2000 r--p 00000000 00:56 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f313a3b2000-7f313a3f5000 r-xp 00013000 00:56 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f313a3f5000-7f313a582000 r--p 00056000 00:56 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f313a582000-7f313a586000 r--p 001e3000 00:56 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f313a586000-7f313a587000 rw-p 001e7000 00:56 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f313a587000-7f313a588000 r--p 00000000 00:56 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f313a588000-7f313a590000 r-xp 00001000 00:56 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f313a590000-7f313a593000 r--p 00009000 00:56 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f313a593000-7f313a594000 r--p 0000b000 00:56 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f313a594000-7f313a595000 rw-p 0000c000 00:56 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f313a595000-7f313a598000 r--p 00000000 00:56 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f313a598000-7f313a5a0000 r-xp 00003000 00:56 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f313a5a0000-7f313a5a4000 r--p 0000b000 00:56 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f313a5a4000-7f313a5a5000 r--p 0000e000 00:56 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f313a5a5000-7f313a5a6000 rw-p 0000f000 00:56 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f313a5a6000-7f313a5b6000 r--p 00000000 00:56 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f313a5b6000-7f313a5f2000 r-xp 00010000 00:56 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f313a5f2000-7f313a605000 r--p 0004c000 00:56 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f313a605000-7f313a607000 r--p 0005f000 00:56 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f313a607000-7f313a608000 rw-p 00061000 00:56 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f313a608000-7f313a60a000 rw-p 00000000 00:00 0 
      7f313a60a000-7f313a60c000 r--p 00000000 00:56 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f313a60c000-7f313a60e000 r-xp 00002000 00:56 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f313a60e000-7f313a61c000 r--p 00004000 00:56 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f313a61c000-7f313a61d000 r--p 00011000 00:56 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f313a61d000-7f313a61e000 rw-p 00012000 00:56 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f313a61e000-7f313a625000 r--p 00000000 00:56 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f313a625000-7f313a655000 r-xp 00007000 00:56 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f313a655000-7f313a664000 r--p 00037000 00:56 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f313a664000-7f313a666000 r--p 00046000 00:56 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f313a666000-7f313a667000 rw-p 00048000 00:56 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f313a667000-7f313a66c000 r--p 00000000 00:56 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f313a66c000-7f313a67c000 r-xp 00005000 00:56 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f313a67c000-7f313a683000 r--p 00015000 00:56 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f313a683000-7f313a684000 r--p 0001c000 00:56 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f313a684000-7f313a685000 rw-p 0001d000 00:56 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f313a685000-7f313a687000 r--p 00000000 00:56 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f313a687000-7f313a68f000 r-xp 00002000 00:56 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f313a68f000-7f313a6b6000 r--p 0000a000 00:56 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f313a6b6000-7f313a6b7000 r--p 00030000 00:56 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f313a6b7000-7f313a6b8000 rw-p 00031000 00:56 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f313a6b8000-7f313a6be000 r--p 00000000 00:56 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f313a6be000-7f313a6d6000 r-xp 00006000 00:56 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f313a6d6000-7f313a6e6000 r--p 0001e000 00:56 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f313a6e6000-7f313a6e9000 r--p 0002d000 00:56 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f313a6e9000-7f313a6ea000 rw-p 00030000 00:56 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f313a6ea000-7f313a6ee000 r--p 00000000 00:56 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f313a6ee000-7f313a703000 r-xp 00004000 00:56 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f313a703000-7f313a711000 r--p 00019000 00:56 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f313a711000-7f313a712000 r--p 00027000 00:56 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f313a712000-7f313a714000 rw-p 00028000 00:56 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f313a714000-7f313a73b000 r--p 00000000 00:56 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f313a73b000-7f313a84b000 r-xp 00027000 00:56 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f313a84b000-7f313a889000 r--p 00137000 00:56 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f313a889000-7f313a88f000 r--p 00175000 00:56 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f313a88f000-7f313a894000 rw-p 0017b000 00:56 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f313a894000-7f313a8a9000 r--p 00000000 00:56 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f313a8a9000-7f313a94c000 r-xp 00015000 00:56 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f313a94c000-7f313a97c000 r--p 000b8000 00:56 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f313a97c000-7f313a983000 r--p 000e8000 00:56 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f313a983000-7f313a984000 rw-p 000ef000 00:56 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f313a984000-7f313a98b000 r--p 00000000 00:56 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f313a98b000-7f313a9b8000 r-xp 00007000 00:56 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f313a9b8000-7f313a9c4000 r--p 00034000 00:56 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f313a9c4000-7f313a9c6000 r--p 0003f000 00:56 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f313a9c6000-7f313a9c7000 rw-p 00041000 00:56 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f313a9c7000-7f313a9ea000 r--p 00000000 00:56 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f313a9ea000-7f313aa95000 r-xp 00023000 00:56 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f313aa95000-7f313aac8000 r--p 000ce000 00:56 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f313aac8000-7f313aad3000 r--p 00100000 00:56 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f313aad3000-7f313aad7000 rw-p 0010b000 00:56 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f313aad7000-7f313aae3000 r--p 00000000 00:56 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f313aae3000-7f313ab1b000 r-xp 0000c000 00:56 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f313ab1b000-7f313ab29000 r--p 00044000 00:56 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f313ab29000-7f313ab2b000 r--p 00051000 00:56 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f313ab2b000-7f313ab2d000 rw-p 00053000 00:56 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f313ab2d000-7f313ab30000 r--p 00000000 00:56 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f313ab30000-7f313ab38000 r-xp 00003000 00:56 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f313ab38000-7f313ab3a000 r--p 0000b000 00:56 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f313ab3a000-7f313ab3b000 r--p 0000d000 00:56 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f313ab3b000-7f313ab3c000 rw-p 0000e000 00:56 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f313ab3c000-7f313ab3e000 rw-p 00000000 00:00 0 
      7f313ab3e000-7f313ab40000 r--p 00000000 00:56 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f313ab40000-7f313ab42000 r-xp 00002000 00:56 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f313ab42000-7f313ab43000 r--p 00004000 00:56 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f313ab43000-7f313ab44000 r--p 00004000 00:56 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f313ab44000-7f313ab45000 rw-p 00005000 00:56 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f313ab45000-7f313ab68000 r--p 00000000 00:56 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f313ab68000-7f313abc6000 r-xp 00023000 00:56 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f313abc6000-7f313ac0d000 r--p 00081000 00:56 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f313ac0d000-7f313ac1a000 r--p 000c8000 00:56 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f313ac1a000-7f313ac1d000 rw-p 000d5000 00:56 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f313ac1d000-7f313ac21000 r--p 00000000 00:56 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f313ac21000-7f313ac3c000 r-xp 00004000 00:56 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f313ac3c000-7f313ac49000 r--p 0001f000 00:56 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f313ac49000-7f313ac4a000 r--p 0002c000 00:56 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f313ac4a000-7f313ac4b000 rw-p 0002d000 00:56 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f313ac4b000-7f313ac4e000 r--p 00000000 00:56 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f313ac4e000-7f313ac54000 r-xp 00003000 00:56 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f313ac54000-7f313ac57000 r--p 00009000 00:56 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f313ac57000-7f313ac58000 r--p 0000b000 00:56 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f313ac58000-7f313ac59000 rw-p 0000c000 00:56 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f313ac59000-7f313ac5b000 r--p 00000000 00:56 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f313ac5b000-7f313ac5c000 r-xp 00002000 00:56 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f313ac5c000-7f313ac5d000 r--p 00003000 00:56 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f313ac5d000-7f313ac5e000 r--p 00003000 00:56 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f313ac5e000-7f313ac5f000 rw-p 00004000 00:56 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f313ac5f000-7f313ac62000 r--p 00000000 00:56 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f313ac62000-7f313ac67000 r-xp 00003000 00:56 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f313ac67000-7f313ac69000 r--p 00008000 00:56 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f313ac69000-7f313ac6a000 r--p 0000a000 00:56 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f313ac6a000-7f313ac6b000 rw-p 0000b000 00:56 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f313ac6b000-7f313ac87000 r--p 00000000 00:56 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f313ac87000-7f313ad36000 r-xp 0001c000 00:56 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f313ad36000-7f313ad72000 r--p 000cb000 00:56 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f313ad72000-7f313ad7f000 r--p 00106000 00:56 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f313ad7f000-7f313ad80000 rw-p 00113000 00:56 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f313ad80000-7f313ad81000 rw-p 00000000 00:00 0 
      7f313ad81000-7f313ad89000 rw-p 00000000 00:00 0 
      7f313ad89000-7f313ad8e000 r--p 00000000 00:56 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f313ad8e000-7f313ae3d000 r-xp 00005000 00:56 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f313ae3d000-7f313ae51000 r--p 000b4000 00:56 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f313ae51000-7f313ae52000 r--p 000c8000 00:56 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f313ae52000-7f313ae53000 rw-p 000c9000 00:56 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f313ae53000-7f313ae56000 r--p 00000000 00:56 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f313ae56000-7f313ae6a000 r-xp 00003000 00:56 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f313ae6a000-7f313ae71000 r--p 00017000 00:56 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f313ae71000-7f313ae72000 r--p 0001d000 00:56 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f313ae72000-7f313ae73000 rw-p 0001e000 00:56 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f313ae73000-7f313ae75000 rw-p 00000000 00:00 0 
      7f313ae75000-7f313ae80000 r--p 00000000 00:56 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f313ae80000-7f313aeb9000 r-xp 0000b000 00:56 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f313aeb9000-7f313aec8000 r--p 00044000 00:56 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f313aec8000-7f313aec9000 r--p 00053000 00:56 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f313aec9000-7f313aeca000 rw-p 00054000 00:56 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f313aeca000-7f313aecd000 r--p 00000000 00:56 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f313aecd000-7f313af48000 r-xp 00003000 00:56 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f313af48000-7f313af77000 r--p 0007e000 00:56 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f313af77000-7f313af78000 r--p 000ac000 00:56 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f313af78000-7f313af79000 rw-p 000ad000 00:56 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f313af79000-7f313af7b000 r--p 00000000 00:56 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f313af7b000-7f313af80000 r-xp 00002000 00:56 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f313af80000-7f313af81000 r--p 00007000 00:56 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f313af81000-7f313af82000 r--p 00008000 00:56 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f313af82000-7f313af83000 rw-p 00009000 00:56 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f313af83000-7f313b07a000 r--p 00000000 00:56 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f313b07a000-7f313b3ff000 r-xp 000f7000 00:56 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f313b3ff000-7f313b537000 r--p 0047c000 00:56 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f313b537000-7f313b5ba000 r--p 005b3000 00:56 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f313b5ba000-7f313b5bd000 rw-p 00636000 00:56 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f313b5bd000-7f313b5c0000 rw-p 00000000 00:00 0 
      7f313b5c0000-7f313b5e8000 r--p 00000000 00:56 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f313b5e8000-7f313b74b000 r-xp 00028000 00:56 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f313b74b000-7f313b7a1000 r--p 0018b000 00:56 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f313b7a1000-7f313b7a5000 r--p 001e0000 00:56 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f313b7a5000-7f313b7a7000 rw-p 001e4000 00:56 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f313b7a7000-7f313b7b4000 rw-p 00000000 00:00 0 
      7f313b7b4000-7f313b7b8000 r--p 00000000 00:56 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f313b7b8000-7f313b7db000 r-xp 00004000 00:56 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f313b7db000-7f313b7df000 r--p 00027000 00:56 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f313b7df000-7f313b7e0000 r--p 0002b000 00:56 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f313b7e0000-7f313b7e1000 rw-p 0002c000 00:56 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f313b7e1000-7f313b7e3000 rw-p 00000000 00:00 0 
      7f313b7e3000-7f313b7f4000 r--p 00000000 00:56 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f313b7f4000-7f313b871000 r-xp 00011000 00:56 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f313b871000-7f313b8d1000 r--p 0008e000 00:56 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f313b8d1000-7f313b8d2000 r--p 000ed000 00:56 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f313b8d2000-7f313b8d3000 rw-p 000ee000 00:56 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f313b8d3000-7f313b970000 r--p 00000000 00:56 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f313b970000-7f313ba99000 r-xp 0009d000 00:56 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f313ba99000-7f313bb27000 r--p 001c6000 00:56 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f313bb27000-7f313bb32000 r--p 00254000 00:56 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f313bb32000-7f313bb35000 rw-p 0025f000 00:56 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f313bb35000-7f313bb39000 rw-p 00000000 00:00 0 
      7f313bb39000-7f313bb5f000 r--p 00000000 00:56 1518265                    /usr/lib/libclassad.so.23.9.6
      7f313bb5f000-7f313bbea000 r-xp 00026000 00:56 1518265                    /usr/lib/libclassad.so.23.9.6
      7f313bbea000-7f313bc07000 r--p 000b1000 00:56 1518265                    /usr/lib/libclassad.so.23.9.6
      7f313bc07000-7f313bc0a000 r--p 000ce000 00:56 1518265                    /usr/lib/libclassad.so.23.9.6
      7f313bc0a000-7f313bc0b000 rw-p 000d1000 00:56 1518265                    /usr/lib/libclassad.so.23.9.6
      7f313bc0b000-7f313bd24000 r--p 00000000 00:56 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f313bd24000-7f313c11e000 r-xp 00119000 00:56 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f313c11e000-7f313c239000 r--p 00513000 00:56 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f313c239000-7f313c25e000 r--p 0062e000 00:56 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f313c25e000-7f313c263000 rw-p 00653000 00:56 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f313c263000-7f313c26a000 rw-p 00000000 00:00 0 
      7f313c26c000-7f313c26e000 rw-p 00000000 00:00 0 
      7f313c26e000-7f313c272000 r--p 00000000 00:00 0                          [vvar]
      7f313c272000-7f313c274000 r--p 00000000 00:00 0                          [vvar_vclock]
      7f313c274000-7f313c276000 r-xp 00000000 00:00 0                          [vdso]
      7f313c276000-7f313c277000 r--p 00000000 00:56 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f313c277000-7f313c29f000 r-xp 00001000 00:56 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f313c29f000-7f313c2aa000 r--p 00029000 00:56 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f313c2aa000-7f313c2ac000 r--p 00034000 00:56 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f313c2ac000-7f313c2ad000 rw-p 00036000 00:56 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f313c2ad000-7f313c2ae000 rw-p 00000000 00:00 0 
      7fff03cf1000-7fff03d34000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798724042
  /proc/40/ns/pid:
    link: pid:[4026533501]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1083 0 0 0 3 0 0 0 20 0 1 0 2961619 39841792 5134 18446744073709551615 93836078362624 93836078461765 140733257558896 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 93836078498344 93836078502004 93836267479040 140733257563995 140733257564009 140733257564009 140733257564128 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798724042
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
    is: -r--r--r-- 0 0 1798724042
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=41:1798724030:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep:40:1798724030\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 254 0 0 0 0 0 0 0 20 0 1 0 2961622 8630272 948 18446744073709551615 93885537816576 93885537887985 140734175282496 0 0 0 0 4096 0 1 0 0 17 1 0 0 0 0 0 93885537928648 93885537931360 93885554106368 140734175288945 140734175289039 140734175289039 140734175289313 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798724042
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
    is: -r--r--r-- 0 0 1798724042
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=42:1798724030:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 818 0 0 0 0 2 0 0 20 0 1 0 2961623 23146496 3998 18446744073709551615 94621829058560 94621829059445 140732877453472 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94621829070120 94621829070872 94622590341120 140732877458213 140732877458232 140732877458232 140732877459409 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798724042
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
    is: -r--r--r-- 0 0 1798724042
    text: "condor_startd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=43:1798724030:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_startd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      43 (condor_startd) S 40 43 43 0 -1 4194560 1776 19931 1 8 2 3 43 14 20 0 1 0 2961635 39665664 5885 18446744073709551615 93898355933184 93898356599753 140733600366816 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 93898356775560 93898356786752 93898509385728 140733600373440 140733600373454 140733600373454 140733600374752 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798724042
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/55:
    is: dr-xr-xr-x 100 102 1798724039
  /proc/55/cmdline:
    is: -r--r--r-- 0 0 1798724042
    text: "condor_starter\0-f\0-a\0slot1_1\0ap.pool.test\0"
  /proc/55/cwd:
    link: /var/lib/condor/execute/dir_55
  /proc/55/environ:
    is: -r-------- 0 0 1798724039
    text: "_CONDOR_ANCESTOR_40=43:1798724030:184392787\0_CONDOR_ANCESTOR_43=55:1798724039:60314113\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep:43:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0_CONDOR_EXECUTE=/var/lib/condor/execute\0"
  /proc/55/exe:
    link: /usr/sbin/condor_starter
  /proc/55/stat:
    is: -r--r--r-- 0 0 1798724039
    text: |
      55 (condor_starter) S 43 55 55 0 -1 4194560 1009 133 0 0 1 0 0 0 20 0 1 0 2962601 24395776 4422 18446744073709551615 94016378195968 94016378834981 140735740609600 0 0 0 0 4096 85741 1 0 0 17 1 0 0 0 0 0 94016379008312 94016379037536 94017122512896 140735740614682 140735740614724 140735740614724 140735740616671 0
  /proc/55/status:
    is: -r--r--r-- 0 0 1798724042
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026533501]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798724042
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798724030
    text: |
      29628.91 15485.41
  /run:
    is: drwxr-xr-x 0 0 1798724029
  /run/condor:
    is: drwxr-xr-x 100 102 1798724041
  /run/lock:
    is: drwxrwxrwt 0 0 1798695230
  /run/lock/condor:
    is: drwxr-xr-x 100 102 1798724030
  /run/lock/condor/InstanceLock:
    is: -rw------- 100 102 1798724030
  /run/lock/condor/shared_port_ad:
    is: -rw-r--r-- 100 102 1798724030
  /sys:
    is: dr-xr-xr-x 0 0 1798724028
  /sys/fs:
    is: drwxr-xr-x 0 0 1798724028
  /sys/fs/cgroup:
    is: dr-xr-xr-x 0 0 1798724028
  /tmp:
    is: drwxrwxrwt 0 0 1798724042
  /usr:
    is: drwxr-xr-x 0 0 1798695200
  /usr/bin:
    is: drwxr-xr-x 0 0 1798695226
  /usr/bin/condor_config_val:
    is: -rwxr-xr-x 0 0 1783878459
  /usr/bin/condor_ping:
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
  /usr/libexec/condor/condor_kflops:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/libexec/condor/condor_mips:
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
  /usr/sbin/condor_master:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_preen:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_procd:
    is: -rwxr-xr-x 0 0 1783878459
    text: "\x7FELF"
  /usr/sbin/condor_startd:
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
    is: drwxr-xr-x 100 102 1798724039
  /var/lib/condor/execute/dir_55:
    is: drwx------ 5012 5012 1798724042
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
      <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor/.startd_address:
    is: -rw-r--r-- 100 102 1798724030
  /var/log/condor/.startd_claim_id.slot1:
    is: -rw------- 100 102 1798724039
  /var/log/condor/MasterLog:
    is: -rw-r--r-- 100 102 1798724032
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
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.13:0?alias=ep.pool.test&sock=master_40_5448>
      12/31/26 13:33:50 Adding SHARED_PORT to DAEMON_LIST, because USE_SHARED_PORT=true (to disable this, set AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST=False)
      12/31/26 13:33:50 Master restart (GRACEFUL) is watching /usr/sbin/condor_master (mtime:1783878459)
      12/31/26 13:33:50 Starting shared port with port: 9618
      12/31/26 13:33:50 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 42
      12/31/26 13:33:50 Waiting for /var/lock/condor/shared_port_ad to appear.
      12/31/26 13:33:50 Found /var/lock/condor/shared_port_ad.
      12/31/26 13:33:50 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 43
      12/31/26 13:33:50 Daemons::StartAllDaemons all daemons were started
      12/31/26 13:33:52 Setting ready state 'Ready' for STARTD
  /var/log/condor/ProcLog:
    is: -rw-r--r-- 0 0 1798724041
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
      12/31/26 13:33:59 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:33:59 : taking a snapshot...
      12/31/26 13:33:59 : ProcAPI: read 8 pid entries out of 63 total entries in /proc
      12/31/26 13:33:59 : As expected, we saw root of subfamily pid of 55
      12/31/26 13:33:59 : PROCAPI_RETRY_FRACTION = 0.900000 means that the current read of 8 is suddenly too much smaller than the previous read of 10
      12/31/26 13:33:59 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:33:59 : method PARENT: found family 43 for process 55 (already determined)
      12/31/26 13:33:59 : ...snapshot complete
      12/31/26 13:33:59 : moving process 55 into new subfamily 55
      12/31/26 13:33:59 : new subfamily registered: root = 55, watcher = 43
      12/31/26 13:33:59 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:34:00 : PROC_FAMILY_REGISTER_SUBFAMILY
      12/31/26 13:34:00 : taking a snapshot...
      12/31/26 13:34:00 : ProcAPI: read 9 pid entries out of 64 total entries in /proc
      12/31/26 13:34:00 : As expected, we saw root of subfamily pid of 57
      12/31/26 13:34:00 : Register_subfamily pid has NOT been seen before!
      12/31/26 13:34:00 : method PARENT: found family 55 for process 57 (already determined)
      12/31/26 13:34:00 : ...snapshot complete
      12/31/26 13:34:00 : moving process 57 into new subfamily 57
      12/31/26 13:34:00 : new subfamily registered: root = 57, watcher = 55
      12/31/26 13:34:00 : PROC_FAMILY_TRACK_FAMILY_VIA_ENVIRONMENT
      12/31/26 13:34:01 : PROC_FAMILY_GET_USAGE for pid 55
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
      12/31/26 13:33:50 DaemonCore: command socket at <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP>
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test>
      12/31/26 13:33:50 main_init() called
      12/31/26 13:33:50 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.13:9618?alias=ep.pool.test>"
  /var/log/condor/StartLog:
    is: -rw-r--r-- 100 102 1798724039
    text: |
      12/31/26 13:33:50 ******************************************************
      12/31/26 13:33:50 ** condor_startd (CONDOR_STARTD) STARTING UP
      12/31/26 13:33:50 ** /usr/sbin/condor_startd
      12/31/26 13:33:50 ** SubsystemInfo: name=STARTD type=STARTD(6) class=DAEMON(1)
      12/31/26 13:33:50 ** Configuration: subsystem:STARTD local:<NONE> class:DAEMON
      12/31/26 13:33:50 ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:33:50 ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:33:50 ** PID = 43 RealUID = 0
      12/31/26 13:33:50 ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:33:50 ******************************************************
      12/31/26 13:33:50 Using config source: /etc/condor/condor_config
      12/31/26 13:33:50 Using local config sources: 
      12/31/26 13:33:50    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:33:50    /etc/condor/config.d/10-pool.conf
      12/31/26 13:33:50    /etc/condor/condor_config.local
      12/31/26 13:33:50 config Macros = 79, Sorted = 79, StringBytes = 1752, TablesBytes = 2900
      12/31/26 13:33:50 CLASSAD_CACHING is ENABLED
      12/31/26 13:33:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 SharedPortEndpoint: waiting for connections to named socket startd_40_5448
      12/31/26 13:33:50 DaemonCore: command socket at <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=startd_40_5448>
      12/31/26 13:33:50 ioctl(SIOCETHTOOL/GWOL) failed: Operation not supported (95)
      12/31/26 13:33:50 You can safely ignore the above error if you're not using hibernation
      12/31/26 13:33:50 HibernationSupportedStates invalid '' in ad from hibernation plugin /usr/libexec/condor/condor_power_state
      12/31/26 13:33:51 VM universe will be tested to check if it is available
      12/31/26 13:33:51 ENABLE_STARTD_DAEMON_AD=2 (auto)
      12/31/26 13:33:51 History file rotation is enabled.
      12/31/26 13:33:51   Maximum history file size is: 20971520 bytes
      12/31/26 13:33:51   Number of rotated history files is: 2
      12/31/26 13:33:51 Startd will not enforce disk limits via logical volume management.
      12/31/26 13:33:51 Local machine resource GPUs = 0
      12/31/26 13:33:51 Allocating auto shares for slot type 0: Cpus: auto, Memory: auto, Swap: auto, Disk: auto, GPUs: auto
      12/31/26 13:33:51   slot type 0: Cpus: 2.000000, Memory: 24102, Swap: 100.00%, Disk: 100.00%, GPUs: 0
      12/31/26 13:33:51 bind slot DevIds tag=GPUs contraint=
      12/31/26 13:33:51 slot1: New pSlot allocated
      12/31/26 13:33:51 slot1: 	Cpus: 2.000000, Memory: 24102, Swap: 100.00%, Disk: 100.00%, GPUs: 0
      12/31/26 13:33:51 CronJob: Initializing job 'mips' (/usr/libexec/condor/condor_mips)
      12/31/26 13:33:51 CronJob: Initializing job 'kflops' (/usr/libexec/condor/condor_kflops)
      12/31/26 13:33:51 ResAttributes detected we do have unpriv user namespaces (pid was 54: status was 0)
      12/31/26 13:33:51 Utmp files /var/run/utmp and /var/adm/utmp missing, assuming infinite keyboard idle time
      12/31/26 13:33:51 slot1: State change: IS_OWNER is false
      12/31/26 13:33:51 slot1: Changing state: Owner -> Unclaimed
      12/31/26 13:33:52 Initial update sent to collector(s)
      12/31/26 13:33:52 Sending DC_SET_READY message to master <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=master_40_5448>
      12/31/26 13:33:59 bind slot DevIds tag=GPUs contraint=
      12/31/26 13:33:59 slot1_1: New dSlot allocated
      12/31/26 13:33:59 slot1_1: 	Cpus: 1.000000, Memory: 128, Swap: 0.00%, Disk: 0.00%, GPUs: 0
      12/31/26 13:33:59 slot1: Request accepted.
      12/31/26 13:33:59 slot1_1: Remote owner is alice@pool.test
      12/31/26 13:33:59 slot1_1: State change: claiming protocol successful
      12/31/26 13:33:59 slot1_1: Changing state: Owner -> Claimed
      12/31/26 13:33:59 slot1_1: Got activate_claim request from shadow (198.18.0.12)
      12/31/26 13:33:59 slot1_1: Remote job ID is 1.0
      12/31/26 13:33:59 slot1_1: Got universe "VANILLA" (5) from request classad
      12/31/26 13:33:59 slot1_1: State change: claim-activation protocol successful
      12/31/26 13:33:59 slot1_1: Changing activity: Idle -> Busy
  /var/log/condor/StarterLog.slot1_1:
    is: -rw-r--r-- 100 102 1798724041
    text: |
      12/31/26 13:33:59 (pid:55) ******************************************************
      12/31/26 13:33:59 (pid:55) ** condor_starter (CONDOR_STARTER) STARTING UP
      12/31/26 13:33:59 (pid:55) ** /usr/sbin/condor_starter
      12/31/26 13:33:59 (pid:55) ** SubsystemInfo: name=STARTER type=STARTER(7) class=DAEMON(1)
      12/31/26 13:33:59 (pid:55) ** Configuration: subsystem:STARTER local:<NONE> class:DAEMON
      12/31/26 13:33:59 (pid:55) ** $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      12/31/26 13:33:59 (pid:55) ** $CondorPlatform: X86_64-Debian_13 $
      12/31/26 13:33:59 (pid:55) ** PID = 55 RealUID = 0
      12/31/26 13:33:59 (pid:55) ** Log last touched time unavailable (No such file or directory)
      12/31/26 13:33:59 (pid:55) ******************************************************
      12/31/26 13:33:59 (pid:55) Using config source: /etc/condor/condor_config
      12/31/26 13:33:59 (pid:55) Using local config sources: 
      12/31/26 13:33:59 (pid:55)    /etc/condor/config.d/00-htcondor-9.0.config
      12/31/26 13:33:59 (pid:55)    /etc/condor/config.d/10-pool.conf
      12/31/26 13:33:59 (pid:55)    /etc/condor/condor_config.local
      12/31/26 13:33:59 (pid:55) config Macros = 81, Sorted = 80, StringBytes = 1848, TablesBytes = 2972
      12/31/26 13:33:59 (pid:55) CLASSAD_CACHING is OFF
      12/31/26 13:33:59 (pid:55) Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:59 (pid:55) SharedPortEndpoint: waiting for connections to named socket slot1_1_43_0c1b_1
      12/31/26 13:33:59 (pid:55) DaemonCore: command socket at <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=slot1_1_43_0c1b_1>
      12/31/26 13:33:59 (pid:55) DaemonCore: private command socket at <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ep.pool.test&noUDP&sock=slot1_1_43_0c1b_1>
      12/31/26 13:33:59 (pid:55) Communicating with shadow <198.18.0.12:9618?addrs=198.18.0.12-9618&alias=ap.pool.test&noUDP&sock=shadow_43_0c1b_1>
      12/31/26 13:33:59 (pid:55) Submitting machine is "ap.pool.test"
      12/31/26 13:33:59 (pid:55) setting the orig job name in starter
      12/31/26 13:33:59 (pid:55) setting the orig job iwd in starter
      12/31/26 13:33:59 (pid:55) Chirp config summary: IO false, Updates false, Delayed updates true.
      12/31/26 13:33:59 (pid:55) Initialized IO Proxy.
      12/31/26 13:33:59 (pid:55) Done setting resource limits
      12/31/26 13:33:59 (pid:55) Set filetransfer runtime ads to /var/lib/condor/execute/dir_55/.job.ad and /var/lib/condor/execute/dir_55/.machine.ad.
      12/31/26 13:33:59 (pid:55) File transfer completed successfully.
      12/31/26 13:34:00 (pid:55) Job 1.0 set to execute immediately
      12/31/26 13:34:00 (pid:55) Starting a VANILLA universe job with ID: 1.0
      12/31/26 13:34:00 (pid:55) IWD: /var/lib/condor/execute/dir_55
      12/31/26 13:34:00 (pid:55) Renice expr "0" evaluated to 0
      12/31/26 13:34:00 (pid:55) Running job as user alice
      12/31/26 13:34:00 (pid:55) About to exec /bin/sleep 600
      12/31/26 13:34:01 (pid:55) Create_Process succeeded, pid=57
  /var/log/condor/StarterLog.testing:
    is: -rw-r--r-- 100 102 1798724030
    text: |
      12/31/26 13:33:50 (pid:45) my_popenv: Failed to exec /usr/bin/java, errno=2 (No such file or directory)
      12/31/26 13:33:50 (pid:45) JavaDetect: failed to execute /usr/bin/java -classpath /usr/lib/condor:. CondorJavaInfo old
      12/31/26 13:33:50 (pid:45) DockerAPI::detect() failed to detect the Docker version; assuming absent.
      12/31/26 13:33:50 (pid:45) Attempting to run: '/usr/bin/singularity /usr/bin/singularity --version'.
      12/31/26 13:33:50 (pid:45) '/usr/bin/singularity --version' did not exit successfully (code 1826581838); the first line of output was ''.
  /var/log/condor/XferStatsLog:
    is: -rw-r--r-- 100 102 1798724030
    text: ''
  /var/run:
    link: /run
  /var/spool:
    is: drwxr-xr-x 0 0 1798724030
  /var/spool/condor:
    is: drwxr-xr-x 100 102 1798724030
  /var/spool/condor/local_univ_execute:
    is: drwxr-xr-x 100 102 1798724030
