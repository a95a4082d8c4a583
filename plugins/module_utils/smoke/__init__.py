"""Test jobs: through the pool, through a stand-alone starter, and through the routes of a CE."""
