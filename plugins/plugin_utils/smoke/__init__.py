"""smoke.yml: which host sends which test job, and what the results come to."""
