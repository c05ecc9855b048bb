"""Standing orders: answers given ahead, and used the moment their question opens.

An order lists options by preference. It is used up as far as it is used.
"""

from contextlib import suppress

from game.kernel.rule import Rule, rules, shaped
from game.model.questions import ANYONE, Phase, Picks, Question, RefusedError
from game.model.state import Game


def offered(game: Game, seat: int) -> list[Question]:
    """The orders that this seat may leave now, each with the standing one as its answer."""
    if game.outcome or seat not in game.living:
        return []
    offers = [offer for rule in rules(game, Rule.orders) for offer in rule.orders(game, seat)]
    # A question that is open is answered directly. An order left now would wait for the next one.
    open_now = [question.verb for question in game.phase.asked_of(seat)] if game.phase else []
    offers = shaped(game, [offer for offer in offers if offer.verb not in open_now])
    for offer in offers:
        offer.answer = game.seats[seat].orders.get(offer.verb)
    return offers


def leave(game: Game, seat: int, verb: str, picks: Picks | None) -> None:
    offer = next((offer for offer in offered(game, seat) if offer.verb == verb), None)
    if offer is None:
        raise RefusedError("no_such_order")
    if picks is None:
        game.seats[seat].orders.pop(verb, None)
    else:
        offer.check(picks)
        if picks and game.seats[seat].orders.get(offer.excludes):
            raise RefusedError("order_excluded")
        game.seats[seat].orders[verb] = picks


def carry_out(game: Game, phase: Phase) -> None:
    for question in phase.questions:
        orders = game.seats[question.seat].orders
        wanted = orders.get(question.verb)
        if wanted is None:
            continue
        legal = question.legal
        named = [option for option in wanted if option in legal]
        picks = tuple(named or (legal if ANYONE in wanted else ()))[: question.most]
        if wanted and not picks:
            continue
        with suppress(RefusedError):
            phase.check(question, picks)
            question.answer = picks
            _trim(orders, question.verb, picks)
            named = [] if question.words else list(picks)
            game.tell((question.seat,), "order_used", whom=named, terms=[f"order.{question.verb}"])


def lapse(game: Game, verb: str) -> None:
    """Drop orders that were meant for a moment that has passed, and tell their owners."""
    for number, seat in game.seats.items():
        if seat.orders.pop(verb, None) and number in game.living:
            game.tell((number,), "order_lapsed", terms=[f"order.{verb}"], at_dawn=True)


def drop_targets(game: Game, dead: Picks) -> None:
    """Take the newly dead out of everyone's orders, and tell the owners."""
    for number, seat in game.seats.items():
        for verb, wanted in list(seat.orders.items()):
            lost = tuple(target for target in wanted if target in dead)
            if lost:
                _trim(seat.orders, verb, lost)
                if number in game.living or (number in dead and number not in lost):
                    game.tell((number,), "order_dropped", [number], lost, [f"order.{verb}"])


def _trim(orders: dict[str, Picks], verb: str, gone: Picks) -> None:
    orders[verb] = tuple(option for option in orders[verb] if option not in gone)
    if not orders[verb]:
        del orders[verb]
