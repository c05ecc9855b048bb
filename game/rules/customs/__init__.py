"""The Sheriff, and the house rules that add steps of their own."""
