"""Fixes for the configuration."""
