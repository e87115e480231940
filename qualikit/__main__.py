"""`python -m qualikit`."""

from qualikit.cli import main

main()
