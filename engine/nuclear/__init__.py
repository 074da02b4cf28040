"""Nuclear Risk (rules N1 to N14)."""
