"""Checks for a host and its daemons."""
