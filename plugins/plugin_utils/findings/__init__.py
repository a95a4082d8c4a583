"""What becomes of findings: waivers, baselines and merging."""
