"""`/votes`: the record of ballots."""

from game.views.vote_history import vote_history
from tgbot.chat.core.call import Call
from tgbot.chat.core.own_games import each_own_game, last_game
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.voting.pages import votes
from tgbot.errors import Refusal
from tgbot.language.language import Languages
from tgbot.repository.games import LoadedGame


async def show(call: Call, game: LoadedGame) -> None:
    if game.session.dealt is None:
        raise Refusal("not_begun")
    scene = call.scene(game)
    langs = Languages(call.lang) if call.in_private else scene.langs
    call.send(*map(Page, votes.record(scene, langs, vote_history(await game.history_of(None)))))


async def show_all(call: Call) -> None:
    if last := await last_game(call):
        await show(call, last)
        return
    if call.in_private:
        await each_own_game(call, lambda game: show(call, game))
        return
    async with call.game(await call.game_id()) as game:
        await show(call, game)
