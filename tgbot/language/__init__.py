"""Words in and out: the catalogs, reading what people type, and the translation client."""
