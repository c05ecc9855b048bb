from tgbot.chat.core.feature import Feature
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.round import posts, status

ROUND = Feature(
    buttons={Action.CIRCLE: Route(status.circle, where="group", limited=True)},
    shows={Turn.CLOSING: posts.close, Turn.NEWS: posts.present},
)
