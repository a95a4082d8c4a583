"""What the product keeps on a node: the drop-in and the journal."""
