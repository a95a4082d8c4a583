"""What a running master has been told, and what it and its daemons would do at a reconfig."""
