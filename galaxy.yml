---
namespace: medic
name: htcondor
version: 0.1.0
description: Audit and repair HTCondor pools
readme: README.md
authors:
  - HTCondor Medic contributors
license:
  - Apache-2.0
tags: [htcondor, infrastructure, linux, monitoring]
# ansible-galaxy does not read .gitignore.
build_ignore:
  - .*
  - "*/__pycache__"
  - ansible.cfg
  - benchmarks
  - collections
  - dist
  - inventory
  - Makefile
  - molecule
  - pyproject.toml
  - reports
  - requirements-dev.txt
  - tests
  - tools
