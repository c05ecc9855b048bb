from tgbot.chat.core.feature import Feature
from tgbot.chat.core.lookups import rank, rights
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.schedule import setting, turns

SCHEDULE = Feature(
    buttons={Action.SCHEDULE: Route(setting.subscribe, where="group")},
    group={"schedule": Route(setting.command, rank, rights)},
    shows={Turn.ENDING: turns.after_lobby},
    due=turns.due,
)
