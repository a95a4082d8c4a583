"""Policies, limits and jobs from a seed."""

import random
from typing import NamedTuple

NODES = ("ep1", "ep2")


class Cause(NamedTuple):
    reason: str
    # A word by which the report must name it.
    name: str
    # The line of the submit file that runs into it, or the clause of the job's requirements that does.
    job: str = ""
    requirement: str = ""
    # The hosts that have its line of configuration.
    hosts: tuple[str, ...] = ()
    line: str = ""


def _refusal(chance, scope, attribute):
    """An expression that is true for any job but one with the line that comes with it."""
    limit, word = chance.randrange(10, 10000), chance.choice(["red", "Blue", "a b"])
    name = scope + attribute
    return chance.choice(
        [
            (f'{name} =!= "{word}"', f'+{attribute} = "{word}"'),
            (f"({name} ?: 0) < {limit}", f"+{attribute} = {limit} * RequestCpus"),
            (f"ifThenElse(isUndefined({name}), True, {name} > {limit})", f"+{attribute} = {limit - 1}"),
            (f'isUndefined({name}) || !regexp("^{word[0]}", {name})', f'+{attribute} = "{word}"'),
            (f'!member({name} ?: "", {{"x", "{word}"}})', f'+{attribute} = "{word.upper()}"'),
        ]
    )


def causes(chance: random.Random) -> list[Cause]:
    found = []
    for attribute in ("Shade", "Weight", "Trade"):
        clause, job = _refusal(chance, chance.choice(["", "TARGET."]), attribute)
        line = f"START = ($(START)) && ({clause})"
        found.append(Cause("slots_closed", attribute, job, hosts=NODES, line=line))
    for knob, reason, host, scope, attribute in (
        ("NEGOTIATOR_JOB_CONSTRAINT", "not_negotiated", "cm", "", "Queue_"),
        ("START_VANILLA_UNIVERSE", "schedd_limit", "ap", "JOB.", "Class"),
    ):
        clause, job = _refusal(chance, scope, attribute)
        found.append(Cause(reason, knob, job, hosts=(host,), line=f"{knob} = {clause}"))
    limit, group = f"lic{chance.randrange(100)}", f"grp{chance.randrange(100)}"
    on_cm = {"hosts": ("cm",)}
    found += [
        Cause("concurrency_limit", limit, f"concurrency_limits = {limit}", **on_cm, line=f"{limit}_LIMIT = 0"),
        Cause("quota", group, f"accounting_group = {group}", **on_cm, line=f"GROUP_NAMES = {group}"),
        Cause("no_such_slot", "Tier", requirement=chance.choice(["Tier > 2", "TARGET.Tier * 2 == 3", "Tier =?= 0"])),
        Cause("no_such_slot", "Rack", requirement=chance.choice(['Rack == "r9"', 'regexp("^x", TARGET.Rack)'])),
    ]
    chance.shuffle(found)
    return found


def settings(standing: list[Cause]) -> dict[str, str]:
    """Each node also has a policy that only sends some jobs to the other."""
    lines = {"cm": [], "ap": []}
    for number, node in enumerate(NODES, 1):
        lines[node] = [
            *(f"Tier = {number}", f'Rack = "r{number}"', "STARTD_ATTRS = $(STARTD_ATTRS) Tier Rack"),
            f"START = TARGET.Avoids =!= {number}",
        ]
    for cause in standing:
        for host in cause.hosts:
            lines[host].append(cause.line)
    return {host: "\n".join(own) for host, own in lines.items()}


def harmless_wish(chance: random.Random) -> tuple[str, str]:
    """A line and a requirement that one node at least is content with."""
    return chance.choice(
        [
            ("+Avoids = 1", "Tier >= 1"),
            ("+Avoids = 2", 'Rack != "r2"'),
            (f"request_memory = {chance.randrange(10, 300)}", "TARGET.Tier == 2 || Tier == 3"),
            ("+Wanted = 2", "TARGET.Tier >= MY.Wanted"),
        ]
    )
