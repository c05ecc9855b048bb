"""Each achievement, with the seats that earn it in a game. Their names are stored: keep them."""

from collections import Counter
from collections.abc import Callable

from game.mechanics.love import lovers
from game.rules.rulebook import ROLES
from tgbot.records.chronicle import Chronicle


def _often(counts: Counter[int], times: int) -> set[int]:
    return {seat for seat, count in counts.items() if count >= times}


def _lone_wolf(game: Chronicle) -> set[int]:
    last = game.wolves & game.survivors
    return last & game.won_as("wolves") if len(last) == 1 and len(game.wolves) > 1 else set()


def _turncoats(game: Chronicle) -> set[int]:
    seats = game.game.seats
    return {seat for seat in game.wolves & game.winners if not ROLES[seats[seat].first_role].wolf}


def _thieves(game: Chronicle) -> set[int]:
    return {notice.who[0] for notice in game.of("became") if notice.round == 0} & game.actors(
        "spare_cards"
    )


def _unseen_spies(game: Chronicle) -> set[int]:
    peeks = Counter(notice.who[0] for notice in game.of("glimpse"))
    return _often(peeks, 2) - game.actors("spy_caught")


ACHIEVEMENTS: dict[str, Callable[[Chronicle], set[int]]] = {
    "first_win": lambda game: game.winners,
    "lone_wolf": _lone_wolf,
    "full_pack": lambda game: (
        game.wolves & game.winners
        if len(game.wolves) > 1 and game.wolves <= game.survivors
        else set()
    ),
    "clear_sight": lambda game: _often(game.wolves_seen(), 2),
    "good_nose": lambda game: _often(game.against_wolves("suspected"), 3) - game.in_the_know,
    "wolfsbane": lambda game: set(game.against_wolves("poisoned")),
    "silver_bullet": lambda game: set(game.against_wolves("shot")),
    "shield": lambda game: set(game.saviours("guarded")),
    "star_crossed": lambda game: game.won_as("lovers") & lovers(game.game),
    "keyhole": _unseen_spies,
    "light_fingers": lambda game: _thieves(game) & game.winners,
    "last_laugh": lambda game: game.actors("idiot_spared") & game.winners,
    "tough_old_bird": lambda game: game.actors("elder_survived") & game.survivors,
    "whipping_boy": lambda game: game.actors("scapegoat", "died_for") - game.survivors,
    "encore": lambda game: {s for s in game.won_as("piper") if game.game.camp(s) == "piper"},
    "law_and_order": lambda game: {game.game.offices.get("sheriff", 0)} & game.winners,
    "second_life": lambda game: game.actors("revived") & game.survivors,
    "lucky_penny": lambda game: game.actors("heads"),
    "small_print": lambda game: game.actors("pact_signed") & game.winners,
    "turncoat": _turncoats,
    "inside_job": lambda game: game.actors("agent") & game.won_as("wolves"),
}
