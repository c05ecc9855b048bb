"""What a group keeps from game to game: statistics, seasons and its history."""
