"""Stand-ins for Discord that tests run the bot against; see README.md."""
