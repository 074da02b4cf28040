"""Tournaments, leagues and ladders. They know results, and nothing of rules."""
