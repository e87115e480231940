"""Statistics: pure functions from a run's data frames to tables, the same whatever the row order."""
