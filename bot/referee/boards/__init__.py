"""Boards that people upload: reading their files, keeping them, and choosing one for a game."""
