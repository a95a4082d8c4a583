"""Secrets, the places that they are put in, and the search for them."""

import random
import re
import string
import tarfile

_ALPHABET = string.ascii_letters + string.digits
_PLANTED: dict[str, str] = {}


def planted(text):
    """Each <<name>> becomes a random secret, the same one wherever the name comes again."""

    def secret(found):
        return _PLANTED.setdefault(found[1], "".join(random.Random(found[1]).choices(_ALPHABET, k=24)))

    return re.sub(r"<<(\w+)>>", secret, text)


def leaks(texts):
    """Half of a secret counts, since text is often cut short. So does any word that starts with `hunter2`."""
    parts = {part: name for name, secret in _PLANTED.items() for part in (secret[:12], secret[12:])}
    sought = re.compile("|".join([*parts, "hunter2"]))
    return sorted(
        {
            f"{parts.get(found[0], 'a word')} in {place}: {text[max(0, found.start() - 120) : found.end()]}"
            for place, text in texts.items()
            for found in sought.finditer(text)
        }
    )


def files_in(folder):
    """With what archives hold."""
    texts = {}
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        if path.suffix == ".gz":
            with tarfile.open(path) as archive:
                texts.update((member.name, archive.extractfile(member).read().decode()) for member in archive)
        else:
            texts[str(path.relative_to(folder))] = path.read_text()
    return texts


SETTINGS = planted("""
DB_PASSWORD_PROD = hunter2prod
API_TOKEN_VALUE = "hunter2value"
DBPASS = a[<<brackets>>](b)
X_ARGS = "--password hunter2option"
FETCH = -u user:hunter2user
BACKUP = MYSQL_PWD=hunter2mysql
MIRROR = user@site:hunter2login@host.example.org
ASKING = X-Api-Key: <<header>>
SLACK = https://hooks.example.org/services/T0/B0/<<webhook>>
QZ = <<opaque>>
Badge = "<<advertised>>"
Building = "Chamberlin"
STARTD_ATTRS = $(STARTD_ATTRS) Badge Building
START = TARGET.Ticket =!= "$(QZ)" && TARGET.Stamp =!= "<<policy>>" && Owner != "mallory"
STARTER_JOB_ENVIRONMENT = "A=hunter2starter"
STARTD_CRON_JOBLIST = $(STARTD_CRON_JOBLIST) SITE
STARTD_CRON_SITE_EXECUTABLE = /bin/ls
STARTD_CRON_SITE_PERIOD = 1h
STARTD_CRON_SITE_ARGS = /<<cron>>x=1 $(DB_PASSWORD_PROD)
STARTD_CRON_SITE_ENV = B=hunter2cron
include command : /bin/echo MADE=<<command>>
STARTD_DEBUG = D_FULLDEBUG D_CRON
STARTER_DEBUG = D_FULLDEBUG D_JOB D_MACHINE
""")
# Each makes a finding quote a value.
MISTAKES = planted("""
SLACK = https://hooks.example.org/services/T0/B0/<<edited>>
STARTER_JOB_ENVIRONMNT = "A=hunter2misspelt"
RANK = (TARGET.Ticket == "$(DB_PASSWORD_PROD)" && TARGET.Stamp == "<<unparsed>>"
Unquoted = <<unquoted>>
STARTD_ATTRS = $(STARTD_ATTRS) Unquoted
MAIL = /usr/bin/mail -S login=hunter2mail # for now
""")
STRAY = planted("X_ARGS = --password hunter2stray\nQZ = <<stray>>\n")
JOB = planted("""
executable = /bin/sh
arguments = "-c 'sleep 600' -x hunter2argument"
environment = "PLAIN=hunter2environment"
+Voucher = "<<attribute>>"
+DbPass = "hunter2attribute"
""")
UNMATCHED = planted('+Voucher = "<<unmatched>>"\nrequirements = TARGET.Badge == "<<clause>>" && Voucher == TARGET.Name')
BAD_INPUT = planted("""
should_transfer_files = yes
transfer_input_files = http://<<url_user>>@cm.pool.test:8000/<<url_path>>/in?k=<<url_query>>
""")
ROUTE = planted("""
JOB_ROUTER_ROUTE_Local @=end
  UNIVERSE vanilla
  SET Project "grid"
  SET Environment "A=hunter2route"
  SET Callback "https://hooks.example.org/<<route_url>>"
  SET Docket "<<route_value>>"
@end
""")
WHOLE = planted("https://me:<<exported>>@example.org/?token=abc123")
REQUIREMENT = f"""
SUBMIT_REQUIREMENT_NAMES = Reports
SUBMIT_REQUIREMENT_Reports = ReportTo == "{WHOLE}"
"""
ADMITTED = f'\n+ReportTo = "{WHOLE}"'
