"""What may be shown to whom, beyond the notices. Callers show nothing else of a running game."""

from game.kernel.rule import ROLES, Rule, rules
from game.model.notices import Notice, Vote
from game.model.questions import Picks, Purpose, Question
from game.model.state import Game


def face_up_cards(game: Game) -> list[str]:
    return [card for card in game.cards if card != game.face_down]


def open_votes(game: Game) -> list[Vote]:
    """The votes of the present ballot that the table can see."""
    cast = [
        Vote(question.seat, question.answer[0] if question.answer else None)
        for question in (game.phase.questions if game.phase else ())
        if question.open and question.answer is not None and not question.locked
        if question.purpose != Purpose.OTHER
    ]
    return game.today.votes + cast


def may_have_offers(game: Game) -> bool:
    """Whether, for all the table knows, somebody has a private offer in the open phase."""
    phase = game.phase
    if phase is None:
        return False
    if any(rule.may_offer(game, phase) for rule in rules(game, Rule.may_offer)):
        return True
    deciding = (
        phase.talk or phase.in_turn or any(q.purpose == Purpose.CONDEMN for q in phase.questions)
    )
    return deciding and any(verb.by_day for role in game.lineup for verb in ROLES[role].verbs)


def team_answers(game: Game, seat: int) -> list[Question]:
    """Other players' open questions whose answers this seat sees."""
    questions = game.phase.questions if game.phase else ()
    return [q for q in questions if seat in q.team and q.seat != seat]


def works_for(game: Game, seat: int) -> str | None:
    """A camp that this seat has been shown and wins with, without belonging to it."""
    camps = (rule.works_for(game, seat) for rule in rules(game, Rule.works_for))
    return next(filter(None, camps), None)


def known_camp(game: Game, seat: int) -> str:
    """The camp that a seat has been told it wins with."""
    if camp := works_for(game, seat):
        return camp
    untold = seat in game.memory.marked("newly_turned")
    return ROLES[game.role(seat)].camp if untold else game.camp(seat)


def holdings(game: Game, seat: int) -> list[Notice]:
    return [notice for rule in rules(game, Rule.recall) for notice in rule.recall(game, seat)]


def chats(game: Game, seat: int) -> list[tuple[str, Picks]]:
    """The private chats open to this seat now: each one's kind, and who else is in it."""
    if game.outcome:
        return []
    if seat not in game.living:
        return [("graveyard", tuple(death.seat for death in game.deaths if death.seat != seat))]
    return [chat for rule in rules(game, Rule.confidants) for chat in rule.confidants(game, seat)]


def last_words_ended_with(game: Game, seat: int) -> int | None:
    """The phase in which this seat had its last words: 0 until they end, `None` if it has none."""
    return game.memory.linked("last_words").get(seat)


def must_keep_quiet(game: Game, seat: int) -> str | None:
    """Why this seat may not write to the table: "dead" or "away"."""
    if game.outcome or (game.phase and seat in game.phase.floor):
        return None
    if seat not in game.living:
        return None if last_words_ended_with(game, seat) == 0 else "dead"
    return "away" if seat in game.away else None


def has_the_word(game: Game, seat: int) -> bool:
    """Whoever has the floor, even if they are dead. While nobody has, all who are present."""
    phase = game.phase
    return phase is not None and seat in (phase.floor or game.present)
