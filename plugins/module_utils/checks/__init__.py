"""Checks are pure functions of snapshots and policy."""
