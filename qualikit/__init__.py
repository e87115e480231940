"""Judge model-written code: correctness, quality, and where the two rankings diverge."""
