"""The menus of statements: making one, answering a question, and striking what was misheard."""

from collections.abc import Sequence

from markupsafe import Markup

from game.mechanics.statements import (
    KINDS,
    QUERIES,
    REASONED,
    SEEN_NOT_WOLF,
    SEEN_WOLF,
    Reason,
    Statement,
    positions,
    unanswered,
)
from game.rules.rulebook import ROLES
from tgbot.chat.core.pages.buttons import Action, Page, Rows, grid, press
from tgbot.chat.core.pages.paging import paginate
from tgbot.chat.core.pages.shortcuts import say_button
from tgbot.chat.talk.pages.record import standpoints
from tgbot.language.language import Language, Languages, lines, plain
from tgbot.platform.delivery.message import Button
from tgbot.wording import statements
from tgbot.wording.scene import Scene

# In place of a kind of statement. Back to the list of them; the reasons for one; what was heard
# from this player; and striking one of those.
BACK, WHY, HEARD, STRIKE = "menu", "why", "heard", "strike"
_SEERS_REPORTS = ("seen_wolf", "seen_good")
_ANSWERED_BY = dict(zip(QUERIES, ("am", "suspect", "vote", WHY), strict=True))
# The full-width buttons that a phone shows at once.
_ROWS = 8


def _button(label: str, scene: Scene, *values: object) -> Button:
    return press(plain(label), Action.CLAIM, scene.id, *values)


def _pages(blocks: list[Markup], buttons: Rows) -> list[Page]:
    *earlier, last = paginate(*blocks)
    return [*map(Page, earlier), Page(last, buttons)]


def _questions(scene: Scene, record: Sequence[Statement], seat: int) -> list[Statement]:
    return unanswered((each for each in record if each.round == scene.game.round), seat)


def _answer_rows(scene: Scene, lang: Language, questions: Sequence[Statement]) -> Rows:
    return [
        [_button(lang("say.answer", question=lang(each.term)), scene, _ANSWERED_BY[each.term])]
        for each in questions
    ]


def menu(
    scene: Scene, lang: Language, record: Sequence[Statement], seat: int, *, may_speak: bool
) -> list[Page]:
    """The last page has the buttons."""

    def choice(kind: str) -> Button:
        return _button(lang(f"claim.{kind}"), scene, kind)

    questions, rows = _questions(scene, record, seat), []
    if may_speak:
        rows += _answer_rows(scene, lang, questions)
        rows += grid([choice(kind) for kind in (*KINDS, "ask")], 2)
        rows += [[choice(kind)] for kind in _SEERS_REPORTS if "seer" in scene.game.lineup]
    if seat in scene.game.living or may_speak:
        is_heard = any(each.seat == seat and each.line for each in record)
        rows += [[_button(lang("say.heard"), scene, HEARD)]] if is_heard else []
    asked = lines(*(statements.sentence(scene, lang, each) for each in questions))
    intro = lang("say.intro" if may_speak else "say.not_now", title=scene.table.title)
    return _pages([*standpoints(scene, lang, record), asked, intro], rows)


def in_group(scene: Scene, asker: Languages, record: Sequence[Statement]) -> list[Page]:
    blocks = [*standpoints(scene, asker.all[0], record), scene.langs("say.in_group")]
    return _pages(blocks, [[say_button(scene)]])


def asked(scene: Scene, lang: Language, record: Sequence[Statement], question: Statement) -> Page:
    """For the seat that was asked. Only the latest question has its answers laid out."""
    seat, kind = question.about, _ANSWERED_BY.get(question.term)
    if kind == "am":
        rows = what(scene, lang, kind, 0).buttons
    elif kind == WHY:
        rows = stances(scene, lang, record, seat).buttons
    else:
        rows = whom(scene, lang, seat, kind).buttons if kind else [_back(scene, lang)]
    text = lines(
        lang("say.asked", title=scene.table.title), statements.sentence(scene, lang, question)
    )
    # The question itself is just above.
    if scene.table.pace.tempo.alone:
        text = lang("practice.answer")
    return Page(text, [*rows[:-1], _back(scene, lang, "say.something_else")])


def _back(scene: Scene, lang: Language, label: str = "button.back") -> list[Button]:
    return [_button(lang(label), scene, BACK)]


def whom(scene: Scene, lang: Language, seat: int, kind: str) -> Page:
    game = scene.game
    # What a Seer saw is still news once that player is dead.
    of_a_sight = kind in ("saw", *_SEERS_REPORTS)
    seats = [s for s in game.seats if s != seat] if of_a_sight else game.others(seat)
    step = (WHY, kind) if kind in REASONED else (kind,)
    buttons = [press(scene.tag(s, 16), Action.CLAIM, scene.id, *step, s) for s in seats]
    return Page(lang(f"claim.{kind}"), [*grid(buttons, 2), _back(scene, lang)])


def what(scene: Scene, lang: Language, kind: str, about: int) -> Page:
    game = scene.game
    terms = [f"role.{role}" for role in ROLES if role in (*game.lineup, "villager")]
    if kind == "saw":
        terms = [SEEN_WOLF, SEEN_NOT_WOLF, *(terms if game.rules.seer_sees == "role" else ())]
    # "A wolf" says it already.
    terms = [term for term in terms if kind == "am" or term != "role.werewolf"]
    buttons = [press(lang.label(term), Action.CLAIM, scene.id, kind, about, term) for term in terms]
    text = lang("say.saw_what", who=scene.name(lang, about)) if about else lang(f"claim.{kind}")
    return Page(text, [*grid(buttons, 2), _back(scene, lang)])


def queries(scene: Scene, lang: Language, about: int) -> Page:
    rows = [[_button(lang(query), scene, "ask", about, query)] for query in QUERIES]
    return Page(lang("say.ask_what", who=scene.name(lang, about)), [*rows, _back(scene, lang)])


def why(scene: Scene, lang: Language, draft: Statement, reasons: Sequence[Reason]) -> Page:
    def choice(label: str, reason: str) -> list[Button]:
        return [_button(label, scene, draft.says, draft.about, "", reason)]

    rows = [choice(statements.why(scene, lang, each.term), each.term) for each in reasons[:_ROWS]]
    asking = lang("say.why", who=scene.name(lang, draft.about))
    text = lines(statements.sentence(scene, lang, draft), asking)
    return Page(text, [choice(lang("say.no_reason"), ""), *rows, _back(scene, lang)])


def stances(scene: Scene, lang: Language, record: Sequence[Statement], seat: int) -> Page:
    """What this seat could give reasons for. With no stand taken, whom it suspects."""
    held = [
        each
        for each in reversed(positions(record))
        if each.seat == seat and each.says in REASONED and each.about in scene.game.living
    ]
    if not held:
        return whom(scene, lang, seat, "suspect")
    rows = [
        [_button(statements.own(scene, lang, each), scene, WHY, each.says, each.about)]
        for each in held[:_ROWS]
    ]
    return Page(lang("say.why_whom"), [*rows, _back(scene, lang)])


def heard(scene: Scene, lang: Language, own: Sequence[Statement], start: int) -> Page:
    """`own` is what was heard from one seat, oldest first."""
    latest = list({each.said: each for each in reversed(own)}.values())
    start = start if start < len(latest) else 0
    rows = [
        [
            _button(
                Markup("✖️ ") + statements.own(scene, lang, each), scene, STRIKE, start, *each.said
            )
        ]
        for each in latest[start : start + _ROWS]
    ]
    if len(latest) > _ROWS:
        rows.append([_button(lang("say.heard.more"), scene, HEARD, start + _ROWS)])
    text = lang("say.heard.intro" if rows else "say.heard.none")
    return Page(text, [*rows, _back(scene, lang)])


def receipt(scene: Scene, lang: Language, said: Sequence[Statement] = ()) -> Markup:
    return lines(lang("claim.made"), *(statements.sentence(scene, lang, each) for each in said))


def made(scene: Scene, lang: Language) -> Page:
    return Page(receipt(scene, lang), [_back(scene, lang, "button.say_more")])
