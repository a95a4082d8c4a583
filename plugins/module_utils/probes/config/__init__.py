"""Probes for the configuration."""
