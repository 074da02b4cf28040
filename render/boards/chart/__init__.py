"""From shapes to a sheet: links, names, plates, the key, the paint, and the check of it all."""
