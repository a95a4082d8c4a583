"""Explaining one job: the errands that it still needs, and then the answer."""

from functools import cached_property

from ...module_utils.checks.config.site_settings import is_written_by_site, quoted
from ...module_utils.checks.jobs.submissions import describe_factory
from ...module_utils.checks.jobs.waiting import Wait
from ...module_utils.checks.views import Instance, Pool
from ...module_utils.condor.identifiers import machine_of
from ...module_utils.condor.job_status import COMPLETED, HELD, IDLE, REMOVED, RUNNING, SUSPENDED
from ...module_utils.condor.unopened_files import unopened_in
from ...module_utils.model.findings import CRITICAL
from ...module_utils.model.sections.hints import SurveyHints
from ...module_utils.model.sections.waiting import Starters
from ...module_utils.model.sections.why import JobRecord
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import listing
from ..findings.suspects.joining import Joining
from ..findings.suspects.troubles import SPOKEN_OF, WHOLE_POOL, Trouble
from ..reports.suspects import suspect_lines
from . import job_answers
from .answer import USER, Answer, quote_findings
from .idle_answers import idle, wait_for
from .inquiry import EVERYTHING, Errand, Inquiry
from .job_answers import STATES, name_of, suspected_machine
from .job_search import JobSearch, chain

# For these, the negotiator's log can tell more than the ads do.
_NEEDS_THE_NEGOTIATOR = ("unexplained", "start_fails", "not_negotiated", "asleep")
_OF_A_MACHINE = ("start_fails", "system", "disconnected")
_OF_A_PATH = ("node.program", "node.mount")
_ON_PURPOSE = ("on_request", "spooling", "deferred", "running")
_MAX_NEGOTIATORS = 2
# A job counts as running a moment before it has a starter.
_STARTER_SECONDS = 15
_NODE_STATES = {"done": "done", "queued": "in the queue", "failed": "failed", "prerun": "in a PRE script"}
_NODE_STATES |= {"postrun": "in a POST script", "ready": "ready", "unready": "waiting for others"}


class JobCase:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.search = inquiry, JobSearch(inquiry)

    @cached_property
    def job(self) -> JobRecord:
        """The one whose state explains that of the job that was asked for."""
        return chain(self.search.the_job())[-1]

    @cached_property
    def schedd(self) -> Instance | None:
        here = [each for each in self.inquiry.fleet.instances if each.machine == self.job["access_point"]]
        is_of_ce = self.job["instance"] == "ce"
        alike = (each for each in here if each.name == self.job["instance"] or (each.name == "ce") == is_of_ce)
        return next(alike, None)

    @cached_property
    def pool(self) -> Pool | None:
        """That of its schedd, or else of the host that found it."""
        finders = {host for host, lookup in self.search.lookups if self.job["schedd"] in lookup["asked"]}
        others = (i for i in self.inquiry.fleet.instances if i.host.name in finders and i.name == self.job["instance"])
        return self.inquiry.pool_of(self.schedd or next(others, None))

    @cached_property
    def wait(self) -> Wait | None:
        return wait_for(self.job, self.pool, self.inquiry.policy)

    @property
    def is_waiting(self) -> bool:
        return self.job["status"] == IDLE and bool(self.job["since"])

    def next_errand(self) -> Errand | None:
        errand = self.search.next_errand()
        if errand or len(self.search.matches) != 1:
            return errand
        access_point, machine = self.inquiry.host_of(self.job["access_point"]), suspected_machine(self.job)
        jobs = [self.job["job"]] if machine else None
        return (
            self.search.visit(access_point, jobs=jobs)
            or (self._errand_for_waiting(access_point) if self.is_waiting else None)
            or (self.search.visit(self.inquiry.host_of(machine), EVERYTHING, jobs) if machine else None)
            or (self._errand_for_unopened_file() if machine else None)
            or self.search.visit(self.inquiry.host_of(self._running_on))
        )

    @property
    def _running_on(self) -> str:
        return machine_of(self.job["slot"]) if self.job["status"] in (RUNNING, SUSPENDED) else ""

    @property
    def _has_no_starter(self) -> bool:
        """After a crash, a schedd shows a job as running until its lease ends. The node knows better."""
        nodes = [each.optional(Starters) for each in self.inquiry.fleet.instances if each.machine == self._running_on]
        told = [node["starters"] for node in nodes if node]
        return bool(told) and not any(told) and self.job["now"] - self.job["since"] > _STARTER_SECONDS

    def _errand_for_waiting(self, access_point: str) -> Errand | None:
        if not self.pool:
            return None
        surveys = self.inquiry.surveys_of(self.pool)
        if not surveys or not (self.wait or "restarts" in self.job):
            # A schedd may refuse other hosts, and its own host may be cut off from the collectors.
            members = sorted(self.pool.members, key=lambda member: member is not self.schedd)
            untried = [member for member in members if all(member.host.name != survey.host for survey in surveys)]
            return self._survey(self.pool, untried[0]) if untried else self.search.visit(access_point, EVERYTHING)
        if not self.wait or "restarts" in self.job:
            return None
        if self.wait.obstacle["kind"] == "no_slots":
            # Only a node shows that the pool is meant to have slots.
            return self.search.visit(self.inquiry.next_entry())
        machines = [machine for _, lookup in self.search.lookups for machine in lookup["negotiators"]]
        negotiators = list(filter(None, map(self.inquiry.host_of, machines)))[:_MAX_NEGOTIATORS]
        if self.wait.reason in _NEEDS_THE_NEGOTIATOR:
            if errand := next(filter(None, map(self.search.visit, negotiators)), None):
                return errand
            if not set(negotiators) <= set(surveys[-1].members):
                asker = next(member for member in self.pool.members if member.host.name == surveys[-1].host)
                return self._survey(self.pool, asker)
        culprits = [self.inquiry.host_of(name) or name for name in self.wait.hosts[:1]]
        return next(filter(None, map(self.search.visit, culprits)), None)

    def _errand_for_unopened_file(self) -> Errand | None:
        """The pool's ads tell whether the node claims to share its files with the access point."""
        is_held_for_one = self.job["status"] == HELD and any(unopened_in(self.job["reason"]))
        if not is_held_for_one or not self.pool or self.inquiry.surveys_of(self.pool):
            return None
        return self._survey(self.pool, self.schedd or self.pool.members[0])

    def _survey(self, pool: Pool, asker: Instance) -> Errand:
        job = self.job
        hints: SurveyHints = {"only_schedds": [job["schedd"]], "only_jobs": [job["job"]], "question": {"job": job}}
        hints["leave_out"] = ["broken_slots", "capacity", "workloads"]
        return self.inquiry.survey(pool, asker, ("collectors", "jobs", "why"), hints)

    def answer(self) -> Answer:
        asked, *behind = chain(self.search.the_job())
        answer = self._own_answer()
        for job, follower in reversed(list(zip([asked, *behind], behind, strict=False))):
            answer = _through_dag(job, follower, answer) if "dag" in job else _through_route(job, follower, answer)
        subject = f"{asked['schedd']}:{self.search.question['job']}"
        return answer.with_evidence([*_context(asked), *self.search.unread()])._replace(subject=subject)

    def _own_answer(self) -> Answer:
        job = self.job
        if "factory" in job and not job["since"]:
            return job_answers.paused_factory(job)
        if job["status"] == REMOVED:
            return job_answers.removed(job)
        if "dag" in job and job["status"] not in (IDLE, HELD):
            return _dag_alone(job)
        if job["status"] == COMPLETED:
            return job_answers.completed(job)
        # An idle job's reason is the audit's. One that keeps coming back may be running by the time of the survey.
        has_other_reason = self.is_waiting and self.wait and self.wait.reason != "start_fails"
        if "restarts" in job and job["status"] != HELD and not has_other_reason:
            answer = job_answers.restarting(job, self.pool)
        elif job["status"] == HELD:
            answer = job_answers.held(job, self.pool)
        elif self.is_waiting:
            answer = idle(job, self.pool, self.wait).with_evidence(job_answers.earlier_starts(job, self.pool))
        elif self._has_no_starter:
            answer = job_answers.running({**job, "phase": "disconnected"})
            answer = answer.with_evidence(
                [f"{self._running_on} has no starter: no job runs there, unless it has just ended."]
            )
        else:
            answer = job_answers.running(job).with_evidence(self._suspension_policy())
        return self._with_findings(answer)

    def _suspension_policy(self) -> list[str]:
        if self.job["status"] != SUSPENDED:
            return []
        nodes = (each for each in self.inquiry.fleet.instances if each.machine == self._running_on)
        knobs = (knob for node in nodes for knob in node.config("STARTD").matching("SUSPEND|CONTINUE"))
        return [quoted(knob) for knob in knobs if is_written_by_site(knob)]

    def _with_findings(self, answer: Answer) -> Answer:
        """What the audit finds of this job, or on the host that failed it, is the likelier cause."""
        machine = suspected_machine(self.job) or self._running_on if answer.reason in _OF_A_MACHINE else ""
        node = self.inquiry.host_of(machine) if machine else ""
        access_point = self.inquiry.host_of(self.job["access_point"])
        suspects = {node, access_point if answer.reason == "not_examined" else ""} - {""}
        findings = [
            finding
            for finding in self.inquiry.problems
            if self._is_about_the_job(finding, answer)
            or (finding["host"] in suspects and finding["severity"] == CRITICAL)
        ]
        findings = findings or self._causes_of_hold()
        unread = (
            [f"{machine} is not among this run's hosts, so its logs were not read."] if machine and not node else []
        )
        lost = [line for line in self.inquiry.unreached() if line.startswith((f"{node} ", f"{access_point} "))]
        answer = answer.with_evidence([*unread, *lost, *quote_findings(findings)])
        return answer.advised_by(findings[0]) if findings else answer.with_evidence(self._suspects(answer))

    def _suspects(self, answer: Answer) -> list[str]:
        job = self.job
        if not answer.who or answer.reason in _ON_PURPOSE:
            return []
        hosts = [job["access_point"], machine_of(job["slot"]), *(self.wait.hosts[:1] if self.wait else [])]
        is_the_users, since = answer.who == USER, None if self.is_waiting else job["since"]
        trouble = Trouble(
            SPOKEN_OF if is_the_users else WHOLE_POOL, hosts, "\n".join(answer.evidence), since, is_the_users
        )
        return suspect_lines(Joining(self.inquiry.fleet, self.inquiry.policy).suspects(trouble))

    def _causes_of_hold(self) -> list[Json]:
        """A hold that reads like the user's slip may name a program, a mount or a folder that the site has broken."""
        machine, reason = suspected_machine(self.job), self.job["reason"]
        if self.job["status"] != HELD or not machine:
            return []

        def is_named(finding: Json) -> bool:
            evidence = finding["evidence"]
            if finding["check"] == "job.wrong_domain":
                return machine in evidence["machines"] and any(path in reason for path in evidence["paths"])
            is_of_the_node = finding["host"] == self.inquiry.host_of(machine)
            return finding["check"] in _OF_A_PATH and is_of_the_node and finding["subject"] in reason

        return list(filter(is_named, self.inquiry.findings))

    def _is_about_the_job(self, finding: Json, answer: Answer) -> bool:
        evidence, job = finding["evidence"], self.job
        could_be = job["job"] in evidence.get("jobs", [job["job"]]) and evidence.get("schedd") in (None, job["schedd"])
        if finding["check"].startswith("router."):
            is_for_the_router = self.schedd and "JOB_ROUTER" in self.schedd.daemon_list and not job["routed_to"]
            return bool(is_for_the_router) and job["status"] in (IDLE, HELD) and could_be
        is_site_policy = finding["check"] == "job.site_policy" and answer.reason == "site_policy"
        is_its_cause = any(symptom["check"] in answer.advice for symptom in evidence.get("symptoms", []))
        return is_its_cause or (could_be and (is_site_policy or finding["check"] in answer.advice))


def _progress(dag: JobRecord) -> list[str]:
    """DAGMan updates its ad only every few minutes, so where the queue shows a node, only what is final is told."""
    nodes, told = dag["dag"]["nodes"], ("done", "failed") if dag["follows"] else _NODE_STATES
    states = listing(f"{nodes[name]:,} {_NODE_STATES[name]}" for name in told if nodes[name])
    lines = [f"Of its {nodes['total']:,} nodes at DAGMan's last report: {states}."] if states else []
    return lines + [f"DAGMan's log: {line}" for line in dag["dag"]["complaints"]]


def _dag_alone(dag: JobRecord) -> Answer:
    """None of its nodes' jobs is to blame."""
    answer = job_answers.completed(dag) if dag["status"] == COMPLETED else job_answers.running(dag)
    if dag["failed"] or dag["dag"]["nodes"]["failed"]:
        advice = f"Correct what {dag['dag']['log']} complains of, and submit the DAG again: it resumes where it failed."
        answer = answer._replace(reason="failed", who=USER, advice=advice, command="")
    return answer._replace(evidence=["It is a DAG, and has no node's job in the queue.", *_progress(dag)])


def _through_dag(dag: JobRecord, node: JobRecord, answer: Answer) -> Answer:
    state = STATES[dag["status"]]
    how = "has failed at" if state == "completed" else "is at" if answer.reason == "running" else "is held up by"
    summary = f"{name_of(dag)} is a DAG that {how} its node {node['dag_node']}. {answer.summary}"
    if not node["in_queue"]:
        answer = answer._replace(advice=f"{answer.advice} Submitted again, the DAG resumes at this node.")
    return answer._replace(state=state, summary=summary).with_evidence(_progress(dag))


def _through_route(source: JobRecord, copy: JobRecord, answer: Answer) -> Answer:
    if source["status"] in (HELD, REMOVED) and source["reason"] not in copy["reason"] and copy["status"] == REMOVED:
        return job_answers.held(source, None) if source["status"] == HELD else job_answers.removed(source)
    route = f" by the route {copy['route']}" if copy["route"] else ""
    return answer._replace(
        summary=f"{name_of(source)} was routed{route}, and became job {copy['job']}. {answer.summary}"
    )


def _context(job: JobRecord) -> list[str]:
    lines = []
    if "cluster" in job:
        states = listing(f"{jobs:,} {STATES.get(int(status), 'other')}" for status, jobs in job["cluster"].items())
        lines.append(
            f"It stands for its cluster, which has in the {'queue' if job['in_queue'] else 'history'}: {states}."
        )
    if "factory" in job and job["since"] and job["factory"]["reason"]:
        lines.append(f"Its job factory is paused. {describe_factory(job['factory'])}")
    if job["routed_from"]:
        lines.append(f"The Job Router made it from job {job['routed_from']}, by the route {job['route']}.")
    if job["routed_to"] and not job["follows"]:
        lines.append(f"It was routed to job {job['routed_to']}, which could not be read.")
    return lines
