"""Questions as buttons, and answers in words."""

from collections.abc import Callable, Sequence

from game.model.questions import ANYONE, YES, Picks, Purpose, Question, Window
from game.model.verbs import ELECT
from game.views import PublicPhase, PublicQuestion, SeatView
from tgbot.chat.core.pages.buttons import (
    CONFIRM,
    MOST_BUTTONS,
    PASS,
    Action,
    Rows,
    grid,
    press,
    press_data,
    ticked,
)
from tgbot.language.language import Language, Languages
from tgbot.platform.delivery.message import Button
from tgbot.wording.answers import pass_key
from tgbot.wording.scene import Scene

# Makes the button with this label for this option.
Maker = Callable[[str, object], Button]
# In place of a verb: the press only opens a prompt, whose own buttons would show a role.
OPEN = "open"
# By phase: the one-button question of those who have nothing to decide.
_FORMALITIES = {"dusk": "confirm", "parting": "depart"}


def option_rows(
    scene: Scene,
    langs: Languages,
    question: Question | PublicQuestion,
    options: Sequence[int],
    make: Maker,
    chosen: Picks | None = None,
    icon: str = "",
) -> Rows:
    columns, width = (2, 16) if len(options) <= 14 else (3, 10)

    def label(option: int) -> str:
        if question.words:
            return langs.label(question.word(option))
        return icon + (langs.label("anyone") if option == ANYONE else scene.tag(option, width))

    buttons = [make(ticked(label(o), o in (chosen or ())), o) for o in options]
    last = []
    if question.may_pass:
        text = icon + langs.both(lambda lang: lang(pass_key(lang, question.verb)))
        last.append(make(ticked(text, chosen == ()), PASS))
    if question.most > 1:
        last.append(make(langs.label("button.confirm"), CONFIRM))
    if question.words and len(buttons) == 1:
        return [buttons + last]
    return grid(buttons, 1 if question.words else columns) + ([last] if last else [])


def _maker(
    scene: Scene, phase: PublicPhase, verb: str, action: Action, *, deadly: bool = False
) -> Maker:
    question = press_data(action, scene.id, phase.id, verb)

    def make(label: str, option: object) -> Button:
        style = "danger" if deadly and option != PASS else None
        return Button(label, f"{question}:{option}", style=style)

    return make


def table_keyboard(scene: Scene, phase: PublicPhase) -> Rows:
    """Every publicly eligible option, so that a secret bar shows only in its owner's toast."""
    by_verb: dict[str, list[PublicQuestion]] = {}
    for question in phase.questions:
        by_verb.setdefault(question.verb, []).append(question)
    rows: Rows = []
    langs = scene.langs
    for verb, questions in by_verb.items():
        options = sorted({option for question in questions for option in question.options})
        make = _maker(scene, phase, verb, Action.ANSWER)
        # An election can share the ballot's post, and their two lists must not look alike.
        icon = "⭐ " if verb == ELECT and "vote" in by_verb else ""
        rows += option_rows(scene, langs, questions[0], options, make, icon=icon)
    return rows


def offer_rows(scene: Scene, lang: Language, offer: Question) -> Rows:
    """These buttons name no phase, because an offer stands through a day of speeches."""

    def make(label: str, option: object) -> Button:
        style = "danger" if offer.decisive else None
        return press(label, Action.OFFER, scene.id, offer.verb, option, style=style)

    icon = lang.label(f"ask.{offer.verb}").split()[0] + " " if not offer.words else ""
    return option_rows(scene, Languages(lang), offer, offer.legal, make, offer.answer, icon)


def _has_buttons(question: Question) -> bool:
    """A vote that the rules have cast keeps them, or a glance would show a lover."""
    if question.locked:
        return question.purpose == Purpose.CONDEMN
    return not (question.final and question.answer is not None)


def own_keyboard(
    scene: Scene, lang: Language, own: SeatView, questions: Sequence[Question], action: Action
) -> Rows:
    phase = scene.phase
    assert phase is not None
    several_lists = sum(not question.words for question in questions) > 1
    lists: dict[str, Rows] = {}
    for question in questions:
        verb = question.verb
        if question.offer:
            lists[verb] = offer_rows(scene, lang, question)
        elif _has_buttons(question):
            chosen = None if question.locked else own.ticks.get(verb, question.answer)
            deadly = question.purpose == Purpose.KILL and not scene.table.pace.tempo.in_room
            # The question's emoji marks a deadly choice, and tells one list from the next.
            icon = lang.label(f"ask.{verb}").split()[0] + " " if several_lists or deadly else ""
            make = _maker(scene, phase, verb, action, deadly=deadly)
            # A ballot's buttons are outside any spoiler, where a missing one would show a lover.
            options = question.options if question.purpose == Purpose.CONDEMN else question.legal
            lists[verb] = option_rows(scene, Languages(lang), question, options, make, chosen, icon)
    # Where they cannot all fit, what is answered makes room first, and then what comes last.
    answered = [question for question in questions if question.answer is not None]
    for question in (*answered, *reversed(questions)):
        if sum(len(row) for rows in lists.values() for row in rows) > MOST_BUTTONS:
            lists.pop(question.verb, None)
    return [row for rows in lists.values() for row in rows]


def is_common_knowledge(phase: PublicPhase, seat: int, questions: Sequence[Question]) -> bool:
    """Whether the table knows what this seat is asked, so that its buttons hide nothing."""
    singled_out = phase.who == (seat,) and phase.window == Window.SOLO and phase.kind != "parting"
    asked_of_all = ("friends", "forethought")
    return singled_out or phase.kind in asked_of_all or all(q.public for q in questions)


def on_the_cover(phase: PublicPhase, questions: Sequence[Question]) -> Question | None:
    """The question that the buttons of an unopened prompt answer, if they can answer any."""
    if phase.window == Window.NIGHT:
        return next(
            (q for q in questions if not (q.words or q.public or q.is_plan) and q.most == 1), None
        )
    return next((q for q in questions if q.verb == _FORMALITIES.get(phase.kind)), None)


def cover_keyboard(
    scene: Scene, lang: Language, phase: PublicPhase, questions: Sequence[Question]
) -> Rows:
    """The same labels whatever the role. Where they cannot answer, they open the prompt."""
    question = on_the_cover(phase, questions)
    make = _maker(scene, phase, question.verb if question else OPEN, Action.ANSWER)
    if phase.window == Window.NIGHT:
        anybody = Question("", 0, scene.game.living)
        chosen = question.answer if question else None
        return option_rows(scene, Languages(lang), anybody, anybody.options, make, chosen)
    key = f"yes.{_FORMALITIES[phase.kind]}" if phase.kind in _FORMALITIES else "button.open"
    return [[make(lang.label(key), YES)]]
