"""The lab's command line."""

import argparse
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from . import machine, places
from .errors import LabError
from .image import ensure_image
from .plan import PoolPlan
from .pool import Pool, running, up
from .tools import tools_command


def main() -> int:
    arguments = _parse(sys.argv[1:])
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        machine.prepare()
        return arguments.action(arguments) or 0
    except (LabError, TimeoutError) as error:
        machine.say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


def _parse(argv: list[str]) -> argparse.Namespace:
    if argv[:1] != ["with"]:
        return _parser().parse_args(argv)
    # argparse cannot tell where a list of hosts ends and a command begins.
    end = argv.index("--") if "--" in argv else len(argv)
    return _parser().parse_args(argv[:end], argparse.Namespace(command=argv[end + 1 :]))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tools/lab", description="Throw-away pools of real HTCondor daemons.")
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    verb = verbs.add_parser("up", help="start a pool that stays until `down`")
    verb.add_argument("pool")
    _add_plan(verb)
    verb.add_argument("--owner", type=int, metavar="PID", help="end the pool when this process ends")
    verb.set_defaults(action=_up)

    verb = verbs.add_parser("down", help="remove a pool, if it exists")
    verb.add_argument("pool")
    verb.set_defaults(action=_down)

    verbs.add_parser("list", help="show the pools and the queue").set_defaults(action=_list)
    verbs.add_parser("image", help="build the image, if it is not there").set_defaults(action=_image)

    verb = verbs.add_parser("on", help="run a command on a host, as root")
    verb.add_argument("pool")
    verb.add_argument("host")
    verb.add_argument("command", nargs=argparse.REMAINDER)
    verb.set_defaults(action=_on)

    verb = verbs.add_parser("ctl", help="run a command where the hosts can be reached, with ANSIBLE_INVENTORY set")
    verb.add_argument("pool")
    verb.add_argument("command", nargs=argparse.REMAINDER)
    verb.set_defaults(action=_ctl)

    verb = verbs.add_parser("with", help="HOST... -- COMMAND: `up`, `ctl`, and always `down`")
    _add_plan(verb)
    verb.set_defaults(action=_with)

    verb = verbs.add_parser("tools", help="run a command in the image, with no daemons and no network")
    verb.add_argument("--folder", type=Path, action="append", default=[], help="a folder to see and work in")
    verb.add_argument("command", nargs=argparse.REMAINDER)
    verb.set_defaults(action=_tools)
    return parser


def _add_plan(verb: argparse.ArgumentParser) -> None:
    verb.add_argument("hosts", nargs="+", metavar="HOST", help="cm*, ap*, ce*, ep* or bare*")
    verb.add_argument("--config", type=Path, metavar="FOLDER", help="take settings from pool.conf and HOST.conf there")
    verb.add_argument("--set", action="append", default=[], metavar="[HOST:]KNOB=VALUE", help="one more setting")
    verb.add_argument("--no-wait", dest="wait", action="store_false", help="do not wait for ads in the collectors")


def _plan(arguments: argparse.Namespace) -> PoolPlan:
    plan = PoolPlan.from_folder(arguments.hosts, arguments.config) if arguments.config else PoolPlan(arguments.hosts)
    texts = {"": plan.config, **plan.host_config}
    for setting in arguments.set:
        host, _, line = setting.partition(":")
        if host not in plan.hosts:
            host, line = "", setting
        texts[host] = f"{texts.get(host, '')}\n{line}".lstrip()
    return PoolPlan(plan.hosts, texts.pop(""), texts)


def _up(arguments: argparse.Namespace) -> None:
    pool = up(arguments.pool, _plan(arguments), owner=arguments.owner, wait=arguments.wait)
    machine.say(f"{pool.name} is up; its inventory is {pool.inventory}")


def _down(arguments: argparse.Namespace) -> None:
    for ticket in places.queue():
        if ticket.name == arguments.pool:
            Pool(ticket).down()


def _list(_: argparse.Namespace) -> None:
    for position, ticket in enumerate(places.queue()):
        print("running" if position < places.PLACES else "waiting", ticket)


def _image(_: argparse.Namespace) -> None:
    print(ensure_image().folder)


def _on(arguments: argparse.Namespace) -> NoReturn:
    _become(Pool.named(arguments.pool)[arguments.host].command(arguments.command or ["bash"]))


def _ctl(arguments: argparse.Namespace) -> NoReturn:
    _become(_controller(Pool.named(arguments.pool), arguments.command))


def _with(arguments: argparse.Namespace) -> int:
    with running(_plan(arguments), "with", wait=arguments.wait) as pool:
        return subprocess.call(_controller(pool, arguments.command))


def _tools(arguments: argparse.Namespace) -> NoReturn:
    _become(tools_command(arguments.command or ["bash"], arguments.folder))


def _controller(pool: Pool, argv: list[str]) -> list[str]:
    return pool.command([f"MEDIC_LAB_POOL={pool.name}", f"ANSIBLE_INVENTORY={pool.inventory}", *(argv or ["bash"])])


def _become(argv: list[str]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that would be inherited.
    os.execvp(argv[0], argv)
