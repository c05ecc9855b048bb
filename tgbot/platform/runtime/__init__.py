"""Runs a `Service` durably: updates in, one transaction each, timers, and messages out."""
