"""A running game in its group: the news, the open phase's post and the board."""
