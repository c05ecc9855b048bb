from tgbot.chat.core.feature import Feature
from tgbot.chat.core.no_argument import alone, regardless
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.voting import calls, votes

VOTING = Feature(
    group={"votes": Route(regardless(votes.show_all)), "ping": Route(alone(calls.ping))},
    private={"votes": Route(regardless(votes.show_all))},
    shows={Turn.AFTER_QUESTIONS: calls.present},
)
