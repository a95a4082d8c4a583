"""The report's `events` and `window`: one timeline for all hosts, in which the same event on many is one entry."""

from collections.abc import Callable, Iterable, Iterator

from ...module_utils.checks.views import Fleet, Instance, Pool
from ...module_utils.condor.config import as_written
from ...module_utils.model.fix_index import FIXES
from ...module_utils.model.sections.jobs import ScheddLog
from ...module_utils.model.sections.repairs import Repairs
from ...module_utils.model.sections.timeline import CLOSED, MEDIC, OPENED, VANISHED, Event, Timeline, events_in
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import listing
from ..reports.text import natural
from ..run.dates import seconds_of, timestamp

# A rolling restart, or a run of Puppet, reaches the hosts one after another.
SAME_EVENT_SECONDS = 1800
# More repeats than this on one host, as in a restart loop, are one entry.
_MOST_REPEATS = 3
# Three updates at the default interval, after which a collector drops an ad.
_SILENT_SECONDS = 900


def timeline_of(fleet: Fleet, covers: Callable[[str], bool]) -> Json:
    """The fields of the report. There are none if no host's timeline was collected."""
    timelines = [(instance, section) for instance in fleet.instances if (section := instance.optional(Timeline))]
    if not timelines:
        return {}
    since = min(section["since"] for _, section in timelines)
    pools = {id(member): pool for pool in fleet.pools for member in pool.members}
    seen = [
        each for instance, section in timelines for each in _of_instance(instance, section, pools.get(id(instance)))
    ]
    seen += [each for pool in fleet.pools for each in _fallen_silent(pool)]
    cuts = [
        {"host": instance.host.name, **cut, "begins": timestamp(cut["begins"])}
        for instance, section in timelines
        for cut in section["cuts"]
        if cut["begins"] > section["since"] and covers(instance.host.name)
    ]
    kept = (each for each in seen if covers(each["host"]) and each["time"] >= timestamp(since))
    return {"window": {"since": timestamp(since), "cuts": cuts}, "events": fold_events(kept)}


def merge_timelines(parts: list[Json], overruled: set[tuple[str, str]], names: dict[str, str]) -> Json:
    """`overruled` has the run and host of what a later part says better; `names` are hosts' by their machine's."""
    parts = [part for part in parts if "window" in part]
    if not parts:
        return {}
    seen = (
        {**each, "host": names.get(each["host"], each["host"]), "kind": event["kind"], "what": event["what"]}
        for part in parts
        for event in part["events"]
        for each in event["occurrences"]
        if (part["run_id"], each["host"]) not in overruled
    )
    cuts = [cut for part in parts for cut in part["window"]["cuts"] if (part["run_id"], cut["host"]) not in overruled]
    since = min(part["window"]["since"] for part in parts)
    return {"window": {"since": since, "cuts": cuts}, "events": fold_events(seen)}


def fold_events(occurrences: Iterable[Json]) -> list[Json]:
    by_words: dict[tuple[str, str], list[Json]] = {}
    for each in sorted(occurrences, key=lambda each: each["time"]):
        by_words.setdefault((each["kind"], each["what"]), []).append(each)
    events = [
        _event(kind, what, group)
        for (kind, what), alike in by_words.items()
        for spell in _spells(alike)
        for group in _rounds(kind, spell)
    ]
    return sorted(events, key=lambda event: event["time"])


def _spells(alike: list[Json]) -> Iterator[list[Json]]:
    spell = alike[:1]
    for each in alike[1:]:
        if seconds_of(each["time"]) - seconds_of(spell[-1]["time"]) > SAME_EVENT_SECONDS:
            yield spell
            spell = []
        spell.append(each)
    yield spell


def _rounds(kind: str, spell: list[Json]) -> list[list[Json]]:
    """The first time on each host, the second time, and so on."""
    rounds: dict[int, list[Json]] = {}
    times: dict[str, int] = {}
    for each in spell:
        times[each["host"]] = times.get(each["host"], 0) + 1
        rounds.setdefault(times[each["host"]], []).append(each)
    # Each collector tells of a machine that has vanished.
    return [rounds[1]] if kind == VANISHED else [spell] if len(rounds) > _MOST_REPEATS else list(rounds.values())


def _event(kind: str, what: str, group: list[Json]) -> Json:
    hosts = sorted({each["host"] for each in group}, key=natural)
    details = {each["detail"]: each["host"] for each in group if each["detail"]}
    detail, host = next(reversed(details.items()), ("", ""))
    is_everyones = all(each["detail"] == detail for each in group) or len(hosts) == 1
    repeats = f", {len(group):,} times" if len(group) > len(hosts) else ""
    return {
        "time": group[0]["time"],
        "until": group[-1]["time"],
        "hosts": hosts,
        "kind": kind,
        "summary": f"{what}{repeats}" + (f"; {'' if is_everyones else f'on {host}, '}{detail}." if detail else "."),
        "jobs": sum(each["jobs"] or 0 for each in group),
        "jobs_known": all(each["jobs"] is not None for each in group),
        "what": what,
        "occurrences": [{key: each[key] for key in ("host", "time", "jobs", "detail")} for each in group],
    }


def _occurrence(host: str, time: float, kind: str, what: str, detail: str = "", jobs: int | None = 0) -> Json:
    return {"host": host, "time": timestamp(time), "kind": kind, "what": what, "detail": detail, "jobs": jobs}


def _of_instance(instance: Instance, section: Timeline, pool: Pool | None) -> Iterator[Json]:
    label = "" if instance.name == "batch" else f"Instance {instance.name}: "
    repairs = list(_repairs(instance))
    for event in (*events_in(section), *repairs):
        host, what, detail, jobs = instance.host.name, label + event["what"], event["detail"], event["jobs"]
        if "machine" in event:
            host, what = pool.host_name(event["machine"]) if pool else event["machine"], event["what"]
            # Where the host was audited, its own logs tell what its end has cost.
            if not (pool and pool.member(event["machine"])):
                jobs = _returned_from(pool, event["machine"], event["time"] - 2 * _SILENT_SECONDS, event["time"])
        elif "path" in event:
            if _is_own_edit(instance, event, repairs):
                continue
            detail = _settings_in(instance, event["path"])
            if _closes_the_node(instance, event["path"]):
                yield _occurrence(host, event["time"], CLOSED, f"{event['path']} was written with START = False")
        yield _occurrence(host, event["time"], event["kind"], what, detail, jobs)


def _repairs(instance: Instance) -> Iterator[Event]:
    def event(time: float, kind: str, what: str) -> Event:
        return {"time": time, "kind": kind, "what": what, "detail": "", "jobs": 0}

    repairs = instance.optional(Repairs)
    for run in repairs["runs"] if repairs else ():
        made = run.get("changed_at", run["time"])
        verb = "removed" if run["removed"] == run["fixes"] else "applied"
        yield {**event(made, MEDIC, f"HTCondor Medic {verb} {listing(run['fixes'])}"), "detail": f"run {run['id']}"}
        if any(FIXES[name].quarantines for name in run["fixes"] if name in FIXES):
            yield event(made, CLOSED, "The node was put in quarantine")
        if run.get("undone_at"):
            undone = event(run["undone_at"], MEDIC, f"HTCondor Medic rolled back {listing(run['fixes'])}")
            yield {**undone, "detail": f"run {run['id']}"}
    if repairs and repairs.get("released_at"):
        yield event(repairs["released_at"], OPENED, "The node's quarantine ended")


def _is_own_edit(instance: Instance, edit: Event, repairs: list[Event]) -> bool:
    """The drop-in is written just before a repair is verified, or a node is closed or opened for maintenance."""
    own = (*repairs, *(event for event in instance.section(Timeline)["events"] if "maintain.yml" in event["what"]))
    journal = instance.optional(Repairs)
    dropins = {entry["path"] for entry in journal["entries"]} if journal else set()
    is_dropin = edit["path"] in dropins or "medic" in edit["path"].rpartition("/")[2]
    seconds = 120 if is_dropin else 5 if edit["what"].startswith("A file") else 0
    return any(abs(event["time"] - edit["time"]) < seconds for event in own)


def _settings_in(instance: Instance, path: str) -> str:
    names = [
        knob.name
        for knob in sorted(as_written(instance.config()), key=lambda knob: knob.line or 0)
        if knob.file == path
    ]
    return f"it sets {listing(dict.fromkeys(names), 4)}" if names else ""


def _closes_the_node(instance: Instance, path: str) -> bool:
    config = instance.config("STARTD")
    start = config.knob("START")
    return bool(
        "STARTD" in instance.daemon_list and start and start.file == path and config.flag("START", True) is False
    )


def _fallen_silent(pool: Pool) -> Iterator[Json]:
    """Before its ad expires, or where the collectors' logs are not read."""
    ages: dict[str, float] = {}
    for sample in pool.samples.values():
        for ad in sample.get("ads", []):
            if ad["MyType"] == "DaemonMaster" and isinstance(ad.get("LastHeardFrom"), int):
                machine, age = str(ad.get("Machine")), sample["clock"] - ad["LastHeardFrom"]
                ages[machine] = min(age, ages.get(machine, age))
    interval = max((member.config().number("MASTER_UPDATE_INTERVAL", 300) for member in pool.members), default=300)
    for machine, age in ages.items():
        if age > 2 * interval + 10 and not pool.member(machine):
            jobs = _returned_from(pool, machine, pool.now - age, pool.now - age + interval)
            yield _occurrence(pool.host_name(machine), pool.now - age, VANISHED, "Its master fell silent", jobs=jobs)


def _returned_from(pool: Pool | None, machine: str, earliest: float, latest: float) -> int | None:
    """The jobs that it was running when it vanished between these times, once their schedds have given them up."""
    logs = [log for member in (pool.running("SCHEDD") if pool else []) if (log := member.optional(ScheddLog))]
    bounces = (bounce for log in logs for bounce in log["bounces"] if bounce["machine"] == machine.lower())
    return (
        len({each["job"] for each in bounces if each["at"] < latest and each["at"] + each["seconds"] > earliest})
        or None
    )
