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
from tgbot.chat.core import hidden_members
from tgbot.chat.core.filters import GROUP, GROUP_TALK, PRIVATE, PRIVATE_TALK, DeepLink, button
from tgbot.chat.core.lookups import in_group, playing, rank, rights
from tgbot.chat.core.no_argument import alone, regardless
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.route import Route
from tgbot.chat.core.router import Handlers, Routes
from tgbot.chat.guide import explaining
from tgbot.chat.hosting import tools
from tgbot.chat.lobby import joining, opening, starting
from tgbot.chat.membership import changes
from tgbot.chat.moves import making
from tgbot.chat.plans import orders, plans
from tgbot.chat.profile import forgetting, own_settings
from tgbot.chat.questions import answers, offers
from tgbot.chat.seat import app_link, me
from tgbot.chat.settings import menu, translation, typed
from tgbot.chat.talk import guesses, overhearing, private_talk, statements
from tgbot.chat.voting import votes
from tgbot.language.translation import Translator
from tgbot.platform.clock import Clock
from tgbot.platform.delivery.pictures import Draw
from tgbot.platform.runtime.runtime import Runtime
from tgbot.platform.runtime.transport import client_session
from tgbot.platform.settings import Settings
from tgbot.service import BotService
from tgbot.session.core.config import Config, Dealer, deal_at_random
from tgbot.webapp.routes import app_routes

BUTTONS: Handlers = [
    CallbackQueryHandler(Route(answers.answer), button(Action.ANSWER)),
    CallbackQueryHandler(
        Route(answers.answer_in_dossier, where="private"), button(Action.ANSWER_IN_DOSSIER)
    ),
    CallbackQueryHandler(Route(making.confirm, where="private"), button(Action.MOVE)),
    CallbackQueryHandler(Route(making.drop, where="private"), button(Action.NO_MOVE)),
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
    CallbackQueryHandler(Route(me.emblem, where="private", limited=True), button(Action.EMBLEM)),
    CallbackQueryHandler(
        Route(private_talk.route, where="private", limited=True), button(Action.RELAY)
    ),
    CallbackQueryHandler(
        Route(guesses.guess, in_group, where="private", limited=True), button(Action.GUESS)
    ),
    CallbackQueryHandler(Route(own_settings.language, where="private"), button(Action.LANGUAGE)),
    CallbackQueryHandler(Route(own_settings.sleep, where="private"), button(Action.SLEEP)),
    CallbackQueryHandler(Route(forgetting.forget, where="private"), button(Action.FORGET)),
    CallbackQueryHandler(
        Route(opening.new_game, rights, where="group", limited=True), button(Action.NEW_GAME)
    ),
    CallbackQueryHandler(
        Route(opening.rematch, rights, where="group", limited=True), button(Action.REMATCH)
    ),
    CallbackQueryHandler(Route(starting.begin, rank, where="group"), button(Action.BEGIN)),
    CallbackQueryHandler(Route(joining.leave, where="group"), button(Action.LEAVE)),
    CallbackQueryHandler(
        Route(opening.change_computers, rank, where="group"), button(Action.COMPUTERS)
    ),
    CallbackQueryHandler(Route(opening.change_pace, rank, where="group"), button(Action.PACE)),
    CallbackQueryHandler(Route(tools.circle, where="group", limited=True), button(Action.CIRCLE)),
    CallbackQueryHandler(
        Route(tools.menu("main"), where="group", limited=True), button(Action.TOOLS)
    ),
    CallbackQueryHandler(Route(tools.turn_page, where="group"), button(Action.TOOL_MENU)),
    CallbackQueryHandler(
        Route(tools.use_tool, rank, where="group", limited=True), button(Action.TOOL)
    ),
    CallbackQueryHandler(
        Route(menu.open_page, where="group", limited=True), button(Action.SETTINGS)
    ),
    CallbackQueryHandler(Route(menu.turn_page, where="group"), button(Action.MENU)),
    CallbackQueryHandler(Route(menu.change, rank, where="group"), button(Action.SET)),
    CallbackQueryHandler(
        Route(starting.schedule_in_zone, rank, where="group"), button(Action.START_ZONE)
    ),
    CallbackQueryHandler(Route(own_settings.timezone, rank), button(Action.ZONE)),
    CallbackQueryHandler(Route(explaining.rules, limited=True), button(Action.RULES)),
    CallbackQueryHandler(
        Route(hidden_members.prove, where="group", limited=True), button(Action.PROOF)
    ),
]

# In the order of the command menus. A command with no `command.NAME` text is left out of them.
COMMANDS: Handlers = [
    CommandHandler("start", Route(joining.join, in_group), DeepLink(Link.JOIN)),
    CommandHandler("start", Route(me.take_seat, in_group), DeepLink(Link.SEAT)),
    CommandHandler("start", Route(joining.next_game, in_group), DeepLink(Link.NEXT_GAME)),
    CommandHandler("start", Route(me.me), DeepLink(Link.DOSSIER)),
    CommandHandler("start", Route(statements.say), DeepLink(Link.SAY)),
    CommandHandler("start", Route(guesses.guess, in_group), DeepLink(Link.GUESS)),
    CommandHandler("start", Route(app_link.invite, in_group), DeepLink(Link.APP)),
    CommandHandler("newgame", Route(opening.new_game, rights), GROUP),
    CommandHandler("join", Route(regardless(joining.join_here)), GROUP),
    CommandHandler(["begin", "forcestart"], Route(starting.begin, rank), GROUP),
    CommandHandler(["status", "players"], Route(regardless(tools.status)), GROUP),
    CommandHandler("vote", Route(overhearing.vote), GROUP),
    CommandHandler("votes", Route(regardless(votes.show_all)), GROUP),
    CommandHandler("say", Route(statements.say), GROUP),
    CommandHandler("ping", Route(alone(plans.ping)), GROUP),
    CommandHandler(["leave", "flee"], Route(alone(joining.leave), exact=True), GROUP),
    CommandHandler("roles", Route(typed.roles, rank), GROUP),
    CommandHandler(["settings", "config"], Route(typed.settings, rank), GROUP),
    CommandHandler("rules", Route(explaining.rules), GROUP),
    CommandHandler("host", Route(tools.host), GROUP),
    CommandHandler("extend", Route(tools.command("extend"), rank), GROUP),
    CommandHandler("pause", Route(alone(tools.command("pause")), rank, exact=True), GROUP),
    CommandHandler("resume", Route(alone(tools.resume), rank, exact=True), GROUP),
    CommandHandler("skip", Route(alone(tools.command("skip")), rank, exact=True), GROUP),
    CommandHandler(["kick", "smite"], Route(tools.kick, rank), GROUP),
    CommandHandler("replace", Route(tools.replace, rank), GROUP),
    CommandHandler("cancel", Route(alone(tools.command("cancel")), rank, exact=True), GROUP),
    CommandHandler("length", Route(typed.length, rank), GROUP),
    CommandHandler("deadline", Route(typed.deadline, rank), GROUP),
    CommandHandler("quiet", Route(typed.quiet, rank), GROUP),
    CommandHandler("timezone", Route(own_settings.timezone, rank), GROUP),
    CommandHandler(["lang", "setlang"], Route(typed.languages, rank), GROUP),
    CommandHandler("translate", Route(translation.translate, rank), GROUP),
    CommandHandler("nextgame", Route(alone(joining.next_game)), GROUP),
    CommandHandler("stats", Route(regardless(explaining.statistics)), GROUP),
    CommandHandler("help", Route(regardless(explaining.help_)), GROUP),
    CommandHandler("startgame", Route(opening.start_game, rights), GROUP),
    CommandHandler("start", Route(explaining.start), GROUP),
    CommandHandler("me", Route(regardless(me.me)), PRIVATE),
    CommandHandler("plan", Route(regardless(plans.show)), PRIVATE),
    CommandHandler("away", Route(plans.away), PRIVATE),
    CommandHandler("orders", Route(regardless(orders.list_orders)), PRIVATE),
    CommandHandler("say", Route(statements.say), PRIVATE),
    CommandHandler("vote", Route(private_talk.receive), PRIVATE),
    CommandHandler("votes", Route(regardless(votes.show_all)), PRIVATE),
    CommandHandler("rules", Route(explaining.rules), PRIVATE),
    CommandHandler("timezone", Route(own_settings.timezone), PRIVATE),
    CommandHandler("sleep", Route(own_settings.sleep), PRIVATE),
    CommandHandler(["lang", "setlang"], Route(own_settings.language), PRIVATE),
    CommandHandler("stats", Route(regardless(explaining.statistics)), PRIVATE),
    CommandHandler("forgetme", Route(regardless(forgetting.ask)), PRIVATE),
    CommandHandler("help", Route(regardless(explaining.help_)), PRIVATE),
    CommandHandler("start", Route(explaining.start), PRIVATE),
]

OTHERS: Handlers = [
    ChatMemberHandler(changes.on_own_status, ChatMemberHandler.MY_CHAT_MEMBER),
    ChatMemberHandler(changes.on_member_status, ChatMemberHandler.CHAT_MEMBER),
    MessageHandler(filters.StatusUpdate.MIGRATE, changes.on_upgrade),
    MessageHandler(filters.StatusUpdate.LEFT_CHAT_MEMBER, changes.on_leaving),
    MessageHandler(GROUP_TALK, Route(overhearing.overhear, playing)),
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
