#!/bin/sh
# Usage: build-vm.sh ROOT FOLDER. Makes a disk, a kernel and an initrd from the lab's image with HTCondor.
# Any change to this file makes the lab build new ones.
set -eu
folder=$2 root=$2/root
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
umask 022
mkdir -p "$folder"
cp -a "$1" "$root"
mount -t proc proc "$root/proc"
cp /etc/resolv.conf /etc/hosts /etc/nsswitch.conf "$root/etc/"
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)

chroot "$root" env -u TMPDIR MIRROR="$mirror" sh -eu <<'INSIDE'
apt-get update -q
# Ansible is for the example timer.
apt-get install -yq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io </dev/null \
  linux-image-cloud-amd64 initramfs-tools systemd-sysv udev dbus libpam-systemd apt-utils python3-apt ansible-core
apt-get clean

# Debian testing's HTCondor as a repository on the disk, so that an upgrade needs no network.
# Testing's index expires within a week, and a mirror may be a snapshot. Its signature is still checked.
echo "deb [check-valid-until=no] $MIRROR forky main" >/etc/apt/sources.list
apt-get update -q
apt-get install -yq --download-only --no-install-recommends condor </dev/null
mkdir /srv/testing
cd /srv/testing
mv /var/cache/apt/archives/*.deb .
apt-ftparchive packages . >Packages
echo 'deb [trusted=yes] file:/srv/testing ./' >/etc/apt/sources.list
apt-get update -q

cat >/etc/systemd/system/lab-seed.service <<'UNIT'
[Unit]
Description=Unpack this host's own files from the second disk, at the first boot
DefaultDependencies=no
ConditionPathExists=!/etc/condor/tokens.d/pool
After=local-fs.target
Before=sysinit.target systemd-networkd.service

[Service]
Type=oneshot
UMask=077
ExecStart=tar --extract --file /dev/vdb --directory / --no-overwrite-dir
ExecStart=sh -c 'mkdir -p /etc/condor/tokens.d; condor_token_create -identity condor@pool.test >/etc/condor/tokens.d/pool'

[Install]
WantedBy=sysinit.target
UNIT
systemctl enable lab-seed ssh systemd-networkd
# The lab enables it once the collectors are up.
systemctl disable condor
systemctl mask apt-daily.timer apt-daily-upgrade.timer
systemd-machine-id-setup
# The machine boots from the copies beside its disk.
sed -i 's/^update_initramfs=.*/update_initramfs=no/' /etc/initramfs-tools/update-initramfs.conf
rm /usr/sbin/policy-rc.d
INSIDE

umount "$root/proc"
cp "$1/etc/resolv.conf" "$1/etc/hosts" "$1/etc/nsswitch.conf" "$root/etc/"
cp "$root"/boot/vmlinuz-* "$folder/kernel"
cp "$root"/boot/initrd.img-* "$folder/initrd"
mkfs.ext4 -q -d "$root" "$folder/disk" 8G
rm -rf --one-file-system "$root"
