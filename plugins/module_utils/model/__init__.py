"""What probes, checks and fixes hand each other: sections, findings, and what of them may leave a node."""
