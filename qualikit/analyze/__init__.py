"""Static quality: metrics, rules and linters."""
