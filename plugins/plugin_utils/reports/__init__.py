"""The forms that a report takes."""
