"""What a player has missed: `/catchup`, the waking message, and that part of `/me`."""
