"""CSV and HTML from a run's store."""
