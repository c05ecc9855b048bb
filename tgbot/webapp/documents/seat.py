"""One player's own seat: their role, what they know, their questions and their plans."""

from collections.abc import Sequence

from markupsafe import Markup

from game.kernel.rule import traits_of
from game.mechanics import statements
from game.mechanics.statements import Statement
from game.model.notices import Notice
from game.model.questions import ANYONE, Purpose, Question, Window
from game.views import SeatView, needs_confirmation, owed
from tgbot.language.language import Language, lines, plain
from tgbot.webapp.documents.common import Json, term
from tgbot.wording import explain, narration, plans
from tgbot.wording.answers import answer_in_words, pass_key, question_key, team_answer
from tgbot.wording.scene import Scene
from tgbot.wording.statements import own as in_own_words

# Private notices that are old news once they have been read.
_PASSING = (
    *("role", "no_victim", "plan_answered", "plan_passed", "plan_void"),
    *("order_used", "order_dropped", "plan_used", "plan_followed"),
)
# In these phases the table knows that everybody is asked something in secret.
_ASKS_EVERYONE = ("dusk", "night", "friends", "forethought")


def cues(scene: Scene, own: SeatView) -> Json:
    """Whether the table waits for this seat, and whether it should look under its cover.

    Both show outside the cover. So where only some roles are asked, all the living are beckoned.
    """
    phase = scene.phase
    assert phase is not None
    overt = phase.kind in _ASKS_EVERYONE or own.seat in phase.who
    # A vote that the rules have cast looks owed, or the missing cue would show a lover.
    forced = [q for q in own.questions if q.locked and q.purpose == Purpose.CONDEMN]
    debts = [q for q in (*owed(phase, own.questions), *forced) if overt or q.public]
    may_be_asked = phase.window == Window.SMALL_HOURS and own.seat in scene.game.living
    going_round = {question.verb for question in phase.questions if phase.in_turn}
    turn_to_come = any(offer.verb in going_round for offer in own.plans)
    return {
        "owes": bool(debts),
        "beckons": may_be_asked or turn_to_come or any(not debt.public for debt in debts),
    }


def seat(
    scene: Scene,
    lang: Language,
    own: SeatView,
    told: Sequence[Notice],
    heard: Sequence[Statement],
    deadline: float | None,
) -> Json:
    """`told` is every private notice that has reached the seat, and `deadline` is its own."""
    role = f"role.{own.role}"
    chats = [
        lang("screen.chat", chat=lang(f"chat.{kind}", who=scene.names(lang, members)))
        for kind, members in own.chats
    ]
    secrets = [
        _dated(lang, notice.round, narration.sentence(scene, lang, notice))
        for notice in reversed(narration.worth_telling(told))
        if notice.kind not in _PASSING
    ]
    rules = scene.game.rules
    aim = explain.aim(lang, own.role, rules, own.camp)
    return {
        "number": own.seat,
        "role": term(lang, role) | {"rule": lines(explain.explanation(lang, role, rules), aim)},
        **cues(scene, own),
        "deadline": deadline,
        "death": None if own.seat in scene.game.living else scene.speaking(lang)("tip.dead"),
        "questions": [_open_question(scene, lang, own, question) for question in own.questions],
        "plans": [_plan(scene, lang, own, offer) for offer in own.plans],
        "plan_intro": lang("plan.how" if scene.game.slow else "plan.how.live"),
        "plan_status": plans.status(scene, lang, own.plans) if own.plans else None,
        "holdings": [*narration.sentences(scene, lang, own.holdings), *chats],
        "secrets": secrets,
        "statements": _statements(scene, lang, own.seat) if own.may_speak else [],
        "heard": [
            {"said": said._asdict(), "text": plain(in_own_words(scene, lang, statement))}
            for said, statement in {each.said: each for each in reversed(heard)}.items()
            if own.may_speak or own.seat in scene.game.living
        ],
    }


def _dated(lang: Language, round_: int, text: Markup) -> Markup:
    return lang("dossier.entry", round=round_, text=text) if round_ else text


def _form(scene: Scene, lang: Language, question: Question) -> Json:
    def option(value: int) -> Json:
        if question.words or value == ANYONE:
            return {
                "value": value,
                "label": plain(answer_in_words(scene, lang, question, (value,))),
            }
        return {"value": value, "seat": value}

    # A public question is shown outside the cover, where a missing seat would betray a lover.
    options = question.options if question.public else question.legal
    return {
        "verb": question.verb,
        "options": [option(value) for value in options],
        "least": question.least,
        "most": question.most,
        "pass": lang.label(pass_key(lang, question.verb)) if question.may_pass else None,
        "ordered": question.ranked > 0 or traits_of(question.verb).ranks,
        "answer": question.answer,
        # A list that has not been answered starts with these ticked.
        "usual": question.usual if question.most > 1 and question.usual else None,
        "team": [],
    }


def _open_question(scene: Scene, lang: Language, own: SeatView, question: Question) -> Json:
    assert scene.phase is not None
    verb, hidden = question.verb, bool(question.public and question.locked)
    answer = None if hidden else question.answer
    closed = None
    if question.locked and not hidden:
        closed = lang(f"refusal.{question.locked}")
    elif question.final and answer is not None:
        closed = lang("refusal.final")
    choice = None if answer is None else answer_in_words(scene, lang, question, answer)
    return _form(scene, lang, question) | {
        "phase": scene.phase.id,
        "secret": not question.public,
        # Nobody is waiting for an offer, so the page folds a list of seats away under its title.
        "title": lang(f"ask.{verb}") if question.offer and not question.words else None,
        "text": lang(question_key(question, scene.phase), question.most),
        "answer": answer,
        "given": choice
        and lang("screen.planned" if question.planned else "your_choice", choice=choice),
        "ticks": own.ticks.get(verb),
        "final": question.final or question.decisive,
        "closed": closed,
        "warning": lang(lang.first_of(f"sure.{verb}", f"ask.{verb}"))
        if needs_confirmation(question)
        else None,
        "team": [
            {"text": team_answer(scene, lang, other), "picks": other.answer or ()}
            for other in own.team_answers
            if other.verb == verb
        ],
    }


def _plan(scene: Scene, lang: Language, own: SeatView, offer: Question) -> Json:
    return _form(scene, lang, offer) | {
        "plan": True,
        "title": plans.title(scene, lang, own, offer),
        "given": plans.answer(scene, lang, offer),
        "due": scene.game.slow and offer.needed and offer.answer is None,
    }


def _statements(scene: Scene, lang: Language, speaker: int) -> list[Json]:
    game = scene.game
    roles = [f"role.{role}" for role in dict.fromkeys(game.lineup)]
    sights = [statements.SEEN_WOLF, statements.SEEN_NOT_WOLF, *roles]
    terms = {"am": roles, "saw": sights, "ask": list(statements.QUERIES)}
    seats = {"am": (), "saw": tuple(number for number in game.seats if number != speaker)}
    return [
        {
            "id": kind,
            "name": lang.label(f"claim.{kind}"),
            "seats": seats.get(kind, game.others(speaker)),
            "terms": [{"id": key, "name": lang.label(key)} for key in terms.get(kind, ())],
            "reasoned": kind in statements.REASONED,
        }
        for kind in (*statements.KINDS, "ask")
    ]
