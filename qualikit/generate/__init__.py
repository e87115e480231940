"""Ask models for solutions and repairs."""
