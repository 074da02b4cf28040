"""The Discord front door. It asks for no privileged intents."""

DOOR = "discord"
