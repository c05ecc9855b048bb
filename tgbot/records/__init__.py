"""What is remembered of finished games: honours, achievements and statistics."""
