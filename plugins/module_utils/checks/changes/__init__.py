"""What has lately changed on a host, and how much speaks against each change."""
