from tgbot.chat.core.feature import Feature
from tgbot.chat.core.lookups import rank
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.route import Route
from tgbot.chat.profile import forgetting, own_settings

PROFILE = Feature(
    buttons={
        Action.LANGUAGE: Route(own_settings.language, where="private"),
        Action.SLEEP: Route(own_settings.sleep, where="private"),
        Action.ZONE: Route(own_settings.timezone, rank),
        Action.FORGET: Route(forgetting.forget, where="private"),
    },
    group={"timezone": Route(own_settings.timezone, rank)},
    private={
        "timezone": Route(own_settings.timezone),
        "sleep": Route(own_settings.sleep),
        "lang setlang": Route(own_settings.language),
        "forgetme": Route(regardless(forgetting.ask)),
    },
    sweep=forgetting.expire_old_games,
)
