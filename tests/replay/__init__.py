"""Recording hosts of the lab, and replaying them in unit tests. See docs/testing.md."""
