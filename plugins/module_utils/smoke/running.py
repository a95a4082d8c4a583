"""What the module condor_test_jobs does on a host."""

from typing import List

from ..condor.discovery import Node
from ..condor.instance import LiveInstance
from ..condor.logs import use_time_zone_of
from ..condor.second_daemons import with_second_daemon
from ..model.redaction import begin_run
from ..model.smoke import JOB, LOGS, PASSED, ROUTE, Attempt
from ..model.snapshot import Json
from ..system.deadlines import Deadline
from ..system.errors import CannotTell
from .complaints import without_secrets
from .leftovers import Folder, swept_folder

# Each command and each job has its own limit. This one only has to outlast them.
_DAY = 24 * 3600
_DAEMONS = {JOB: "SCHEDD", ROUTE: "JOB_ROUTER"}


def run_tests(options: Json) -> Json:
    """`options` are the module's."""
    how, config = options["how"], options["config"] or ""
    begin_run(options["request"].get("disclose", []), "")
    with swept_folder() as folder:
        node = Node([config] if config else [], Deadline(_DAY), folder.path)
        second_daemon = options.get("second_daemon")
        daemon = second_daemon or _DAEMONS.get(how, "STARTD")
        chosen = (one for one in node.instances if config in ("", one.config_path) and daemon in one.daemon_list())
        instance = next(chosen, None)
        if instance is None:
            raise CannotTell(f"no HTCondor instance here has a {daemon.lower()}")
        if second_daemon:
            instance = with_second_daemon(instance, second_daemon)
        if instance.master:
            use_time_zone_of(instance.master.environment())
        if how in _DAEMONS:
            results = _through_schedd(instance, options, folder)
        else:
            results = {"attempts": _shown(_on_node(instance, options, folder))}
        return _without_echoes(instance, results)


def _without_echoes(instance: LiveInstance, results: Json) -> Json:
    """A log or a job's output may repeat the secret of a setting."""
    said: Json = {name: results[name] for name in ("own", "attempts") if name in results}
    if all(attempt["result"] == PASSED for attempt in [*results["attempts"], *filter(None, [results.get("own")])]):
        return results
    from ..probes.echoes import without_echoes

    return {**results, **without_echoes(instance, {"config": {"data": {"knobs": []}}, "said": said})["said"]}


def _on_node(instance: LiveInstance, options: Json, folder: Folder) -> List[Attempt]:
    from .node_logs import explained
    from .starter import run_with_starter

    request = options["request"]
    if options["how"] == LOGS:
        return [explained(instance, one, request["user"], options["seconds_ago"]) for one in options["failures"]]
    return [run_with_starter(instance, request, folder)]


def _through_schedd(instance: LiveInstance, options: Json, folder: Folder) -> Json:
    from .jobs import Sender
    from .submitting import Queue, Stopped

    try:
        queue = Queue(instance, options["request"], folder)
    except Stopped as stop:
        return {"own": stop.attempt, "attempts": []}
    if options["how"] == ROUTE:
        from .routes import RouteTest

        return {"attempts": _shown(RouteTest(queue).results())}
    sending = Sender(queue).send(options["machines"], options["names"])
    return {**sending, "own": without_secrets(sending["own"]), "attempts": _shown(sending["attempts"])}


def _shown(attempts: List[Attempt]) -> List[Attempt]:
    return list(map(without_secrets, attempts))
