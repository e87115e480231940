"""Run commands confined."""
