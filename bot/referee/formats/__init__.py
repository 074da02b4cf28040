"""Pairing and scoring, as pure functions of plain data. docs/formats.md has the rules.

An entrant is a number, which may stand for a player or a team. These load SciPy and may take a second, so
they are a worker's jobs: `swiss.next_round`, `round_robin.schedule` and `ladder.matches`.
"""
