"""The use cases of a game at a table. It knows no transport."""
