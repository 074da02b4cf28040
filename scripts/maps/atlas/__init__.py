"""Builds the boards of engine/boards/catalogue.py, each from its recipe in this folder."""
