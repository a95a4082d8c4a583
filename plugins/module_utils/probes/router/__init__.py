"""Probes for the Job Router."""
