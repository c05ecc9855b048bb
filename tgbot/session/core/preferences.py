"""What a group has chosen. A game keeps its own copy."""

from collections import Counter
from datetime import time
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from game import lineups
from game.lineups.surprise import surprise_lineup
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.model.questions import Window
from game.model.state import VILLAGER, WEREWOLF
from game.rules.rulebook import ROLES
from tgbot.session.core.hours import Hours, next_time
from tgbot.session.core.pace import SHORTEST_LONG_BALLOT, Pace

BOARD_PRESET = "langrensha"

# A draw weighs up to 150 line-ups, and a lobby asks for the same one at every change.
_surprise = lru_cache(maxsize=256)(surprise_lineup)


class Switch(NamedTuple):
    """A preference that is on or off, and the page of `/settings` that shows it as `menu.NAME`."""

    field: str
    page: Literal["main", "time", "talk"]


SWITCHES = {
    "pictures": Switch("pictures", "main"),
    "fair_windows": Switch("fair_windows", "time"),
    "hush": Switch("delete_dead_talk", "talk"),
    # It needs the group's consent to one server, so `Draft.set_switch` cannot turn it on.
    "translate": Switch("translate_at", "talk"),
    "gist": Switch("gist", "talk"),
    "graveyard": Switch("graveyard", "talk"),
    "side_talk_by_day": Switch("side_talk_by_day", "talk"),
    "seat_tags": Switch("seat_tags", "talk"),
}


class Preferences(msgspec.Struct, omit_defaults=True):
    rules: HouseRules = HouseRules()
    # Empty for the default. With no wolves named, their number follows the table's size.
    lineup: dict[str, int] = {}
    # With no `lineup`: the seed of a surprise, and what is changed in it or in the default.
    surprise: int | None = None
    lineup_changes: dict[str, int] = {}
    # Empty to follow the players' languages.
    languages: tuple[str, ...] = ()
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    lengths: dict[Pace, dict[Window, int]] = {}
    # At a slow pace a window waits for those who are asleep.
    fair_windows: bool = True
    # When the day's ballot closes at the long pace, in minutes after midnight in `zone`.
    deadline: int | None = None
    pictures: bool = True
    delete_dead_talk: bool = False
    graveyard: bool = True
    # At a slow pace the living players' private chats stay open by day.
    side_talk_by_day: bool = True
    seat_tags: bool = True
    # With two languages and no translation, what is heard in one is given in the other.
    gist: bool = True
    # The translation server that the group has agreed to send its words to. Empty for none.
    translate_at: str = ""

    @property
    def quiet_hours(self) -> Hours | None:
        return Hours(self.zone, *self.quiet) if self.zone and self.quiet else None

    def clock_stops(self, pace: Pace) -> Hours | None:
        return self.quiet_hours if pace.tempo.minds_sleep else None

    def after(self, start: float, seconds: float) -> float:
        """When this many seconds outside the quiet hours will have passed."""
        quiet = self.quiet_hours
        return quiet.after(start, seconds) if quiet else start + seconds

    def length(self, pace: Pace, window: Window) -> int:
        return self.lengths.get(pace, {}).get(window, pace.tempo.windows[window])

    def fixed_close(
        self, pace: Pace, window: Window, now: float, notice: float = SHORTEST_LONG_BALLOT
    ) -> float | None:
        """The end of a window that closes at a time of day, whatever its length."""
        if self.deadline is None or not self.zone or window != pace.tempo.daily:
            return None
        return next_time(self.zone, time(*divmod(self.deadline, 60)), now + notice)

    @property
    def game_setup(self) -> tuple[object, ...]:
        """All that is fixed once the cards are dealt."""
        return self.rules, self.lineup, self.lineup_changes, self.surprise

    @property
    def has_default_lineup(self) -> bool:
        return not self.lineup and not self.lineup_changes and self.surprise is None

    @property
    def fixes_pack(self) -> bool:
        return WEREWOLF in self.lineup | self.lineup_changes

    @property
    def board(self) -> str | None:
        """The 狼人杀 board that the line-up is, if any."""
        powers = {role: n for role, n in self.lineup.items() if n and role != VILLAGER}
        return next((name for name, board in lineups.BOARDS.items() if board == powers), None)

    @property
    def offered_preset(self) -> str | None:
        """The rules that a board is made for, unless the group plays by them."""
        roles = {role for role, count in self.lineup.items() if count} - {WEREWOLF, VILLAGER}
        is_board = any(board.keys() - {WEREWOLF} == roles for board in lineups.BOARDS.values())
        return BOARD_PRESET if is_board and nearest_preset(self.rules) != BOARD_PRESET else None

    def cards(self, players: int) -> list[str]:
        """The role cards for a table. Raises LineupError if the group's choice does not fit it."""
        if self.lineup:
            wolves, chosen = self._wolves_for(players), self.lineup
        else:
            drawn = Counter(self._drawn(players))
            del drawn[VILLAGER]
            wolves = lineups.wolves_in(drawn)
            del drawn[WEREWOLF]
            chosen = dict(drawn) | self.lineup_changes
        # A special wolf takes a plain one's place, as long as somebody is left to bite.
        has_pack = any(count and ROLES[role].in_pack for role, count in chosen.items())
        plain = max(wolves - lineups.wolves_in(chosen), 0 if has_pack else 1)
        return lineups.filled({WEREWOLF: plain} | chosen, players)

    def planned_cards(self, players: int) -> list[str]:
        """For the least table, from `players` up, that the line-up fits. If none, the default."""
        try:
            return self.cards(self.smallest_table(players))
        except lineups.LineupError:
            return lineups.default_lineup(max(players, lineups.MIN_PLAYERS), self.rules)

    def smallest_table(self, players: int) -> int:
        """The least size, from `players` up, that the line-up fits."""
        for size in range(max(players, lineups.MIN_PLAYERS), lineups.MAX_PLAYERS):
            try:
                return len(self.cards(size))
            except lineups.LineupError:
                continue
        return lineups.MAX_PLAYERS

    def _drawn(self, players: int) -> list[str]:
        if self.surprise is None:
            return lineups.default_lineup(players, self.rules)
        return _surprise(players, self.rules, self.surprise)

    def _wolves_for(self, players: int) -> int:
        for board in lineups.BOARDS.values():
            if board.keys() - {WEREWOLF} == self.lineup.keys() and 3 * board[WEREWOLF] <= players:
                return board[WEREWOLF]
        return Counter(lineups.default_lineup(players, self.rules))[WEREWOLF]


def changes_from(preset: str, rules: HouseRules) -> int:
    usual = PRESETS[preset]
    changed = sum(rules.value(rule) != usual.value(rule) for rule in CHOICES)
    return changed + bool(rules.left_out) + bool(rules.dark_moons)


def nearest_preset(rules: HouseRules) -> str:
    return min(PRESETS, key=lambda preset: changes_from(preset, rules))
