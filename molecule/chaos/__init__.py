"""Random changes to a healthy pool, whose own jobs say whether they did harm. See docs/chaos.md."""
