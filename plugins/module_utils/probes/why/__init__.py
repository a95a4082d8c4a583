"""What why.yml asks beside the audit's own sections."""
