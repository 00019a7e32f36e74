"""`python -m game` is the `pho-logic` command."""

from game.tools.cli import main

main()
