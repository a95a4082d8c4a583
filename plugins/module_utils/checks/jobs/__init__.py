"""Jobs that never run, in a pool that looks healthy."""
