"""What a game is made of: its state, its questions, its inputs and its notices. Plain data."""
