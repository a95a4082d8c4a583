"""The type of each section of a snapshot, by subject. A probe returns it, and checks read it."""
