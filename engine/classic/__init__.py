"""The regular game (rules R1 to R11), which the variants build on."""
