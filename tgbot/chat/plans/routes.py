from tgbot.chat.core.feature import Feature
from tgbot.chat.core.no_argument import regardless
from tgbot.chat.core.pages.buttons import Action
from tgbot.chat.core.presenter import Turn
from tgbot.chat.core.route import Route
from tgbot.chat.plans import alerts, orders, plans

PLANS = Feature(
    buttons={
        Action.PLAN: Route(plans.press, where="private"),
        Action.ORDERS: Route(orders.list_orders, where="private", limited=True),
        Action.ORDER_FORM: Route(orders.order_form, where="private"),
        Action.ORDER: Route(orders.order, where="private"),
    },
    private={
        "plan": Route(regardless(plans.show)),
        "away": Route(plans.away),
        "orders": Route(regardless(orders.list_orders)),
    },
    shows={Turn.AFTER_QUESTIONS: alerts.present},
)
