"""Reply to code, code to program with spans."""
