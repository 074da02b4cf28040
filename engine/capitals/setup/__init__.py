"""B1 to B8, C2, R40 and R41: all that comes before the first year."""
