"""The paths that belong to the system or to everyone, whatever a setting says of them."""

import re

_SHARED = frozenset(
    "/ /tmp /var /var/tmp /var/log /var/lib /var/spool /var/cache /var/lock /var/run /var/mail /var/local /var/opt "
    "/run /run/lock /run/user /dev/shm /etc /usr /usr/local /home /root /opt /srv /mnt /media".split()
)
_SYSTEM = re.compile(r"/(?:etc|bin|sbin|lib\w*|boot|proc|sys|root|dev(?!/shm/)|usr(?!/local/))(?:/|$)")


def is_shared(directory: str) -> bool:
    return directory in _SHARED


def is_the_systems(path: str) -> bool:
    return bool(_SYSTEM.match(path))
