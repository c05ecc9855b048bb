"""What may be shown to whom, beyond the notices. Callers show nothing else of a running game."""

from game.notices import Notice, Vote
from game.questions import Picks, Purpose, Question
from game.rule import Rule, rules
from game.state import Game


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


def team_answers(game: Game, seat: int) -> list[Question]:
    """Other players' open questions whose answers this seat sees."""
    questions = game.phase.questions if game.phase else ()
    return [q for q in questions if seat in q.team and q.seat != seat]


def holdings(game: Game, seat: int) -> list[Notice]:
    return [notice for rule in rules(game, Rule.recall) for notice in rule.recall(game, seat)]


def chats(game: Game, seat: int) -> list[tuple[str, Picks]]:
    """The private chats open to this seat now: each one's kind, and who else is in it."""
    if game.outcome:
        return []
    if seat not in game.living:
        return [("graveyard", tuple(death.seat for death in game.deaths if death.seat != seat))]
    return [chat for rule in rules(game, Rule.confidants) for chat in rule.confidants(game, seat)]


def must_keep_quiet(game: Game, seat: int) -> str | None:
    """Why this seat may not write to the table: "dead" or "away"."""
    if game.outcome or (game.phase and seat in game.phase.floor):
        return None
    if seat not in game.living:
        return "dead"
    return "away" if seat in game.away else None


def has_the_word(game: Game, seat: int) -> bool:
    """Whether this seat may address the table now, as the dead may with their last words."""
    phase = game.phase
    return phase is not None and phase.may_speak(seat) and not must_keep_quiet(game, seat)
