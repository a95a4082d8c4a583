"""What a daemon's ad shows of its cron jobs' output."""

import os
import re
from typing import Dict, List, Pattern

from ...condor.classads import Ad, parse_json
from ...condor.config import Config
from ...condor.daemons import daemons
from ...condor.instance import LiveInstance
from ...model.sections.programs import CronJob
from ...system.errors import CannotTell
from .mounts import walk
from .runnable import read_start

_SCRIPT_BYTES = 64 * 1024
_MOST_NAMES = 300
_NAMED = re.compile(r"""\b([A-Za-z_]\w+)(?: =|["'])|(?:echo|printf?)[ (f"']+([A-Za-z_]\w+)=""")
_PRINTED = re.compile(r"""(?m)^(?!.*>).*\b(?:echo|printf?)[ (f"']+([A-Za-z_]\w+) = """)
# Such output goes only into the slots that it selects, which may be none.
_SELECTS_SLOTS = re.compile(r"(?i)SlotMergeConstraint|\bSlot(?:Name|TypeId|Id) *=")
_SCHEDD_INTERVAL = 300


def add_publications(instance: LiveInstance, config: Config, jobs: List[CronJob]) -> None:
    """HTCondor dates a job's output in <prefix>LastUpdate. Jobs with one prefix are told apart by their scripts."""
    scripts = {job["name"]: _script(instance, config, job) for job in jobs}
    jobs = [job for job in jobs if not _SELECTS_SLOTS.search(scripts[job["name"]])]
    if not jobs:
        return
    family = jobs[0]["family"]
    prefixes = {name: config.value(f"{family}_{name}_PREFIX") for name in config.items(f"{family}_JOBLIST")}
    sharing = {job["name"]: _sharing(job["name"], prefixes) for job in jobs}
    named = {name: _attributes(_NAMED, scripts[name], prefixes[name]) for name in sharing if sharing[name]}
    # A word of a script may be a secret, which must not go into a command line. So the whole ad is asked for.
    wanted = [] if named else ["Name", "Draining", *sorted({f"{prefixes[name]}LastUpdate" for name in sharing})]
    ads = _own_ads(instance, config.daemon, wanted)
    for job in jobs:
        name, attribute = job["name"], f"{prefixes[job['name']]}LastUpdate".lower()
        times = [ad[attribute] for ad in ads if isinstance(ad.get(attribute), int)]
        # The jobs that close a node publish only while it drains.
        closing = ["the closing of this node"] if any(ad.get("draining") for ad in ads) and not prefixes[name] else []
        job["publication"] = {
            "attribute": f"{prefixes[name]}LastUpdate",
            "time": max(times, default=None),
            "shared_with": sharing[name] + closing,
            "printed": _attributes(_PRINTED, scripts[name], prefixes[name]) if sharing[name] else [],
            "is_in_ad": any(word.lower() in ad for word in named.get(name, []) for ad in ads),
            "delay": config.number("SCHEDD_INTERVAL", _SCHEDD_INTERVAL) if config.daemon == "SCHEDD" else 0,
        }


def _sharing(job: str, prefixes: Dict[str, str]) -> List[str]:
    others = (name for name in prefixes if name.upper() != job.upper() and not re.fullmatch(r"MEDIC_\w+_DRAIN", name))
    return [name for name in others if prefixes[name].lower() == prefixes[job].lower()]


def _attributes(pattern: Pattern[str], script: str, prefix: str) -> List[str]:
    names = ("".join(filter(None, found.groups())) for found in pattern.finditer(script))
    return [prefix + name for name in dict.fromkeys(names)][:_MOST_NAMES]


def _script(instance: LiveInstance, config: Config, job: CronJob) -> str:
    """The job's arguments and its program's text, as far as that can be read."""
    program, arguments = (config.value(f"{job['family']}_{job['name']}_{part}") for part in ("EXECUTABLE", "ARGS"))
    try:
        real, status = list(walk(instance, program))[-1]
        is_readable = os.path.isfile(real) and (not instance.personal or status.st_uid == instance.owner.uid)
        content = read_start(real, _SCRIPT_BYTES) if is_readable else None
    except (CannotTell, OSError, IndexError):
        content = None
    return f"{program} {arguments}\n" + (os.fsdecode(content) if content and content.startswith(b"#!") else "")


def _own_ads(instance: LiveInstance, daemon: str, attributes: List[str]) -> List[Ad]:
    """With names in lower case. With no `attributes`, all."""
    address = daemons(instance)[daemon].address
    if not address:
        raise CannotTell(f"the {daemon.lower()} has published no address")
    # With -startd, newer tools ask for an ad that has no output of cron jobs.
    kind = ["-schedd"] if daemon == "SCHEDD" else []
    question = [*kind, "-direct", address, "-constraint", "DynamicSlot =!= true", "-json"]
    question += ["-attributes", ",".join(attributes)] if attributes else []
    ads = parse_json(instance.ask_briefly("condor_status", *question), f"asking the {daemon.lower()} for its ad")
    if not ads:
        raise CannotTell(f"the {daemon.lower()} gave no ad")
    return [{name.lower(): value for name, value in ad.items() if value is not None} for ad in ads]
