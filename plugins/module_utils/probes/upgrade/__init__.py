"""Probes for an upgrade. None of them needs to know the target version."""
