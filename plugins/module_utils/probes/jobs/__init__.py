"""Probes for jobs and their matches."""
