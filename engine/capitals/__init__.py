"""Capitals and the Homefront Commander, on the whole of Risk 2210 A.D."""
