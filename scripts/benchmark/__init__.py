"""The measurements behind scripts/bench.py. docs/performance.md gives the method."""
