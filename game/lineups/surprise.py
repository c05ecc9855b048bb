"""A line-up drawn by lot from all roles, and kept only if neither side is favoured."""

from contextlib import suppress

from game.lineups import LineupError, filled, strength
from game.model.chance import Chance
from game.model.house_rules import HouseRules
from game.model.state import VILLAGE, WEREWOLF, WOLVES
from game.rules.rulebook import ROLES

# How far from an even chance the wolves may be, and the most that all loners together may have.
TOLERANCE = 0.04
MOST_FOR_LONERS = 0.21
# A loner takes from both sides, but the wolves are still aimed at this much.
LEAST_FOR_WOLVES = 0.46
# Some house rules leave no even line-up at some sizes. The nearest of this many is then taken.
TRIES = 150


def surprise_lineup(players: int, rules: HouseRules, seed: int) -> list[str]:
    """One card for each seat. The same arguments always give the same cards."""
    chance = Chance(seed)
    drawn = []
    for _ in range(TRIES):
        cards = any_lineup(players, chance)
        odds = strength.chances(cards, rules)
        for_loners = 1 - odds[WOLVES] - odds[VILLAGE]
        even = max((1 - for_loners) / 2, LEAST_FOR_WOLVES)
        miss = abs(odds[WOLVES] - even) + max(for_loners - MOST_FOR_LONERS, 0)
        if miss <= TOLERANCE:
            return cards
        drawn.append((miss, cards))
    return min(drawn)[1]


def any_lineup(players: int, chance: Chance) -> list[str]:
    """A playable line-up, however lopsided. Somebody in it can find wolves."""
    while True:
        with suppress(LineupError):
            return filled(_any_cards(players, chance), players)


def _any_cards(players: int, chance: Chance) -> dict[str, int]:
    wolves = max(1, round(players * chance.pick("wolves", range(12, 34)) / 100))
    specials = [role.id for role in ROLES.values() if role.copies]
    wolf_cards = [card for card in specials if ROLES[card].wolf]
    count = min(chance.pick("wolves", range(wolves + 1)), len(wolf_cards))
    cards = dict.fromkeys(chance.sample("wolves", wolf_cards, count), 1)
    cards[WEREWOLF] = wolves - count
    finders = [card for card in specials for _ in range(ROLES[card].sight ** 2)]
    cards[chance.pick("finder", finders)] = 1
    room = round((players - wolves) * chance.pick("others", range(35, 80)) / 100) - 1
    others = [card for card in specials if card not in cards and not ROLES[card].wolf]
    for card in chance.sample("others", others, min(max(room, 0), len(others))):
        copies = ROLES[card].copies or 1
        if copies <= room and not (strength.loners([card]) and strength.loners(list(cards))):
            cards[card] = copies
            room -= copies
    return cards
