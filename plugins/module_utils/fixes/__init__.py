"""Fixes change a node."""
