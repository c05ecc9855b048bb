"""What every feature of a session stands on: the table, its pace, its people and its events."""
