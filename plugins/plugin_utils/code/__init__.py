"""The collection's own code: compiled once, and packed for nodes."""
