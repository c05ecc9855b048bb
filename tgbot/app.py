"""The list of the chat's features, and the bot put together."""

from tgbot import pictures
from tgbot.chat.catchup.routes import CATCHUP
from tgbot.chat.club.routes import CLUB
from tgbot.chat.core.routes import CORE
from tgbot.chat.ending.routes import ENDING
from tgbot.chat.guide.routes import GUIDE
from tgbot.chat.hosting.routes import HOSTING
from tgbot.chat.lobby.routes import LOBBY
from tgbot.chat.membership.routes import MEMBERSHIP
from tgbot.chat.moves.routes import MOVES
from tgbot.chat.plans.routes import PLANS
from tgbot.chat.practice.routes import PRACTICE
from tgbot.chat.profile.routes import PROFILE
from tgbot.chat.questions.routes import QUESTIONS
from tgbot.chat.room.routes import ROOM
from tgbot.chat.round.routes import ROUND
from tgbot.chat.schedule.routes import SCHEDULE
from tgbot.chat.seat.routes import SEAT
from tgbot.chat.settings.routes import SETTINGS
from tgbot.chat.talk.routes import COMPUTER_TALK, TALK
from tgbot.chat.voting.routes import VOTING
from tgbot.language.llm.client import ModelServer
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.pictures import Draw
from tgbot.platform.runtime.runtime import Runtime
from tgbot.platform.runtime.transport import client_session
from tgbot.platform.settings import Settings
from tgbot.service import BotService
from tgbot.session.core.config import Config, Dealer, deal_at_random
from tgbot.webapp.routes import app_routes

# The command menus list them in this order, and in each turn of the presenter they show in it.
FEATURES = [
    CORE,
    MEMBERSHIP,
    LOBBY,
    SEAT,
    ROUND,
    VOTING,
    QUESTIONS,
    ROOM,
    CATCHUP,
    PRACTICE,
    PLANS,
    MOVES,
    TALK,
    HOSTING,
    COMPUTER_TALK,
    SETTINGS,
    PROFILE,
    CLUB,
    GUIDE,
    ENDING,
    SCHEDULE,
]


def build(
    config: Settings, clock: Clock, deal: Dealer = deal_at_random, draw: Draw = pictures.draw
) -> Runtime:
    app_url = f"{config.webapp_url}/app/" if config.webapp_url else None
    model_server = ModelServer.from_settings(config, client_session)
    host = model_server.host if model_server else ""
    shared = Config(config.bot_speed, deal, app_url, translation_host=host)
    service = BotService(FEATURES, clock, shared, model_server)
    runtime = Runtime(config, clock, service, draw)
    if app_url:
        runtime.routes += app_routes(
            config, clock, service.games, runtime.bot, runtime.transact, runtime.make_way
        )
    return runtime
