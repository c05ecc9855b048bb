from tgbot.chat.core.feature import Feature
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.plans import alerts, plans

PLANS = Feature(
    buttons={
        Action.PLAN: Route(plans.press, where="private"),
        Action.ORDERS: Route(plans.show, where="private", limited=True),
        Action.ORDER_FORM: Route(plans.focus, where="private"),
        Action.ORDER: Route(plans.press_on_list, where="private"),
    },
    private={
        "plan orders": Route(regardless(plans.show)),
        "away": Route(plans.away),
    },
    shows={Turn.AFTER_QUESTIONS: alerts.present},
)
