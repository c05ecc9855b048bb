"""`/status` and the village circle."""

from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.questions.pages.keyboards import table_keyboard
from tgbot.chat.round.pages import board
from tgbot.chat.voting.pages.standing import progress
from tgbot.errors import Refusal
from tgbot.language.language import paragraphs
from tgbot.repository.games import LoadedGame


def show_status(call: Call, game: LoadedGame) -> None:
    out = call.output(game)
    scene, phase = out.scene, out.scene.phase
    assert phase is not None
    page = board.board(scene)
    text = paragraphs(page.html, progress(scene, phase))
    rows = [*table_keyboard(scene, phase), *page.buttons]
    call.send_only(Page(text, rows), out.passing_slot("status", out.chat))


async def circle(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        if not game.session.dealt:
            raise Refusal("not_begun")
        call.send(board.circle(call.scene(game)))
