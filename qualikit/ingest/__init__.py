"""Read archives as streams of samples and tasks."""
