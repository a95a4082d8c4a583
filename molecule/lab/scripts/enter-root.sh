#!/bin/sh
# Usage: enter-root.sh IMAGE FOLDER HOSTNAME COMMAND...
# Run as the first process of new mount, PID and UTS namespaces. Makes a writable layer in FOLDER over IMAGE the
# root, with FOLDER/seed copied in and the folders in $SHARED (one a line) at their own paths, and becomes COMMAND.
set -eu
image=$1 folder=$2 name=$3 && shift 3
root=$folder/root
umask 022

# /proc is still the machine's, so this is the process id as seen from outside.
read -r pid _ </proc/self/stat
mkdir -p "$folder/upper" "$folder/work" "$folder/seed" "$root"
echo "$pid" >"$folder/pid"

# Without "volatile", each unmount would wait for a sync of the machine's whole disk.
layers=lowerdir=$image,upperdir=$folder/upper,workdir=$folder/work
mount -t overlay overlay -o "$layers,volatile" "$root"
cp -R "$folder/seed/." "$root"
mount -t proc proc "$root/proc"
mount -t sysfs -o ro sysfs "$root/sys"

# A /dev of its own keeps the machine's disks and terminals out of reach of a careless test.
mount -t tmpfs -o mode=755 dev "$root/dev"
for device in null zero full random urandom tty; do cp -a "/dev/$device" "$root/dev"; done
mknod -m 666 "$root/dev/fuse" c 10 229
mkdir "$root/dev/pts" && mkdir -m 1777 "$root/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5 devpts "$root/dev/pts"
ln -s pts/ptmx /proc/self/fd "$root/dev"
ln -s fd/0 "$root/dev/stdin" && ln -s fd/1 "$root/dev/stdout" && ln -s fd/2 "$root/dev/stderr"

printf '%s\n' "${SHARED:-}" | while IFS= read -r shared; do
  [ -z "$shared" ] || { mkdir -p "$root$shared" && mount --bind "$shared" "$root$shared"; }
done

echo "$name" >/proc/sys/kernel/hostname
cd "$root"
mkdir .machine && pivot_root . .machine && cd /
hash -r
umount --lazy /.machine && rmdir /.machine
exec env -i PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin HOME=/root tini -- "$@"
