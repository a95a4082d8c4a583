"""Why each idle job waits: the queue is grouped, the groups are compared with the slots, and limits are looked up."""
