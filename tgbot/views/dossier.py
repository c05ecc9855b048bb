"""`/me`: what a player owes, what they missed, and all that they know."""

from collections.abc import Sequence

from markupsafe import Markup

from game import knowledge
from game.notices import Notice
from tgbot.i18n.voice import Chorus, Voice, lines
from tgbot.views import board, explain, narration, phase_post, prompt
from tgbot.views.buttons import Action, Page, Rows, press
from tgbot.views.keyboards import own_keyboard
from tgbot.views.paging import folded, paginate
from tgbot.views.scene import Scene

# Private notices that are old news once they have been read.
_PASSING = ("role", "order_used", "order_dropped", "no_victim")


def _now(scene: Scene, voice: Voice, seat: int, zone: str | None) -> tuple[Markup, Rows]:
    phase = scene.phase
    assert phase is not None
    asked = prompt.own_questions(phase, seat)
    text = lines(
        prompt.header(scene, voice, "👤"),
        voice("dossier.owes" if prompt.owed(phase, seat) else "dossier.owes_nothing"),
        phase_post.heading(scene, voice, phase).split("\n")[0],
        scene.deadline(voice, zone),
        prompt.questions_text(scene, voice, seat, asked),
    )
    return text, own_keyboard(scene, voice, phase, asked, Action.ANSWER_IN_DOSSIER)


def _missed(scene: Scene, voice: Voice, notices: Sequence[Notice]) -> list[Markup]:
    told: list[Markup] = []
    run: list[Notice] = []
    for notice in narration.worth_telling(notices):
        run.append(notice)
        if notice.totals:
            told += narration.sentences(scene, voice, run, with_rules=False)
            told += narration.count(scene, Chorus(voice), notice).split("\n")
            run = []
    told += narration.sentences(scene, voice, run, with_rules=False)
    return folded(voice("dossier.missed"), told, room=2000)


def _identity(scene: Scene, voice: Voice, seat: int) -> Markup:
    game = scene.game
    term = f"role.{game.role(seat)}"
    worn = board.costume(game.seats[seat].costume) if game.rules.events == "on" else ""
    offices = [voice(f"office.{office}") for office, held in game.offices.items() if held == seat]
    chats = [
        voice("hint.chat", chat=chat_name(scene, voice, kind, members))
        for kind, members in knowledge.chats(game, seat)
    ]
    return lines(
        voice("dossier.you", who=scene.name(voice, seat), role=voice(term), costume=worn),
        voice("dossier.dead") if seat not in game.living else None,
        voice("dossier.office", office=voice.join(offices)) if offices else None,
        explain.explanation(voice, term, game.rules),
        *narration.sentences(scene, voice, knowledge.holdings(game, seat)),
        *chats,
    )


def chat_name(scene: Scene, voice: Voice, kind: str, members: Sequence[int]) -> Markup:
    return voice(f"chat.{kind}", who=scene.names(voice, members))


def _secrets(scene: Scene, voice: Voice, history: Sequence[Notice]) -> list[Markup]:
    known = [
        voice("dossier.entry", round=notice.round, text=narration.sentence(scene, voice, notice))
        if notice.round
        else narration.sentence(scene, voice, notice)
        for notice in narration.worth_telling(history)
        if not notice.public and notice.kind not in _PASSING
    ]
    return folded(voice("dossier.secrets"), known)


def dossier(
    scene: Scene,
    voice: Voice,
    seat: int,
    zone: str | None,
    history: Sequence[Notice],
    missed: Sequence[Notice],
) -> list[Page]:
    """The first page has the keyboard. Only notices that reach the seat are used."""
    now, buttons = _now(scene, voice, seat, zone)
    buttons += prompt.orders_row(scene, voice, seat)
    if knowledge.has_the_word(scene.game, seat) and scene.table.has_computers:
        buttons.append([press(voice.label("button.claim"), Action.CLAIM, scene.id)])
    pages = paginate(
        now,
        *_missed(scene, voice, [notice for notice in missed if notice.reaches(seat)]),
        _identity(scene, voice, seat),
        *_secrets(scene, voice, [notice for notice in history if notice.reaches(seat)]),
    )
    return [Page(page, () if i else buttons) for i, page in enumerate(pages)]
