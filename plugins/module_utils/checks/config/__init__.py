"""Checks for the configuration."""
