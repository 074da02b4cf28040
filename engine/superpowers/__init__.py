"""Superpowers: Supremacy with the Nuke Head rules and the political overlay."""
