"""`/orders`: answering ahead."""

from game.model.questions import Question
from tgbot.chat.core import menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.core.own_games import each_own_game
from tgbot.chat.core.pages.buttons import CLEAR, PASS, Page
from tgbot.chat.plans.pages import orders as pages
from tgbot.chat.questions.answers import pressed_picks, tick
from tgbot.errors import Refusal
from tgbot.repository.games import LoadedGame
from tgbot.session.plans.orders import Rank, SetPlan, TickOrder, ticks_key


def _offer(call: Call, game: LoadedGame, verb: str) -> Question:
    for offer in pages.listed(call.own(game)):
        if offer.verb == verb:
            return offer
    raise Refusal("no_such_order")


def _page(call: Call, game: LoadedGame, verb: str = "") -> Page:
    """The form for one order or, with no verb, the list of them all."""
    scene, own = call.scene(game), call.own(game)
    if not verb:
        return pages.overview(scene, call.lang, own)
    offer = _offer(call, game, verb)
    return pages.form(scene, call.lang, offer, own.ticks.get(ticks_key(verb), offer.answer))


async def _turn_to(call: Call, game: LoadedGame, verb: str = "") -> None:
    await menus.turn_to(call, game, Menu.ORDERS, _page(call, game, verb))


async def list_orders(call: Call) -> None:
    async def show(game: LoadedGame) -> None:
        menus.send(call, game, Menu.ORDERS, _page(call, game))

    await each_own_game(call, show)


async def order_form(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        await _turn_to(call, game, call.value(1))


async def order(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        verb = call.value(1)
        offer, taken_back = _offer(call, game, verb), call.value(2) == CLEAR
        if offer.ranked and call.value(2) not in (CLEAR, PASS):
            game.run(Rank(call.user_id, verb, call.number(2)))
            call.toast(call.lang("orders.saved"))
            await _turn_to(call, game, verb)
            return
        picks = None if taken_back else pressed_picks(call, 2, game, offer, ticks_key(verb))
        if taken_back or picks is not None:
            game.run(SetPlan(call.user_id, verb, picks))
            call.toast(call.lang("orders.cleared" if taken_back else "orders.saved"))
            await _turn_to(call, game)
        else:
            tick(call, game, TickOrder(call.user_id, verb, call.number(2)))
            await _turn_to(call, game, verb)
