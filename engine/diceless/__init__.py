"""Diceless Risk: rules D1 to D14."""
