"""Which role cards a table plays with."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.lineups import strength
from game.model.house_rules import HouseRules
from game.model.state import VILLAGE, VILLAGER, WEREWOLF, WOLVES
from game.rules.rulebook import ROLES

MIN_PLAYERS = 5
MAX_PLAYERS = 35

# The size from which each wolf, and each special role, is in the default line-up.
_WOLVES_FROM = (5, 6, 9, 12, 24, 30)
_ROLES_FROM = {
    "seer": 5,
    "hunter": 6,
    "witch": 9,
    "thief": 10,
    "cupid": 12,
    "little_girl": 14,
    "scapegoat": 16,
    "defender": 18,
    "idiot": 18,
    "elder": 19,
    "piper": 24,
}
# Two wolves are too many for six, so that village has the Witch early.
_HANDICAPS = {6: {"witch": 1}}


def _board(wolves: int, specials: str) -> dict[str, int]:
    return {WEREWOLF: wolves} | dict.fromkeys(specials.split(), 1)


# The usual 狼人杀 boards, by name. Villagers fill the remaining seats.
BOARDS = {
    "seer_witch_hunter": _board(3, "seer witch hunter"),
    "with_idiot": _board(4, "seer witch hunter idiot"),
    "with_defender": _board(4, "seer witch hunter defender"),
    "with_half_blood": _board(4, "seer witch hunter idiot half_blood"),
    "with_bear": _board(4, "bear_tamer witch hunter idiot"),
    "wolf_king_defender": _board(3, "wolf_king seer witch hunter defender"),
    "wolf_king_dreamer": _board(3, "wolf_king seer witch hunter dreamer"),
    "wolf_king_magician": _board(3, "wolf_king seer witch hunter magician"),
    "white_wolf_king_knight": _board(3, "white_wolf_king seer witch knight defender"),
    "wolf_beauty_knight": _board(3, "wolf_beauty seer witch knight defender"),
    "gargoyle_gravekeeper": _board(3, "gargoyle seer witch hunter gravekeeper"),
    "white_wolf_king_defender": _board(3, "white_wolf_king seer witch hunter defender"),
    "evil_knight_defender": _board(3, "evil_knight seer witch hunter defender"),
    "hidden_wolf_raven": _board(3, "hidden_wolf seer witch hunter raven"),
}
# The board for each size that has one, and every other board is for twelve.
_DEFAULT_BOARDS = {9: "seer_witch_hunter", 10: "seer_witch_hunter", 12: "with_idiot"}

# A line-up is lopsided when a side's chance is above its limit, and clearly above what the default
# line-up gives it under the same rules.
_LIMITS = {WOLVES: 0.72, VILLAGE: 0.72}
_LIMIT_FOR_A_LONER = 0.25
_CLEARLY = 0.1


class LineupError(ValueError):
    def __init__(self, cause: str, role: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.role = role


def default_lineup(players: int, rules: HouseRules) -> list[str]:
    if rules.win == "side":
        return filled(_side_board(players), players)
    specials = {role: 1 for role, size in _ROLES_FROM.items() if players >= size}
    return filled(
        {WEREWOLF: _default_wolves(players)} | specials | _HANDICAPS.get(players, {}), players
    )


def _default_wolves(players: int) -> int:
    return sum(players >= size for size in _WOLVES_FROM)


def _side_board(players: int) -> dict[str, int]:
    """Where wiping out one side wins, both sides need about the same strength."""
    if players in _DEFAULT_BOARDS:
        return BOARDS[_DEFAULT_BOARDS[players]]
    wolves = max(min(players // 3, 4), players // 6 + 1)
    gods = ("seer", "witch", "hunter", "idiot", "defender", "elder", "scapegoat")
    return {WEREWOLF: wolves} | dict.fromkeys(gods[: (players - wolves) // 2], 1)


def board_sizes(board: str) -> tuple[int, ...]:
    """The numbers of seats at which a board is usually played."""
    return tuple(size for size, name in _DEFAULT_BOARDS.items() if name == board) or (12,)


def wolves_in(counts: Mapping[str, int]) -> int:
    return sum(count for role, count in counts.items() if ROLES[role].wolf)


def check_cards(counts: Mapping[str, int]) -> None:
    """Refuse a choice of cards that suits no table."""
    chosen = [role for role, count in counts.items() if count]
    for role in chosen:
        if ROLES[role].copies not in (None, counts[role]):
            raise LineupError("repeated" if ROLES[role].copies == 1 else "copies", role)
        if fault := ROLES[role].fault_in(chosen):
            raise LineupError(fault, role)
    wolves = wolves_in(counts)
    if not any(ROLES[role].in_pack for role in chosen):
        raise LineupError("no_pack" if wolves else "no_wolf")
    if sum(counts.values()) > MAX_PLAYERS:
        raise LineupError("too_large")
    if 2 * wolves >= MAX_PLAYERS:
        raise LineupError("too_many_wolves")


def filled(counts: Mapping[str, int], players: int) -> list[str]:
    """These cards, and a Villager for each seat left over."""
    check_cards(counts)
    cards = Counter(counts)
    if cards.total() > players:
        raise LineupError("too_many_cards")
    if 2 * wolves_in(cards) >= players:
        raise LineupError("too_many_wolves")
    cards[VILLAGER] += players - cards.total()
    return [role for role in ROLES for _ in range(cards[role])]


def lopsided(cards: Sequence[str], rules: HouseRules) -> str | None:
    """The side that these cards, one for each seat, favour far too much."""
    if _is_usual_board(cards):
        return None
    chances = strength.chances(cards, rules)
    usual = strength.chances(default_lineup(len(cards), rules), rules)
    for side, chance in chances.items():
        if chance > max(_LIMITS.get(side, _LIMIT_FOR_A_LONER), usual.get(side, 0) + _CLEARLY):
            return side
    return None


def _is_usual_board(cards: Sequence[str]) -> bool:
    powers = Counter(card for card in cards if card != VILLAGER)
    return any(
        powers == Counter(BOARDS[name]) for name in BOARDS if len(cards) in board_sizes(name)
    )
