"""A game round a real table. The group's posts are its script."""
