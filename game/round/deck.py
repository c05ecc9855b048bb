"""Event cards and the variants that they can bring, and the daily draw."""

from enum import StrEnum
from typing import ClassVar

from game.kernel.rule import RULES, Rule, Stage
from game.model.house_rules import HouseRules
from game.model.notices import CHRONICLE
from game.model.state import Game, Step
from game.round.night import with_small_hours


class Moon(StrEnum):
    # Read out at once; lasts this day and the night after it.
    FULL = "full"
    # Lies face down until it strikes; lapses at the next draw.
    NEW = "new"
    # Read out at once; lasts to the end of the game.
    DARK = "dark"


class Card(Rule):
    is_card = True
    moon: ClassVar[Moon] = Moon.FULL
    days: ClassVar[int] = 1
    # It judges what players say, so it needs a moderator who can hear them.
    listens: ClassVar[bool] = False

    def active(self, game: Game) -> bool:
        return self.id in game.cards

    def playable(self, game: Game) -> bool:
        return True

    def drawn(self, game: Game) -> None:
        """What happens as the card comes into play."""

    def has_struck(self, game: Game) -> bool:
        return game.face_down != self.id

    def strike(self, game: Game) -> None:
        game.face_down = None
        game.announce("struck", terms=[f"card.{self.id}"])


class Variant(Rule):
    """Its id is the house rule that turns it on. `card` brings it for a day and a night."""

    card: ClassVar[str]

    def allowed_by(self, house: HouseRules) -> bool:
        return house.value(self.id) != "off"

    def active(self, game: Game) -> bool:
        reach = game.rules.value(self.id)
        return reach == "always" or (reach == "card" and self.card in game.cards)


def card(card_id: str) -> Card:
    found = RULES[card_id]
    assert isinstance(found, Card)
    return found


def put_in_play(game: Game, drawn: Card) -> None:
    game.cards[drawn.id] = game.round
    if drawn.moon == Moon.NEW:
        game.face_down = drawn.id
        game.tell(CHRONICLE, "card", terms=[f"card.{drawn.id}"])
    else:
        game.announce("card", terms=[f"card.{drawn.id}"])
    drawn.drawn(game)
    if game.face_down:
        game.announce("face_down")


def lapse(game: Game) -> None:
    game.face_down = None
    game.cards = {
        card_id: day
        for card_id, day in game.cards.items()
        if card(card_id).moon == Moon.DARK or game.round < day + card(card_id).days
    }


class Draw(Step, frozen=True, tag="draw"):
    def run(self, game: Game) -> None:
        for _ in range(len(game.deck)):
            top = card(game.deck.pop(0))
            if (game.hears_chat or not top.listens) and top.playable(game):
                put_in_play(game, top)
                return
            game.deck.append(top.id)


class EventNights(Rule):
    """A card can wake somebody in the small hours, so with cards they are always held."""

    id = "event_nights"

    def arrange(self, game: Game, stage: Stage, steps: list[Step]) -> list[Step]:
        held = stage == Stage.NIGHT and game.rules.events == "on"
        return with_small_hours(steps) if held else steps
