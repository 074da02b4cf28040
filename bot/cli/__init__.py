"""The `brink` command: the terminal's front door."""
