"""Probes for authentication and authorisation."""
