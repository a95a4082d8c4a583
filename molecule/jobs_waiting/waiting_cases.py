"""Jobs that wait, all in one pool. Each is drawn to its own obstacle by an attribute."""

from typing import NamedTuple


class Case(NamedTuple):
    job: str
    reason: str
    # The host of its warning, and a text that it quotes. No host: it must stay quiet.
    at: str = ""
    names: str = ""
    user: str = "alice"
    # So many more of the same run.
    running: int = 0


SETTINGS = {
    "cm": """\
NEGOTIATOR_JOB_CONSTRAINT = Lure =!= "filtered"
NEGOTIATOR_SUBMITTER_CONSTRAINT = Name != "outcast@pool.test"
NONE_LIMIT = 2 - 2
ONE_LIMIT = 1
CONCURRENCY_LIMIT_DEFAULT_SW = 0
GROUP_NAMES = starved, Small
GROUP_QUOTA_Small = 1
""",
    "ap": """\
FILESYSTEM_DOMAIN = pool.test
APPEND_REQUIREMENTS = (MY.Lure isnt "appended" || TARGET.HasCvmfs)
START_SCHEDULER_UNIVERSE = TotalSchedulerJobsRunning < 0 || TARGET.Lure =?= "dag"
MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER = 1
JOB_DEFAULT_REQUESTMEMORY = 512 GB
START_LOCAL_UNIVERSE = TotalLocalJobsRunning < 1
START_VANILLA_UNIVERSE = JOB.Lure =!= "vanilla" || SLOT.Cpus > 1000
JOB_TRANSFORM_NAMES = Pin Unit Round
JOB_TRANSFORM_Pin @=end
  REQUIREMENTS Lure =?= "pinned"
  SET Requirements ($(MY.Requirements)) && TARGET.OpSysMajorVer == 6
@end
JOB_TRANSFORM_Unit @=end
  REQUIREMENTS Lure =?= "unit"
  EVALSET RequestMemory RequestMemory * 1024
@end
JOB_TRANSFORM_Round @=end
  REQUIREMENTS Lure =?= "rounded"
  EVALSET RequestMemory quantize(RequestMemory, 128)
@end
""",
    "ep1": """\
START = TARGET.Lure =!= "banned" && (TARGET.Lure =!= "desk" || LoadAvg < 0)
""",
    "ep2": """\
NODE_IS_HEALTHY = False
STARTD_ATTRS = $(STARTD_ATTRS) NODE_IS_HEALTHY
START = NODE_IS_HEALTHY && TARGET.Lure =!= "banned"
""",
}
ON_EP1 = 'requirements = Machine == "ep1.pool.test"\n'
CASES = {
    "job constraint": Case('+Lure = "filtered"', "not_negotiated", "cm", "NEGOTIATOR_JOB_CONSTRAINT"),
    "submitter constraint": Case("accounting_group_user = outcast", "not_negotiated", "cm", "SUBMITTER_CONSTRAINT"),
    "limit of 0": Case("concurrency_limits = None", "concurrency_limit", "cm", "NONE_LIMIT"),
    "default limit of 0": Case("concurrency_limits = sw.cad", "concurrency_limit", "cm", "LIMIT_DEFAULT_SW"),
    "filled limit": Case("concurrency_limits = one", "concurrency_limit", running=1),
    "more than the limit": Case("concurrency_limits = one:5", "concurrency_limit"),
    "no quota": Case("accounting_group = starved", "quota", "cm", "GROUP_NAMES"),
    "filled quota": Case("accounting_group = Small", "quota", running=1),
    "ceiling of 0": Case("", "quota", "cm", "bob@pool.test", user="bob"),
    "file system": Case("should_transfer_files = NO", "no_such_slot", "ap", "FILESYSTEM_DOMAIN"),
    "default memory": Case("request_memory =", "no_such_slot", "ap", "JOB_DEFAULT_REQUESTMEMORY"),
    "appended": Case('+Lure = "appended"', "no_such_slot", "ap", "APPEND_REQUIREMENTS"),
    "pinned": Case('+Lure = "pinned"', "no_such_slot", "ap", "JOB_TRANSFORM_Pin"),
    "wrong unit": Case('+Lure = "unit"\nrequest_memory = 2000', "no_such_slot", "ap", "JOB_TRANSFORM_Unit"),
    "too large, and rounded": Case('+Lure = "rounded"\nrequest_memory = 999999', "no_such_slot"),
    "too many cores": Case("request_cpus = 64", "no_such_slot"),
    "gpu": Case("request_gpus = 1\nrequire_gpus = Capability >= 8", "no_such_slot"),
    "parallel": Case("universe = parallel\nmachine_count = 2", "no_such_slot"),
    "dag": Case("universe = scheduler", "schedd_limit", "ap", "START_SCHEDULER_UNIVERSE"),
    "filled dags": Case('universe = scheduler\n+Lure = "dag"', "schedd_limit", running=1),
    "filled local": Case("universe = local", "schedd_limit", running=1),
    "vanilla start": Case('+Lure = "vanilla"', "schedd_limit", "ap", "START_VANILLA_UNIVERSE"),
    "refused everywhere": Case('+Lure = "banned"', "slots_closed", "ep1", 'TARGET.Lure =!= "banned"'),
    "sick node": Case('requirements = Machine == "ep2.pool.test"', "slots_closed", "ep2", "NODE_IS_HEALTHY"),
    "desktop": Case(f'{ON_EP1}+Lure = "desk"', "pool_busy"),
    "whole node": Case("request_cpus = 32", "pool_busy"),
    "deferred": Case("deferral_time = 4000000000", "deferred"),
    "cooling down": Case("+JobCoolDownExpiration = 4000000000", "start_fails"),
    "routed": Case('+Managed = "External"\n+RoutedToJobId = "9999.0"', "elsewhere"),
}
