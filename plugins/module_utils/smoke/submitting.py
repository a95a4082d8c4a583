"""A schedd's queue as the test user sees it. Every job is marked, keeps off slots in use, and removes itself."""

import contextlib
import os
import re
import time
from typing import Dict, List, Mapping, NamedTuple, Optional, Sequence

from ..condor.classads import Ad, parse_json, parse_long, projection, quote
from ..condor.daemons import daemons
from ..condor.expressions import clauses
from ..condor.instance import LiveInstance
from ..condor.job_status import TEST_ATTRIBUTE
from ..condor.second_daemons import knobs_to_find
from ..condor.tools import Tools
from ..condor.versions import FIRST_TO_IGNORE_RESCHEDULE
from ..model.redaction import redact_knob
from ..model.smoke import ACCESS_POINT, Attempt, Request, failed, not_tested
from ..system.accounts import account_named
from ..system.commands import Output, TimedOut
from ..system.deadlines import Deadline
from ..system.errors import CannotTell
from .complaints import LogFromNow, complaints_in, quoted
from .leftovers import Folder, pause, read_output
from .program import INPUT, OUTPUT, PROGRAM, ending_of, judge_output, program

PLACE_ATTRIBUTE = "MedicTestPlace"
FREE_SLOT = " && ".join(
    (
        "TARGET.Offline =!= true",
        # Only a collector's copy has LastHeardFrom. By the time that the startd asks, the slot is no longer unclaimed.
        '(TARGET.State == "Unclaimed" || isUndefined(TARGET.LastHeardFrom) && TARGET.Activity == "Idle")',
        # To see what preempting would free, the negotiator adds the dynamic slots' resources to their parent's.
        "(TARGET.Cpus + sum(TARGET.ChildCpus) > TARGET.TotalSlotCpus) =!= true",
        "(TARGET.Memory + sum(TARGET.ChildMemory) > TARGET.TotalSlotMemory) =!= true",
    )
)
POLL_SECONDS = 0.3
_NO_MACHINE = "nowhere.invalid"
_SUBMIT_SECONDS = 60
_REMOVAL_SECONDS = 15
_GRACE_SECONDS = 30
_ATTRIBUTES = [
    *("ClusterId", "ProcId", "JobStatus", "JobUniverse", "NumShadowStarts", "RemoteHost", "LastRemoteHost"),
    *("ExitCode", "ExitBySignal", "ExitSignal", "HoldReason", "HoldReasonCode", "VacateReason", "RemoveReason"),
    *("LastRejMatchReason", "LastRejMatchTime", "RoutedFromJobId", "RoutedToJobId", "RouteName", "Managed"),
]


class Stopped(Exception):
    """No job can be sent, for the reason in `attempt`."""

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt["cause"])
        self.attempt = attempt


class Job(NamedTuple):
    id: str
    folder: str


class Queue:
    def __init__(self, instance: LiveInstance, request: Request, folder: Folder, place: Sequence[str] = ()) -> None:
        """`place` are the options that name a schedd on another host."""
        self.instance, self.request, self.folder, self._place = instance, request, folder, list(place)
        user = account_named(request["user"])
        if user is None:
            raise Stopped(not_tested(f"the access point has no account {request['user']}"))
        if user.uid == 0:
            raise Stopped(not_tested(f"{user.name} has uid 0 on the access point, and test jobs never run as root"))
        if os.geteuid() not in (0, user.uid):
            raise Stopped(not_tested(f"submitting as {user.name} needs root"))
        if instance.personal and instance.owner.uid != user.uid:
            raise Stopped(not_tested(f"the schedd is {instance.owner.name}'s own"))
        self.user = user
        env = {**instance.tools.env, "HOME": user.home, "USER": user.name, "LOGNAME": user.name}
        tools = Tools(instance.tools.search_path, env, user, instance.deadline, folder.path)
        tools.env.update((f"_CONDOR_{name}", value) for name, value in knobs_to_find(instance, tools).items())
        self.as_user = LiveInstance(instance.name, instance.config_path, tools, user, None, [])
        self._mine = f"MedicTestRun =?= {quote(request['run_id'])} && Owner =?= {quote(user.name)}"
        self._files: Dict[str, str] = {}

    def ask(self, tool: str, *arguments: str) -> Output:
        return self.as_user.ask(tool, *self._place, *arguments)

    def submit(
        self, commands: Mapping[str, str], machines: Sequence[str] = (), options: Sequence[str] = ()
    ) -> List[Job]:
        """One job for each machine, or else one for any. `commands` come after the site's."""
        folders = [self.folder.subfolder(self.user) for _ in machines or [""]]
        lines = [
            *self._common_lines(),
            *(f"{name} = {value}" for name, value in commands.items()),
            *self._requirements('TARGET.Machine == "$(medic_machine)"' if machines else "true"),
            "initialdir = $(medic_folder)",
            f"queue medic_folder{', medic_machine' if machines else ''} from (",
            *(f"{folder} {machine}".strip() for folder, machine in zip(folders, machines or [""])),
            ")",
        ]
        log, text = LogFromNow(self.instance, "SCHEDD", "SCHEDD_LOG"), "\n".join(lines) + "\n"
        try:
            output = self.as_user.ask("condor_submit", "-terse", *options, "-", stdin=text, seconds=_SUBMIT_SECONDS)
        except TimedOut as error:
            raise Stopped(failed("submit", str(error), fault_at=ACCESS_POINT)) from None
        cluster = re.search(r"(?m)^(\d+)\.0 - ", output.stdout)
        if output.status or not cluster:
            raise Stopped(self._refusal(output, log))
        return [Job(f"{cluster.group(1)}.{number}", folder) for number, folder in enumerate(folders)]

    def sample(self, commands: Mapping[str, str]) -> Dict[str, str]:
        """Such a job's ad after the schedd's transforms. It is submitted on hold, and never runs."""
        [job] = self.submit({**commands, "hold": "true"})
        ad = self.whole_ad(job.id)
        self.remove([job.id])
        return ad

    def announce(self) -> None:
        """A schedd that ignores condor_reschedule still tells the negotiator of its jobs when one is released."""
        if self.instance.config().version >= FIRST_TO_IGNORE_RESCHEDULE:
            # The test jobs are in the queue, and a limit on their number may leave no room for this one.
            with contextlib.suppress(Stopped):
                [job] = self.submit({"hold": "true"}, [_NO_MACHINE])
                self.ask("condor_release", job.id)
                self.remove([job.id])

    def whole_ad(self, job: str) -> Dict[str, str]:
        output = self.ask("condor_q", job, "-long")
        ads = parse_long(output.stdout)
        if not ads:
            raise CannotTell(f"the test job {job} is not in the queue: {output.complaint()}")
        return ads[0]

    def ads(self) -> Dict[str, Ad]:
        output = self.ask("condor_q", "-allusers", *projection(_ATTRIBUTES, self._mine))
        return {f"{ad['ClusterId']}.{ad['ProcId']}": ad for ad in parse_json(output, "condor_q")}

    def remove(self, jobs: Sequence[str]) -> None:
        if jobs:
            self.ask("condor_rm", *jobs)

    def clear(self) -> None:
        """Remove this run's jobs. Failing that, they go by themselves."""
        deadline = Deadline(_REMOVAL_SECONDS)
        with contextlib.suppress(CannotTell):
            ads = self.ads()
            self.remove(list(ads))
            while ads and not deadline.passed():
                pause(POLL_SECONDS / 3)
                ads = self.ads()
                # A removed job that the router has given back stays until the schedd's next periodic evaluation.
                given_back = [job for job, ad in ads.items() if ad.get("Managed") in ("Schedd", "ScheddDone")]
                if given_back:
                    self.ask("condor_rm", "-forcex", *given_back)

    def outcome(self, job: Job, ad: Ad) -> Attempt:
        """Of a job that has completed, from what came back."""
        stdout, stderr, copy = (read_output(f"{job.folder}/{name}", self.user) for name in ("out", "err", OUTPUT))
        by_signal = ad.get("ExitBySignal") is True
        ending = ending_of(by_signal, ad.get("ExitSignal" if by_signal else "ExitCode"))
        attempt = judge_output(self.request, ending, stdout, stderr)
        if not attempt["stage"] and copy.strip() != self.request["run_id"]:
            return failed("transfer out", "the job's output file did not come back")
        return attempt

    def _requirements(self, condition: str) -> List[str]:
        """The commands that keep a job to the free slots that meet a condition."""
        # condor_submit would otherwise ask for the access point's own platform.
        any_platform = 'TARGET.Arch == (MY.MedicTestArch ?: TARGET.Arch) && TARGET.OpSys =!= "WINDOWS"'
        return [
            f"+{PLACE_ATTRIBUTE} = {condition} && {FREE_SLOT}",
            f"requirements = MY.{PLACE_ATTRIBUTE} && {any_platform} && ({self.request['requirements'] or 'true'})",
        ]

    def _common_lines(self) -> List[str]:
        if not self._files:
            self._prepare()
        until = int(time.time()) + self.request["seconds"] + _GRACE_SECONDS
        return [
            *("request_cpus = 1", "request_memory = 128", "request_disk = 20480", "notification = never"),
            *self.request["submit"],
            *(f"executable = {self._files[PROGRAM]}", f"transfer_input_files = {self._files[INPUT]}"),
            # The container universe would look for an absolute path in the image.
            "transfer_executable = true",
            *("output = out", "error = err", "should_transfer_files = yes", "when_to_transfer_output = on_exit"),
            *(f"+{TEST_ATTRIBUTE} = true", f"+MedicTestRun = {quote(self.request['run_id'])}"),
            # A site's transform may replace the one or the other.
            *(f"periodic_remove = time() > {until}", f"+TimerRemove = {until}"),
            f"leave_in_queue = JobStatus == 4 && time() < {until}",
        ]

    def _prepare(self) -> None:
        tools = self.instance.tools
        # The file by which other tools find a second schedd may be gone by then.
        schedd = ["-addr", daemons(self.instance)["SCHEDD"].address] if self.instance.second_daemon else []
        self.folder.at_the_end([tools.find("condor_rm") or "condor_rm", *schedd, "-constraint", self._mine], tools.env)
        self._files[PROGRAM] = self.folder.file(PROGRAM, program(self.request), self.user)
        self._files[INPUT] = self.folder.file(INPUT, self.request["run_id"] + "\n", self.user)

    def _refusal(self, output: Output, log: LogFromNow) -> Attempt:
        said = f"condor_submit: {output.complaint()}"
        by_requirement = self.refusal_by_requirement(output.stderr, "submit", [said])
        about_users = (line for line in log.text().splitlines() if self.user.name in line or "transform" in line)
        return by_requirement or failed("submit", said, quoted(log.path, complaints_in(about_users)), ACCESS_POINT)

    def refusal_by_requirement(self, message: str, stage: str, lines: List[str]) -> Optional[Attempt]:
        config = self.instance.config("SCHEDD")
        for name in config.items("SUBMIT_REQUIREMENT_NAMES"):
            knob = config.knob(f"SUBMIT_REQUIREMENT_{name}")
            if knob and self._is_refused_by(name, message):
                cause = f"the submit requirement {name} refuses the test job"
                return failed(stage, cause, [redact_knob(knob).describe(), *lines], ACCESS_POINT)
        return None

    def _is_refused_by(self, name: str, message: str) -> bool:
        """The schedd gives a requirement's name only where the site has given it no reason of its own."""
        if re.search(rf"(?i)requirement {re.escape(name)}\b", message):
            return True
        reason = self.instance.config("SCHEDD").value(f"SUBMIT_REQUIREMENT_{name}_REASON")
        pieces = [piece.replace('\\"', '"').strip() for piece in re.findall(r'"((?:\\"|[^"])*)"', reason)]
        longest = sorted(pieces, key=len)[-1:]
        return any(piece and piece in message for piece in longest)


def keeps_its_place(ad: Mapping[str, str]) -> bool:
    """Whether transforms have left the job's Requirements with what keeps it from preempting and waking."""
    named = {name.lower(): value for name, value in ad.items()}
    # A transform may have moved them into another attribute, which it then requires.
    required, unread = set(), ["requirements"]
    while unread:
        name = unread.pop()
        if name in named and name not in required:
            required.add(name)
            unread += [re.sub(r"^my\.", "", clause.lower()) for clause in clauses(named[name])]
    return PLACE_ATTRIBUTE.lower() in required
