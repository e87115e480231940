"""The warden: the first process of a cell. It runs on the sandbox's own Python, with the standard library alone."""
