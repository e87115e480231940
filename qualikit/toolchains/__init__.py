"""Install pinned compilers and linters without root."""
