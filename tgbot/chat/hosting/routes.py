from tgbot.chat.core.feature import Feature
from tgbot.chat.core.lookups import rank
from tgbot.chat.core.no_argument import alone
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.hosting import posts, tools

HOSTING = Feature(
    buttons={
        Action.TOOLS: Route(tools.menu("main"), where="group", limited=True),
        Action.TOOL_MENU: Route(tools.turn_page, where="group"),
        Action.TOOL: Route(tools.use_tool, rank, where="group", limited=True),
    },
    group={
        "host": Route(tools.host),
        "extend": Route(tools.command("extend"), rank),
        "pause": Route(alone(tools.command("pause")), rank, exact=True),
        "resume": Route(alone(tools.resume), rank, exact=True),
        "skip": Route(alone(tools.command("skip")), rank, exact=True),
        "kick smite": Route(tools.kick, rank),
        "replace": Route(tools.replace, rank),
        "cancel": Route(alone(tools.command("cancel")), rank, exact=True),
    },
    shows={Turn.ANNOUNCEMENTS: posts.present, Turn.AFTER_NEWS: posts.present_seats},
)
