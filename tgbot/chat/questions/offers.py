"""Presses on what a player may do in private while the table talks."""

from game.model.questions import YES, Picks, Question
from game.views import needs_confirmation
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import PASS
from tgbot.chat.questions.pages import offers
from tgbot.chat.questions.pages.keyboards import OPEN
from tgbot.errors import Refusal
from tgbot.repository.games import LoadedGame
from tgbot.session.answering.answers import GiveAnswer
from tgbot.wording.answers import answer_in_words


def _offer(call: Call, game: LoadedGame) -> Question:
    for question in call.own(game).questions:
        if question.verb == call.value(1) and question.offer:
            return question
    raise Refusal("not_now")


def _picks(call: Call, index: int) -> Picks:
    # The first release's buttons end before the option, and all of them meant yes.
    if len(call.values) <= index:
        return (YES,)
    return () if call.value(index) == PASS else (call.number(index),)


def _give(call: Call, game: LoadedGame, question: Question, picks: Picks) -> None:
    phase = game.session.phase
    assert phase is not None
    game.run(GiveAnswer(call.user_id, phase.id, question.verb, picks, confirmed=True))
    choice = answer_in_words(call.scene(game), call.lang, question, picks)
    call.toast(call.lang("your_choice", choice=choice))


async def choose(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        if not game.session.dealt:
            raise Refusal("not_begun")
        if call.value(1) != OPEN:
            question, picks = _offer(call, game), _picks(call, 2)
            if needs_confirmation(question):
                question.check(picks)
                call.send(offers.are_you_sure(call.scene(game), call.lang, question, picks))
                return
            _give(call, game, question, picks)
        await call.redraw(offers.opened(call.scene(game), call.lang, call.own(game)))


async def confirm(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        question = _offer(call, game)
        if call.number(2) != game.session.game.round:
            raise Refusal("stale")
        _give(call, game, question, _picks(call, 3))
        await call.redraw(offers.taken_up(call.lang))
