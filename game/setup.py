"""Dealing a new game."""

from collections.abc import Sequence

from game.kernel.rule import ROLES, Rule, happen, rules
from game.model.chance import Chance
from game.model.facts import Opened
from game.model.house_rules import HouseRules
from game.model.state import GARMENTS, Costume, Game, Seat, Step
from game.round.day import Round
from game.round.deck import put_in_play
from game.round.night import Dusk
from game.rules.rulebook import CARDS

AGES = range(18, 86)


def new_game(
    lineup: Sequence[str],
    house_rules: HouseRules,
    seed: int,
    *,
    slow: bool = False,
    hears_chat: bool = True,
) -> Game:
    """A dealt game, with one seat for each role. `engine.advance` starts it."""
    if not _has_pack(lineup):
        raise ValueError("a line-up needs a wolf")
    game = seat_players(lineup, house_rules, Chance(seed), slow=slow, hears_chat=hears_chat)
    game.shares_windows = slow
    _deal_roles(game)
    _deal_costumes(game)
    if house_rules.events == "on":
        unused = {*house_rules.left_out, *house_rules.dark_moons}
        game.deck = game.chance.shuffled("deck", [card for card in CARDS if card not in unused])
    return game


def seat_players(
    roles: Sequence[str], house_rules: HouseRules, chance: Chance, *, slow: bool, hears_chat: bool
) -> Game:
    """A game with exactly these roles in seat order, plain costumes and no deck."""
    seats = {
        number: Seat(role, role, Costume(woman=number % 2 == 0, age=AGES[number]))
        for number, role in enumerate(roles, 1)
    }
    return Game(
        rules=house_rules,
        slow=slow,
        hears_chat=hears_chat,
        chance=chance,
        seats=seats,
        living=list(seats),
        lineup=sorted(roles),
        agenda=[Opening(), Dusk(), Round()],
    )


def _has_pack(cards: Sequence[str]) -> bool:
    return any(ROLES[card].in_pack for card in cards)


def _is_playable(dealt: Sequence[str], spare: Sequence[str]) -> bool:
    """Cards that come as a set, like the Sisters, are all dealt."""
    return _has_pack(dealt) and all(ROLES[card].copies in (1, None) for card in spare)


def _deal_roles(game: Game) -> None:
    for rule in rules(game, Rule.deal):
        game.lineup = rule.deal(game, game.lineup)
    cards: list[str] = []
    while not _is_playable(cards[: len(game.seats)], cards[len(game.seats) :]):
        cards = game.chance.shuffled("deal", game.lineup)
    for seat, role in zip(game.seats.values(), cards, strict=False):
        seat.role = seat.first_role = role
    game.spare = cards[len(game.seats) :]


def hand_card(game: Game, number: int, role: str) -> None:
    """Before the game opens: this seat gets a card of the line-up, for the one that it drew."""
    seat = game.seats[number]
    # A card that is left undealt changes places with one that a deal can do without.
    rivals = sorted(game.seats.values(), key=lambda other: other.role != role)
    giver = next(other for other in rivals if other.role == role or _can_be_spare(other.role))
    if giver.role != role:
        game.spare[game.spare.index(role)] = giver.role
    giver.role = giver.first_role = seat.role
    seat.role = seat.first_role = role


def _can_be_spare(card: str) -> bool:
    return ROLES[card].copies in (1, None) and not ROLES[card].in_pack


def _deal_costumes(game: Game) -> None:
    chance, size = game.chance, len(game.seats)
    odd_one = chance.pick("costume", (0, 1))
    women = chance.shuffled("costume", [n % 2 == odd_one for n in range(size)])
    ages = chance.sample("costume", AGES, size)
    for seat, woman, age in zip(game.seats.values(), women, ages, strict=True):
        worn = chance.sample("costume", GARMENTS, chance.pick("costume", (1, 2, 2, 3)))
        seat.costume = Costume(woman, age, tuple(item for item in GARMENTS if item in worn))


class Opening(Step, frozen=True, tag="opening"):
    def run(self, game: Game) -> None:
        for number, seat in game.seats.items():
            game.tell((number,), "role", [number], terms=[f"role.{seat.role}"])
        happen(game, Opened())
        if game.rules.events == "on":
            for card_id in game.rules.dark_moons:
                put_in_play(game, CARDS[card_id])
