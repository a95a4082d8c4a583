"""report.html: one file that loads nothing, and that can be read without its script."""
