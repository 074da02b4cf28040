"""One module a benchmark. `scripts/bench NAME` prints the dict that its `run()` returns."""
