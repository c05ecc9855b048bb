from tgbot.chat.core.feature import Feature
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.questions import closing, prompts
from tgbot.chat.room import cards, console, door
from tgbot.session.core.pace import Pace

ROOM = Feature(
    buttons={Action.CONSOLE: Route(console.use, where="private")},
    links={Link.ROOM: Route(door.enter), Link.CONSOLE: Route(console.fetch)},
    pace=Pace.TABLE,
    instead_of=(prompts.present, closing.present),
    shows={
        Turn.CLOSING: cards.close,
        Turn.ANNOUNCEMENTS: door.present,
        Turn.QUESTIONS: cards.present,
        Turn.AFTER_QUESTIONS: console.present,
        Turn.ENDING: console.take_away,
    },
)
