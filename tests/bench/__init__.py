"""The benchmark: `make bench`. It asserts nothing about speed, and pytest does not collect it."""
