"""The database: where it is, its tables, and how work is committed to it."""
