"""The pool's `schedd_links` section: of the schedds that could not be read, those that take no connection from here."""

import socket

from ...condor.addresses import parse_endpoint
from ...model.sections.jobs_of_pool import ScheddLinks
from ..declaring import probe
from ..pool_survey import Survey
from .queries import Schedd, for_each_schedd, text
from .queues import read_queues

_CONNECT_SECONDS = 5.0


@probe(subset="jobs")
def collect(survey: Survey) -> ScheddLinks:
    _, unread = read_queues(survey)
    reasons, _ = for_each_schedd(survey, lambda _, schedd: _connect(survey, schedd) if schedd.name in unread else "")
    return {
        "from": survey.instance.config().value("FULL_HOSTNAME").lower(),
        "schedds": {name: {"no_connection": reason} for name, reason in reasons.items() if reason},
    }


def _connect(survey: Survey, schedd: Schedd) -> str:
    """Why that fails, if it does."""
    endpoint = parse_endpoint(text(schedd.ad, "MyAddress"))
    # HTCondor may reach such a daemon through a broker or at another address.
    is_direct = endpoint.host and "CCBID=" not in endpoint.options and "PrivAddr=" not in endpoint.options
    # With less time than that, silence would prove nothing.
    if not is_direct or survey.deadline.left() <= _CONNECT_SECONDS:
        return ""
    try:
        socket.create_connection((endpoint.host, endpoint.port), _CONNECT_SECONDS).close()
    except socket.timeout:
        return f"no answer within {_CONNECT_SECONDS:.0f} s"
    except (OSError, OverflowError, UnicodeError) as error:
        return getattr(error, "strerror", None) or str(error)
    return ""
