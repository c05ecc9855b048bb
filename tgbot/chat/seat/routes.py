from tgbot.chat.core.feature import Feature
from tgbot.chat.core.lookups import in_group
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action, Link
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.seat import app_link, me

SEAT = Feature(
    buttons={
        Action.ANSWER_IN_DOSSIER: Route(me.answer_in_dossier, where="private"),
        Action.EMBLEM: Route(me.emblem, where="private", limited=True),
    },
    links={Link.DOSSIER: Route(me.me), Link.APP: Route(app_link.invite, in_group)},
    private={"me": Route(regardless(me.me))},
    shows={Turn.CLOSING: me.close},
)
