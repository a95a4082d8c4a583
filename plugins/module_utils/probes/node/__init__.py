"""Probes for a host and its daemons."""
