"""A player's private news and questions."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.notices import Notice
from game.model.questions import Question
from game.views import PublicPhase, SeatView
from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import Action, Page, Rows, press
from tgbot.chat.core.pages.paging import covered, padded
from tgbot.chat.core.pages.shortcuts import guess_button
from tgbot.chat.questions.pages.keyboards import (
    cover_keyboard,
    is_common_knowledge,
    on_the_cover,
    own_keyboard,
)
from tgbot.language.language import Language, Languages, filled, lines, paragraphs
from tgbot.session.views import OwnClock
from tgbot.wording import narration
from tgbot.wording.answers import answer_in_words, question_key, team_answer
from tgbot.wording.scene import Scene, is_dark, period


def own_questions(scene: Scene, own: SeatView) -> list[Question]:
    """The questions of a prompt. Offers have their own page, and dusk's election is the group's."""
    at_dusk = scene.phase is not None and scene.phase.kind == "dusk"
    return [
        question
        for question in own.questions
        if not question.offer and not (question.public and at_dusk)
    ]


def header(scene: Scene, lang: Language, emoji: str) -> Markup:
    return _header(emoji, scene.period(lang), scene)


def _header(emoji: str, when: Markup, scene: Scene) -> Markup:
    return filled("{} <b>{}</b> · {}", emoji, when, scene.table.title)


def _question(scene: Scene, lang: Language, own: SeatView, question: Question) -> Markup:
    ask = scene.speaking(lang)(question_key(question, scene.phase), question.most)
    if question.locked:
        return lines(ask, lang(f"refusal.{question.locked}"))
    mates = [other for other in own.team_answers if other.verb == question.verb]
    theirs = [team_answer(scene, lang, other) for other in mates if other.answer is not None]
    if mates:
        theirs.insert(0, lang("prompt.team", who=scene.names(lang, (q.seat for q in mates))))
    answered = question.answer is not None
    mine = own_choice(scene, lang, question) if answered else None
    planned = lang("plan.stands") if answered and question.planned else None
    # A list that starts with a tick on it looks answered already.
    starts_ticked = question.is_plan and question.most > 1 and not answered
    confirm = lang("prompt.confirm_ticks") if starts_ticked else None
    return lines(ask, *_barred(scene, lang, question), *theirs, mine, planned, confirm)


def _barred(scene: Scene, lang: Language, question: Question) -> list[Markup]:
    """An unopened prompt has their buttons all the same. A vote's bar would name a lover."""
    return [
        lang("prompt.barred", who=scene.name(lang, seat), why=lang(f"refusal.{why}"))
        for seat, why in question.barred.items()
        if not question.public and seat in question.options
    ]


def own_choice(scene: Scene, lang: Language, question: Question) -> Markup:
    choice = answer_in_words(scene, lang, question, question.answer or ())
    return lang("your_choice.planned" if question.planned else "your_choice", choice=choice)


def _news(
    scene: Scene, lang: Language, preface: Sequence[Notice], round_: int, shown: Sequence[Question]
) -> Markup:
    """What a plan has answered is no news above the question itself, which may change yet."""
    asked = {(round_, f"ask.{question.verb}") for question in shown if not question.final}
    news = [notice for notice in preface if (notice.round, *notice.terms) not in asked]
    return lines(*narration.sentences(scene, lang, news))


def questions_text(
    scene: Scene, lang: Language, own: SeatView, asked: Sequence[Question]
) -> Markup:
    in_pack = any(kind == "pack" for kind, _ in own.chats)
    return paragraphs(
        *(_question(scene, lang, own, question) for question in asked),
        lang("hint.pack_chat") if in_pack and asked else None,
    )


def split_pack(scene: Scene, lang: Language, clock: OwnClock) -> Markup | None:
    if clock.confers_until is None:
        return None
    return lang("prompt.split", time=scene.moment(lang, clock.confers_until, clock.zone))


def plan_row(scene: Scene, lang: Language) -> Rows:
    return [[press(lang.label("button.plan"), Action.ORDERS, scene.id)]]


def hides_buttons(scene: Scene, own: SeatView) -> bool:
    """Whether the prompt asks something that cannot be answered until it is opened."""
    phase, asked = scene.phase, own_questions(scene, own)
    assert phase is not None
    return asked != [on_the_cover(phase, asked)]


def needs_opening(scene: Scene, own: SeatView) -> bool:
    """Whether an unopened prompt leaves out buttons or news that the player needs."""
    # At a table, a card that changed would show the next chair a wolf.
    has_news = bool(own.team_answers) and not scene.table.pace.tempo.in_room
    return has_news or hides_buttons(scene, own)


def _how_to_open(lang: Language, phase: PublicPhase, asked: Sequence[Question]) -> Markup | None:
    if (question := on_the_cover(phase, asked)) is None:
        return lang("prompt.opens")
    is_owed = any(other.answer is None for other in asked)
    return lang("prompt.more") if question.answer is not None and is_owed else None


def prompt(
    scene: Scene,
    lang: Language,
    own: SeatView,
    preface: Sequence[Notice],
    clock: OwnClock,
    *,
    veil: bool,
    greeting: Markup | None = None,
    emoji: str = "",
) -> Page:
    """Until its owner opens it, it looks alike for every role, buttons included."""
    phase, asked = scene.phase, own_questions(scene, own)
    assert phase is not None
    veil = veil and not scene.table.pace.tempo.alone
    disguised = veil and not is_common_knowledge(phase, own.seat, asked)
    secret = paragraphs(
        _news(scene, lang, preface, scene.game.round, asked),
        split_pack(scene, lang, clock),
        questions_text(scene, lang, own, asked),
        _how_to_open(lang, phase, asked) if disguised else None,
    )
    opening = lines(
        header(scene, lang, emoji or ("🌙" if scene.is_dark else "☀️")),
        greeting,
        scene.own_deadline(lang, clock),
    )
    if disguised:
        buttons = cover_keyboard(scene, lang, phase, asked)
    else:
        buttons = own_keyboard(scene, lang, own, asked, Action.ANSWER)
    # What there is to plan is a secret, so everybody has the button or nobody.
    if phase.kind in ("dusk", "night") and scene.game.slow:
        buttons += plan_row(scene, lang)
    buttons += _emblem_row(scene, lang, phase) + app_links.to_own_seat(scene, lang)
    if scene.table.pace.tempo.in_room:
        return Page(covered(lang, opening, padded(secret)), buttons)
    return Page(covered(lang, opening, secret) if veil else paragraphs(opening, secret), buttons)


def _emblem_row(scene: Scene, lang: Language, phase: PublicPhase) -> Rows:
    # The first prompt brings the role, whether it is dusk's or the first night's.
    if phase.id != 1 or not scene.table.preferences.pictures:
        return []
    return [[press(lang.label("button.emblem"), Action.EMBLEM, scene.id)]]


def closed_prompt(
    scene: Scene,
    lang: Language,
    phase: PublicPhase,
    round_: int,
    asked: Sequence[Question],
    preface: Sequence[Notice],
) -> Page:
    """What stays of a prompt: its news and the answer, with no deadline and nothing to answer."""
    lang = scene.speaking(lang)
    answered = [q for q in asked if q.answer is not None and not q.offer]
    dark = is_dark(phase)
    opening = lines(
        _header("🌙" if dark else "☀️", period(lang, round_, dark=dark), scene),
        lang("prompt.answered" if answered else "prompt.missed"),
    )
    secret = paragraphs(
        _news(scene, lang, preface, round_, answered),
        *(
            lines(lang(question_key(q, phase), q.most), own_choice(scene, lang, q))
            for q in answered
            if q.may_pass or len(q.options) > 1
        ),
    )
    text = in_private(scene, lang, opening, secret) if secret else opening
    return Page(text, _emblem_row(scene, lang, phase))


def in_private(scene: Scene, lang: Language, opening: Markup, secret: Markup) -> Markup:
    """Somebody who plays alone has nobody to hide from."""
    is_alone = scene.table.pace.tempo.alone
    return paragraphs(opening, secret) if is_alone else covered(lang, opening, secret)


def note(scene: Scene, lang: Language, secret: Markup, buttons: Rows) -> Page:
    return Page(in_private(scene, lang, header(scene, lang, "✉️"), secret), buttons)


def on_dying(scene: Scene, lang: Language) -> tuple[Markup, Rows]:
    graveyard = lang("tip.graveyard") if scene.table.preferences.graveyard else None
    text = lines(lang("tip.dead"), graveyard, lang("tip.guess"))
    return text, [[guess_button(scene, Languages(lang))]]
