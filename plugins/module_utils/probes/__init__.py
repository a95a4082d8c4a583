"""Probes only read."""
