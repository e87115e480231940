"""What runs around a Python solution, in the sandbox, on the toolchain's Python."""
