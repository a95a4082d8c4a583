"""Checks of the configuration, the credentials, the clocks and the addresses."""
