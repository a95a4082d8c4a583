"""The controller's side of the node agent."""
