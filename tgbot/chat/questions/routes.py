from tgbot.chat.core.feature import Feature
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.questions import answers, closing, invitations, offers, prompts

QUESTIONS = Feature(
    buttons={
        Action.ANSWER: Route(answers.answer),
        Action.OFFER: Route(offers.choose, where="private", limited=True),
        Action.CONFIRM_ANSWER: Route(offers.confirm, where="private"),
    },
    shows={
        Turn.CLOSING: closing.present,
        Turn.QUESTIONS: prompts.present,
        Turn.AFTER_QUESTIONS: invitations.present,
        Turn.ENDING: invitations.take_back,
    },
)
