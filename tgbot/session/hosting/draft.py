"""A group's preferences being changed. Each change checks its values, whoever sent them."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager

from msgspec.structs import replace

from game import lineups
from game.model.house_rules import CHOICES, MAX_DARK_MOONS, PRESETS
from game.model.questions import Window
from game.model.state import VILLAGER, WEREWOLF
from game.round.deck import Moon
from game.rules.rulebook import CARDS, ROLES
from tgbot.errors import Duration, Refusal, Term
from tgbot.session.core.hours import MINUTES_A_DAY
from tgbot.session.core.pace import Pace
from tgbot.session.core.preferences import SWITCHES, Preferences

MAX_QUIET_MINUTES = 16 * 60


def among(value: str, options: Container[str]) -> str:
    if value not in options:
        raise Refusal("unknown_button")
    return value


def toggled(items: tuple[str, ...], item: str, on: bool) -> tuple[str, ...]:
    rest = tuple(other for other in items if other != item)
    return (*rest, item) if on else rest


@contextmanager
def refusing_bad_lineups(players: int) -> Iterator[None]:
    try:
        yield
    except lineups.LineupError as error:
        role = Term(f"role.{error.role or WEREWOLF}")
        raise Refusal(f"lineup.{error.cause}", players, role=role) from None


class Draft:
    """`pace` and `players` are those of the open game, or the best guess at the next one's."""

    def __init__(self, preferences: Preferences, pace: Pace, players: int, now: float) -> None:
        self.preferences = preferences
        self.pace = pace
        self._players = players
        self._now = now

    def set_preset(self, name: str) -> None:
        self.preferences.rules = PRESETS[among(name, PRESETS)]

    def set_rule(self, rule: str, value: str) -> None:
        values = {rule: among(value, CHOICES[among(rule, CHOICES)])}
        self.preferences.rules = self.preferences.rules.with_values(**values)

    def set_card(self, card: str, in_deck: bool) -> None:
        rules = self.preferences.rules
        self.preferences.rules = replace(
            rules,
            left_out=toggled(rules.left_out, among(card, CARDS), not in_deck),
            dark_moons=rules.dark_moons if in_deck else toggled(rules.dark_moons, card, False),
        )

    def set_dark_moon(self, card: str, in_force: bool) -> None:
        rules = self.preferences.rules
        dark = [other.id for other in CARDS.values() if other.moon == Moon.DARK]
        chosen = toggled(rules.dark_moons, among(card, dark), in_force)
        if len(chosen) > MAX_DARK_MOONS:
            raise Refusal("too_many_moons", MAX_DARK_MOONS)
        left_out = tuple(other for other in rules.left_out if other not in chosen)
        self.preferences.rules = replace(rules, dark_moons=chosen, left_out=left_out)

    def set_default_lineup(self) -> None:
        preferences = self.preferences
        preferences.lineup, preferences.lineup_changes, preferences.surprise = {}, {}, None

    def set_surprise(self) -> None:
        """Asking again draws again."""
        seed = max(int(self._now), (self.preferences.surprise or 0) + 1)
        self.set_default_lineup()
        self.preferences.surprise = seed

    def draw_again(self) -> None:
        """A group that likes surprises gets another one for each game."""
        if self.preferences.surprise is not None:
            self.preferences.surprise += 1

    def set_lineup(self, counts: Mapping[str, int]) -> None:
        """Special roles alone, as in 预女猎守, leave the wolves to the size of the table."""
        chosen = {among(role, ROLES): count for role, count in counts.items() if count}
        if counts.keys() & {WEREWOLF, VILLAGER}:
            chosen.setdefault(WEREWOLF, 0)
        with refusing_bad_lineups(lineups.MAX_PLAYERS):
            lineups.check_cards({WEREWOLF: 1} | chosen)
        self.set_default_lineup()
        self.preferences.lineup = chosen

    def set_board(self, name: str, *, any_size: bool = False) -> None:
        """A board brings its table's size. The rules that it is made for are only offered."""
        board = lineups.BOARDS[among(name, lineups.BOARDS)]
        if any_size:
            self.set_lineup({role: count for role, count in board.items() if role != WEREWOLF})
        else:
            villagers = min(lineups.board_sizes(name)) - sum(board.values())
            self.set_lineup(board | {VILLAGER: villagers})

    def set_role(self, role: str, count: int) -> None:
        """Changes one role's number, and leaves all else as free to follow the table as it was."""
        preferences = self.preferences
        if among(role, ROLES) != WEREWOLF and count == 1:
            count = ROLES[role].copies or 1
        shown = preferences.planned_cards(self._players)
        if preferences.lineup:
            preferences.lineup = _with_same_size(preferences.lineup, role, count)
        else:
            preferences.lineup_changes = preferences.lineup_changes | {role: count}
        if preferences.smallest_table(self._players) > len(shown):
            self._outgrow(shown, role, count)
        with refusing_bad_lineups(lineups.MAX_PLAYERS):
            preferences.cards(preferences.smallest_table(self._players))

    def _outgrow(self, shown: list[str], role: str, count: int) -> None:
        """A larger table would bring more roles of its own, so those shown become the line-up."""
        preferences, fixes_pack = self.preferences, self.preferences.fixes_pack
        if not preferences.lineup:
            chosen = dict(Counter(card for card in shown if card != VILLAGER)) | {role: count}
            self.set_default_lineup()
            preferences.lineup = chosen
            if not fixes_pack:
                self.free_pack()
        # In a lobby that has yet to fill, the pack must stay free to grow.
        if not fixes_pack and self._players >= lineups.MIN_PLAYERS:
            wolves = shown.count(WEREWOLF)
            if preferences.planned_cards(self._players).count(WEREWOLF) > wolves:
                preferences.lineup[WEREWOLF] = wolves

    def free_pack(self) -> None:
        """Lets the number of wolves follow the table's size again."""
        self.preferences.lineup.pop(WEREWOLF, None)
        self.preferences.lineup_changes.pop(WEREWOLF, None)

    def set_length(self, pace: Pace, window: Window, seconds: int) -> None:
        if window not in pace.tempo.windows:
            raise Refusal("no_ballot_window" if pace.tempo.has_clock else "no_clock")
        least, *_, most = pace.tempo.length_choices(window)
        if not least <= seconds <= most:
            raise Refusal("length_range", least=Duration(least), most=Duration(most))
        self.preferences.lengths.setdefault(pace, {})[window] = seconds

    def set_quiet(self, start: int, end: int, own_zone: str | None) -> None:
        """Equal minutes mean no quiet hours."""
        if max(start, end) >= MINUTES_A_DAY or (end - start) % MINUTES_A_DAY > MAX_QUIET_MINUTES:
            raise Refusal("quiet_too_long", MAX_QUIET_MINUTES // 60)
        if start != end:
            self._require_zone(own_zone)
        self.preferences.quiet = (start, end) if start != end else None

    def set_deadline(self, minutes: int | None, own_zone: str | None) -> None:
        if minutes is not None:
            if minutes >= MINUTES_A_DAY:
                raise Refusal("unknown_button")
            self._require_zone(own_zone)
        self.preferences.deadline = minutes

    def set_switch(self, name: str, on: bool) -> None:
        plain = [switch for switch in SWITCHES if switch != "translate"]
        setattr(self.preferences, SWITCHES[among(name, plain)].field, on)

    def _require_zone(self, own_zone: str | None) -> None:
        """A group with no zone takes that of whoever asks."""
        self.preferences.zone = self.preferences.zone or own_zone
        if self.preferences.zone is None:
            raise Refusal("needs_zone")


def _with_same_size(lineup: Mapping[str, int], role: str, count: int) -> dict[str, int]:
    """A role takes the place of a plain card of its side, if the line-up names one."""
    changed = {**lineup, role: count}
    plain = WEREWOLF if ROLES[role].wolf and role != WEREWOLF else VILLAGER
    if plain in lineup and plain != role:
        changed[plain] = max(0, lineup[plain] + lineup.get(role, 0) - count)
    return changed
