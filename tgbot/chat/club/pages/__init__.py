"""Text and buttons, drawn from views."""
