"""The day's invitation to act in private, which goes to everyone alive or to nobody."""

from tgbot.chat.core.changes import Changes
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.questions.pages import offers
from tgbot.platform.delivery.message import Previous


def take_back(out: Output) -> None:
    """Once the game is over. One that was called off may be brought back, and invite them again."""
    for seat, person in out.session.playing.items() if out.session.dealt else ():
        player, today = out.table.player(seat), f"offers {out.session.game.round}"
        if any(topic.startswith("offers ") for topic in player.told):
            out.withdraw(person, "offers")
            player.told = [topic for topic in player.told if topic != today]


def present(out: Output, changes: Changes) -> None:
    game = out.scene.game
    if not changes.opened or not game.has_offers:
        return
    for seat, person in out.session.playing.items():
        if seat in game.living and out.table.player(seat).once(f"offers {game.round}"):
            page = offers.invitation(out.scene, language_of(person))
            out.write(person, page, silent=True, slot=out.slot("offers"), previous=Previous.DELETE)
