"""Checks for authentication and authorisation."""
