"""A finished game as steps: its dusk, then each night and each day, with nothing hidden."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.model.notices import Notice
from tgbot.language.language import Language, lines
from tgbot.webapp.documents.common import Json, period, term
from tgbot.webapp.documents.history import BALLOTS, event
from tgbot.wording import narration
from tgbot.wording.scene import Scene

# The replay says these in its own way: by its steps, a death's cause, and each seat's emblem.
_REPLACED = ("dawn", "died", "shown", "face_down")
_ARROWS = {"suspected": "suspect"} | dict.fromkeys(("hunted", "poisoned", "shot", "duel"), "kill")


@dataclass
class _Step:
    round: int
    dark: bool
    notices: list[Notice] = field(default_factory=list)


def _steps(notices: Sequence[Notice]) -> list[_Step]:
    """A night has what is done in secret before its dawn, and the deaths that the dawn tells."""
    night = day = _Step(0, dark=True)
    steps, dawned = [night], False
    for notice, following in zip(notices, [*notices[1:], None], strict=True):
        if notice.kind == "nightfall":
            night, day, dawned = _Step(notice.round, True), _Step(notice.round, False), False
            steps += night, day
        dawned |= notice.kind == "dawn"
        secret = not (dawned or notice.public or notice.kind in BALLOTS)
        slain = notice.kind == "cause" and following is not None and following.kind == "died"
        (night if secret or slain else day).notices.append(notice)
    return steps


class _Standing:
    """Who is who, as the notices go by."""

    def __init__(self) -> None:
        self._roles: dict[int, str] = {}
        self._offices: dict[str, int] = {}
        self._dead: set[int] = set()

    def follow(self, notice: Notice) -> None:
        match notice.kind:
            case "role" | "became":
                self._roles |= dict.fromkeys(notice.who, notice.terms[0])
            case "served":
                self._roles[notice.whom[0]] = self._roles[notice.who[0]]
            case "cause":
                self._dead |= set(notice.who)
            case "revived":
                self._dead -= set(notice.who)
            case "elected" | "heir":
                self._offices[notice.terms[0]] = (notice.whom or notice.who)[0]
            case "torn" | "dismissed":
                self._offices = {o: s for o, s in self._offices.items() if s not in notice.who}

    def seat(self, lang: Language, number: int) -> Json:
        dead = number in self._dead
        held = [office for office, seat in self._offices.items() if seat == number and not dead]
        return {
            "roles": [term(lang, self._roles[number])],
            "offices": [term(lang, office) for office in held],
            "dead": dead,
        }


def _is_recapped(lang: Language, notice: Notice) -> bool:
    # The table is told only that a card lies face down. Which it is has a notice of its own.
    return notice.kind != "face_down" and lang.has(f"recap.{notice.kind}")


def _is_superseded(notice: Notice, following: Notice | None) -> bool:
    """A secret ballot is told twice, and the second copy has the names."""
    return notice.kind in BALLOTS and following is not None and following.kind == notice.kind


def _events(scene: Scene, lang: Language, notices: Sequence[Notice]) -> list[Json]:
    events = []
    for notice, following in zip(notices, [*notices[1:], None], strict=False):
        if notice.kind == "suspected" or _is_superseded(notice, following):
            continue
        overheard = notice.public and notice.kind.partition(".")[0] not in _REPLACED
        if _is_recapped(lang, notice) or (overheard and narration.worth_telling([notice])):
            events.append(event(lang, notice, narration.sentence(scene, lang, notice, "recap")))
    if suspicions := [notice for notice in notices if notice.kind == "suspected"]:
        pairs = ", ".join(f"{notice.who[0]}→{notice.whom[0]}" for notice in suspicions)
        events.append({"sort": "other", "text": lang("recap.suspected", pairs=pairs)})
    return events


def _arrows(lang: Language, step: _Step) -> list[tuple[int, int, str, float]]:
    deeds = [
        (actor, target, _ARROWS.get(notice.kind, "act"), 1.0)
        for notice in step.notices
        if _is_recapped(lang, notice)
        for actor in notice.who
        for target in notice.whom
    ]
    ballots = [notice.votes for notice in step.notices if notice.kind in BALLOTS and notice.votes]
    votes = ballots[-1] if ballots else ()
    return deeds + [(vote.voter, vote.target, "vote", vote.weight) for vote in votes if vote.target]


def replay(scene: Scene, lang: Language, notices: Sequence[Notice]) -> list[Json]:
    """`notices` are all that there were, so the game has to be over."""
    outcome = scene.game.outcome
    assert outcome is not None
    standing, told = _Standing(), list[Json]()
    for step in _steps(notices):
        for notice in step.notices:
            standing.follow(notice)
        events = _events(scene, lang, step.notices)
        if events or step.dark:
            told.append(
                {
                    "title": period(lang, step.round, dark=step.dark),
                    "dark": step.dark,
                    "events": events,
                    "arrows": _arrows(lang, step),
                    "seats": [standing.seat(lang, number) for number in scene.game.seats],
                }
            )
    verdict = lines(lang(f"won.{outcome.side}"), lang(f"won_by.{outcome.reason}"))
    at_the_end = [
        standing.seat(lang, number)
        | {"roles": [term(lang, f"role.{role}") for role in seat.roles]}
        | {"won": number in outcome.winners}
        for number, seat in scene.game.seats.items()
    ]
    end: Json = {
        "title": lang.label("screen.end"),
        "dark": False,
        "arrows": [],
        "seats": at_the_end,
    }
    return [*told, end | {"events": [{"sort": "other", "text": verdict}]}]
