"""Usage: fuse_mount.py dead|hangs|stale|unkillable FOLDER. Mounts a FUSE file system with that fault."""

import ctypes
import errno
import os
import struct
import sys
import time

INIT, NEED_NO_ANSWER = 26, (2, 36, 42)
fault, folder = sys.argv[1:]
os.makedirs(folder, exist_ok=True)
device = os.open("/dev/fuse", os.O_RDWR)
options = b"fd=%d,rootmode=40000,user_id=0,group_id=0,allow_other" % device
assert ctypes.CDLL(None).mount(b"cvmfs2", os.fsencode(folder), b"fuse", 0, options) == 0
if fault == "dead" or os.fork():
    sys.exit()
if fault == "hangs":
    time.sleep(3600)
# Not even SIGKILL ends a process whose request has been read and not answered.
while True:
    _, operation, number = struct.unpack_from("<IIQ", os.read(device, 1 << 21))
    if operation == INIT:
        os.write(device, struct.pack("<IiQIIIIHHI", 40, 0, number, 7, 22, 0, 0, 0, 0, 4096))
    elif fault == "stale" and operation not in NEED_NO_ANSWER:
        os.write(device, struct.pack("<IiQ", 16, -errno.ESTALE, number))
