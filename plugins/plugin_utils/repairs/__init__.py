"""The controller's side of a repair: the plan, the rollout, and the account of it."""
