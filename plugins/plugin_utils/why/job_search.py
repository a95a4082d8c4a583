"""Finding the one job that `medic_job` means."""

from collections.abc import Iterator

from ...module_utils.checks.views import Instance
from ...module_utils.condor.identifiers import could_mean
from ...module_utils.model.sections.why import JobLookup, JobQuestion, JobRecord
from ...module_utils.model.wording import count, listing
from ..run.errors import UsageError
from .inquiry import Errand, Inquiry
from .job_answers import STATES
from .question import host_named, read_job

# What a host is asked for when it looks the job up. The rest of the audit waits until the host is suspected.
SUBSETS = frozenset({"config", "daemons", "jobs", "router", "why"})
LOOKUPS = "lookups"


class JobSearch:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self.question = read_job(inquiry.settings["job"])
        machine = self.question["schedd"].rpartition("@")[2]
        self.named_host = host_named("medic_job", machine, inquiry.run["hosts"]) if machine else ""
        # Each with the host that made it, the oldest first.
        self.lookups: list[tuple[str, JobLookup]] = inquiry.workspace.get(LOOKUPS, [])
        self.matches = _distinct([job for _, lookup in self.lookups for job in lookup["jobs"]])

    def visit(self, host: str, subsets: frozenset[str] = SUBSETS, jobs: list[str] | None = None) -> Errand | None:
        """A host's first visit also looks the job up. `jobs` are those whose lines its logs should give."""
        if host in self.inquiry.visited:
            return self.inquiry.visit(host, subsets, **({"jobs": jobs} if jobs else {}))
        question: JobQuestion = {
            **self.question,
            "is_here": host == self.named_host and "@" not in self.question["schedd"],
            "pools_asked": [lookup["pool"] for _, lookup in self.lookups if not lookup["pool_error"]],
            "skip_history": any(job["in_queue"] for job in self.matches),
        }
        likely = [chain(job)[-1]["job"] for job in self.matches] or [self.question["job"]]
        return self.inquiry.visit(host, subsets, question=question, jobs=jobs or likely)

    def next_errand(self) -> Errand | None:
        if len(self.matches) == 1:
            # Its own host knows of a CE beside the schedd, and has the logs.
            return self.visit(self.inquiry.host_of(self.matches[0]["access_point"]))
        return None if self.matches else self.visit(self.inquiry.next_entry(self._places_left()))

    def _places_left(self) -> Iterator[str]:
        """A CE is in no batch pool's collector, and the inventory may have several pools."""
        inquiry, given = self.inquiry, self.question["schedd"]
        lookups = [lookup for _, lookup in self.lookups if not lookup["pool_error"]]
        yield self.named_host
        if given and any(lookup["asked"] for _, lookup in self.lookups):
            yield from (inquiry.host_of(machine) for lookup in lookups for machine in lookup["asked"].values())
            return
        access_points = (machine for lookup in lookups for machine in lookup["access_points"])
        yield from (inquiry.host_of(m) for m in access_points if not given or could_mean(given.rpartition("@")[2], m))
        machines = {machine for lookup in lookups for machine in lookup["machines"]}
        in_known_pools = machines | {machine.partition(".")[0] for machine in machines}
        yield from (host for host in inquiry.entries if host.lower() not in in_known_pools)

    def unread(self) -> list[str]:
        answered = {name for _, lookup in self.lookups for name in lookup["asked"]}
        unread = {name: why for _, lookup in self.lookups for name, why in lookup["unread"].items()}
        return [f"The schedd {name} could not be asked: {why}" for name, why in unread.items() if name not in answered]

    def the_job(self) -> JobRecord:
        if len(self.matches) > 1:
            choices = (
                f"{job['global_id'] or job['schedd'] + ':' + job['job']} ({job['owner']}, {STATES[job['status']]}"
                f"{', at the CE' if job['instance'] == 'ce' else ''})"
                for job in self.matches
            )
            raise UsageError(
                f"medic_job: {self.inquiry.settings['job']} is ambiguous. It is in {self._places()}, and could be "
                f"{listing(choices, 10)}. Give one of these as medic_job."
            )
        if not self.matches:
            raise UsageError(" ".join(f"{line.rstrip('.')}." for line in self._not_found()))
        return self.matches[0]

    def _places(self) -> str:
        kind = "queues" if self.matches[0]["in_queue"] else "histories"
        return f"the {kind} of {count(len(self.matches), 'schedd')}"

    def _not_found(self) -> Iterator[str]:
        asked = sorted({name for _, lookup in self.lookups for name in lookup["asked"]})
        given = self.inquiry.settings["job"]
        if asked:
            yield f"medic_job: {given} was found in neither the queue nor the recent history of {listing(asked, 20)}"
        else:
            known = sorted({machine for _, lookup in self.lookups for machine in lookup["access_points"]})
            named = f" called {self.question['schedd']}" if self.question["schedd"] else ""
            yield f"medic_job: no schedd{named} could be asked for {given}"
            yield from [f"The collectors know those of {listing(known, 20)}"] if known else []
        yield f"The hosts asked were {listing(self.inquiry.visited, 20)}"
        yield from self.unread()
        errors = {host: lookup["pool_error"] for host, lookup in self.lookups if lookup["pool_error"]}
        yield from [f"{host} could not ask its collectors: {error}" for host, error in errors.items()][:2]
        yield from self.inquiry.unreached()[:3]
        yield from self._failed_lookups()

    def _failed_lookups(self) -> Iterator[str]:
        failed: list[Instance] = [each for each in self.inquiry.fleet.instances if each.why_missing(JobLookup)]
        return (f"{each.host.name} could not look: {each.why_missing(JobLookup)}" for each in failed[:2])


def chain(job: JobRecord) -> list[JobRecord]:
    """The job, and then each that stands behind it."""
    return [job, *(chain(job["follows"][0]) if job["follows"] else [])]


def _distinct(records: list[JobRecord]) -> list[JobRecord]:
    """A job in a queue is meant rather than one that has ended, and a routed job rather than its copy."""
    latest = {(job["global_id"] or job["schedd"], job["instance"] == "ce"): job for job in records}
    if len({job["job"] for job in latest.values()}) > 1:
        # Of a cluster, two lookups may have chosen different jobs.
        latest = {(job["schedd"], job["instance"] == "ce"): job for job in records}
    behind = {job["global_id"] for record in latest.values() for job in chain(record)[1:]}
    jobs = [job for job in latest.values() if job["global_id"] not in behind]
    return [job for job in jobs if job["in_queue"]] or jobs
