"""A player's private news and questions."""

from collections.abc import Sequence

from markupsafe import Markup

from game import knowledge, orders
from game.questions import Phase, Question
from tgbot.i18n.voice import Voice, lines, paragraphs
from tgbot.views import narration
from tgbot.views.buttons import Action, Page, Rows, press
from tgbot.views.keyboards import answer_in_words, own_keyboard
from tgbot.views.paging import veiled
from tgbot.views.scene import Scene


def owed(phase: Phase, seat: int) -> list[Question]:
    """What the table is waiting for from this seat. Ready is a courtesy, not a debt."""
    return [
        question
        for question in phase.asked_of(seat)
        if question.answer is None and question.verb != "ready"
        if question.needed or (phase.talk and not question.decisive)
    ]


def own_questions(phase: Phase, seat: int) -> list[Question]:
    """The questions to show in private. At dusk the election is left to the group's keyboard."""
    return [q for q in phase.asked_of(seat) if not (q.public and phase.kind == "dusk")]


def header(scene: Scene, voice: Voice, emoji: str) -> Markup:
    return Markup("{} <b>{}</b> · {}").format(emoji, scene.period(voice), scene.table.title)


def _question(scene: Scene, voice: Voice, question: Question) -> Markup:
    ask = voice(f"ask.{question.verb}", question.most)
    if question.locked:
        return lines(ask, voice(f"refusal.{question.locked}"))
    theirs = [
        Markup("{} → {}").format(scene.name(voice, other.seat), _state(scene, voice, other))
        for other in knowledge.team_answers(scene.game, question.seat)
        if other.verb == question.verb
    ]
    answered = question.answer is not None
    mine = voice("your_choice", choice=_state(scene, voice, question)) if answered else None
    return lines(ask, *theirs, mine)


def _state(scene: Scene, voice: Voice, question: Question) -> Markup:
    if question.answer is None:
        return Markup("…")
    return answer_in_words(scene, voice, question, question.answer)


def questions_text(scene: Scene, voice: Voice, seat: int, asked: Sequence[Question]) -> Markup:
    in_pack = any(kind == "pack" for kind, _ in knowledge.chats(scene.game, seat))
    return paragraphs(
        *(_question(scene, voice, question) for question in asked),
        voice("hint.pack_chat") if in_pack and asked else None,
    )


def orders_row(scene: Scene, voice: Voice, seat: int) -> Rows:
    if not orders.offered(scene.game, seat):
        return []
    return [[press(voice.label("button.orders"), Action.ORDERS, scene.id)]]


def prompt(
    scene: Scene,
    voice: Voice,
    phase: Phase,
    seat: int,
    zone: str | None,
    *,
    veil: bool,
    reminder: bool = False,
) -> Page:
    """It opens alike for every role. A message that notifies has the rest under a veil."""
    asked, preface = own_questions(phase, seat), scene.table.player(seat).preface
    news = lines(*narration.sentences(scene, voice, preface))
    secret = paragraphs(news, questions_text(scene, voice, seat, asked))
    emoji = "⏰" if reminder else "🌙" if scene.is_dark else "☀️"
    opening = lines(
        header(scene, voice, emoji),
        voice("reminder") if reminder else None,
        scene.deadline(voice, zone),
        voice("private.cover") if veil else None,
    )
    buttons = own_keyboard(scene, voice, phase, asked, Action.ANSWER)
    if phase.kind in ("dusk", "night"):
        buttons += orders_row(scene, voice, seat)
    if phase.kind == "dusk" and scene.table.preferences.pictures:
        buttons.append([press(voice.label("button.emblem"), Action.EMBLEM, scene.id)])
    return Page(paragraphs(opening, veiled(secret) if veil else secret), buttons)


def note(scene: Scene, voice: Voice, secret: Markup, buttons: Rows) -> Page:
    opening = lines(header(scene, voice, "✉️"), voice("private.note"), voice("private.cover"))
    return Page(paragraphs(opening, veiled(secret)), buttons)
