"""How much one person may ask of the bot. Every limit is well above real play."""

from tgbot.platform.clock import Clock
from tgbot.platform.rate_limit import RateLimit

COMMANDS_A_MINUTE = 30
RELAYS_A_MINUTE = 20
RELAY_LENGTH = 500
OPEN_LOBBIES = 10


class Limits:
    def __init__(self, clock: Clock, speed: float) -> None:
        self.commands = RateLimit(COMMANDS_A_MINUTE, 60 / speed, clock)
        self.relays = RateLimit(RELAYS_A_MINUTE, 60 / speed, clock)
