"""The three variants, each off, brought by its card, or always on."""
