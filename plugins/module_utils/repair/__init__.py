"""The engine that makes a change: validate, journal, change, verify, undo."""
