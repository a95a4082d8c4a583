"""Faults that several tests of this scenario inject."""

import shlex
from contextlib import contextmanager

CONFIG_D = "/etc/condor/config.d"
HELD_JOB = "executable = /bin/true\nhold = true\nqueue\n"


@contextmanager
def files(host, contents, **options):
    """Files that nothing loads until somebody asks. A plain name lies in config.d."""
    paths = {name if name.startswith("/") else f"{CONFIG_D}/{name}": text for name, text in contents.items()}
    try:
        for path, text in paths.items():
            host.write(path, text, **options)
        yield
    finally:
        host.run(f"rm -f {shlex.join(paths)}")


@contextmanager
def changed(host, script, undo):
    try:
        host.run(script)
        yield
    finally:
        host.run(undo)


def only(findings):
    assert len(findings) == 1, findings
    return findings[0]
