"""The Harvest Festival changes eleven roles. Each file holds the changes of one kind."""
