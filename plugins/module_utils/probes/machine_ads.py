"""The ads of a pool's daemons, in an answer that grows with the machines even where each runs many pilots."""

from typing import Collection, Dict, List, Sequence, Tuple

from ..condor.classads import Ad
from ..condor.expressions import plain_value
from .ad_columns import Column, Row, Source, Table, read_columns
from .pool_survey import Survey

MAX_ADS = 3000
_OF_A_PILOT = ('"Machine"', '"DaemonMaster"')


def ads_of_daemons(
    survey: Survey, collector: str, attributes: List[str], constraint: str, latest_by: Sequence[str]
) -> List[Ad]:
    """Past MAX_ADS, the latest startd and the latest master of a machine that was not audited stand for its others.

    `attributes` include MyType, Machine, and the times that `latest_by` names.
    """
    ads = survey.query(collector, "-any", attributes, constraint, at_most=MAX_ADS)
    if len(ads) < MAX_ADS:
        return ads
    others = [name for name in attributes if name not in ("MyType", "Machine", "Name")]
    columns = list(dict.fromkeys(["MyType", "Machine", "Offline", *latest_by, *others]))
    table = read_columns(survey, Source(collector, f"({constraint})", of_any_type=True), list(map(Column, columns)))
    chosen = _latest(table, len(latest_by), set(survey.hints.get("audited", [])))
    values = ({"Name": name, **dict(zip(columns, map(plain_value, row)))} for row, name in chosen)
    return [{name: ad[name] for name in attributes if ad[name] is not None} for ad in values]


def _latest(table: Table, times: int, audited: Collection[str]) -> List[Tuple[Row, str]]:
    latest: Dict[Tuple[str, ...], Tuple[List[int], str, Row]] = {}
    for row, names in table.items():
        kind, machine, offline = row[:3]
        each_counts = kind not in _OF_A_PILOT or machine[1:-1].lower() in audited
        stamp = [int(text) if text.isdigit() else 0 for text in row[3 : 3 + times]]
        for name in names if each_counts else [max(names)]:
            key = (machine, kind, offline, name if each_counts else "")
            latest[key] = max((stamp, name, row), latest.get(key, (stamp, name, row)))
    return [(row, name.rpartition(" ")[0]) for _, (_, name, row) in sorted(latest.items())]
