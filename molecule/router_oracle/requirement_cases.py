"""Submit requirements for the oracle: written ones that each probe a rule of the schedd, and generated ones."""

import random

WRITTEN = {
    "plainok": "RequestMemory <= 1024",
    "plainbad": "RequestMemory >= 1024",
    "routeset": 'Project == "grid"',
    "undefined": "NoSuchAttr > 0",
    "error": '"a" > 1',
    "string": '"yes"',
    "integer": "RequestCpus",
    "zero": "RequestCpus - 1",
    "real": "0.5",
    "list": "{1, 2}",
    "warnfalse": "RequestMemory >= 1024",
    "warnundefined": "NoSuchAttr > 0",
    "reason": "RequestMemory >= 1024",
    "myjob": "MY.RequestMemory > 0",
    "target": "TARGET.RequestMemory > 0",
    "jobalias": "JOB.RequestMemory > 0",
    "scheddalias": "SCHEDD.MaxJobsRunning > 0",
    "myschedd": "MY.MaxJobsRunning > 0",
    "scheddexpression": "RequestMemory >= SiteFloor",
    "shadowed": 'Name == "mine"',
    "shadowedtype": 'MyType == "Job"',
    "jobseesschedd": "FromSchedd > 0",
    "jobfallsback": "FallsBack > 0",
    "version": "CondorVersion isnt undefined && TARGET.CondorVersion is undefined",
    "routename": 'RouteName == "Local" && RoutedBy == "htcondor-ce"',
    "user": 'User == "alice@pool.test"',
    "ids": "ClusterId > 0 && ProcId == 0 && QDate > 0 && TotalSubmitProcs == 1",
    "clock": "time() - QDate < 600 && CurrentTime > 0",
    "userlog": "UserLog isnt undefined",
    "globalid": "GlobalJobId isnt undefined",
    "managed": 'Managed isnt "External"',
    "leave": "LeaveJobInQueue =?= false",
    "token": "AuthTokenSubject isnt undefined",
    "secure": "Secured isnt undefined",
    "order": 'Trail == "pre,route,post"',
    "lateroutename": "PreSawName is undefined && PostSawName is undefined",
    "transformadds": "FromDestination =?= 1",
    "transformbreaks": "RequestMemory <= 1024",
    "routermap": 'RouterGroup =?= "physics"',
    "routerprefix": "Prefixed =?= 7",
    "scheddmap": 'userMap("Dest", Owner) =?= "ok"',
    "transformmap": 'DestGroup =?= "ok"',
    "expression": "RequestDisk >= 8192",
    "escape": r'regexp("^a\\.b$", Dotted)',
    "lostescape": r'regexp("^a\.b$", "axb")',
    "backslash": r'Path == "c:\\dir"',
    "quoted": r'Quoted == "say \"Name\""',
    "quotedname": "'RequestCpus' == 1",
    "comment": "RequestCpus /* Name */ == 1",
    "unparsable": "RequestMemory >= >= 3",
    "scheddprefix": "false",
}
# The schedd stops reading at the end of the first whole expression, so these are not put in brackets.
WITH_A_TAIL = {
    "unit": "RequestMemory <= 4G",
    "assignment": "RequestCpus = 8",
    "bracket": "RequestMemory >= 1024) || true",
    "word": "RequestCpus == 1 and false",
}

SCHEDD_SETTINGS = """\
SUBMIT_REQUIREMENT_NAMES = $(SUBMIT_REQUIREMENT_NAMES) ListedOnly
SUBMIT_REQUIREMENT_NotListed = false
SUBMIT_REQUIREMENT_warnfalse_IS_WARNING = true
SUBMIT_REQUIREMENT_warnundefined_IS_WARNING = 2 > 1
SUBMIT_REQUIREMENT_reason_REASON = strcat("You asked for ", RequestMemory, " MB")
SiteUnit = 64
SiteFloor = 2 * SiteUnit
SCHEDD_ATTRS = $(SCHEDD_ATTRS) SiteUnit SiteFloor
SECURE_JOB_ATTRS = Secured
SCHEDD_CLASSAD_USER_MAP_NAMES = Dest
CLASSAD_USER_MAPDATA_Dest = * alice ok
JOB_TRANSFORM_NAMES = $(JOB_TRANSFORM_NAMES) Adds Missing Breaks
JOB_TRANSFORM_Adds @=end
  SET FromDestination 1
  EVALSET DestGroup userMap("Dest", Owner)
@end
JOB_TRANSFORM_Breaks = [ Requirements = Case =?= "transformbreaks"; set_RequestMemory = 4096; ]
"""
ROUTER_SETTINGS = """\
JOB_ROUTER_DEFAULT_MAX_JOBS_PER_ROUTE = 1000
JOB_ROUTER_DEFAULT_MAX_IDLE_JOBS_PER_ROUTE = 1000
JOB_ROUTER_CLASSAD_USER_MAP_NAMES = Groups
CLASSAD_USER_MAPDATA_Groups = * alice physics
JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES = Pre
JOB_ROUTER.JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES = Post
JOB_ROUTER_TRANSFORM_Pre @=end
  SET Trail "pre"
  EVALSET PreSawName RouteName
@end
JOB_ROUTER_ROUTE_Local @=end
  $(JOB_ROUTER_ROUTE_Local)
  EVALSET Trail strcat(Trail, ",route")
  EVALSET RouterGroup userMap("Groups", Owner)
  SET AuthTokenSubject "someone"
  SET RequestDisk RequestMemory * 64
@end
JOB_ROUTER_TRANSFORM_Post @=end
  EVALSET Trail strcat(Trail, ",post")
  EVALSET PostSawName RouteName
  SET Prefixed 7
@end
"""
JOB = r"""
log = job.log
+Name = "mine"
+Dotted = "a.b"
+Path = "c:\dir"
+Quoted = "say \"Name\""
+Secured = 1
+FromSchedd = TARGET.SiteUnit
+FallsBack = SiteUnit
"""

_NUMBERS = "RequestMemory RequestCpus RequestDisk JobUniverse SiteFloor FallsBack FromDestination Absent".split()
_STRINGS = "Owner Project VO RouteName Name Trail Absent".split()
_WORDS = ['"alice"', '"grid"', '"PRIO"', '"prio"', '"Local"', '"mine"']


def generated(count, seed=1):
    chance = random.Random(seed)
    pick = chance.choice

    def scoped(names):
        return pick(["", "", "", "", "TARGET.", "target.", "JOB.", "MY."]) + pick(names)

    def number():
        return pick([scoped(_NUMBERS)] * 3 + [f"{scoped(_NUMBERS)} * 2", f"({scoped(_NUMBERS)} ?: 100)"])

    def comparison():
        sides = [number(), str(pick([0, 1, 5, 64, 128, 512, 4096]))]
        chance.shuffle(sides)
        return f" {pick(['<', '<=', '>', '>=', '==', '!=', '=?=', '=!='])} ".join(sides)

    def test():
        return pick(
            [
                comparison(),
                comparison(),
                f"{scoped(_STRINGS)} {pick(['==', '!=', '=?=', 'isnt'])} {pick(_WORDS)}",
                f"{scoped(_STRINGS)} {pick(['is', 'isnt'])} undefined",
                f"member({scoped(_STRINGS)}, {{{pick(_WORDS)}, {pick(_WORDS)}}})",
                f'regexp("^[a-m]", {scoped(_STRINGS)})',
            ]
        )

    def expression(depth):
        if not depth:
            return test()
        one, two, three = (expression(chance.randrange(depth)) for _ in range(3))
        forms = ["{} && {}", "{} || {}", "({} || {}) && {}", "!({})", "({} ? {} : {})", "ifThenElse({}, {}, {})"]
        return pick(forms).format(one, two, three)

    return {f"generated{index}": expression(index % 4) for index in range(count)}
