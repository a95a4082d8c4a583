"""What a schedd's statistics blame, in words."""

import re
from typing import Iterator

from ...model.sections.blame import CONNECTIONS, Handler, ScheddLoad
from ...model.wording import count, duration, listing, size

# The first that matches a handler's name.
_MEANINGS = (
    (r"QUERY_JOB_ADS|QMGMT_READ", "answering condor_q"),
    (r"QMGMT|handle_q", "submissions and edits of jobs"),
    (r"ACT_ON_JOBS", "holding, releasing and removing jobs"),
    (r"QUERY_SCHEDD_HISTORY", "answering condor_history"),
    (r"QUERY_SCHEDD_ADS", "answering condor_status -direct"),
    (r"Periodic", "periodic expressions"),
    (r"NEGOTIATE|Negotiat", "negotiation"),
    (r"StartJob|checkContactQueue|Claim", "claiming slots and starting jobs"),
    (r"SIGCHLD|WAITPIDS|job_is_finished|RECYCLE_SHADOW", "jobs that end"),
    (r"Materialize", "job factories"),
    (r"CleanJobQueue", "rewriting job_queue.log"),
    (r"SPOOL_JOB|TRANSFER_DATA", "spooling files"),
    (rf"^{CONNECTIONS}$|SecMan", "connections and their authentication"),
    (r"CONFIG_VAL", "answering condor_config_val"),
    (r"RECONFIG|sighup", "reconfigs"),
    (r"Timer_.*timeout", "counting jobs and sending its ads"),
    (r"^DCfsync", "waiting for SPOOL's disk"),
    (r"^DCNameResolve", "waiting for the name server"),
)


def load_lines(load: ScheddLoad) -> Iterator[str]:
    figures = load["figures"]
    if figures.get("FileTransferMBWaitingToUpload"):
        yield f"{size(figures['FileTransferMBWaitingToUpload'] * 2**20)} of input are waiting to be sent."
    if load["handlers"]:
        span = f"the last {load['span']:.1f} s" if load["is_recent"] else f"its {duration(load['span'])} of running"
        yield f"Its statistics blame, of {span}: {'; '.join(map(_work, load['handlers']))}."
    started, ended = figures.get("RecentJobsStarted", 0), figures.get("RecentJobsExited", 0)
    if started:
        recent = duration(figures.get("RecentStatsLifetime", 0))
        yield f"In the last {recent} it started {count(int(started), 'job')}, and {ended:,.0f} ended."
    if load["owners"]:
        first, *others = load["owners"]
        rest = f" Next: {listing('{owner} with {jobs:,}'.format(**each) for each in others)}." if others else ""
        yield f"{first['owner']} has the most jobs: {first['jobs']:,} of {load['jobs']:,}.{rest}"
    yield from (f"Not all of the cause is known: {error}" for error in load["errors"][:1])


def _work(handler: Handler) -> str:
    meaning = next((words for pattern, words in _MEANINGS if re.search(pattern, handler["name"])), "other work")
    return f"{handler['seconds']:,.2f} s on {meaning} ({handler['name']}, {count(handler['calls'], 'call')})"
