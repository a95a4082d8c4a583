"""A site with every habit that a rule looks for, and one with their look-alikes.

No daemons older than 23.9 can be installed, so the files only claim version 9.0. The daemons are never told.
"""

from lab import Host, wait_until

_BOTH = """
CONDOR_VERSION = 9.0.17
DAEMON_LIST = MASTER SCHEDD STARTD JOB_ROUTER GANGLIAD CREDMON_OAUTH CREDD
BASE_CGROUP = htcondor
CERTIFICATE_MAPFILE = /opt/site/mapfile
GANGLIAD_METRICS_CONFIG_DIR = /opt/site/metrics
USER_JOB_WRAPPER = /opt/site/wrapper
SCHEDD_CRON_JOBLIST = report
SCHEDD_CRON_report_EXECUTABLE = /usr/bin/python3
SCHEDD_CRON_report_ARGS = -u /opt/site/report.py
"""

_FAULTS = """
SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS
sec_advertise_startd_authentication_methods = fs,password
SEC_NEGOTIATOR_AUTHENTICATION_METHODS = FS, GSI
ALLOW_ADVERTISE_STARTD = condor_pool@$(UID_DOMAIN)/*
ALLOW_OWNER = bob@$(UID_DOMAIN)
SYSTEM_PERIODIC_HOLD = x509UserProxyVOName == "retired"
BIG = 2G
MY_JOBS = $(KeyboardNotBusy) && DiskUsage < $(BIG)
START = $(MY_JOBS) && KeyboardIdle > 900
SUSPEND = CpuBusyTime > 120
RANK = Owner == "alice"
ENCRYPT_EXECUTE_DIRECTORY = true
NAMED_CHROOT = el7=/srv/el7
STARTD_SENDS_ALIVES = False
USERLOG_FILE_CACHE_MAX = 50
DAGMAN_USE_OLD_FILE_PARSER = True
DAGMAN_WRITE_PARTIAL_RESCUE = False
DAGMAN_MAX_JOBS_SUBMITTED = 200
LOCAL_CREDMON_PROVIDER_NAMES = scitokens, my_issuer
JOB_DEFAULT_NOTIFICATION = Error
CREDD_HOST = $(FULL_HOSTNAME):$(CREDD_PORT)
SEC_CONFIG_AUTHENTICATION_METHODS = FS, IDTOKENS, CLAIMTOBE
SYSTEM_PERIODIC_REMOVE = ToE.HowCode == 2
FILETRANSFER_PLUGINS = $(FILETRANSFER_PLUGINS), /opt/site/tape_plugin
JOB_ROUTER_ENTRIES_FILE = /opt/site/routes
JOB_ROUTER_ROUTE_NAMES =
JOB_TRANSFORM_NAMES = site
JOB_TRANSFORM_site @=end
  [ set_Site = "lab"; ]
@end
"""

_LOOK_ALIKES = """
TRUST_DOMAIN = $(COLLECTOR_HOST)
SEC_DEFAULT_AUTHENTICATION_METHODS = FS, PASSWORD, IDTOKENS
ALLOW_ADVERTISE_STARTD = condor_pool@*
ALLOW_OWNER = $(ALLOW_ADMINISTRATOR)
USE_VOMS_ATTRIBUTES = True
SYSTEM_PERIODIC_HOLD = x509UserProxyVOName == "retired"
KeyboardNotBusy = KeyboardIdle > 60
START = $(KeyboardNotBusy) && Queue =!= "2G" && Ext4K =!= true
UNUSED = 2G
MAX_SCHEDD_LOG = 20M
SCHEDD_CRON_report_PERIOD = 5m
JOB_DEFAULT_REQUESTMEMORY = 2G
JOB_DEFAULT_REQUESTDISK = DiskUsage
NUM_SLOTS_TYPE_1 = 1
SLOT_TYPE_1 = memory=2G
RANK = Owner == "alice"
CGROUP_MEMORY_LIMIT_POLICY = none
DISABLE_SWAP_FOR_JOB = False
STARTER_NESTED_SCRATCH = False
STARTER_HIDE_GPU_DEVICES = False
STARTD_ENFORCE_DISK_LIMITS = True
LVM_CLEANUP_FAILURE_MAKES_BROKEN_SLOT = False
LVM_USE_THIN_PROVISIONING = True
SLOTS_CONNECTED_TO_KEYBOARD = $(NUM_CPUS)
MACHINE_RESOURCE_GPUs = 0
MAX_SHADOW_EXCEPTIONS = 5
CREDD_PORT = 9620
CREDD_ARGS = -p $(CREDD_PORT) -f
CREDD_HOST = $(FULL_HOSTNAME):$(CREDD_PORT)
SEC_CONFIG_AUTHENTICATION_METHODS = FS, CLAIMTOBE
SEC_CLAIMTOBE_INCLUDE_DOMAIN = False
SYSTEM_PERIODIC_REMOVE = Owner == "toe" && Iwd == "/home/ToE"
FILETRANSFER_PLUGINS = $(LIBEXEC)/curl_plugin
SCHEDD_ASSUME_NEGOTIATOR_GONE = 1200
SUBMIT_SEND_RESCHEDULE = True
STARTD_SENDS_ALIVES = True
USERLOG_FILE_CACHE_MAX = 0
DAGMAN_MAX_JOBS_IDLE = 5000
DAGMAN_MAX_PRE_SCRIPTS = 0
LOCAL_CREDMON_PROVIDER_NAMES = scitokens, my-issuer
VAULT_CREDMON_PROVIDER_NAMES = *
JOB_TRANSFORM_unlisted = [ set_Site = "lab"; ]
"""

_HELD = "hold = true\n"


def _with_a_gpu_and_swap(host: Host) -> None:
    """The lab has neither, so these are only the files that tell of them."""
    host.write("/opt/site/swaps", "Filename\tType\tSize\tUsed\tPriority\n/dev/sda2\tpartition\t8388604\t0\t-2\n")
    host.run("touch /dev/nvidia0; mount --bind /opt/site/swaps /proc/swaps")


def with_faults(host: Host) -> None:
    _with_a_gpu_and_swap(host)
    host.write("/etc/os-release", 'NAME="Debian GNU/Linux"\nVERSION_ID="12"\nID=debian\n')
    host.write("/opt/site/mapfile", "SSL (.*) ssl@unmapped\r\n@include maps.d\r\n")
    host.write("/opt/site/maps.d/10-users", '# Users\nSSL "^/CN=([\\w-.]+)$" \\1\n')
    host.write("/opt/site/metrics/10-disk", '[\n  Name = "Big";\n  Value = DiskUsage > 2G;\n]\n')
    host.write("/opt/site/wrapper", '#!/bin/sh\nls /scratch/dir_*/condor_exec.exe\nexec "$@"\n', mode="755")
    host.write("/opt/site/report.py", "import pool_helpers\n")
    host.write("/opt/site/pool_helpers.py", "def ads():\n    from classad import ClassAd\n")
    host.run("""
        mkdir -p /etc/condor/tokens.d
        _CONDOR_TRUST_DOMAIN=$(condor_config_val COLLECTOR_HOST) condor_token_create -identity condor@pool.test \\
            >/etc/condor/tokens.d/daemon
        chmod 600 /etc/condor/tokens.d/daemon
        install -m 644 /etc/condor/tokens.d/daemon /etc/condor/tokens.d/shared
    """)
    host.write(
        "/home/alice/two.sub", "executable = a\ncopy_to_spool = True\nqueue\narguments = 2\nQueue 3\n", owner="alice"
    )
    host.run("cp /bin/true .condor_run.77; printf 'JOB a two.sub NOOP\\n' >one.dag", user="alice")
    host.run("condor_submit_dag -append 'hold = true' one.dag", user="alice")
    host.submit(f'{_HELD}+GridResource = "nordugrid ce.pool.test"')
    host.submit(f"{_HELD}periodic_remove = NoSuchAttribute > 3")
    host.submit(f"{_HELD}periodic_hold = toe.HowCode is 2")
    host.submit(f"{_HELD}universe = grid\ngrid_resource = batch slurm")
    host.submit(f"{_HELD}+MemoryUsage = 500")
    host.submit(f"{_HELD}request_memory =")
    host.submit(f"{_HELD}executable = .condor_run.77")
    finished = host.submit(f"{_HELD}requirements = TARGET.CUDACapability >= 7", user="bob")
    host.run(f"condor_rm {finished}")
    wait_until(lambda: host.run(f"condor_history {finished} -af Owner").text, what="the job to reach the history")
    host.run("sed -i /^TRUST_DOMAIN/d /etc/condor/config.d/10-pool.conf")
    host.configure(_BOTH + _FAULTS, name="60-old", reconfig=False)


def with_look_alikes(host: Host) -> None:
    _with_a_gpu_and_swap(host)
    host.write("/opt/site/mapfile", 'SSL "^/CN=([\\w.-]+|[-a-f0-9]+)$" \\1\n# SSL "[\\w-.]" nobody\n')
    host.write("/opt/site/metrics/10-disk", '[\n  Desc = "Over 2G";  // not 4G\n  Value = DiskUsage > 2048;\n]\n')
    host.write("/opt/site/wrapper", '#!/bin/sh\n# It was condor_exec.exe once.\nexec "$@"\n', mode="755")
    host.write("/opt/site/report.py", "import htcondor2 as htcondor\nimport classads_of_the_site\n")
    host.write("/home/alice/one.sub", "executable = a\nqueue_name = short\n# queue\nqueue 2\n", owner="alice")
    host.submit(f'{_HELD}requirements = Size == "2G" && Barracuda\nperiodic_remove = NoSuchAttribute is true')
    host.submit(f'{_HELD}+GridResource = "batch slurm alice@far.pool.test"\nrequirements = Project is "ToE"')
    host.configure(_BOTH + _LOOK_ALIKES, name="60-old", reconfig=False)
