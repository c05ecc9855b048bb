from telegram.ext import MessageHandler

from tgbot.chat.core.feature import Feature
from tgbot.chat.core.filters import PRIVATE_TALK
from tgbot.chat.core.no_argument import alone
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.ending import posts as ending
from tgbot.chat.hosting import posts as hosting
from tgbot.chat.lobby import post as lobby
from tgbot.chat.practice import coach, posts, starting, talking
from tgbot.chat.round import posts as round_
from tgbot.session.core.pace import Pace

PRACTICE = Feature(
    buttons={
        Action.PRACTICE: Route(starting.choose, where="private", limited=True),
        Action.WATCH: Route(starting.watch, where="private"),
    },
    private={
        "practice practise": Route(starting.command),
        "cancel": Route(starting.stop),
        "leave": Route(alone(starting.leave)),
    },
    others=[MessageHandler(PRIVATE_TALK, Route(talking.receive))],
    pace=Pace.PRACTICE,
    instead_of=(
        *(lobby.present, hosting.present, hosting.present_seats),
        *(round_.present, round_.close, ending.present),
    ),
    shows={
        Turn.NEWS: posts.tell_news,
        Turn.AFTER_NEWS: coach.present,
        Turn.AFTER_QUESTIONS: posts.prompt_again,
        Turn.ENDING: posts.end,
    },
)
