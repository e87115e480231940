"""Judge programs in the sandbox."""
