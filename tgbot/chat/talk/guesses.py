"""The daily guess of the dead and of onlookers."""

from tgbot.chat.core import menus
from tgbot.chat.core.call import Call
from tgbot.chat.core.outdated import Menu
from tgbot.chat.talk.pages import guesses
from tgbot.errors import Refusal
from tgbot.repository.games import LoadedGame
from tgbot.session.talk.guesses import GuessWolf, check_may_guess, guess_of


def _check(call: Call, game: LoadedGame) -> None:
    """A link or a button's data is no key to another group's game."""
    if not (call.standing.is_member or game.session.table.seat_of(call.user_id)):
        raise Refusal("not_a_member")
    check_may_guess(game.session, call.user_id)


async def guess(call: Call) -> None:
    """With a game alone, shows today's choices. With a seat too, guesses."""
    async with call.game(call.number(0)) as game:
        _check(call, game)
        if picked := call.pressed and len(call.values) > 1:
            game.run(GuessWolf(call.user_id, call.number(1)))
        page = guesses.choices(call.scene(game), call.lang, guess_of(game.session, call.user_id))
        if picked:
            call.toast(call.lang("guess.noted"))
            await menus.turn_to(call, game, Menu.GUESS, page)
        else:
            menus.send(call, game, Menu.GUESS, page)
