"""`python -m bot.cli` is `brink`."""

from bot.cli.app import main

main()
