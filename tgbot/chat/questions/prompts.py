"""Each player's private news and questions."""

from markupsafe import Markup

from game.model.notices import Notice
from game.model.questions import Question, Window
from game.views import PublicPhase, SeatView
from tgbot.chat.core.changes import Changes
from tgbot.chat.core.guard import tolerating_failure
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page, Rows
from tgbot.chat.core.pages.paging import covered
from tgbot.chat.questions.pages import prompt
from tgbot.chat.round.pages.tips import on_dying
from tgbot.language.language import lines
from tgbot.platform.delivery.message import Urgency
from tgbot.session.answering.elsewhere import MovedElsewhere
from tgbot.session.core.events import Answered, AnswerVoided, ReminderDue, Ticked, of_kind
from tgbot.session.core.people import Person
from tgbot.session.timing import fairness
from tgbot.wording import narration

# Seconds for which an edit waits, so that the taps or the team's picks of those seconds share it.
_TAP_DELAY = 3
_TEAM_DELAY = 4
_QUICK_NIGHT = 30
_CLOSE_EARLY = (Window.DUSK, Window.NIGHT)


def present(out: Output, changes: Changes) -> None:
    phase = out.scene.phase
    assert phase is not None
    if not changes.opened:
        _keep_current(out, phase, changes)
    private = [notice for notice in narration.worth_telling(changes.notices) if not notice.public]
    if private or changes.opened:
        for seat, person in out.session.playing.items():
            mine = [notice for notice in private if notice.reaches(seat)]
            with tolerating_failure("a prompt"):
                _tell(out, phase, out.own(seat), person, mine, changes.opened)


def _keep_current(out: Output, phase: PublicPhase, changes: Changes) -> None:
    playing = out.session.playing
    for due in of_kind(changes.events, ReminderDue):
        remind(out, due.seat)
    voided = {event.seat for event in of_kind(changes.events, AnswerVoided)}
    for seat in sorted(voided & playing.keys()):
        _send_again(out, seat, "⚠️", language_of(playing[seat])("answer_voided"))
    # A role card that has only been confirmed has nothing new to show.
    asked = [answer.question for answer in changes.answers if answer.question.verb != "confirm"]
    acted = {q.seat for q in (*asked, *(t.question for t in of_kind(changes.events, Ticked)))}
    reading = _in_their_private_chat(changes)
    for_all = changes.deadline or changes.board
    news = [a.question for a in changes.answers if _is_news_to_team(a)]
    watching = set(playing) if for_all else {seat for q in news for seat in q.team}
    for seat in ((acted | watching) - voided) & playing.keys():
        if (player := out.table.player(seat)).prompted == phase.id:
            own = out.own(seat)
            opened = player.unveiled or (seat in reading and prompt.needs_opening(out.scene, own))
            unveils = opened and not player.unveiled
            delay = _own_delay(out, phase, own, unveils=unveils) if seat in acted else _TEAM_DELAY
            redraw(out, own, opened=opened, delay=delay)


def _is_news_to_team(answer: Answered) -> bool:
    """Agreeing with the rest asks nothing of them, so it waits for their prompts' next edit."""
    question = answer.question
    mates = (answer.phase.question(seat, question.verb) for seat in question.team)
    picks = {mate.answer for mate in mates if mate and mate is not question} - {None}
    return answer.is_change or picks != {question.answer}


def _in_their_private_chat(changes: Changes) -> set[int]:
    """Only for these may a veil be lifted: an edit rewrites a notification that is still unread."""
    if of_kind(changes.events, MovedElsewhere):
        return set()
    asked = [answer.question for answer in changes.answers if answer.question.verb != "confirm"]
    ticked = [tick.question for tick in of_kind(changes.events, Ticked) if not tick.question.public]
    return {question.seat for question in (*filter(_is_own_secret, asked), *ticked)}


def _is_own_secret(question: Question) -> bool:
    answered = question.answer is not None and not question.planned
    return answered and not (question.public or question.offer)


def _own_delay(out: Output, phase: PublicPhase, own: SeatView, *, unveils: bool) -> float:
    """The toast has confirmed the tap, so the edit waits unless it brings more to answer."""
    if own.ticks:
        return _TAP_DELAY
    if unveils and any(q.answer is None and not q.offer for q in own.questions):
        return 0
    if out.table.pace.slow or phase.window not in _CLOSE_EARLY or _is_team_split(own):
        return _TAP_DELAY
    # Most live dusks and nights are over before a tick is worth its edit.
    elapsed = (out.session.now - out.table.opened) * out.session.config.speed
    return max(_TAP_DELAY, _QUICK_NIGHT - elapsed)


def _is_team_split(own: SeatView) -> bool:
    mine = {question.verb: question.answer for question in own.questions}
    return any(other.answer not in (None, mine.get(other.verb)) for other in own.team_answers)


def redraw(out: Output, own: SeatView, *, opened: bool, delay: float = 0) -> None:
    person, player = out.session.playing[own.seat], out.table.player(own.seat)
    lang, player.unveiled = language_of(person), opened
    page = prompt.prompt(out.scene, lang, own, player.preface, person.zone, veil=not opened)
    out.rewrite(person, page, "ask", delay)


def remind(out: Output, seat: int) -> None:
    _send_again(out, seat, "⏰", language_of(out.session.playing[seat])("reminder"))


def greet(out: Output, seat: int, missed: list[Notice], *, owes: bool) -> None:
    """One message on waking, with what has happened and what there is to answer."""
    person = out.session.playing[seat]
    lang = language_of(person)
    greeting = lang("welcome_back.owes" if owes else "welcome_back")
    if prompt.own_questions(out.scene, out.own(seat)):
        _send_again(out, seat, "👋", greeting, missed, silent=not owes)
    elif missed:
        opening = lines(prompt.header(out.scene, lang, "👋"), greeting)
        news = lines(*narration.sentences(out.scene, lang, missed))
        out.write(person, Page(covered(lang, opening, news)), silent=not owes)


def _send_again(
    out: Output,
    seat: int,
    emoji: str,
    greeting: Markup,
    news: list[Notice] | None = None,
    *,
    silent: bool = False,
) -> None:
    person, player, phase = out.session.playing[seat], out.table.player(seat), out.scene.phase
    assert phase is not None
    kept = player.preface if player.prompted == phase.id else []
    if player.prompted == phase.id:
        # Only the latest prompt is kept current, so this one takes the first one's place.
        out.retire(person.id, Page(greeting), "ask")
    player.prompted, player.unveiled = phase.id, False
    player.preface = [*(notice for notice in kept if notice not in (news or ())), *(news or ())]
    page = prompt.prompt(
        out.scene,
        language_of(person),
        out.own(seat),
        player.preface,
        person.zone,
        veil=True,
        greeting=greeting,
        emoji=emoji,
    )
    out.write(person, page, silent=silent, slot=out.slot("ask"), urgency=Urgency.QUESTION)


def _send(out: Output, own: SeatView, person: Person) -> None:
    lang, preface = language_of(person), out.table.player(own.seat).preface
    page = prompt.prompt(out.scene, lang, own, preface, person.zone, veil=True)
    # Who is asked in the small hours is a secret, which a wait for delivery would give away.
    secret = out.scene.phase is not None and out.scene.phase.window == Window.SMALL_HOURS
    out.write(person, page, slot=out.slot("ask"), urgency=Urgency.QUESTION, opens_window=not secret)


def _tell(
    out: Output, phase: PublicPhase, own: SeatView, person: Person, news: list[Notice], opened: bool
) -> None:
    """One message for a player who has private news or, in a phase just opened, a question."""
    player = out.table.player(own.seat)
    asked = opened and _needs_prompt(out, phase, own)
    _send_note(out, own, person, [] if asked else news)
    if asked:
        player.preface, player.prompted, player.unveiled = news, phase.id, False
        _send(out, own, person)


def _needs_prompt(out: Output, phase: PublicPhase, own: SeatView) -> bool:
    """Public questions are asked in the group, unless the table waits for this player alone."""
    if any(q.planned or not (q.public or q.offer) for q in own.questions):
        return True
    if own.seat in phase.who and (phase.in_turn or out.table.pace.slow):
        return True
    # The group's post was silent for the sake of a sleeper, so those awake are called here.
    person = out.session.playing[own.seat]
    called = out.table.pace.slow and out.group_is_muted and not out.is_resting(person)
    return called and own.seat in fairness.awaited(out.session)


def _send_note(out: Output, own: SeatView, person: Person, news: list[Notice]) -> None:
    scene, lang, player = out.scene, language_of(person), out.table.player(own.seat)
    told: list[Markup] = narration.sentences(scene, lang, news)
    buttons: Rows = []
    if own.seat not in scene.game.living:
        if player.once("graveyard"):
            tip, buttons = on_dying(scene, lang)
            told.append(tip)
    # A hint is not worth a message of its own. A live game's players are watching, and need none.
    elif told and scene.game.slow:
        own = out.own(own.seat, ahead=True)
        fresh = [o.verb for o in own.offers if o.answer is None and player.once(o.verb)]
        if fresh:
            told.append(lang("hint.orders", orders=lang.join(lang(f"order.{v}") for v in fresh)))
            buttons = prompt.orders_row(scene, lang, own)
    if told:
        out.write(person, prompt.note(scene, lang, lines(*told), buttons))
