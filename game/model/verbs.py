"""What a question asks a seat to do. The round has its own verbs, and a rule may bring more.

Whether an answer is `final` or `decisive` can depend on the phase, so the `Question` says that.
"""

from typing import NamedTuple

# The round's own. Seeing one's card, and leaving the game with it hidden, are formalities.
CONFIRM, DEPART = "confirm", "depart"
SUSPECT = "suspect"
# Ready to vote, and done speaking.
READY, DONE = "ready", "done"
VOTE, ELECT = "vote", "elect"


class Verb(NamedTuple):
    """The traits of a verb that a rule brings. They are public, whoever holds the role."""

    id: str
    # It is offered to its role's holder while the table talks or votes.
    by_day: bool = False
    # It is used by showing oneself, so anybody may type it in the group, if only as a bluff.
    declared: bool = False
    # Its picks are a ranking, the first choice first.
    ranks: bool = False
