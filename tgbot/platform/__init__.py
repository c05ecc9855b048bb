"""What any bot needs: taking updates, storing, sending and keeping time. It knows no game."""
