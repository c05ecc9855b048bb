"""The verbs of the round itself. A rule may bring more."""

# Seeing one's card, and leaving the game with it hidden, are formalities.
CONFIRM, DEPART = "confirm", "depart"
SUSPECT = "suspect"
# In a room: what those with nothing to do are asked, while somebody may be choosing.
RELY = "rely"
# Ready to vote, and done speaking.
READY, DONE = "ready", "done"
VOTE, ELECT = "vote", "elect"
