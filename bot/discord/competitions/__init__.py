"""Competitions in Discord: their cards, their notices, and the organiser's menus."""
