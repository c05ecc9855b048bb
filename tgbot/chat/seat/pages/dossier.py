"""`/me`: what a player owes, what they missed, and all that they know."""

from collections.abc import Sequence

from markupsafe import Markup

from game.model.notices import Notice
from game.views import SeatView, owed
from tgbot.chat.catchup.pages import screen
from tgbot.chat.catchup.pages.missed import Digest, Missed
from tgbot.chat.core.pages.buttons import Action, Page, Rows, press
from tgbot.chat.core.pages.paging import covered, folded, paginate
from tgbot.chat.plans.pages import summary
from tgbot.chat.questions.pages import prompt
from tgbot.chat.questions.pages.keyboards import own_keyboard
from tgbot.language.language import Language, lines
from tgbot.session.views import OwnClock
from tgbot.wording import club, explain, narration, phases
from tgbot.wording.costumes import costume
from tgbot.wording.scene import Scene

# Private notices that are old news once they have been read.
_PASSING = (
    "role",
    "order_used",
    "order_dropped",
    "order_lapsed",
    "plan_answered",
    "plan_used",
    "plan_followed",
    "plan_void",
    "no_victim",
)


def _now(scene: Scene, lang: Language, own: SeatView, clock: OwnClock) -> tuple[Markup, Rows]:
    phase = scene.phase
    assert phase is not None
    asked = prompt.own_questions(scene, own) + [q for q in own.questions if q.offer]
    text = lines(
        prompt.header(scene, lang, "👤"),
        lang("dossier.owes" if owed(phase, own.questions) else "dossier.owes_nothing"),
        phases.title(scene, lang, phase),
        scene.own_deadline(lang, clock),
        prompt.split_pack(scene, lang, clock),
        prompt.questions_text(scene, lang, own, asked),
    )
    return text, own_keyboard(scene, lang, own, asked, Action.ANSWER_IN_DOSSIER)


def _missed(scene: Scene, lang: Language, own: SeatView, missed: Missed) -> list[Markup]:
    digest = Digest(scene, lang, missed)
    told = [] if missed.nothing_new else screen.as_lines(digest, digest.secrets(own))
    return folded(lang("dossier.missed"), told, room=2000)


def _identity(scene: Scene, lang: Language, own: SeatView) -> Markup:
    game, seat, lang = scene.game, own.seat, scene.speaking(lang)
    term = f"role.{own.role}"
    worn = costume(game.seats[seat].costume) if game.rules.events == "on" else ""
    offices = [lang(f"office.{office}") for office, held in game.offices.items() if held == seat]
    chats = [
        lang("hint.chat", chat=chat_name(scene, lang, kind, members)) for kind, members in own.chats
    ]
    return lines(
        lang("dossier.you", who=scene.name(lang, seat), role=lang(term), costume=worn),
        lang("dossier.dead") if seat not in game.living else None,
        lang("dossier.office", office=lang.join(offices)) if offices else None,
        explain.in_brief(lang, term, game.rules),
        explain.aim(lang, own.role, game.rules, own.camp),
        *narration.sentences(scene, lang, own.holdings),
        *chats,
    )


def chat_name(scene: Scene, lang: Language, kind: str, members: Sequence[int]) -> Markup:
    return lang(f"chat.{kind}", who=scene.names(lang, members))


def _secrets(scene: Scene, lang: Language, history: Sequence[Notice]) -> list[Markup]:
    known = [
        lang("dossier.entry", round=notice.round, text=narration.sentence(scene, lang, notice))
        if notice.round
        else narration.sentence(scene, lang, notice)
        for notice in narration.worth_telling(history)
        if not notice.public and notice.kind not in _PASSING
    ]
    return folded(lang("dossier.secrets"), known)


def dossier(
    scene: Scene,
    lang: Language,
    own: SeatView,
    clock: OwnClock,
    history: Sequence[Notice],
    missed: Missed,
) -> list[Page]:
    """The first page has the keyboard. The notices must be those that reach the seat."""
    now, buttons = _now(scene, lang, own, clock)
    buttons += prompt.plan_row(scene, lang) if own.plans else []
    if own.may_speak:
        has_computers = len(scene.table.people) < len(scene.table.players)
        label = lang.label("button.claim" if has_computers else "button.say")
        buttons.append([press(label, Action.CLAIM, scene.id)])
    pages = paginate(
        now,
        *_missed(scene, lang, own, missed),
        lines(_identity(scene, lang, own), summary(scene, lang, own)),
        *_secrets(scene, lang, history),
    )
    return [Page(page, () if i else buttons) for i, page in enumerate(pages)]


def of_finished_game(
    scene: Scene, lang: Language, own: SeatView, history: Sequence[Notice]
) -> list[Page]:
    outcome = scene.game.outcome
    assert outcome is not None
    text = lines(
        lang("dossier.last_game", title=scene.table.title),
        club.winner(lang, outcome.side),
        lang(
            "dossier.you", who=scene.name(lang, own.seat), role=lang(f"role.{own.role}"), costume=""
        ),
        lang("dossier.won" if own.seat in outcome.winners else "dossier.lost"),
    )
    *first, last = paginate(text, *_secrets(scene, lang, history))
    recap = press(lang.label("button.recap"), Action.HISTORY, "game", scene.id)
    return [*map(Page, first), Page(last, [[recap]])]


def closed_dossier(scene: Scene, lang: Language, own: SeatView) -> Page:
    """What stays of the first page once its phase is over. Nobody asked for it, so it is veiled."""
    return Page(covered(lang, lang("dossier.outdated"), _identity(scene, lang, own)))
