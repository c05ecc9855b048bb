"""The day's invitation to act in private, which goes to everyone alive or to nobody."""

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.questions.pages import offers
from tgbot.platform.delivery.message import Previous
from tgbot.session.core.parts import Part


class Invitation(Part):
    key = "invitation"

    # Of the one that is on a player's screen.
    round: int = 0


def take_back(out: Output, _changes: Changes) -> None:
    """Once the game is over. One that was called off may be brought back, and invite them again."""
    for seat, person in out.session.playing.items():
        if (shown := Invitation.of(out.chat.seat(seat))).round:
            out.withdraw(person, "offers")
            shown.round = 0


def present(out: Output, changes: Changes) -> None:
    game = out.scene.game
    if not changes.opened or not game.has_offers:
        return
    for seat, person in out.session.playing.items():
        shown = Invitation.of(out.chat.seat(seat))
        if seat in game.living and shown.round != game.round:
            shown.round = game.round
            page = offers.invitation(out.scene, language_of(person))
            out.write(person, page, silent=True, slot=out.slot("offers"), previous=Previous.DELETE)
