# Written by `make record`.
hostname: ep-udp.pool.test
time: 1798724045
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
      MASTER_Addr = "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>"
      MASTER_PID = 40
      NumAlive = 3
      NumDaemons = 3
      NumDead = 0
      NumHold = 0
      NumHung = 0
      NumStartup = 0
      SHARED_PORT = "Alive"
      SHARED_PORT_Addr = "<198.18.0.14:9618?noUDP&sock=self>"
      SHARED_PORT_PID = 42
      STARTD = "Alive"
      STARTD_Addr = "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>"
      STARTD_PID = 43
      STARTD_State = "Ready"

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>' -verbose -summary
  : stdout: |+
      # MASTER $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>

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
      # from /etc/condor/config.d/30-host.conf
      #
      UPDATE_COLLECTOR_WITH_TCP = False
       # at: /etc/condor/config.d/30-host.conf, line 1
       # expanded: False
       # default: true

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_config_val -address '<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>' -verbose -summary
  : stdout: |+
      # STARTD $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      #  at  <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>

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
      # from /etc/condor/config.d/30-host.conf
      #
      UPDATE_COLLECTOR_WITH_TCP = False
       # at: /etc/condor/config.d/30-host.conf, line 1
       # expanded: False
       # default: true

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
      Session ID:                  cm:43:1798724043:37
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
      Session ID:                  cm:43:1798724043:38
      Instruction:                 ADVERTISE_STARTD
      Command:                     60027
      Encryption:                  AES
      Integrity:                   AES
      Authenticated using:         IDTOKENS
      All authentication methods:  FS,TOKEN
      Remote Mapping:              condor@pool.test
      Authorized:                  TRUE

  ? _CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=FS,IDTOKENS condor_ping -address '<198.18.0.11:9618?alias=cm.pool.test>' -verbose ADVERTISE_STARTD ADVERTISE_MASTER
  : stdout: |+
      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798724043:39
      Instruction:                 ADVERTISE_STARTD
      Command:                     60027
      Encryption:                  AES
      Integrity:                   AES
      Authenticated using:         IDTOKENS
      All authentication methods:  FS,TOKEN
      Remote Mapping:              condor@pool.test
      Authorized:                  TRUE

      Destination:                 daemon at <198.18.0.11:9618>
      Remote Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Local  Version:              $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      Session ID:                  cm:43:1798724043:40
      Instruction:                 ADVERTISE_MASTER
      Command:                     60029
      Encryption:                  AES
      Integrity:                   AES
      Authenticated using:         IDTOKENS
      All authentication methods:  FS,TOKEN
      Remote Mapping:              condor@pool.test
      Authorized:                  TRUE

  ? condor_config_val -address '<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>' -verbose CONDOR_VERSION COLLECTOR_MAX_FILE_DESCRIPTORS MAX_FILE_DESCRIPTORS COLLECTOR_SOCKET_CACHE_SIZE
  : status: 1
    stdout: |
      CONDOR_VERSION = 23.9.6
       # at: <Default>
       # raw: CONDOR_VERSION = 23.9.6
       # default: 23.9.6

      COLLECTOR_MAX_FILE_DESCRIPTORS = 10240
       # at: <Default>
       # raw: COLLECTOR_MAX_FILE_DESCRIPTORS = 10240
       # default: 10240

       # the remote HTCondor version does not support -raw or -verbose
       # the remote HTCondor version does not support -raw or -verbose
    stderr: |
      Not defined: MAX_FILE_DESCRIPTORS
      Not defined: COLLECTOR_SOCKET_CACHE_SIZE
  condor_config_val -config:
    stdout: "\t/etc/condor/condor_config\n\t/etc/condor/config.d/00-htcondor-9.0.config\n\t/etc/condor/config.d/10-pool.conf\n\t/etc/condor/config.d/30-host.conf\n\t/etc/condor/condor_config.local\n"
    stderr: |+
      Configuration source:
      Local configuration sources:

  condor_config_val -subsystem MASTER -dump -expand -verbose:
    like: defaults-23.9.6.txt
    lacks: ''
    stdout: |
      ADSTASH_SE_HOST = ep-udp.pool.test:9200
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
      COLLECTOR_HOST_FOR_NEGOTIATOR = ep-udp.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      CONDOR_ADMIN = root@ep-udp.pool.test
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
      FILESYSTEM_DOMAIN = ep-udp.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      FULL_HOSTNAME = ep-udp.pool.test
       # at: <Detected>
       # raw: ep-udp.pool.test
      GANGLIA_LIB64_PATH = /lib,/usr/lib,/usr/local/lib
       # at: /etc/condor/condor_config, line 91
       # raw: /lib,/usr/lib,/usr/local/lib
       # default: /lib64,/usr/lib64,/usr/local/lib64
      HOST_ALIAS = ep-udp.pool.test
       # at: <Default>
       # raw: $(FULL_HOSTNAME)
       # default: $(FULL_HOSTNAME)
      HOSTNAME = ep-udp
       # at: <Detected>
       # raw: ep-udp
      INCLUDE = /usr/include/condor
       # at: /etc/condor/condor_config, line 86
       # raw: $(RELEASE_DIR)/include/condor
       # default: $(RELEASE_DIR)/include
      IP_ADDRESS = 198.18.0.14
       # at: <Detected>
       # raw: 198.18.0.14
      IP_ADDRESS_IS_IPV6 = false
       # at: <Detected>
       # raw: false
      IPV4_ADDRESS = 198.18.0.14
       # at: <Detected>
       # raw: 198.18.0.14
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 9)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 61
       # at: <Detected>
       # raw: 61
      PPID = 59
       # at: <Detected>
       # raw: 59
      PRIVATE_NETWORK_NAME = ep-udp.pool.test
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
      UPDATE_COLLECTOR_WITH_TCP = False
       # at: /etc/condor/config.d/30-host.conf, line 1
       # raw: False
       # default: true
      UPDATE_INTERVAL = 10
       # at: /etc/condor/config.d/10-pool.conf, line 14
       # raw: 10
       # default: 300
      UPDATE_SPREAD_TIME = False ? 0 : 8
       # at: <Default>
       # raw: $(UPDATE_COLLECTOR_WITH_TCP:0) ? 0 : 8
       # default: $(UPDATE_COLLECTOR_WITH_TCP:0) ? 0 : 8
      USERNAME = root
       # at: <Detected>
       # raw: root
      UTSNAME_MACHINE = x86_64
       # at: <Detected>
       # raw: x86_64
      UTSNAME_NODENAME = ep-udp.pool.test
       # at: <Detected>
       # raw: ep-udp.pool.test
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
      PERIODIC_CHECKPOINT = ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + 12)
       # at: <Default>
       # raw: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
       # default: ((time() - LastPeriodicCheckpoint)/60.0) > (180.0 + $RANDOM_INTEGER(-30,30,1))
      PID = 64
       # at: <Detected>
       # raw: 64
      PID_SNAPSHOT_INTERVAL = 15
       # at: <Default>
       # raw: 15
       # default: 15
      SUBSYSTEM = STARTD
       # at: <Detected>
       # raw: STARTD
  ? condor_status -pool cm.pool.test -collector -constraint true -json -attributes Machine,MyAddress,CondorVersion,MonitorSelfRegisteredSocketCount
  : stdout: |
      [
      {
        "CondorVersion": "$CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $",
        "Machine": "cm.pool.test",
        "MonitorSelfRegisteredSocketCount": 4,
        "MyAddress": "<198.18.0.11:9618?addrs=198.18.0.11-9618&alias=cm.pool.test&noUDP&sock=collector>"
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
  /etc/condor/config.d/30-host.conf:
    is: -rw-r--r-- 0 0 1798724028
    text: |
      UPDATE_COLLECTOR_WITH_TCP = False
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
      eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJpYXQiOjE3OTg3MjQwMjgsImlzcyI6InBvb2wudGVzdCIsImp0aSI6IjBiZjkxOTY5YTdhMTJkMGJiMWQzNzIwN2FmNjBkOGFlIiwic3ViIjoiY29uZG9yQHBvb2wudGVzdCJ9.c2lnbmF0dXJl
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
      1 (tini) S 0 0 0 0 -1 4194560 225 2192 0 0 0 0 2 0 20 0 1 0 2961485 2633728 351 18446744073709551615 94241695875072 94241695882213 140728821537232 0 0 0 0 3145728 0 1 0 0 17 0 0 0 0 0 0 94241695894288 94241695896715 94241845698560 140728821538272 140728821538728 140728821538728 140728821538794 0
  /proc/40:
    is: dr-xr-xr-x 100 102 1798724030
  /proc/40/cmdline:
    is: -r--r--r-- 0 0 1798724044
    text: "condor_master\0"
  /proc/40/cwd:
    link: /var/log/condor
  /proc/40/environ:
    is: -r-------- 0 0 1798724030
    text: "PWD=/root\0HOME=/root\0SHLVL=1\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0OLDPWD=/\0_=/usr/sbin/condor_master\0"
  /proc/40/exe:
    link: /usr/sbin/condor_master
  /proc/40/maps:
    is: -r--r--r-- 0 0 1798724043
    text: |
      55810d277000-55810d281000 r--p 00000000 00:68 1558805                    /usr/sbin/condor_master
      55810d281000-55810d29a000 r-xp 0000a000 00:68 1558805                    /usr/sbin/condor_master
      55810d29a000-55810d2a2000 r--p 00023000 00:68 1558805                    /usr/sbin/condor_master
      55810d2a2000-55810d2a3000 r--p 0002b000 00:68 1558805                    /usr/sbin/condor_master
      55810d2a3000-55810d2a4000 rw-p 0002c000 00:68 1558805                    /usr/sbin/condor_master
      55813405f000-5581340a1000 rw-p 00000000 00:00 0                          [heap]
      5581340a1000-5581341b6000 rw-p 00000000 00:00 0                          [heap]
      7f296ff76000-7f296ff7d000 r--p 00000000 00:68 1523996                    /usr/lib/x86_64-linux-gnu/ossl-modules/legacy.so
      7f296ff7d000-7f296ff8e000 r-xp 00007000 00:68 1523996                    /usr/lib/x86_64-linux-gnu/ossl-modules/legacy.so
      7f296ff8e000-7f296ff94000 r--p 00018000 00:68 1523996                    /usr/lib/x86_64-linux-gnu/ossl-modules/legacy.so
      7f296ff94000-7f296ff99000 r--p 0001d000 00:68 1523996                    /usr/lib/x86_64-linux-gnu/ossl-modules/legacy.so
      7f296ff99000-7f296ff9a000 rw-p 00022000 00:68 1523996                    /usr/lib/x86_64-linux-gnu/ossl-modules/legacy.so
      7f296ff9a000-7f296ff9b000 rw-p 00000000 00:00 0 
      7f296ff9b000-7f296ff9c000 rw-p 00000000 00:00 0 
      7f296ff9c000-7f296ff9e000 r--p 00000000 00:68 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f296ff9e000-7f296ffa5000 r-xp 00002000 00:68 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f296ffa5000-7f296ffa7000 r--p 00009000 00:68 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f296ffa7000-7f296ffa8000 r--p 0000a000 00:68 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f296ffa8000-7f296ffa9000 rw-p 0000b000 00:68 1517838                    /usr/lib/x86_64-linux-gnu/libffi.so.8.1.4
      7f296ffa9000-7f296ffac000 r--p 00000000 00:68 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f296ffac000-7f296ffb9000 r-xp 00003000 00:68 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f296ffb9000-7f296ffbd000 r--p 00010000 00:68 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f296ffbd000-7f296ffbe000 r--p 00014000 00:68 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f296ffbe000-7f296ffbf000 rw-p 00015000 00:68 1518109                    /usr/lib/x86_64-linux-gnu/libtasn1.so.6.6.4
      7f296ffbf000-7f296fff8000 r--p 00000000 00:68 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f296fff8000-7f29700cb000 r-xp 00039000 00:68 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f29700cb000-7f2970145000 r--p 0010c000 00:68 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f2970145000-7f2970152000 r--p 00186000 00:68 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f2970152000-7f297015f000 rw-p 00193000 00:68 1518103                    /usr/lib/x86_64-linux-gnu/libp11-kit.so.0.4.1
      7f297015f000-7f2970160000 rw-p 00000000 00:00 0 
      7f2970160000-7f2970161000 r--p 00000000 00:68 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f2970161000-7f2970162000 r-xp 00001000 00:68 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f2970162000-7f2970181000 r--p 00002000 00:68 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f2970181000-7f2970182000 r--p 00021000 00:68 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f2970182000-7f2970183000 rw-p 00022000 00:68 1518045                    /usr/lib/x86_64-linux-gnu/libbrotlicommon.so.1.1.0
      7f2970183000-7f2970186000 r--p 00000000 00:68 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f2970186000-7f2970197000 r-xp 00003000 00:68 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f2970197000-7f297019d000 r--p 00014000 00:68 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f297019d000-7f297019e000 r--p 00019000 00:68 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f297019e000-7f297019f000 rw-p 0001a000 00:68 1518071                    /usr/lib/x86_64-linux-gnu/libsasl2.so.2.0.25
      7f297019f000-7f29701ab000 r--p 00000000 00:68 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f29701ab000-7f2970210000 r-xp 0000c000 00:68 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f2970210000-7f2970227000 r--p 00071000 00:68 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f2970227000-7f2970228000 r--p 00088000 00:68 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f2970228000-7f2970229000 rw-p 00089000 00:68 1517762                    /usr/lib/x86_64-linux-gnu/libgmp.so.10.5.0
      7f2970229000-7f2970237000 r--p 00000000 00:68 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f2970237000-7f2970263000 r-xp 0000e000 00:68 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f2970263000-7f297027b000 r--p 0003a000 00:68 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f297027b000-7f297027e000 r--p 00051000 00:68 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f297027e000-7f297027f000 rw-p 00054000 00:68 1517772                    /usr/lib/x86_64-linux-gnu/libnettle.so.8.10
      7f297027f000-7f2970288000 r--p 00000000 00:68 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f2970288000-7f297029d000 r-xp 00009000 00:68 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f297029d000-7f29702c7000 r--p 0001e000 00:68 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f29702c7000-7f29702c9000 r--p 00048000 00:68 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f29702c9000-7f29702ca000 rw-p 0004a000 00:68 1517719                    /usr/lib/x86_64-linux-gnu/libhogweed.so.6.10
      7f29702ca000-7f2970302000 r--p 00000000 00:68 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f2970302000-7f297043d000 r-xp 00038000 00:68 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f297043d000-7f29704db000 r--p 00173000 00:68 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f29704db000-7f29704ed000 r--p 00210000 00:68 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f29704ed000-7f29704ef000 rw-p 00222000 00:68 1518115                    /usr/lib/x86_64-linux-gnu/libgnutls.so.30.40.3
      7f29704ef000-7f29704f3000 rw-p 00000000 00:00 0 
      7f29704f3000-7f2970506000 r--p 00000000 00:68 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f2970506000-7f2970549000 r-xp 00013000 00:68 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f2970549000-7f29706d6000 r--p 00056000 00:68 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f29706d6000-7f29706da000 r--p 001e3000 00:68 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f29706da000-7f29706db000 rw-p 001e7000 00:68 1518055                    /usr/lib/x86_64-linux-gnu/libunistring.so.5.2.0
      7f29706db000-7f29706dc000 r--p 00000000 00:68 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f29706dc000-7f29706e4000 r-xp 00001000 00:68 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f29706e4000-7f29706e7000 r--p 00009000 00:68 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f29706e7000-7f29706e8000 r--p 0000b000 00:68 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f29706e8000-7f29706e9000 rw-p 0000c000 00:68 1518046                    /usr/lib/x86_64-linux-gnu/libbrotlidec.so.1.1.0
      7f29706e9000-7f29706ec000 r--p 00000000 00:68 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f29706ec000-7f29706f4000 r-xp 00003000 00:68 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f29706f4000-7f29706f8000 r--p 0000b000 00:68 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f29706f8000-7f29706f9000 r--p 0000e000 00:68 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f29706f9000-7f29706fa000 rw-p 0000f000 00:68 1518077                    /usr/lib/x86_64-linux-gnu/liblber.so.2.0.200
      7f29706fa000-7f297070a000 r--p 00000000 00:68 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f297070a000-7f2970746000 r-xp 00010000 00:68 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f2970746000-7f2970759000 r--p 0004c000 00:68 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f2970759000-7f297075b000 r--p 0005f000 00:68 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f297075b000-7f297075c000 rw-p 00061000 00:68 1518078                    /usr/lib/x86_64-linux-gnu/libldap.so.2.0.200
      7f297075c000-7f297075e000 rw-p 00000000 00:00 0 
      7f297075e000-7f2970760000 r--p 00000000 00:68 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f2970760000-7f2970762000 r-xp 00002000 00:68 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f2970762000-7f2970770000 r--p 00004000 00:68 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f2970770000-7f2970771000 r--p 00011000 00:68 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f2970771000-7f2970772000 rw-p 00012000 00:68 1518097                    /usr/lib/x86_64-linux-gnu/libpsl.so.5.3.4
      7f2970772000-7f2970779000 r--p 00000000 00:68 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f2970779000-7f29707a9000 r-xp 00007000 00:68 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f29707a9000-7f29707b8000 r--p 00037000 00:68 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f29707b8000-7f29707ba000 r--p 00046000 00:68 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f29707ba000-7f29707bb000 rw-p 00048000 00:68 1518126                    /usr/lib/x86_64-linux-gnu/libssh2.so.1.0.1
      7f29707bb000-7f29707c0000 r--p 00000000 00:68 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f29707c0000-7f29707d0000 r-xp 00005000 00:68 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f29707d0000-7f29707d7000 r--p 00015000 00:68 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f29707d7000-7f29707d8000 r--p 0001c000 00:68 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f29707d8000-7f29707d9000 rw-p 0001d000 00:68 1518121                    /usr/lib/x86_64-linux-gnu/librtmp.so.1
      7f29707d9000-7f29707db000 r--p 00000000 00:68 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f29707db000-7f29707e3000 r-xp 00002000 00:68 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f29707e3000-7f297080a000 r--p 0000a000 00:68 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f297080a000-7f297080b000 r--p 00030000 00:68 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f297080b000-7f297080c000 rw-p 00031000 00:68 1518061                    /usr/lib/x86_64-linux-gnu/libidn2.so.0.4.0
      7f297080c000-7f2970812000 r--p 00000000 00:68 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f2970812000-7f297082a000 r-xp 00006000 00:68 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f297082a000-7f297083a000 r--p 0001e000 00:68 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f297083a000-7f297083d000 r--p 0002d000 00:68 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f297083d000-7f297083e000 rw-p 00030000 00:68 1518085                    /usr/lib/x86_64-linux-gnu/libnghttp2.so.14.28.3
      7f297083e000-7f2970842000 r--p 00000000 00:68 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f2970842000-7f2970857000 r-xp 00004000 00:68 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f2970857000-7f2970865000 r--p 00019000 00:68 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f2970865000-7f2970866000 r--p 00027000 00:68 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f2970866000-7f2970868000 rw-p 00028000 00:68 1518091                    /usr/lib/x86_64-linux-gnu/libnghttp3.so.9.2.6
      7f2970868000-7f297088f000 r--p 00000000 00:68 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f297088f000-7f297099f000 r-xp 00027000 00:68 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f297099f000-7f29709dd000 r--p 00137000 00:68 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f29709dd000-7f29709e3000 r--p 00175000 00:68 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f29709e3000-7f29709e8000 rw-p 0017b000 00:68 1517738                    /usr/lib/x86_64-linux-gnu/libsqlite3.so.0.8.6
      7f29709e8000-7f29709fd000 r--p 00000000 00:68 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f29709fd000-7f2970aa0000 r-xp 00015000 00:68 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f2970aa0000-7f2970ad0000 r--p 000b8000 00:68 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f2970ad0000-7f2970ad7000 r--p 000e8000 00:68 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f2970ad7000-7f2970ad8000 rw-p 000ef000 00:68 1518132                    /usr/lib/x86_64-linux-gnu/libcurl.so.4.8.0
      7f2970ad8000-7f2970adf000 r--p 00000000 00:68 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f2970adf000-7f2970b0c000 r-xp 00007000 00:68 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f2970b0c000-7f2970b18000 r--p 00034000 00:68 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f2970b18000-7f2970b1a000 r--p 0003f000 00:68 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f2970b1a000-7f2970b1b000 rw-p 00041000 00:68 1518138                    /usr/lib/x86_64-linux-gnu/libSciTokens.so.0.0.2
      7f2970b1b000-7f2970b3e000 r--p 00000000 00:68 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f2970b3e000-7f2970be9000 r-xp 00023000 00:68 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f2970be9000-7f2970c1c000 r--p 000ce000 00:68 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f2970c1c000-7f2970c27000 r--p 00100000 00:68 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f2970c27000-7f2970c2b000 rw-p 0010b000 00:68 1517741                    /usr/lib/x86_64-linux-gnu/libssl.so.3
      7f2970c2b000-7f2970c37000 r--p 00000000 00:68 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f2970c37000-7f2970c6f000 r-xp 0000c000 00:68 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f2970c6f000-7f2970c7d000 r--p 00044000 00:68 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f2970c7d000-7f2970c7f000 r--p 00051000 00:68 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f2970c7f000-7f2970c81000 rw-p 00053000 00:68 1517822                    /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2.2
      7f2970c81000-7f2970c84000 r--p 00000000 00:68 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f2970c84000-7f2970c8c000 r-xp 00003000 00:68 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f2970c8c000-7f2970c8e000 r--p 0000b000 00:68 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f2970c8e000-7f2970c8f000 r--p 0000d000 00:68 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f2970c8f000-7f2970c90000 rw-p 0000e000 00:68 1517791                    /usr/lib/x86_64-linux-gnu/libresolv.so.2
      7f2970c90000-7f2970c92000 rw-p 00000000 00:00 0 
      7f2970c92000-7f2970c94000 r--p 00000000 00:68 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f2970c94000-7f2970c96000 r-xp 00002000 00:68 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f2970c96000-7f2970c97000 r--p 00004000 00:68 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f2970c97000-7f2970c98000 r--p 00004000 00:68 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f2970c98000-7f2970c99000 rw-p 00005000 00:68 1517818                    /usr/lib/x86_64-linux-gnu/libkeyutils.so.1.10
      7f2970c99000-7f2970cbc000 r--p 00000000 00:68 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f2970cbc000-7f2970d1a000 r-xp 00023000 00:68 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f2970d1a000-7f2970d61000 r--p 00081000 00:68 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f2970d61000-7f2970d6e000 r--p 000c8000 00:68 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f2970d6e000-7f2970d71000 rw-p 000d5000 00:68 1517820                    /usr/lib/x86_64-linux-gnu/libkrb5.so.3.3
      7f2970d71000-7f2970d75000 r--p 00000000 00:68 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f2970d75000-7f2970d90000 r-xp 00004000 00:68 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f2970d90000-7f2970d9d000 r--p 0001f000 00:68 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f2970d9d000-7f2970d9e000 r--p 0002c000 00:68 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f2970d9e000-7f2970d9f000 rw-p 0002d000 00:68 1517816                    /usr/lib/x86_64-linux-gnu/libk5crypto.so.3.1
      7f2970d9f000-7f2970da2000 r--p 00000000 00:68 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f2970da2000-7f2970da8000 r-xp 00003000 00:68 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f2970da8000-7f2970dab000 r--p 00009000 00:68 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f2970dab000-7f2970dac000 r--p 0000b000 00:68 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f2970dac000-7f2970dad000 rw-p 0000c000 00:68 1517812                    /usr/lib/x86_64-linux-gnu/libkrb5support.so.0.1
      7f2970dad000-7f2970daf000 r--p 00000000 00:68 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f2970daf000-7f2970db0000 r-xp 00002000 00:68 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f2970db0000-7f2970db1000 r--p 00003000 00:68 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f2970db1000-7f2970db2000 r--p 00003000 00:68 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f2970db2000-7f2970db3000 rw-p 00004000 00:68 1517814                    /usr/lib/x86_64-linux-gnu/libcom_err.so.2.1
      7f2970db3000-7f2970db6000 r--p 00000000 00:68 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f2970db6000-7f2970dbb000 r-xp 00003000 00:68 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f2970dbb000-7f2970dbd000 r--p 00008000 00:68 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f2970dbd000-7f2970dbe000 r--p 0000a000 00:68 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f2970dbe000-7f2970dbf000 rw-p 0000b000 00:68 1517713                    /usr/lib/x86_64-linux-gnu/libcap.so.2.75
      7f2970dbf000-7f2970ddb000 r--p 00000000 00:68 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f2970ddb000-7f2970e8a000 r-xp 0001c000 00:68 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f2970e8a000-7f2970ec6000 r--p 000cb000 00:68 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f2970ec6000-7f2970ed3000 r--p 00106000 00:68 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f2970ed3000-7f2970ed4000 rw-p 00113000 00:68 1517744                    /usr/lib/x86_64-linux-gnu/libsystemd.so.0.40.0
      7f2970ed4000-7f2970ed5000 rw-p 00000000 00:00 0 
      7f2970ed5000-7f2970edd000 rw-p 00000000 00:00 0 
      7f2970edd000-7f2970ee2000 r--p 00000000 00:68 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f2970ee2000-7f2970f91000 r-xp 00005000 00:68 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f2970f91000-7f2970fa5000 r--p 000b4000 00:68 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f2970fa5000-7f2970fa6000 r--p 000c8000 00:68 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f2970fa6000-7f2970fa7000 rw-p 000c9000 00:68 1517798                    /usr/lib/x86_64-linux-gnu/libzstd.so.1.5.7
      7f2970fa7000-7f2970faa000 r--p 00000000 00:68 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f2970faa000-7f2970fbe000 r-xp 00003000 00:68 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f2970fbe000-7f2970fc5000 r--p 00017000 00:68 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f2970fc5000-7f2970fc6000 r--p 0001d000 00:68 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f2970fc6000-7f2970fc7000 rw-p 0001e000 00:68 1517754                    /usr/lib/x86_64-linux-gnu/libz.so.1.3.1
      7f2970fc7000-7f2970fc9000 rw-p 00000000 00:00 0 
      7f2970fc9000-7f2970fd4000 r--p 00000000 00:68 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f2970fd4000-7f297100d000 r-xp 0000b000 00:68 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f297100d000-7f297101c000 r--p 00044000 00:68 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f297101c000-7f297101d000 r--p 00053000 00:68 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f297101d000-7f297101e000 rw-p 00054000 00:68 1518184                    /usr/lib/x86_64-linux-gnu/libgomp.so.1.0.0
      7f297101e000-7f2971021000 r--p 00000000 00:68 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f2971021000-7f297109c000 r-xp 00003000 00:68 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f297109c000-7f29710cb000 r--p 0007e000 00:68 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f29710cb000-7f29710cc000 r--p 000ac000 00:68 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f29710cc000-7f29710cd000 rw-p 000ad000 00:68 1517729                    /usr/lib/x86_64-linux-gnu/libpcre2-8.so.0.14.0
      7f29710cd000-7f29710cf000 r--p 00000000 00:68 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f29710cf000-7f29710d4000 r-xp 00002000 00:68 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f29710d4000-7f29710d5000 r--p 00007000 00:68 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f29710d5000-7f29710d6000 r--p 00008000 00:68 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f29710d6000-7f29710d7000 rw-p 00009000 00:68 1517752                    /usr/lib/x86_64-linux-gnu/libuuid.so.1.3.0
      7f29710d7000-7f29711ce000 r--p 00000000 00:68 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f29711ce000-7f2971553000 r-xp 000f7000 00:68 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f2971553000-7f297168b000 r--p 0047c000 00:68 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f297168b000-7f297170e000 r--p 005b3000 00:68 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f297170e000-7f2971711000 rw-p 00636000 00:68 1517740                    /usr/lib/x86_64-linux-gnu/libcrypto.so.3
      7f2971711000-7f2971714000 rw-p 00000000 00:00 0 
      7f2971714000-7f297173c000 r--p 00000000 00:68 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f297173c000-7f297189f000 r-xp 00028000 00:68 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f297189f000-7f29718f5000 r--p 0018b000 00:68 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f29718f5000-7f29718f9000 r--p 001e0000 00:68 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f29718f9000-7f29718fb000 rw-p 001e4000 00:68 1517778                    /usr/lib/x86_64-linux-gnu/libc.so.6
      7f29718fb000-7f2971908000 rw-p 00000000 00:00 0 
      7f2971908000-7f297190c000 r--p 00000000 00:68 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f297190c000-7f297192f000 r-xp 00004000 00:68 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f297192f000-7f2971933000 r--p 00027000 00:68 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f2971933000-7f2971934000 r--p 0002b000 00:68 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f2971934000-7f2971935000 rw-p 0002c000 00:68 1517718                    /usr/lib/x86_64-linux-gnu/libgcc_s.so.1
      7f2971935000-7f2971937000 rw-p 00000000 00:00 0 
      7f2971937000-7f2971948000 r--p 00000000 00:68 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f2971948000-7f29719c5000 r-xp 00011000 00:68 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f29719c5000-7f2971a25000 r--p 0008e000 00:68 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f2971a25000-7f2971a26000 r--p 000ed000 00:68 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f2971a26000-7f2971a27000 rw-p 000ee000 00:68 1517781                    /usr/lib/x86_64-linux-gnu/libm.so.6
      7f2971a27000-7f2971ac4000 r--p 00000000 00:68 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f2971ac4000-7f2971bed000 r-xp 0009d000 00:68 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f2971bed000-7f2971c7b000 r--p 001c6000 00:68 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f2971c7b000-7f2971c86000 r--p 00254000 00:68 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f2971c86000-7f2971c89000 rw-p 0025f000 00:68 1517742                    /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.33
      7f2971c89000-7f2971c8d000 rw-p 00000000 00:00 0 
      7f2971c8d000-7f2971cb3000 r--p 00000000 00:68 1518265                    /usr/lib/libclassad.so.23.9.6
      7f2971cb3000-7f2971d3e000 r-xp 00026000 00:68 1518265                    /usr/lib/libclassad.so.23.9.6
      7f2971d3e000-7f2971d5b000 r--p 000b1000 00:68 1518265                    /usr/lib/libclassad.so.23.9.6
      7f2971d5b000-7f2971d5e000 r--p 000ce000 00:68 1518265                    /usr/lib/libclassad.so.23.9.6
      7f2971d5e000-7f2971d5f000 rw-p 000d1000 00:68 1518265                    /usr/lib/libclassad.so.23.9.6
      7f2971d5f000-7f2971e78000 r--p 00000000 00:68 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f2971e78000-7f2972272000 r-xp 00119000 00:68 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f2972272000-7f297238d000 r--p 00513000 00:68 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f297238d000-7f29723b2000 r--p 0062e000 00:68 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f29723b2000-7f29723b7000 rw-p 00653000 00:68 1518266                    /usr/lib/libcondor_utils_23_9_6.so
      7f29723b7000-7f29723be000 rw-p 00000000 00:00 0 
      7f29723c0000-7f29723c2000 rw-p 00000000 00:00 0 
      7f29723c2000-7f29723c6000 r--p 00000000 00:00 0                          [vvar]
      7f29723c6000-7f29723c8000 r--p 00000000 00:00 0                          [vvar_vclock]
      7f29723c8000-7f29723ca000 r-xp 00000000 00:00 0                          [vdso]
      7f29723ca000-7f29723cb000 r--p 00000000 00:68 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f29723cb000-7f29723f3000 r-xp 00001000 00:68 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f29723f3000-7f29723fe000 r--p 00029000 00:68 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f29723fe000-7f2972400000 r--p 00034000 00:68 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f2972400000-7f2972401000 rw-p 00036000 00:68 1517775                    /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
      7f2972401000-7f2972402000 rw-p 00000000 00:00 0 
      7fff949c4000-7fff94a07000 rw-p 00000000 00:00 0                          [stack]
      ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0                  [vsyscall]
  /proc/40/ns:
    is: dr-x--x--x 0 0 1798724043
  /proc/40/ns/pid:
    link: pid:[4026533639]
  /proc/40/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      40 (condor_master) S 1 40 40 0 -1 4194624 1183 0 0 0 3 0 0 0 20 0 1 0 2961615 40177664 5166 18446744073709551615 94012759871488 94012759970629 140735686923088 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94012760007208 94012760010868 94013411946496 140735686930267 140735686930281 140735686930281 140735686930400 0
  /proc/40/status:
    is: -r--r--r-- 0 0 1798724043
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
    is: -r--r--r-- 0 0 1798724043
    text: "condor_procd\0-A\0/var/run/condor/procd_pipe\0-L\0/var/log/condor/ProcLog\0-R\01000000\0-S\060\0-C\0100\0"
  /proc/41/cwd:
    link: /var/log/condor
  /proc/41/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=41:1798724030:184392785\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep-udp:40:1798724030\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0_=/usr/sbin/condor_master\0"
  /proc/41/exe:
    link: /usr/sbin/condor_procd
  /proc/41/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      41 (condor_procd) S 40 40 40 0 -1 4194560 251 0 0 0 0 0 0 0 20 0 1 0 2961621 8630272 953 18446744073709551615 94619283308544 94619283379953 140722355059376 0 0 0 0 4096 0 1 0 0 17 0 0 0 0 0 0 94619283420616 94619283423328 94619324723200 140722355064425 140722355064519 140722355064519 140722355064801 0
  /proc/41/status:
    is: -r--r--r-- 0 0 1798724044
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
    is: -r--r--r-- 0 0 1798724044
    text: "condor_shared_port\0"
  /proc/42/cwd:
    link: /var/log/condor
  /proc/42/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=42:1798724030:184392786\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep-udp:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/42/exe:
    link: /usr/libexec/condor/condor_shared_port
  /proc/42/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      42 (condor_shared_p) S 40 42 42 0 -1 4194560 816 0 0 0 2 1 0 0 20 0 1 0 2961622 23146496 4008 18446744073709551615 94365040513024 94365040513909 140729710990624 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94365040524584 94365040525336 94365536858112 140729710996253 140729710996272 140729710996272 140729710997457 0
  /proc/42/status:
    is: -r--r--r-- 0 0 1798724044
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
    is: -r--r--r-- 0 0 1798724044
    text: "condor_startd\0"
  /proc/43/cwd:
    link: /var/log/condor
  /proc/43/environ:
    is: -r-------- 0 0 1798724030
    text: "_CONDOR_ANCESTOR_40=43:1798724030:184392787\0CONDOR_INHERIT=SECRET\0CONDOR_PARENT_ID=ep-udp:40:1798724030\0CONDOR_PRIVATE_INHERIT=SECRET\0CONDOR_PRIVATE_SHARED_PORT_COOKIE=SECRET\0CONDOR_PROCD_ADDRESS=/var/run/condor/procd_pipe\0CONDOR_PROCD_ADDRESS_BASE=/var/run/condor/procd_pipe\0HOME=/root\0OLDPWD=/\0PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin\0PWD=/root\0SHLVL=1\0TZ=:/etc/localtime\0_=/usr/sbin/condor_master\0"
  /proc/43/exe:
    link: /usr/sbin/condor_startd
  /proc/43/stat:
    is: -r--r--r-- 0 0 1798724030
    text: |
      43 (condor_startd) S 40 43 43 0 -1 4194560 1691 19945 0 0 4 1 49 11 20 0 1 0 2961633 39927808 5866 18446744073709551615 94817001639936 94817002306505 140720927076208 0 0 0 0 4096 85741 1 0 0 17 0 0 0 0 0 0 94817002482312 94817002493504 94817685065728 140720927083192 140720927083206 140720927083206 140720927084512 0
  /proc/43/status:
    is: -r--r--r-- 0 0 1798724044
    text: |
      Uid:	0	100	0	100
      SigQ:	4/96345
      SigPnd:	0000000000000000
      SigBlk:	0000000000000000
      SigIgn:	0000000080001000
      SigCgt:	0000000000014eed
  /proc/self/ns/pid:
    link: pid:[4026533639]
  /proc/swaps:
    is: -r--r--r-- 0 0 1798724043
    text: |
      Filename				Type		Size		Used		Priority
  /proc/uptime:
    is: -r--r--r-- 0 0 1798724030
    text: |
      29630.13 15485.46
  /run:
    is: drwxr-xr-x 0 0 1798724028
  /run/condor:
    is: drwxr-xr-x 100 102 1798724032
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
    is: drwxrwxrwt 0 0 1798724044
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
  /usr/lib/x86_64-linux-gnu/ossl-modules:
    is: drwxr-xr-x 0 0 1798695206
  /usr/lib/x86_64-linux-gnu/ossl-modules/legacy.so:
    is: -rw-r--r-- 0 0 1791043250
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
    is: drwxr-xr-x 100 102 1798724031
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
    is: drwxr-xr-x 100 0 1798724031
  /var/log/condor/.master_address:
    is: -rw-r--r-- 100 102 1798724030
    text: |
      <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>
      $CondorVersion: 23.9.6 2026-07-12 PackageID: 23.9.6+dfsg-2.1+b10 $
      $CondorPlatform: X86_64-Debian_13 $
  /var/log/condor/.startd_address:
    is: -rw-r--r-- 100 102 1798724030
  /var/log/condor/.startd_claim_id.slot1:
    is: -rw------- 100 102 1798724031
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
      12/31/26 13:33:50    /etc/condor/config.d/30-host.conf
      12/31/26 13:33:50    /etc/condor/condor_config.local
      12/31/26 13:33:50 config Macros = 79, Sorted = 79, StringBytes = 1768, TablesBytes = 2908
      12/31/26 13:33:50 CLASSAD_CACHING is OFF
      12/31/26 13:33:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 SharedPortEndpoint: waiting for connections to named socket master_40_5448
      12/31/26 13:33:50 SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory
      12/31/26 13:33:50 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.14:0?alias=ep-udp.pool.test&sock=master_40_5448>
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
      12/31/26 13:33:50    /etc/condor/config.d/30-host.conf
      12/31/26 13:33:50    /etc/condor/condor_config.local
      12/31/26 13:33:50 config Macros = 80, Sorted = 80, StringBytes = 1814, TablesBytes = 2944
      12/31/26 13:33:50 CLASSAD_CACHING is ENABLED
      12/31/26 13:33:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 Daemoncore: Listening at <0.0.0.0:9618> on TCP (ReliSock).
      12/31/26 13:33:50 DaemonCore: command socket at <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP>
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test>
      12/31/26 13:33:50 main_init() called
      12/31/26 13:33:50 About to update statistics in shared_port daemon ad file at /var/lock/condor/shared_port_ad :
      ForkedChildrenCurrent = 0
      ForkedChildrenPeak = 0
      MyAddress = "<198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP>"
      RequestsBlocked = 0
      RequestsFailed = 0
      RequestsPendingCurrent = 0
      RequestsPendingPeak = 0
      RequestsSucceeded = 0
      SharedPortCommandSinfuls = "<198.18.0.14:9618?alias=ep-udp.pool.test>"
  /var/log/condor/StartLog:
    is: -rw-r--r-- 100 102 1798724032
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
      12/31/26 13:33:50    /etc/condor/config.d/30-host.conf
      12/31/26 13:33:50    /etc/condor/condor_config.local
      12/31/26 13:33:50 config Macros = 80, Sorted = 80, StringBytes = 1804, TablesBytes = 2944
      12/31/26 13:33:50 CLASSAD_CACHING is ENABLED
      12/31/26 13:33:50 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
      12/31/26 13:33:50 SharedPortEndpoint: waiting for connections to named socket startd_40_5448
      12/31/26 13:33:50 DaemonCore: command socket at <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>
      12/31/26 13:33:50 DaemonCore: private command socket at <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=startd_40_5448>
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
      12/31/26 13:33:52 Sending DC_SET_READY message to master <198.18.0.14:9618?addrs=198.18.0.14-9618&alias=ep-udp.pool.test&noUDP&sock=master_40_5448>
  /var/log/condor/StarterLog.testing:
    is: -rw-r--r-- 100 102 1798724030
    text: |
      12/31/26 13:33:50 (pid:45) my_popenv: Failed to exec /usr/bin/java, errno=2 (No such file or directory)
      12/31/26 13:33:50 (pid:45) JavaDetect: failed to execute /usr/bin/java -classpath /usr/lib/condor:. CondorJavaInfo old
      12/31/26 13:33:50 (pid:45) DockerAPI::detect() failed to detect the Docker version; assuming absent.
      12/31/26 13:33:50 (pid:45) Attempting to run: '/usr/bin/singularity /usr/bin/singularity --version'.
      12/31/26 13:33:50 (pid:45) '/usr/bin/singularity --version' did not exit successfully (code 1858939191); the first line of output was ''.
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
