"""Checks of the Job Router and of the schedd that it submits to."""
