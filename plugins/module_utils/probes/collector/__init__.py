"""Probes for the way from the daemons to the collectors."""
