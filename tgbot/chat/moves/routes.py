from tgbot.chat.core.feature import Feature
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.moves import making

MOVES = Feature(
    buttons={
        Action.MOVE: Route(making.confirm, where="private"),
        Action.NO_MOVE: Route(making.drop, where="private"),
    },
    shows={Turn.CLOSING: making.note_closed},
)
