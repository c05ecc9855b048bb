"""The bot's answers to a typed move: a receipt, a reason, or the question of what was meant."""

from collections.abc import Sequence
from string import ascii_lowercase, digits
from typing import NamedTuple

from markupsafe import Markup, escape

from game.model.questions import FIRST_WORD, Picks, Question
from tgbot.chat.core.pages.buttons import PASS, Action, Page, grid, press
from tgbot.chat.core.pages.paging import covered, veiled
from tgbot.chat.questions.pages import prompt
from tgbot.chat.seat.pages.dossier import chat_name
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.platform.delivery.message import Button
from tgbot.session.talk.side_talk import Chat
from tgbot.wording import phases
from tgbot.wording.answers import answer_in_words, question_key
from tgbot.wording.scene import Scene

# One character for each pick, so that every seat of the largest table fits one button.
_CODES = dict(enumerate(digits + ascii_lowercase)) | dict(
    enumerate(ascii_lowercase.upper(), FIRST_WORD)
)
_PICKS = {code: pick for pick, code in _CODES.items()}


class Candidate(NamedTuple):
    """A move that a message may have meant."""

    scene: Scene
    question: Question
    picks: Picks
    # Its question is not open yet.
    ahead: bool = False


def read_picks(codes: str) -> Picks | None:
    codes = codes.removeprefix(PASS)
    return tuple(map(_PICKS.__getitem__, codes)) if set(codes) <= _PICKS.keys() else None


def moment(scene: Scene, question: Question, *, ahead: bool) -> str:
    """How long a move can be confirmed: for its phase, or for this day or night if it has none."""
    if scene.phase and not (ahead or question.offer):
        return str(scene.phase.id)
    return f"{'d' if scene.game.daylight else 'n'}{scene.game.round}"


def _in_words(lang: Language, move: Candidate) -> tuple[Markup, Markup]:
    """The question, and the answer."""
    lang, question = move.scene.speaking(lang), move.question
    keys = *[f"plan.ask.{question.verb}"] * move.ahead, question_key(question, move.scene.phase)
    asked = lang(lang.first_of(*keys), question.ranked or question.most)
    return asked, answer_in_words(move.scene, lang, move.question, move.picks)


def receipt(lang: Language, move: Candidate) -> Page:
    noted = lang("typed.noted_ahead" if move.ahead else "typed.noted", title=move.scene.table.title)
    asked, choice = _in_words(lang, move)
    return Page(covered(lang, noted, lines(asked, lang("your_choice", choice=choice))))


def not_counted(scene: Scene, lang: Language, *keys: str) -> Page:
    opening = lang("typed.not_counted", title=scene.table.title)
    return Page(covered(lang, opening, lines(*map(lang, keys))))


def _button(label: str, move: Candidate) -> Button:
    scene, question = move.scene, move.question
    codes = "".join(_CODES[pick] for pick in move.picks) or PASS
    until = moment(scene, question, ahead=move.ahead)
    return press(label, Action.MOVE, scene.id, until, question.verb, codes)


def _proposal(lang: Language, move: Candidate) -> Markup:
    asked, choice = _in_words(lang, move)
    # An offer's own text invites, and does not ask.
    if move.question.offer:
        asked = Markup() if move.question.words else asked.split()[0]
    return filled("{} → <b>{}</b>", asked, choice).strip()


def confirmation(lang: Language, move: Candidate, why: str) -> Page:
    """Its buttons are the same whatever the move, since no spoiler can hide a button."""
    warning = f"sure.{move.question.verb}"
    secret = lines(_proposal(lang, move), lang(warning) if lang.has(warning) else None)
    text = covered(lang, lang(why, title=move.scene.table.title), secret)
    no = press(lang.label("button.not_that"), Action.NO_MOVE, move.scene.id)
    return Page(text, [[_button(lang.label("button.sure"), move), no]])


def which(
    lang: Language,
    moves: Sequence[Candidate],
    chats: Sequence[tuple[Scene, Chat]] = (),
    text: str = "",
    *,
    several_games: bool = False,
    note: Markup | None = None,
) -> Page:
    """A line for a chat follows the first blank line, which is where the press reads it from.

    A button cannot be veiled, so it bears only the mark of a choice that the text names.
    """
    names: list[Markup] = []
    buttons: list[Button] = []

    def add(scene: Scene, name: Markup) -> str:
        # Beside a move, a number would be taken for a seat.
        mark = chr(ord("A") + len(names)) if moves else str(len(names) + 1)
        title = f"{scene.table.title} · " if several_games else ""
        names.append(filled("{}. {}{}", mark, title, name))
        return mark

    for move in moves:
        said = _proposal(lang, move)
        said = lang("typed.next_time", move=said) if move.ahead else said
        buttons.append(_button(f"✅ {add(move.scene, said)}", move))
    for scene, chat in chats:
        name = chat_name(scene, lang, *chat)
        mark = add(scene, lang("typed.send_to", chat=name) if moves else name)
        buttons.append(press(f"💬 {mark}", Action.RELAY, scene.id, chat.code))
    asked = covered(lang, lang("typed.which" if moves else "relay.where"), lines(note, *names))
    rows = grid(buttons, 4)
    if moves:
        rows.append([press(lang.label("button.not_that"), Action.NO_MOVE, moves[0].scene.id)])
    return Page(paragraphs(asked, veiled(escape(text)) if text else None), rows)


def nothing_asked(scene: Scene, lang: Language, why: str | None) -> Page:
    phase = scene.phase
    return Page(
        lines(
            prompt.header(scene, lang, "👤"),
            phases.title(scene, lang, phase) if phase else None,
            lang(f"refusal.{why}") if why else None,
            lang("typed.nothing_asked"),
        )
    )
