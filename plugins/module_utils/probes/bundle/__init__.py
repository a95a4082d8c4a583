"""Probes for a support bundle."""
