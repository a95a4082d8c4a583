"""The pool's `schedd_links` section: of the schedds that could not be read, those that take no connection from here."""

import socket

from ...condor.addresses import parse_endpoint
from ...model.sections.jobs_of_pool import ScheddLinks
from ...model.snapshot import Json
from ..declaring import probe
from ..pool_survey import Survey
from .queries import Schedd, for_each_schedd, text
from .queues import read_queues

_CONNECT_SECONDS = 5.0


@probe(subset="jobs")
def collect(survey: Survey) -> ScheddLinks:
    queues = read_queues(survey)
    tried = for_each_schedd(
        survey, lambda _, schedd: _connect(survey, schedd) if "error" in queues[schedd.name] else {}
    )
    return {
        "from": survey.instance.config().value("FULL_HOSTNAME").lower(),
        "schedds": {name: each for name, each in tried.items() if "no_connection" in each},
    }


def _connect(survey: Survey, schedd: Schedd) -> Json:
    endpoint = parse_endpoint(text(schedd.ad, "MyAddress"))
    # HTCondor may reach such a daemon through a broker or at another address.
    if not endpoint.host or "CCBID=" in endpoint.options or "PrivAddr=" in endpoint.options:
        return {}
    # With less time than that, silence would prove nothing.
    if survey.deadline.left() <= _CONNECT_SECONDS:
        return {}
    try:
        socket.create_connection((endpoint.host, endpoint.port), _CONNECT_SECONDS).close()
    except socket.timeout:
        return {"no_connection": f"no answer within {_CONNECT_SECONDS:.0f} s"}
    except (OSError, OverflowError, UnicodeError) as error:
        return {"no_connection": getattr(error, "strerror", None) or str(error)}
    return {}
