"""Answers to the open questions: votes and night choices alike."""
