"""Fixes for a host and its daemons."""
