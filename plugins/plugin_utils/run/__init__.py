"""One run: its variables, its hosts, and what its tasks leave for each other."""
