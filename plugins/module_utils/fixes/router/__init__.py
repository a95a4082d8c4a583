"""Correcting Job Router routes."""
