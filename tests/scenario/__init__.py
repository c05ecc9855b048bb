"""Runs short games written in the scenario format (docs/scenarios.md) through the real engine."""
