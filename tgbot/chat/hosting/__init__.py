"""The host's tools, and seats that change hands."""
