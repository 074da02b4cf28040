"""The referee, its store and its front doors."""
