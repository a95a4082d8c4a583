"""Usage: share_folder.py PID PID FOLDER. Shows the first lab host's FOLDER on the second too, as NFS would."""

import ctypes
import os
import sys

OPEN_TREE, MOVE_MOUNT = 428, 429
AT_FDCWD, OPEN_TREE_CLONE, MOVE_MOUNT_F_EMPTY_PATH, CLONE_NEWNS = -100, 1, 4, 0x20000
libc = ctypes.CDLL(None, use_errno=True)


def checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


server, client = (os.open(f"/proc/{pid}/ns/mnt", os.O_RDONLY) for pid in sys.argv[1:3])
folder = os.fsencode(sys.argv[3])
checked(libc.setns(server, CLONE_NEWNS))
tree = checked(libc.syscall(OPEN_TREE, AT_FDCWD, folder, OPEN_TREE_CLONE))
checked(libc.setns(client, CLONE_NEWNS))
checked(libc.syscall(MOVE_MOUNT, tree, b"", AT_FDCWD, folder, MOVE_MOUNT_F_EMPTY_PATH))
