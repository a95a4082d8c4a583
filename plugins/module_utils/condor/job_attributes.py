"""What kinds of job attribute there are, as far as a repair must tell them apart."""

import re

is_identity = re.compile(r"(?i)Owner|User|OsUser|NTDomain|(?:orig_)?(?:x509|AuthToken|SciToken)\w*").fullmatch
is_set_after_routing = re.compile(
    r"(?i)RouteName|RoutedBy|RoutedFromJobId|ClusterId|ProcId|QDate|EnteredCurrentStatus|GlobalJobId|User"
    r"|TotalSubmitProcs|LeaveJobInQueue|CondorVersion|JobStatus|Managed|ManagedManager"
).fullmatch
is_resource = re.compile(r"(?i)Request(?!ed)\w+").fullmatch
_has_an_effect = re.compile(
    r"(?i)Cmd|Args|Arguments|Env|Environment|Iwd|In|Out|Err|UserLog|Requirements|Rank|NiceUser|GridResource|ImageSize"
    r"|DiskUsage|(?:Max|Min)Hosts|(?:Should|WhenTo)Transfer\w+|Job(?:Universe|Prio|LeaseDuration|Notification|Max\w+)"
    r"|(?:Transfer|Periodic|OnExit|Want|Docker|Container|Singularity|Concurrency|Stream|Notify|Allowed|Require)\w*"
    r"|(?:Acct|Accounting)Group\w*|Batch(?:Queue|Runtime|Project)"
).fullmatch


def is_label(name: str) -> bool:
    """A site's own attribute: setting it changes neither who the job is, nor how it runs, nor who pays."""
    return not (is_identity(name) or is_set_after_routing(name) or is_resource(name) or _has_an_effect(name))
