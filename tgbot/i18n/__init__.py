"""The catalogs, and speaking from them in one language or two."""
