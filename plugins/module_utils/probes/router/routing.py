"""The router's own code, run by condor_job_router_info: its routing table, and what it makes of jobs."""

import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence

from ...condor.config import Config
from ...condor.tools import Tools
from ...system.commands import Output
from ...system.deadlines import Background
from ...system.errors import CannotTell
from .offline import OfflineTools, RawAd, read_ads, settings_of, text_of
from .queues import Job

BATCH = 500
_NO_LIMIT = "100000000"
_LIMIT = re.compile(r"(?i)\b(Max(?:Idle)?Jobs\s*=\s*)[1-9]\d*\b")
_MACRO_LIMIT = re.compile(r"(?i)\b(Max(?:Idle)?Jobs\s*=\s*)\$\(\w+\)")
# With the first, the tool would copy a proxy on this host. With the second it fails, as only the daemon has tokens.
_SIDE_EFFECTS = re.compile(r"(?i)(?<![\w.])(UseSharedX509UserProxy|SendIDTokens)(?=\s*=)")
_ROUTE = re.compile(
    r'^Route \d+\nName +: "(?P<name>.*)"\n(?P<fields>(?:\w+ +:.*\n)*)(?P<text>(?:\t.*\n)*)', re.MULTILINE
)
_CHOICE = re.compile(r"^Found candidate job src=([\d.]+),route=(.*)", re.MULTILINE)
_EDITED = re.compile(r"^\(src=([\d.]+),.*\): Done editing job", re.MULTILINE)
# The router calls a post-route transform "pre-route" too.
_FAILURE = re.compile(r"^failure (?:\(route=.*?\): |in pre-route )(.*)", re.MULTILINE)
_SUBMITTED = re.compile(r"^(?:failure )?\(src=([\d.]+),.*\): (submitted job|failed to apply route)", re.MULTILINE)


class Route(NamedTuple):
    name: str
    source: str
    requirements: str
    # The fewest jobs that fill it. A route with 0 is closed on purpose.
    capacity: int
    text: str

    @property
    def old_syntax(self) -> bool:
        return ":" in self.source or "# autoconversion of route" in self.text

    @property
    def sandboxed(self) -> bool:
        return bool(re.search(r"(?im)^\s*JobShouldBeSandboxed\s*=(?!\s*false\s*$)", self.text))


class Table(NamedTuple):
    routes: List[Route]
    unlisted: List[str]
    enabled: bool
    # What the router says as it loads its routes.
    messages: str
    reads_old_routes: bool


class Routed(NamedTuple):
    """No `route`: none matches. No `ad`: the route edits the job in place, or ends in `error`."""

    job: Job
    route: str = ""
    ad: Optional[RawAd] = None
    error: str = ""


class Router:
    def __init__(self, tools: Tools, config: Config) -> None:
        self.config = config
        self._tools = tools
        self._settings = {name: _SIDE_EFFECTS.sub(r"Not\1", value) for name, value in settings_of(config).items()}
        self._settings.update(JOB_ROUTER_MAX_JOBS="-1", JOB_ROUTER_SEND_ROUTE_IDTOKENS="")
        self.table = _table(self._offline())
        self._lift_limits()
        self._unlimited = self._offline()
        self._batch = min([BATCH, *filter(None, (route.capacity for route in _table(self._unlimited).routes))])

    def _offline(self, **settings: str) -> OfflineTools:
        return OfflineTools(self._tools, {**self._settings, **settings})

    def _lift_limits(self) -> None:
        """The tool fills routes as the daemon does, and would send the rest of a batch down the wrong one.

        A limit that stays, such as one in JOB_ROUTER_ENTRIES_FILE, makes the batches smaller.
        """
        patterns = [_LIMIT, _MACRO_LIMIT] if all(route.capacity for route in self.table.routes) else [_LIMIT]
        for pattern in patterns:
            self._settings = {name: pattern.sub(rf"\g<1>{_NO_LIMIT}", text) for name, text in self._settings.items()}
        for name in ("JOB_ROUTER_DEFAULT_MAX_JOBS_PER_ROUTE", "JOB_ROUTER_DEFAULT_MAX_IDLE_JOBS_PER_ROUTE"):
            if self.config.value(name) != "0":
                self._settings[name] = _NO_LIMIT

    def route_named(self, name: str) -> Optional[Route]:
        return next((route for route in self.table.routes if route.name.lower() == name.lower()), None)

    @property
    def takes_turns(self) -> bool:
        """Whether a job may take any route that it matches, not just the first."""
        return bool(self.config.flag("JOB_ROUTER_ROUND_ROBIN_SELECTION", False))

    @property
    def can_single_out(self) -> bool:
        """Only JOB_ROUTER_ROUTE_NAMES leaves routes out, and an old route's name may not fit in that list."""
        return not any(re.search(r"[\s,$]", route.name) for route in self.table.routes)

    def route(self, jobs: Sequence[Job], only: Optional[Sequence[str]] = None) -> Iterator[List[Routed]]:
        """In batches, so that memory does not grow with the queue. `only` names the routes to choose from."""
        if any(_SIDE_EFFECTS.search(route.text) for route in self.table.routes):
            raise CannotTell("a route from a file or a command shares a proxy or sends tokens, which is not modelled")
        tools = self._unlimited if only is None else self._offline(JOB_ROUTER_ROUTE_NAMES=" ".join(only))
        # The tool works on the next batch while the caller works on this one.
        started: List[Background[List[Routed]]] = []
        for start in range(0, len(jobs), self._batch):
            started.append(Background(_route, tools, jobs[start : start + self._batch]))
            if len(started) > 1:
                yield started.pop(0).result(self._tools.deadline, "condor_job_router_info")
        for last in started:
            yield last.result(self._tools.deadline, "condor_job_router_info")


def _table(tools: OfflineTools) -> Table:
    output = tools.run("condor_job_router_info", "-config", "-diagnostic")
    enabled = "JobRouter is disabled" not in output.stderr
    if output.status or (enabled and "Routes will be matched" not in output.stdout):
        raise CannotTell(f"condor_job_router_info printed no routing table: {_complaint(output)}")
    listed, _, unlisted = output.stdout.partition("\nDisabled routes:\n")
    routes = []
    for found in _ROUTE.finditer(listed):
        fields: Dict[str, str] = dict(re.findall(r"(\w+) +: ?(.*)", found.group("fields")))
        jobs, idle = int(fields["MaxJobs"]), int(fields["MaxIdleJobs"])
        capacity = max(0, jobs if idle < 0 else min(jobs, idle))
        name, text = found.group("name", "text")
        routes.append(Route(name, fields.get("Source", name), fields["Requirements"], capacity, text))
    names, messages = re.findall(r'Name +: "(.*)"', unlisted), listed + output.stderr
    return Table(routes, names, enabled, messages, "Parsing JOB_ROUTER_ENTRIES" in messages)


def _route(tools: OfflineTools, jobs: Sequence[Job]) -> List[Routed]:
    # The tool writes files as the condor user, so the ads come back on its standard error.
    arguments = ("-diagnostic", "-ignore-prior-routing", "-jobads", "-", "-route-jobs", "-2")
    output = tools.run("condor_job_router_info", *arguments, stdin="".join(f"{job.text}\n\n" for job in jobs))
    if output.status or not re.search("candidate jobs found|no routes can accept more jobs", output.stdout):
        raise CannotTell(f"condor_job_router_info did not route the jobs: {_complaint(output)}")
    routes = dict(_CHOICE.findall(output.stdout))
    ads = {text_of(ad, "routedfromjobid"): ad for ad in read_ads(output.stderr)}
    edited = set(_EDITED.findall(output.stdout))
    failed = [job for job, ending in _SUBMITTED.findall(output.stdout) if ending != "submitted job"]
    errors = dict(zip(failed, _FAILURE.findall(output.stdout)))
    lost = routes.keys() - ads.keys() - edited - set(failed)
    if lost:
        raise CannotTell(f"condor_job_router_info printed no ad for job {min(lost)}: {_complaint(output)}")
    errors.update({job: "the tool gave no reason" for job in failed if job not in errors})
    return [Routed(job, routes.get(job.id, ""), ads.get(job.id), errors.get(job.id, "")) for job in jobs]


def _complaint(output: Output) -> str:
    """Both streams may hold jobs and routes, so only a last line that is neither is quoted."""
    last = [line for line in (output.stdout + output.stderr).splitlines() if line.strip()][-1:]
    return output._replace(stdout="", stderr="".join(line for line in last if " = " not in line)).complaint()
