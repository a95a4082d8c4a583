"""Whether a report names a change. Only words that an administrator is shown count, and no code is the product's."""

import re
from typing import Any

from .change import Change

Finding = dict[str, Any]
Report = dict[str, Any]

# A host, a daemon or a user is mentioned for many reasons, so the finding must also speak of the right trouble.
_TROUBLE = {
    "daemon": r"not running|not run\b|stopped|frozen|hung|not answer|no answer|\bdown\b|\boff\b|exited|no longer runs",
    "network": r"connect|reach|firewall",
    "name": r"resolv|/etc/hosts|DNS",
    "account": r"account|passwd|no (such )?user|unknown user",
}
_OTHER_PATHS = {"/run/lock/": "/var/lock/", "/run/": "/var/run/", "/usr/lib/": "/lib/"}


def problems(report: Report) -> list[Finding]:
    return [finding for finding in report.get("findings", []) if finding["severity"] != "info"]


def naming(report: Report, change: Change) -> list[Finding]:
    """The problems that name a changed host and the changed thing, or that have a symptom which does."""
    causes = {
        finding.get("explained_by") or finding["id"]
        for finding in report.get("findings", [])
        if _names(change, [finding["host"]], [finding["subject"], finding["summary"], *finding.get("details", [])])
    }
    return [finding for finding in problems(report) if finding["id"] in causes]


def suspecting(report: Report, change: Change) -> list[Finding]:
    """The problems that list the change among their first three suspects. This does not make a warning true."""
    return [
        finding
        for finding in problems(report)
        if any(_names(change, entry["hosts"], [entry["text"]]) for entry in finding["evidence"].get("suspects", [])[:3])
    ]


def _names(change: Change, hosts: list[str], sentences: list[str]) -> bool:
    text, with_host = "\n".join(sentences), "\n".join([*hosts, *sentences])
    return (
        any(_has_host(with_host, host) for host in change.hosts)
        and (_has_host(with_host, change.thing) if change.kind in ("network", "name") else _has_thing(text, change))
        and bool(re.search(_TROUBLE.get(change.kind, ""), text, re.IGNORECASE))
    )


def _has_host(text: str, host: str) -> bool:
    """Also within a folded list, such as ep[1-2]."""
    stem, number = host[:-1], host[-1]
    return bool(re.search(rf"(?<![\w-]){stem}({number}(?![\w-])|\[[\d,-]*{number}[\d,-]*\])", text))


def _has_thing(text: str, change: Change) -> bool:
    thing = re.escape(change.thing)
    if change.thing.startswith("/"):
        spellings = [change.thing]
        spellings += [change.thing.replace(a, b, 1) for a, b in _OTHER_PATHS.items() if change.thing.startswith(a)]
        # To empty a folder is to remove what it held.
        end = r"(?![\w-]|\.\w)" if change.how == "emptied" else r"/?(?![\w/-]|\.\w)"
        pattern = rf"(?<![\w/.-])({'|'.join(map(re.escape, spellings))}){end}"
    elif change.kind == "daemon":
        pattern = rf"(?i)(?<![\w/])(condor_)?{thing.replace('_', '[_ ]')}\b"
    elif change.kind == "account":
        pattern = rf"(?<![\w/.-]){thing}(?![\w/@-])"
    else:
        # START is a knob, and "start" is a word.
        pattern = rf"{'' if change.thing.isupper() and change.thing.isalpha() else '(?i)'}\b{thing}\b"
    return bool(re.search(pattern, text))
