#!/bin/sh
# Usage: build-image.sh SUITE FOLDER. Any change to this file makes the lab build a new image.
set -eu
suite=$1 bare=$2/bare condor=$2/condor
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
umask 022

install_into() {
  root=$1 && shift
  unshare --mount --mount-proc="$root/proc" chroot "$root" env -u TMPDIR \
    apt-get install -yq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@"
  chroot "$root" apt-get clean
}

# The mirror that this machine uses; if it has none, debootstrap picks its default.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
mkdir -p "$bare"
# An older debootstrap does not know newer suites by name; they all use sid's script.
debootstrap --variant=minbase "$suite" "$bare" "$mirror" /usr/share/debootstrap/scripts/sid
printf '#!/bin/sh\nexit 101\n' >"$bare/usr/sbin/policy-rc.d"
chmod +x "$bare/usr/sbin/policy-rc.d"
install_into "$bare" fuse3 iproute2 nftables openssh-client openssh-server openssl procps python3 sudo tini

chroot "$bare" sh -eu <<'USERS'
useradd -m -s /bin/bash -u 5001 admin
useradd -m -s /bin/bash -u 5012 alice
useradd -m -s /bin/bash -u 5013 bob
useradd -m -s /bin/bash -u 5014 carol
echo 'admin ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/admin
chmod 440 /etc/sudoers.d/admin
USERS
cat >"$bare/etc/ssh/sshd_config.d/lab.conf" <<'SSHD'
AuthorizedKeysFile .ssh/authorized_keys /etc/ssh/lab_keys/%u
# The default post-quantum exchange costs more CPU than the rest of a login.
KexAlgorithms curve25519-sha256,curve25519-sha256@libssh.org
SSHD

cp -a "$bare" "$condor"
install_into "$condor" condor

for root in "$bare" "$condor"; do
  : >"$root/etc/resolv.conf"
  sed -i 's/^hosts:.*/hosts: files/' "$root/etc/nsswitch.conf"
done
