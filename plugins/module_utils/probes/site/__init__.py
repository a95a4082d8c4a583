"""Running the site's own checks."""
