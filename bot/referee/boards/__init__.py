"""Boards that people upload: reading their files, keeping them and showing them."""
