"""Boards of our own: those that ship (`catalogue`), and a fresh one from a game's seed (`generator`)."""
