"""The campaigns of maintain.yml."""
