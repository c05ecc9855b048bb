"""One file for each role."""
