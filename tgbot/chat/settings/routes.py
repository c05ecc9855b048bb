from tgbot.chat.core.feature import Feature
from tgbot.chat.core.lookups import rank
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.route import Route
from tgbot.chat.settings import menu, translation, typed

SETTINGS = Feature(
    buttons={
        Action.SETTINGS: Route(menu.open_page, where="group", limited=True),
        Action.MENU: Route(menu.turn_page, where="group"),
        Action.SET: Route(menu.change, rank, where="group"),
    },
    group={
        "roles": Route(typed.roles, rank),
        "settings config": Route(typed.settings, rank),
        "length": Route(typed.length, rank),
        "deadline": Route(typed.deadline, rank),
        "quiet": Route(typed.quiet, rank),
        "lang setlang": Route(typed.languages, rank),
        "translate": Route(translation.translate, rank),
    },
)
