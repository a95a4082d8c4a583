"""Freeing jobs that never run."""
