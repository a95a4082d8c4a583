"""Where snapshots come from when no node is asked: support bundles and saved logs."""
