"""The classic board of 42 territories, on which several games are drawn."""
