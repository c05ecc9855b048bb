"""What is the same for every game of one bot."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from game.model.state import Game
from game.setup import new_game
from tgbot.session.core.table import Table

Dealer = Callable[[list[str], Table], Game]


def deal_at_random(cards: list[str], table: Table) -> Game:
    rules, seed = table.preferences.rules, secrets.randbits(62)
    return new_game(cards, rules, seed, slow=not table.tempo.watched, hears_chat=table.hears_chat)


@dataclass(frozen=True)
class Config:
    # Every wait is divided by it.
    speed: float = 1
    deal: Dealer = deal_at_random
    # The Mini App's address, if there is one.
    app_url: str | None = None
    # BotFather knows that address, so a link in a group can open the app at once.
    has_main_app: bool = False
    # Of the translation server, if there is one.
    translation_host: str = ""
