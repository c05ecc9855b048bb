"""Questions as buttons, and answers in words."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from game.questions import ANYONE, Phase, Picks, Question
from tgbot.delivery.letter import Button
from tgbot.i18n.voice import Chorus, Voice
from tgbot.views.buttons import CONFIRM, PASS, Action, Rows, grid, press, ticked
from tgbot.views.scene import Scene

# Makes the button with this label for this option.
Maker = Callable[[str, object], Button]


def pass_key(voice: Voice, verb: str) -> str:
    return voice.first_of(f"pass.{verb}", "pass")


def answer_in_words(scene: Scene, voice: Voice, question: Question, picks: Picks) -> Markup:
    if not picks:
        return voice(pass_key(voice, question.verb))
    if question.words:
        return voice.join(voice(question.word(pick)) for pick in picks)
    return voice("anyone") if ANYONE in picks else scene.names(voice, picks)


def option_rows(
    scene: Scene,
    chorus: Chorus,
    question: Question,
    options: Sequence[int],
    make: Maker,
    chosen: Picks | None = None,
    icon: str = "",
) -> Rows:
    columns, width = (2, 16) if len(options) <= 14 else (3, 10)

    def label(option: int) -> str:
        if question.words:
            return chorus.label(question.word(option))
        return icon + (chorus.label("anyone") if option == ANYONE else scene.tag(option, width))

    buttons = [make(ticked(label(o), o in (chosen or ())), o) for o in options]
    last = []
    if question.may_pass:
        text = icon + chorus.both(lambda voice: voice(pass_key(voice, question.verb)))
        last.append(make(ticked(text, chosen == ()), PASS))
    if question.most > 1:
        last.append(make(chorus.label("button.confirm"), CONFIRM))
    if question.words and len(buttons) == 1:
        return [buttons + last]
    return grid(buttons, 1 if question.words else columns) + ([last] if last else [])


def _maker(scene: Scene, phase: Phase, verb: str, action: Action) -> Maker:
    return lambda label, option: press(label, action, scene.id, phase.id, verb, option)


def table_keyboard(scene: Scene, phase: Phase) -> Rows:
    """Every publicly eligible option, so that a secret bar shows only in its owner's toast."""
    by_verb: dict[str, list[Question]] = {}
    for question in phase.questions:
        if question.public:
            by_verb.setdefault(question.verb, []).append(question)
    rows: Rows = []
    chorus = scene.chorus
    for verb, questions in by_verb.items():
        options = sorted({option for question in questions for option in question.options})
        make = _maker(scene, phase, verb, Action.ANSWER)
        rows += option_rows(scene, chorus, questions[0], options, make)
    return rows


def own_keyboard(
    scene: Scene, voice: Voice, phase: Phase, questions: Sequence[Question], action: Action
) -> Rows:
    several_lists = sum(not question.words for question in questions) > 1
    rows: Rows = []
    for question in questions:
        verb = question.verb
        if is_drastic(question):
            label = voice.label(question.words[0])
            rows.append([press(label, Action.CONSIDER, scene.id, verb, style="danger")])
        elif not question.locked and not (question.final and question.answer is not None):
            chosen = scene.table.player(question.seat).drafts.get(verb, question.answer)
            # The emoji that opens a question tells its buttons from those of the next one.
            icon = voice.label(f"ask.{verb}").split()[0] + " " if several_lists else ""
            make = _maker(scene, phase, verb, action)
            rows += option_rows(scene, Chorus(voice), question, question.legal, make, chosen, icon)
    return rows


def is_drastic(question: Question) -> bool:
    """It ends the phase, so a slip of the thumb must not answer it."""
    return question.decisive and not question.public
