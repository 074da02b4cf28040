"""Map files -> a board and its shapes."""
