# See docs/testing.md.
VENV ?= .venv
PYTHON ?= python3

LAB_PACKAGES := debian-archive-keyring debootstrap iproute2 openssh-client python3-venv util-linux
TEST_PACKAGES := chromium git libfaketime promtool

BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH):/usr/sbin:/sbin
# ansible-core 2.19 sets off this warning of the cryptography package at every start.
export PYTHONWARNINGS := ignore:DSA is deprecated
WITH_LAB := PYTHONPATH=$(CURDIR)/molecule $(BIN)/python

.PHONY: help test test-25 test-versions test-limits setup venv lab lint format unit lab-tests scenarios scenario generate demo benchmark
.NOTPARALLEL:

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /make \1\t/p' Makefile | expand -t 18

test: setup lint unit lab-tests scenarios ## Install what is needed, then run every check; needs root

test-25: export MEDIC_LAB_SUITE := forky
test-25: setup scenarios ## Every scenario on HTCondor 25, from Debian testing

test-versions: setup ## Some scenarios on Python 3.6 with ansible-core 2.16, and on the newest of both
	@tools/test-versions $(or $(NAME),audit repair agent)

test-limits: setup ## Drive each limit of docs/limits.md past its value, with time and memory capped
	$(BIN)/pytest -q molecule/limits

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

unit: venv ## The tests that need no pool
	$(BIN)/pytest -q

lab-tests: lab ## The lab's queue and clean-up
	$(BIN)/pytest -q molecule/lab

scenarios: lab ## Every Molecule scenario, two at a time
	@$(WITH_LAB) tools/run_scenarios.py

scenario: lab ## One Molecule scenario: make scenario NAME=install
	@$(WITH_LAB) tools/run_scenarios.py $(or $(NAME),$(error say which one: make scenario NAME=install))

generate: venv ## Write the indexes of the probes and fixes, and the generated pages of docs/
	$(BIN)/python tools/generate_indexes.py
	$(BIN)/python tools/generate_docs.py

demo: ## Start a small pool, break it, audit and repair it, and take it down; needs root
	@tools/demo-preflight $(VENV) $(LAB_PACKAGES)
	@$(MAKE) --no-print-directory lab
	@$(WITH_LAB) tools/demo.py

benchmark: lab ## Time the audit on 30 hosts beside one ping task: make benchmark ARGS="--hosts 5"
	@$(WITH_LAB) benchmarks/audit_vs_floor.py $(ARGS)
