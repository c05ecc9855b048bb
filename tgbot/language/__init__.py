"""Words in and out: the catalogs, reading what people type, and a language model's client."""
