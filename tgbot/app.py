"""The wiring: every button, command and deep link, and the bot put together.

The first handler that matches takes an update. A `Route` names the look-ups that it makes first.
"""

from telegram.ext import (
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from tgbot import pictures
from tgbot.chat.handlers import (
    answers,
    app_link,
    forgetting,
    guesses,
    guide,
    hidden_members,
    hosting,
    joining,
    lobby,
    membership,
    moves,
    offers,
    orders,
    plans,
    private_talk,
    profile,
    seat,
    settings,
    starting,
    statements,
    talk,
    translation,
    typed_settings,
    votes,
)
from tgbot.chat.handlers.filters import GROUP, GROUP_TALK, PRIVATE, PRIVATE_TALK, DeepLink, button
from tgbot.chat.handlers.lookups import in_group, playing, rank, rights
from tgbot.chat.handlers.no_argument import alone, regardless
from tgbot.chat.handlers.route import Route
from tgbot.chat.handlers.router import Handlers, Routes
from tgbot.chat.pages.buttons import Action, Link
from tgbot.clock import Clock
from tgbot.delivery.pictures import Draw
from tgbot.runtime.runtime import Runtime
from tgbot.runtime.transport import client_session
from tgbot.service import BotService
from tgbot.session.config import Config, Dealer, deal_at_random
from tgbot.settings import Settings
from tgbot.translation import Translator
from tgbot.webapp.routes import app_routes

BUTTONS: Handlers = [
    CallbackQueryHandler(Route(answers.answer), button(Action.ANSWER)),
    CallbackQueryHandler(
        Route(answers.answer_in_dossier, where="private"), button(Action.ANSWER_IN_DOSSIER)
    ),
    CallbackQueryHandler(Route(moves.confirm, where="private"), button(Action.MOVE)),
    CallbackQueryHandler(Route(moves.drop, where="private"), button(Action.NO_MOVE)),
    CallbackQueryHandler(Route(offers.choose, where="private", limited=True), button(Action.OFFER)),
    CallbackQueryHandler(Route(offers.confirm, where="private"), button(Action.CONFIRM_ANSWER)),
    CallbackQueryHandler(
        Route(orders.list_orders, where="private", limited=True), button(Action.ORDERS)
    ),
    CallbackQueryHandler(Route(orders.order_form, where="private"), button(Action.ORDER_FORM)),
    CallbackQueryHandler(Route(orders.order, where="private"), button(Action.ORDER)),
    CallbackQueryHandler(Route(plans.press, where="private"), button(Action.PLAN)),
    CallbackQueryHandler(
        Route(statements.claim, where="private", limited=True), button(Action.CLAIM)
    ),
    CallbackQueryHandler(Route(seat.emblem, where="private", limited=True), button(Action.EMBLEM)),
    CallbackQueryHandler(
        Route(private_talk.route, where="private", limited=True), button(Action.RELAY)
    ),
    CallbackQueryHandler(
        Route(guesses.guess, in_group, where="private", limited=True), button(Action.GUESS)
    ),
    CallbackQueryHandler(Route(profile.language, where="private"), button(Action.LANGUAGE)),
    CallbackQueryHandler(Route(profile.sleep, where="private"), button(Action.SLEEP)),
    CallbackQueryHandler(Route(forgetting.forget, where="private"), button(Action.FORGET)),
    CallbackQueryHandler(
        Route(lobby.new_game, rights, where="group", limited=True), button(Action.NEW_GAME)
    ),
    CallbackQueryHandler(
        Route(lobby.rematch, rights, where="group", limited=True), button(Action.REMATCH)
    ),
    CallbackQueryHandler(Route(starting.begin, rank, where="group"), button(Action.BEGIN)),
    CallbackQueryHandler(Route(joining.leave, where="group"), button(Action.LEAVE)),
    CallbackQueryHandler(
        Route(lobby.change_computers, rank, where="group"), button(Action.COMPUTERS)
    ),
    CallbackQueryHandler(Route(lobby.change_pace, rank, where="group"), button(Action.PACE)),
    CallbackQueryHandler(Route(hosting.circle, where="group", limited=True), button(Action.CIRCLE)),
    CallbackQueryHandler(
        Route(hosting.menu("main"), where="group", limited=True), button(Action.TOOLS)
    ),
    CallbackQueryHandler(Route(hosting.turn_page, where="group"), button(Action.TOOL_MENU)),
    CallbackQueryHandler(
        Route(hosting.use_tool, rank, where="group", limited=True), button(Action.TOOL)
    ),
    CallbackQueryHandler(
        Route(settings.open_page, where="group", limited=True), button(Action.SETTINGS)
    ),
    CallbackQueryHandler(Route(settings.turn_page, where="group"), button(Action.MENU)),
    CallbackQueryHandler(Route(settings.change, rank, where="group"), button(Action.SET)),
    CallbackQueryHandler(
        Route(starting.schedule_in_zone, rank, where="group"), button(Action.START_ZONE)
    ),
    CallbackQueryHandler(Route(profile.timezone, rank), button(Action.ZONE)),
    CallbackQueryHandler(Route(guide.rules, limited=True), button(Action.RULES)),
    CallbackQueryHandler(
        Route(hidden_members.prove, where="group", limited=True), button(Action.PROOF)
    ),
]

# In the order of the command menus. A command with no `command.NAME` text is left out of them.
COMMANDS: Handlers = [
    CommandHandler("start", Route(joining.join, in_group), DeepLink(Link.JOIN)),
    CommandHandler("start", Route(seat.take_seat, in_group), DeepLink(Link.SEAT)),
    CommandHandler("start", Route(joining.next_game, in_group), DeepLink(Link.NEXT_GAME)),
    CommandHandler("start", Route(seat.me), DeepLink(Link.DOSSIER)),
    CommandHandler("start", Route(statements.say), DeepLink(Link.SAY)),
    CommandHandler("start", Route(guesses.guess, in_group), DeepLink(Link.GUESS)),
    CommandHandler("start", Route(app_link.invite, in_group), DeepLink(Link.APP)),
    CommandHandler("newgame", Route(lobby.new_game, rights), GROUP),
    CommandHandler("join", Route(regardless(joining.join_here)), GROUP),
    CommandHandler(["begin", "forcestart"], Route(starting.begin, rank), GROUP),
    CommandHandler(["status", "players"], Route(regardless(hosting.status)), GROUP),
    CommandHandler("vote", Route(talk.vote), GROUP),
    CommandHandler("votes", Route(regardless(votes.show_all)), GROUP),
    CommandHandler("say", Route(statements.say), GROUP),
    CommandHandler("ping", Route(alone(plans.ping)), GROUP),
    CommandHandler(["leave", "flee"], Route(alone(joining.leave), exact=True), GROUP),
    CommandHandler("roles", Route(typed_settings.roles, rank), GROUP),
    CommandHandler(["settings", "config"], Route(typed_settings.settings, rank), GROUP),
    CommandHandler("rules", Route(guide.rules), GROUP),
    CommandHandler("host", Route(hosting.host), GROUP),
    CommandHandler("extend", Route(hosting.command("extend"), rank), GROUP),
    CommandHandler("pause", Route(alone(hosting.command("pause")), rank, exact=True), GROUP),
    CommandHandler("resume", Route(alone(hosting.resume), rank, exact=True), GROUP),
    CommandHandler("skip", Route(alone(hosting.command("skip")), rank, exact=True), GROUP),
    CommandHandler(["kick", "smite"], Route(hosting.kick, rank), GROUP),
    CommandHandler("replace", Route(hosting.replace, rank), GROUP),
    CommandHandler("cancel", Route(alone(hosting.command("cancel")), rank, exact=True), GROUP),
    CommandHandler("length", Route(typed_settings.length, rank), GROUP),
    CommandHandler("deadline", Route(typed_settings.deadline, rank), GROUP),
    CommandHandler("quiet", Route(typed_settings.quiet, rank), GROUP),
    CommandHandler("timezone", Route(profile.timezone, rank), GROUP),
    CommandHandler(["lang", "setlang"], Route(typed_settings.languages, rank), GROUP),
    CommandHandler("translate", Route(translation.translate, rank), GROUP),
    CommandHandler("nextgame", Route(alone(joining.next_game)), GROUP),
    CommandHandler("stats", Route(regardless(guide.statistics)), GROUP),
    CommandHandler("help", Route(regardless(guide.help_)), GROUP),
    CommandHandler("startgame", Route(lobby.start_game, rights), GROUP),
    CommandHandler("start", Route(guide.start), GROUP),
    CommandHandler("me", Route(regardless(seat.me)), PRIVATE),
    CommandHandler("plan", Route(regardless(plans.show)), PRIVATE),
    CommandHandler("away", Route(plans.away), PRIVATE),
    CommandHandler("orders", Route(regardless(orders.list_orders)), PRIVATE),
    CommandHandler("say", Route(statements.say), PRIVATE),
    CommandHandler("vote", Route(private_talk.receive), PRIVATE),
    CommandHandler("votes", Route(regardless(votes.show_all)), PRIVATE),
    CommandHandler("rules", Route(guide.rules), PRIVATE),
    CommandHandler("timezone", Route(profile.timezone), PRIVATE),
    CommandHandler("sleep", Route(profile.sleep), PRIVATE),
    CommandHandler(["lang", "setlang"], Route(profile.language), PRIVATE),
    CommandHandler("stats", Route(regardless(guide.statistics)), PRIVATE),
    CommandHandler("forgetme", Route(regardless(forgetting.ask)), PRIVATE),
    CommandHandler("help", Route(regardless(guide.help_)), PRIVATE),
    CommandHandler("start", Route(guide.start), PRIVATE),
]

OTHERS: Handlers = [
    ChatMemberHandler(membership.on_own_status, ChatMemberHandler.MY_CHAT_MEMBER),
    ChatMemberHandler(membership.on_member_status, ChatMemberHandler.CHAT_MEMBER),
    MessageHandler(filters.StatusUpdate.MIGRATE, membership.on_upgrade),
    MessageHandler(filters.StatusUpdate.LEFT_CHAT_MEMBER, membership.on_leaving),
    MessageHandler(GROUP_TALK, Route(talk.overhear, playing)),
    MessageHandler(PRIVATE_TALK, Route(private_talk.receive)),
]

ROUTES = Routes(BUTTONS, COMMANDS, OTHERS)


def build(
    config: Settings, clock: Clock, deal: Dealer = deal_at_random, draw: Draw = pictures.draw
) -> Runtime:
    app_url = f"{config.webapp_url}/app/" if config.webapp_url else None
    translator = Translator.from_settings(config, client_session)
    host = translator.host if translator else ""
    shared = Config(config.bot_speed, deal, app_url, translation_host=host)
    service = BotService(ROUTES, clock, shared, translator)
    runtime = Runtime(config, clock, service, draw)
    if app_url:
        runtime.routes += app_routes(
            config, clock, service.games, runtime.bot, runtime.transact, runtime.make_way
        )
    return runtime
