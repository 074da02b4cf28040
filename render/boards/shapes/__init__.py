"""The shapes of a board's territories, as a plane of numbers: traced or generated, then mended."""
