"""What the destination schedd does with a routed job: what it adds and drops, its transforms, its requirements."""

import re
import time
from typing import Dict, List, NamedTuple, Optional

from ...condor.config import Config, Knob
from ...condor.expressions import functions, read_by_schedd
from ...condor.tools import Tools
from ...condor.transforms import JOB_TRANSFORM, as_one_rules_file
from ...condor.versions import Version, parse_version
from ...system.errors import CannotTell
from .evaluation import Evaluator, Question, as_boolean
from .offline import OfflineTools, RawAd, read_ads, settings_of, text_of, write_ads

_FROM_PROXY = {f"x509userproxy{name}" for name in ("subject", "expiration", "email", "voname", "firstfqan", "fqan")}
_FROM_TOKEN = {f"authtoken{name}" for name in ("subject", "issuer", "groups", "scopes", "id")}
# Only the tool's stand-in for the source schedd puts these into the routed ad.
_OF_THE_TOOL = {"managed", "managedmanager"}
_SET_BY_SPOOLING = {"jobstatus", "holdreason", "holdreasoncode", "transferinput"}
# condor_transform_ads crashes when no listed transform is usable.
_NO_CHANGE = "MedicNoChange"
_TRANSFORM_ATTEMPTS = 10
# Before this release, condor_transform_ads takes one file of rules and no names.
_TAKES_NAMES = (10, 0)


class Requirement(NamedTuple):
    """`expression` is what the schedd reads, and `ignored` the rest. With a `fault` it is not in force."""

    name: str
    knob: Optional[Knob]
    expression: str = ""
    ignored: str = ""
    is_warning: bool = False
    fault: str = ""

    def refuses(self, value: str) -> bool:
        is_met = as_boolean(value)
        return is_met is None or not (is_met or self.is_warning)


class Admission:
    def __init__(
        self, tools: Tools, config: Config, schedd: RawAd, local: bool, tools_version: Optional[Version] = None
    ) -> None:
        """The tools are of the destination's own version, unless `tools_version` says otherwise."""
        self.config = config
        self._local = local
        settings = settings_of(config)
        settings[JOB_TRANSFORM + _NO_CHANGE] = "medic_no_change = 1"
        if not local:
            # Its map files and its network are on its own host.
            kept = re.compile(r"(?!(?:TOOL|XFORM)_CLASSAD|NETWORK_|ENABLE_IPV|CONDOR_IDS)")
            settings = {name: value for name, value in settings.items() if kept.match(name)}
        self._tools = OfflineTools(tools, settings)
        self.evaluator = Evaluator(self._tools, schedd)
        self.listed = self._requirements()
        self.requirements = [requirement for requirement in self.listed if not requirement.fault]
        self._version = parse_version(schedd.get("condorversion", "")) or ()
        self._transforms = [
            name
            for name in config.items("JOB_TRANSFORM_NAMES")
            # From 25.8 on the schedd ignores the old syntax, which the tool still applies.
            if self._version < (25, 8) or not config.value(JOB_TRANSFORM + name).startswith("[")
        ]
        self._bodies = [settings.get(JOB_TRANSFORM + name.upper(), "") for name in self._transforms]
        self._takes_names = (tools_version or self._version or _TAKES_NAMES) >= _TAKES_NAMES
        self.dropped = _FROM_TOKEN | _OF_THE_TOOL | {name.lower() for name in config.items("SECURE_JOB_ATTRS")}
        rounded = re.compile(r"(?i)SCHEDD_ROUND_ATTR_(\w+)")
        self._rounded = {name.lower() for knob in config.set_by_site() for name in rounded.findall(knob.name)}
        self._added = self._additions(schedd)

    def _requirements(self) -> List[Requirement]:
        listed = []
        for name in {name.upper(): name for name in self.config.items("SUBMIT_REQUIREMENT_NAMES")}.values():
            knob_name = f"SUBMIT_REQUIREMENT_{name}"
            knob, text = self.config.knob(knob_name), self.config.value(knob_name)
            if name == "NAMES":
                continue
            if not text:
                listed.append(Requirement(name, knob, fault="undefined"))
                continue
            flag = self.config.flag(f"{knob_name}_IS_WARNING", False)
            if flag is None:
                flag = as_boolean(self.evaluator.value(self.config.value(f"{knob_name}_IS_WARNING"), {}))
            listed.append(Requirement(name, knob, *read_by_schedd(text), is_warning=bool(flag)))
        unparsable = self.evaluator.unparsable([defined.expression for defined in listed if not defined.fault])
        return [
            defined._replace(fault="unparsable") if not defined.fault and defined.expression in unparsable else defined
            for defined in listed
        ]

    def _additions(self, schedd: RawAd) -> RawAd:
        now = str(int(time.time()))
        added = {
            "clusterid": "1",
            "procid": "0",
            "qdate": now,
            "enteredcurrentstatus": now,
            "totalsubmitprocs": "1",
            "leavejobinqueue": "JobStatus == 4",
            "globaljobid": f'"{text_of(schedd, "name")}#1.0#{now}"',
        }
        if self._version >= (25, 10):
            added["condorversion"] = schedd["condorversion"]
        return added

    def _as_sent(self, routed: RawAd) -> RawAd:
        # The schedd reads these from the proxy again. The source schedd's reading is the best guess for a transform.
        dropped = self.dropped if "x509userproxy" in routed else self.dropped | _FROM_PROXY
        ad = {**routed, **self._added}
        for name in dropped:
            ad.pop(name, None)
        domain = self.config.value("UID_DOMAIN") or text_of(self.evaluator.schedd, "uiddomain")
        ad.setdefault("user", f'"{text_of(routed, "owner")}@{domain or text_of(self.evaluator.schedd, "machine")}"')
        return ad

    def arrivals(self, routed: List[RawAd]) -> List[Optional[RawAd]]:
        """Each job as the requirements will see it, or None where the schedd's transforms failed on it."""
        pending = [self._as_sent(ad) for ad in routed]
        if not self._transforms:
            return list(pending)
        arrived: List[Optional[RawAd]] = []
        for _ in range(_TRANSFORM_ATTEMPTS):
            if len(arrived) < len(pending):
                arrived += self._transformed(pending[len(arrived) :])
        return arrived + [None] * (len(pending) - len(arrived))

    def _transformed(self, ads: List[RawAd]) -> List[Optional[RawAd]]:
        """The tool stops at the first job that a transform fails on. It exits 1 even when all is well."""
        if self._takes_names:
            rules = ("-jobtransforms", ",".join([_NO_CHANGE, *self._transforms]))
        else:
            rules = ("-rules", self._tools.scratch_file(as_one_rules_file(self._bodies)))
        output = self._tools.run("condor_transform_ads", *rules, "-long", "-", stdin=write_ads(ads))
        done: List[Optional[RawAd]] = list(read_ads(output.stdout))
        failed = re.search(r"Transform of ad .* failed|Invalid rules file", output.stderr)
        if output.status >= 0 and len(done) == len(ads):
            # Newer tools go on without a transform that the schedd would try, and fail on.
            return [None] * len(ads) if failed else done
        if output.status >= 0 and len(done) < len(ads) and failed:
            return [*done, None]
        said = output._replace(stdout="").complaint()
        raise CannotTell(f"condor_transform_ads returned {len(done)} of {len(ads)} jobs: {said}")

    def uncertain_attributes(self, routed: RawAd, sandboxed: bool) -> Dict[str, str]:
        """The attributes of this job whose value at the schedd is not modelled, each with the reason."""
        uncertain = dict.fromkeys(self._rounded, "which the schedd rounds")
        if "x509userproxy" in routed:
            uncertain.update(dict.fromkeys(_FROM_PROXY, "which the schedd reads from the job's proxy"))
        if sandboxed:
            uncertain.update(dict.fromkeys(_SET_BY_SPOOLING, "which a sandboxed route changes"))
        return uncertain

    def not_modelled(self, question: Question, uncertain: Dict[str, str]) -> str:
        """What keeps the answer to this question from being the schedd's, if anything does."""
        for name in question.job_attributes() if uncertain else ():
            if name in uncertain:
                return f"{name}, {uncertain[name]}"
        if not self._local:
            called = {name for text in question.texts() for name in functions(text)}
            if "usermap" in called or "usermap" in " ".join(self._bodies).lower():
                return "a map file on the destination's own host"
        return question.not_modelled()
