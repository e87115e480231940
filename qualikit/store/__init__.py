"""A run's results in SQLite."""
