"""The text of a Domination or Conquest map file -> a board, and what is wrong with it."""
