"""The check behind scripts/browsers.py. It runs in .venv, which has the drivers."""
