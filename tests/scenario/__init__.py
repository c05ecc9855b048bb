"""Runs short games, written as docs/developers/scenarios.md says, through the real engine."""
