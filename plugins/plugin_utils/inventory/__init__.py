"""What the inventory plugin asks of a pool, and what it makes of the answer."""
