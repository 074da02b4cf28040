"""The page as a front door. `interface.py` has all that passes between it and the browser."""
