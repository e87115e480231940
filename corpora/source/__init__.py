"""What the bundled corpora are built from."""
