"""The rules of the game: no IO, clock, wording or Telegram.

`new_game` deals, `advance` starts, and `apply` takes one input and returns the notices that follow.
A front end draws its pages from `public_view` and `seat_view`, and saves with `dumps`. These are
the names that it needs. Rules are written against the modules, beginning with `game.kernel.rule`.
"""

from game.engine import advance, apply
from game.lineups import BOARDS, LineupError, default_lineup, filled
from game.model.house_rules import CHOICES, PRESETS, HouseRules
from game.model.inputs import (
    Answer,
    Claim,
    Hearing,
    Idle,
    Input,
    Leave,
    Order,
    Plan,
    Remove,
    Spoke,
    Substitute,
    Timeout,
)
from game.model.notices import Notice, Vote
from game.model.questions import Question, RefusedError, Window
from game.model.state import Game, Outcome
from game.rules.rulebook import CARDS, ROLES, VARIANTS
from game.setup import new_game
from game.snapshot import UnreadableSnapshotError, dumps, loads
from game.views import PublicView, SeatView, public_view, seat_view

__all__ = [
    "BOARDS",
    "CARDS",
    "CHOICES",
    "PRESETS",
    "ROLES",
    "VARIANTS",
    "Answer",
    "Claim",
    "Game",
    "Hearing",
    "HouseRules",
    "Idle",
    "Input",
    "Leave",
    "LineupError",
    "Notice",
    "Order",
    "Outcome",
    "Plan",
    "PublicView",
    "Question",
    "RefusedError",
    "Remove",
    "SeatView",
    "Spoke",
    "Substitute",
    "Timeout",
    "UnreadableSnapshotError",
    "Vote",
    "Window",
    "advance",
    "apply",
    "default_lineup",
    "dumps",
    "filled",
    "loads",
    "new_game",
    "public_view",
    "seat_view",
]
