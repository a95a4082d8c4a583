"""why.yml: whom to ask next about one job or machine, and the answer."""
