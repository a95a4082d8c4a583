"""Joining work that has stopped to what changed before it."""
