"""The core problems, one module per topic."""
