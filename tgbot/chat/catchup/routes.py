from telegram.ext import MessageHandler

from tgbot.chat.catchup import telling
from tgbot.chat.catchup.asking import AsksWhatWasMissed
from tgbot.chat.core.feature import Feature
from tgbot.chat.core.filters import PRIVATE
from tgbot.chat.core.lookups import in_group
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route

CATCHUP = Feature(
    buttons={
        Action.CATCH_UP: Route(telling.from_the_start, in_group, where="private", limited=True),
        Action.ASK_AGAIN: Route(telling.ask_again, where="private", limited=True),
    },
    links={Link.CATCH_UP: Route(telling.follow_link, in_group)},
    group={"catchup": Route(regardless(telling.lead_to_private))},
    private={"catchup": Route(regardless(telling.catch_up))},
    others=[MessageHandler(PRIVATE & AsksWhatWasMissed(), Route(telling.catch_up, limited=True))],
    shows={
        Turn.CLOSING: telling.close,
        Turn.AFTER_QUESTIONS: telling.on_waking,
        Turn.ENDING: telling.at_the_end,
    },
)
