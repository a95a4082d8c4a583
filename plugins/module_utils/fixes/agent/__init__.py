"""Installing and removing the node agent."""
