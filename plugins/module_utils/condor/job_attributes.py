"""What kinds of job attribute there are, as far as a repair must tell them apart."""

import re

_IDENTITY = re.compile(r"(?i)Owner|User|OsUser|NTDomain|(?:orig_)?(?:x509|AuthToken|SciToken)\w*")
_SET_AFTER_ROUTING = re.compile(
    r"(?i)RouteName|RoutedBy|RoutedFromJobId|ClusterId|ProcId|QDate|EnteredCurrentStatus|GlobalJobId|User"
    r"|TotalSubmitProcs|LeaveJobInQueue|CondorVersion|JobStatus|Managed|ManagedManager"
)
_RESOURCE = re.compile(r"(?i)Request(?!ed)\w+")
_WITH_AN_EFFECT = re.compile(
    r"(?i)Cmd|Args|Arguments|Env|Environment|Iwd|In|Out|Err|UserLog|Requirements|Rank|NiceUser|GridResource|ImageSize"
    r"|DiskUsage|(?:Max|Min)Hosts|(?:Should|WhenTo)Transfer\w+|Job(?:Universe|Prio|LeaseDuration|Notification|Max\w+)"
    r"|(?:Transfer|Periodic|OnExit|Want|Docker|Container|Singularity|Concurrency|Stream|Notify|Allowed|Require)\w*"
    r"|(?:Acct|Accounting)Group\w*|Batch(?:Queue|Runtime|Project)"
)


def is_identity(name: str) -> bool:
    return bool(_IDENTITY.fullmatch(name))


def is_set_after_routing(name: str) -> bool:
    return bool(_SET_AFTER_ROUTING.fullmatch(name))


def is_resource(name: str) -> bool:
    return bool(_RESOURCE.fullmatch(name))


def is_label(name: str) -> bool:
    """A site's own attribute: setting it changes neither who the job is, nor how it runs, nor who pays."""
    return not any(kind.fullmatch(name) for kind in (_IDENTITY, _SET_AFTER_ROUTING, _RESOURCE, _WITH_AN_EFFECT))
