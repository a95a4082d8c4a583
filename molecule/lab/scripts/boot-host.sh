#!/bin/sh
# Runs inside a host, and does what systemd would. The lab starts HTCondor afterwards, in order.
set -eu
mkdir -p /run/sshd /run/lock
if [ -e /usr/sbin/condor_master ]; then
  install -d -o condor -g condor /run/condor /run/lock/condor
  install -d -m 700 /etc/condor/tokens.d
  (umask 077 && condor_token_create -identity "condor@$(hostname -d)" >/etc/condor/tokens.d/pool)
fi
/usr/sbin/sshd
touch /run/booted
exec sleep infinity
