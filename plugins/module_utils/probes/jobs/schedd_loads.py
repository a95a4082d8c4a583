"""The pool's `schedd_loads` section: what an overloaded schedd spends its time on, and whose jobs it has."""

import collections
import re
import time
from typing import Dict, List

from ...condor.classads import Ad, parse_json
from ...model.job_thresholds import DUTY_CYCLE
from ...model.sections.blame import CONNECTIONS, Handler, OwnerJobs, ScheddLoad, ScheddLoads
from ...system.deadlines import Deadline
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .dispatchers import curbed_schedds
from .queries import Schedd, ask_schedd, for_each_schedd, number, policy_of, text
from .workloads import read_workloads

_SAMPLE_SECONDS = 2.0
_MOST_NAMED = 3
_HANDLER = re.compile(r"(DC(?:Timer|Command|Socket|Signal|Pipe)_\w+|DCfsync|DCNameResolve)Runtime")
# These include the commands that come by them. The rest of their time goes to connections and authentication.
_CARRIES_COMMANDS = re.compile(r"DCSocket_(?:DaemonCommandProtocol|DaemonCore|SharedPortEndpoint|DC_?Command)")
_FIGURES = ("RecentStatsLifetime", "RecentJobsStarted", "RecentJobsExited", "FileTransferMBWaitingToUpload")


@probe(subset="jobs")
def collect(survey: Survey) -> ScheddLoads:
    loads, _ = for_each_schedd(survey, _load_if_suspect)
    return {"schedds": {name: load[0] for name, load in loads.items() if load}}


def _load_if_suspect(survey: Survey, schedd: Schedd) -> List[ScheddLoad]:
    ad = schedd.ad
    is_strained = (
        number(ad, "RecentDaemonCoreDutyCycle") > policy_of(survey).limit(DUTY_CYCLE)
        or number(ad, "TransferQueueNumWaitingToUpload") > number(ad, "TransferQueueMaxUploading") > 0
        or schedd.name in curbed_schedds(survey)
    )
    return [_load(survey, schedd, is_strained)] if is_strained or _is_full(survey, schedd) else []


def _is_full(survey: Survey, schedd: Schedd) -> bool:
    if "workloads" in survey.hints.get("leave_out", ()):
        return False
    workload = read_workloads(survey)[0].get(schedd.name)
    knobs = workload["limits"]["knobs"] if workload else []
    limits = [int(value) for name, value, _, _ in knobs if name.upper().endswith("_SUBMITTED") and value.isdigit()]
    return any(0 < limit <= number(schedd.ad, "TotalJobAds") for limit in limits)


def _load(survey: Survey, schedd: Schedd, is_strained: bool) -> ScheddLoad:
    load: ScheddLoad = {
        "handlers": [],
        "owners": [],
        "span": 0,
        "is_recent": False,
        "jobs": 0,
        "figures": {},
        "errors": [],
    }
    for add in (_add_statistics, _add_owners) if is_strained else (_add_owners,):
        try:
            add(survey, schedd, load)
        except CannotTell as error:
            load["errors"].append(str(error))
    return load


def _add_statistics(survey: Survey, schedd: Schedd, load: ScheddLoad) -> None:
    """The schedd keeps only totals since its start, so two readings are needed to tell what it does now."""
    first, pause = _statistics(survey, schedd), Deadline(_SAMPLE_SECONDS)
    began = time.monotonic()
    load["figures"] = {name: number(first, name) for name in _FIGURES if name in first}
    load["handlers"], load["span"] = handlers_between({}, first), number(first, "StatsLifetime")
    time.sleep(pause.left())
    lately, span = handlers_between(first, _statistics(survey, schedd)), time.monotonic() - began
    if sum(handler["seconds"] for handler in lately) > span / 4:
        load["handlers"], load["span"], load["is_recent"] = lately, round(span, 1), True


def _statistics(survey: Survey, schedd: Schedd) -> Ad:
    arguments = [
        "-pool",
        schedd.collector,
        "-schedd",
        "-direct",
        schedd.name,
        "-statistics",
        "DC:2 SCHEDD:1 TRANSFER:2",
        "-json",
    ]
    ads = parse_json(survey.instance.ask("condor_status", *arguments, seconds=10), "the query for its statistics")
    ad = next((ad for ad in ads if ad.get("MyType") == "Scheduler"), None)
    if ad is None:
        raise CannotTell("the schedd gave no statistics")
    return ad


def handlers_between(earlier: Ad, later: Ad) -> List[Handler]:
    def growth(name: str) -> float:
        return number(later, name) - number(earlier, name)

    names = [found.group(1) for found in map(_HANDLER.fullmatch, later) if found]
    work = {name: (growth(f"{name}Runtime"), growth(name)) for name in names}
    carriers = [work.pop(name) for name in names if _CARRIES_COMMANDS.match(name)]
    on_commands = sum(seconds for name, (seconds, _) in work.items() if name.startswith("DCCommand_"))
    if carriers:
        work[CONNECTIONS] = (sum(seconds for seconds, _ in carriers) - on_commands, max(calls for _, calls in carriers))
    named = [name for name in sorted(work, key=lambda name: -work[name][0])[:_MOST_NAMED] if work[name][0] > 0]
    if CONNECTIONS in named:
        # A loop of condor_q costs little in its own handler, which forks. Only the count gives it away.
        commands = (name for name in work if name.startswith("DCCommand_") and work[name][1])
        named += sorted(commands, key=lambda name: -work[name][1])[:1]
    return [
        {"name": name[:100], "seconds": round(work[name][0], 3), "calls": int(work[name][1])}
        for name in dict.fromkeys(named)
    ]


def _add_owners(survey: Survey, schedd: Schedd, load: ScheddLoad) -> None:
    jobs = _jobs_by_submitter(survey, schedd) if load["errors"] else _jobs_by_owner(survey, schedd)
    most: List[OwnerJobs] = [{"owner": owner, "jobs": total} for owner, total in jobs.items() if total]
    load["owners"], load["jobs"] = sorted(most, key=lambda each: -each["jobs"])[:_MOST_NAMED], sum(jobs.values())


def _jobs_by_owner(survey: Survey, schedd: Schedd) -> Dict[str, int]:
    output = ask_schedd(survey, schedd, "condor_q", "-allusers", "-af", "Owner")
    if output.status:
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    return collections.Counter(output.stdout.split())


def _jobs_by_submitter(survey: Survey, schedd: Schedd) -> Dict[str, int]:
    """What a schedd that is too busy to answer has last told the collector."""
    states = ["IdleJobs", "RunningJobs", "HeldJobs"]
    ads = survey.query(schedd.collector, "-submitters", ["Name", "ScheddName", *states])
    own = (ad for ad in ads if text(ad, "ScheddName") == schedd.name)
    return {text(ad, "Name").partition("@")[0]: int(sum(number(ad, state) for state in states)) for ad in own}
