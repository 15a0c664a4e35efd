"""The app. docs/architecture.md shows how a tap travels through it."""
