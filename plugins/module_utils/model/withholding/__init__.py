"""Deciding which values are known to be harmless. The rest of the product asks through redaction.py."""
