"""How many jobs the negotiators can be given, how long one may wait, and what may keep them from matching it."""

import contextlib
from typing import List, Optional, Sequence

from ..condor.config import Config
from ..condor.instance import LiveInstance
from ..model.redaction import redact_knob
from ..model.smoke import ACCESS_POINT, Attempt, failed, not_tested
from ..probes.jobs.queries import negotiator_settings, number, text
from ..probes.pool_survey import Survey
from ..system.errors import CannotTell

_DEFAULT_INTERVAL = 60
_CYCLES = 3
# For a claim and a shadow on a busy access point.
_SLACK_SECONDS = 30
# Each test job has Requirements of its own, which a negotiator holds against every slot. One such comparison takes this
# long, and fetching one slot's ad about fifteen times as long. So any cycle has room for the fewest jobs.
_SECONDS_TO_COMPARE = 8e-6
_FEWEST_JOBS, _MOST_JOBS = 10, 100
# Nobody notices this much more, however short the cycle.
_SPARE_SECONDS = 0.05
_DURATIONS = [f"LastNegotiationCycleDuration{age}" for age in range(3)]
_FILTERS = r"NEGOTIATOR_(?:JOB|SLOT|SUBMITTER)_CONSTRAINT"
_LIMITS_OF_A_SCHEDD = r"MAX_JOBS_RUNNING|START_VANILLA_UNIVERSE|CURB_MATCHMAKING|ALLOW_NEGOTIATOR\w*"


def jobs_per_cycle(slots: int, durations: Sequence[float]) -> int:
    """How many idle test jobs leave a cycle within twice its usual time. `durations` are of the last cycles."""
    # A duration is the difference of two whole seconds, so it may be nearly one too long.
    usual = min(durations, default=0) - 1
    affordable = max(usual / 2, _SPARE_SECONDS) / (max(slots, 1) * _SECONDS_TO_COMPARE)
    return min(max(int(affordable), _FEWEST_JOBS), _MOST_JOBS)


class Negotiators:
    def __init__(self, instance: LiveInstance) -> None:
        self._instance = instance
        collectors = instance.config().items("COLLECTOR_HOST")
        survey = Survey(instance, collectors, {})
        attributes = ["Machine", "MyAddress", *_DURATIONS]
        self._ads = []
        self._settings: List[Config] = []
        for collector in collectors:
            with contextlib.suppress(CannotTell):
                self._ads = survey.query(collector, "-negotiator", attributes)
                break
        for ad in self._ads:
            with contextlib.suppress(CannotTell):
                self._settings.append(negotiator_settings(survey, text(ad, "MyAddress")))

    @property
    def patience(self) -> float:
        """Seconds in which each job is either matched or rejected."""
        if not self._ads:
            return _DEFAULT_INTERVAL + _SLACK_SECONDS
        intervals = [config.number("NEGOTIATOR_INTERVAL", _DEFAULT_INTERVAL) for config in self._settings]
        duration = max(number(ad, _DURATIONS[0]) for ad in self._ads)
        return _CYCLES * (max(intervals, default=_DEFAULT_INTERVAL) + duration) + _SLACK_SECONDS

    def jobs_per_cycle(self, slots: int) -> int:
        return jobs_per_cycle(slots, [number(ad, name) for ad in self._ads for name in _DURATIONS])

    def filtering(self, ad_file: str) -> Optional[Attempt]:
        """The failure, if no negotiator would even look at the job in that file."""
        filters = [config.value("NEGOTIATOR_JOB_CONSTRAINT") for config in self._settings]
        if not filters or not all(filters) or len(filters) < len(self._ads):
            return None
        admitted = " || ".join(f"(({expression}) && true) =?= true" for expression in filters)
        if self._instance.tools.run("condor_status", "-ads", ad_file, "-af", admitted).stdout.strip() != "false":
            return None
        return self.failure("NEGOTIATOR_JOB_CONSTRAINT leaves the test job out")

    def failure(self, cause: str, fault_at: str = ACCESS_POINT) -> Attempt:
        """`fault_at` says whose jobs are all affected."""
        knobs = [knob for config in self._settings for knob in config.matching(_FILTERS) if knob.value]
        # Asked by name, a daemon repeats the name in the raw value.
        lines = [redact_knob(knob._replace(raw=knob.value)).describe() for knob in knobs]
        attempt = failed("match", cause, lines, fault_at)
        return {**attempt, "negotiator": text(self._ads[0], "Machine").lower() if self._ads else ""}

    def silence(self) -> Attempt:
        """No job was matched or rejected, although slots are free."""
        if not self._ads:
            return self.failure("no job is matched, and the collector knows no negotiator")
        is_at_limit = "MaxJobsRunning > 0 && TotalRunningJobs >= MaxJobsRunning"
        ad_file = self._instance.config("SCHEDD").value("SCHEDD_DAEMON_AD_FILE")
        if self._instance.tools.run("condor_status", "-ads", ad_file, "-af", is_at_limit).stdout.strip() == "true":
            return not_tested("the schedd runs as many jobs as MAX_JOBS_RUNNING allows", excused=True)
        limits = [knob for knob in self._instance.config("SCHEDD").matching(_LIMITS_OF_A_SCHEDD) if knob.file]
        lines = [*self.failure("")["lines"], *(redact_knob(knob).describe() for knob in limits)]
        cause = f"in {_CYCLES} cycles the negotiator neither matched nor rejected the job"
        hint = "The negotiator may be unable to reach this schedd, or the schedd may be asking for no slots."
        return failed("match", cause, [hint, *lines], ACCESS_POINT)
