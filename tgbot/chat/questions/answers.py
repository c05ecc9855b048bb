"""Presses that answer the game's open questions."""

from game.model.questions import Picks, Question
from game.views import public_phase
from tgbot.chat.core.call import Call
from tgbot.chat.core.pages.buttons import CONFIRM, PASS
from tgbot.chat.questions import prompts
from tgbot.chat.questions.pages.keyboards import OPEN
from tgbot.errors import Refusal
from tgbot.language.language import lines
from tgbot.repository.games import LoadedGame
from tgbot.session.answering import answers
from tgbot.session.answering.answers import GiveAnswer, ReadyWithoutAnswer, Tick
from tgbot.session.core.events import Answered, Ticked, of_kind
from tgbot.wording.answers import answer_in_words, ready_warning


def _pressed_picks(call: Call, game: LoadedGame, question: Question) -> Picks | None:
    """The answer that a press gives, or None if it only ticks one of several picks."""
    if call.value(3) == PASS:
        return ()
    if call.value(3) == CONFIRM:
        return answers.complete_ticks(game.session, question)
    return (call.number(3),) if question.most == 1 else None


def give(call: Call, game: LoadedGame) -> None:
    asked = call.user_id, call.number(1), call.value(2)
    question = answers.open_question(game.session, *asked)
    picks = _pressed_picks(call, game, question)
    if picks is None:
        for ticked in of_kind(game.run(Tick(*asked, call.number(3))), Ticked):
            choice = answer_in_words(call.scene(game), call.lang, question, ticked.ticks)
            call.toast(call.lang("ticked", choice=choice))
        return
    events = game.run(GiveAnswer(*asked, picks))
    if warnings := of_kind(events, ReadyWithoutAnswer):
        call.toast(lines(*map(call.lang, ready_warning(warnings[0]))), alert=True)
        return
    answered = of_kind(events, Answered)
    choice = answer_in_words(call.scene(game), call.lang, question, picks)
    if not answered and call.value(3) != CONFIRM:
        raise Refusal("unchanged", choice=choice)
    done, voters = public_phase(answered[0].phase).progress(question.verb) if answered else (0, 0)
    count = call.lang("progress.toast", done=done, asked=voters) if voters > 1 else None
    call.toast(lines(call.lang("your_choice", choice=choice), count))


def _open_prompt(call: Call, game: LoadedGame) -> None:
    own, phase = call.own(game), game.session.phase
    if phase is None or phase.id != call.number(1):
        raise Refusal("stale")
    prompts.redraw(call.output(game), own, opened=True)


async def answer(call: Call) -> None:
    async with call.game(call.number(0)) as game:
        (_open_prompt if call.value(2) == OPEN else give)(call, game)
