---
# For ansible-builder. A stock execution environment will do too: see docs/awx.md.
version: 3
images:
  base_image:
    name: quay.io/centos/centos:stream9
dependencies:
  python_interpreter:
    package_system: python3.11
    python_path: /usr/bin/python3.11
  # The last series that runs on EL8's Python 3.6.
  ansible_core:
    package_pip: ansible-core~=2.16.0
  ansible_runner:
    package_pip: ansible-runner
  python:
    - paramiko
  system:
    - openssh-clients
    - sshpass
