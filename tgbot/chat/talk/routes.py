from telegram.ext import MessageHandler

from tgbot.chat.core.feature import Feature
from tgbot.chat.core.filters import GROUP_TALK, PRIVATE_TALK
from tgbot.chat.core.lookups import in_group, playing
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.talk import (
    gist,
    guesses,
    overhearing,
    private_talk,
    relaying,
    statements,
    voices,
    warnings,
)

COMPUTER_TALK = Feature(shows={Turn.ANNOUNCEMENTS: voices.present})

TALK = Feature(
    buttons={
        Action.CLAIM: Route(statements.claim, where="private", limited=True),
        Action.RELAY: Route(private_talk.route, where="private", limited=True),
        Action.GUESS: Route(guesses.guess, in_group, where="private", limited=True),
    },
    links={Link.SAY: Route(statements.say), Link.GUESS: Route(guesses.guess, in_group)},
    group={"vote": Route(overhearing.vote), "say": Route(statements.say)},
    private={"say": Route(statements.say), "vote": Route(private_talk.receive)},
    others=[
        MessageHandler(GROUP_TALK, Route(overhearing.overhear, playing)),
        MessageHandler(PRIVATE_TALK, Route(private_talk.receive)),
    ],
    overhear=overhearing.overhear_command,
    shows={
        Turn.ANNOUNCEMENTS: warnings.present,
        Turn.AFTER_NEWS: gist.present,
        Turn.AFTER_QUESTIONS: statements.tell_the_asked,
    },
    listener=relaying.SideTalk,
)
