# See docs/testing.md.
VENV ?= .venv
PYTHON ?= python3

LAB_PACKAGES := debian-archive-keyring debootstrap iproute2 openssh-client python3-venv util-linux
VM_PACKAGES := e2fsprogs qemu-system-x86 qemu-utils
TEST_PACKAGES := chromium git libfaketime promtool puppet-agent
# One scenario for each playbook. repair has remediate.yml and rollback.yml, and awx has merge.yml.
PLAYBOOK_SCENARIOS := agent audit awx bundle maintain repair smoke upgrade why

BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH):/usr/sbin:/sbin
# ansible-core 2.19 sets off this warning of the cryptography package at every start.
export PYTHONWARNINGS := ignore:DSA is deprecated
WITH_LAB := PYTHONPATH=$(CURDIR)/molecule $(BIN)/python

.PHONY: help check test test-rest test-all test-25 test-versions test-limits test-vm test-kills setup venv lab lint format unit unit-with-setup \
  lab-tests scenarios scenario record samples generate demo benchmark chaos test-chaos
.NOTPARALLEL:

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /make \1\t/p' Makefile | expand -t 22

check: lint unit ## Linters and unit tests; needs no root

test: setup check unit-with-setup ## That, and one scenario for each playbook on real daemons; needs root
	@$(WITH_LAB) tools/run_scenarios.py $(PLAYBOOK_SCENARIOS)

test-rest: setup lab-tests test-chaos ## What make test leaves out
	@$(WITH_LAB) tools/run_scenarios.py --except $(PLAYBOOK_SCENARIOS)

test-all: setup check unit-with-setup lab-tests test-chaos scenarios ## Both, with every scenario

test-25: export MEDIC_LAB_SUITE := forky
test-25: setup scenarios ## Every scenario on HTCondor 25, from Debian testing

test-versions: setup ## Some scenarios on Python 3.6 with ansible-core 2.16, and on the newest of both
	@tools/test-versions $(or $(NAME),audit audit_healthy repair agent)

test-limits: setup ## Drive each limit of docs/limits.md past its value, with time and memory capped
	$(BIN)/pytest -q molecule/limits

test-kills: lab ## Kill a maintenance campaign at each step, and try its rarer faults
	$(BIN)/pytest -q molecule/maintain_kills

# Through the environment, so that a change's name may hold quotes.
chaos: export CHAOS_SEED := $(value SEED)
chaos: lab ## Break a pool at random, and see whether the product names it: make chaos SEED=1-20
	@$(if $(findstring --survey,$(ARGS)),tools/install-packages strace)
	@$(WITH_LAB) -m chaos $${CHAOS_SEED:+"$$CHAOS_SEED"} $(ARGS)

test-chaos: lab ## A few fixed seeds of make chaos
	@$(WITH_LAB) -m chaos 1,86,234,256 --places 2

test-vm: lab ## systemd, cgroups, the kernel's log, a reboot and an upgrade, on a virtual machine
	@tools/install-packages $(VM_PACKAGES)
	$(BIN)/pytest -q molecule/vm $(ARGS)

setup: lab ## Install the Debian packages, the Python environment and the lab's image
	@tools/install-packages $(TEST_PACKAGES)

lab:
	@tools/install-packages $(LAB_PACKAGES)
	@$(MAKE) --no-print-directory venv
	@$(BIN)/python tools/lab image >/dev/null

# By content, not by date, so that several clones can share one environment.
venv:
	@cmp -s requirements-dev.txt $(VENV)/requirements-dev.txt || { \
	  echo "Installing Python packages into $(VENV)" && \
	  { test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV); } && \
	  $(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt && \
	  cp requirements-dev.txt $(VENV)/; }

lint: venv ## ruff, mypy and ansible-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=collections $(BIN)/lint-imports --no-cache
	$(BIN)/python tools/generate_indexes.py --check
	$(BIN)/python tools/generate_docs.py --check
	$(BIN)/ansible-lint -q </dev/null

format: venv ## Let ruff mend what it can
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

unit: venv ## The unit tests that need only Python
	$(BIN)/pytest -q -n auto --dist loadfile -m 'not needs_setup'

unit-with-setup: setup ## The unit tests that need Chromium, promtool, Puppet or HTCondor's tools
	$(BIN)/pytest -q -n auto --dist loadfile -m needs_setup

lab-tests: lab ## The lab's queue and clean-up
	$(BIN)/pytest -q molecule/lab

scenarios: lab ## Every Molecule scenario, two at a time
	@$(WITH_LAB) tools/run_scenarios.py

scenario: lab ## One Molecule scenario: make scenario NAME=audit
	@$(WITH_LAB) tools/run_scenarios.py $(or $(NAME),$(error say which one: make scenario NAME=audit))

record: lab ## Record hosts of the lab for the unit tests: make record ARGS="ep-mine --set NUM_CPUS=4"
	@PYTHONPATH=tests:molecule $(BIN)/python -m replay.record $(ARGS)

generate: venv ## Write the indexes of the probes and fixes, and the generated pages of docs/
	$(BIN)/python tools/generate_indexes.py
	$(BIN)/python tools/generate_docs.py

samples: lab ## Run the scenarios, and keep one finding of each check for docs/checks.md
	@folder=$$(mktemp -d) && export PYTEST_DEBUG_TEMPROOT=$$folder PYTEST_ADDOPTS='-o tmp_path_retention_count=999' && \
	  $(WITH_LAB) tools/run_scenarios.py && $(BIN)/python tools/collect_samples.py $$folder && rm -r $$folder
	@$(MAKE) --no-print-directory generate

demo: ## Start a small pool, break it, audit and repair it, and take it down; needs root
	@tools/demo-preflight $(VENV) $(LAB_PACKAGES)
	@$(MAKE) --no-print-directory lab
	@$(WITH_LAB) tools/demo.py

benchmark: lab ## Time the audit on 30 hosts beside one ping task: make benchmark ARGS="--hosts 5"
	@$(WITH_LAB) benchmarks/audit_vs_floor.py $(ARGS)
