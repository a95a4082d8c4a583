"""What the scenarios' tests stand on. It imports nothing of the product, so it cannot share the product's mistakes."""
