"""A stand-in for Discord on loopback, for running the real bot process under faults and load."""
