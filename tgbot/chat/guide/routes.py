from tgbot.chat.core.feature import Feature
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.route import Route
from tgbot.chat.guide import explaining

_COMMANDS = {
    "rules": Route(explaining.rules),
    "help": Route(regardless(explaining.help_)),
    "start": Route(explaining.start),
}
GUIDE = Feature(
    buttons={Action.RULES: Route(explaining.rules, limited=True)},
    group=_COMMANDS,
    private=_COMMANDS,
)
