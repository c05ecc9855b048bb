"""The table as anybody may see it now."""

from functools import lru_cache
from hashlib import blake2b
from typing import Literal

import msgspec
from markupsafe import Markup

from game import lineups
from game.model.questions import Purpose
from game.model.verbs import ELECT, READY
from game.views import Costume, PublicPhase
from tgbot.language.language import Language, lines, plain
from tgbot.session.views import TableView
from tgbot.webapp.art import figure_key
from tgbot.webapp.documents.common import Json, cast, term
from tgbot.wording import phases
from tgbot.wording.scene import Scene

Status = Literal["lobby", "running", "finished", "closed"]


def period(scene: Scene, lang: Language, status: Status) -> str:
    if status == "running":
        return plain(scene.period(lang))
    return lang.label(f"screen.{'over' if status == 'finished' else status}")


def village(scene: Scene, lang: Language, status: Status) -> Json:
    table, game = scene.table, scene.table.game
    phase = scene.phase if status == "running" else None
    timed = status in ("lobby", "running") and bool(table.timed or table.paused_until)
    size = table.preferences.smallest_table(len(table.players))
    return {
        "title": table.title,
        "status": status,
        "practice": table.pace.tempo.alone,
        "period": period(scene, lang, status),
        "dark": scene.is_dark and status == "running",
        "phase": phase and phase.id,
        "heading": _heading(scene, lang, status),
        "counts": _counts(scene, lang, phase),
        "deadline": round(table.paused_until or table.deadline) if timed else None,
        "usual_deadline": round(table.paused_until or table.usual_deadline) if timed else None,
        "scheduled": status == "lobby" and table.scheduled,
        "held": lang("screen.held_for", who=scene.names(lang, table.held_for))
        if phase and table.held_for
        else None,
        "settings": _settings_version(table),
        "paused": table.paused_until is not None,
        "seats": [_seat(scene, lang, phase, n) for n in range(1, len(table.players) + 1)],
        "cards": [term(lang, f"card.{card}") for card in game.cards] if game and phase else [],
        "face_down": bool(game and phase and game.face_down),
        "votes": [vote for vote in game.open_votes if vote.target] if game and phase else [],
        "said": _open_words(scene, lang, phase) if phase else [],
        "lineup": cast(lang, game.lineup if game else table.preferences.cards(size)),
    }


def _settings_version(table: TableView) -> str:
    """When it changes, the page fetches the set-up and the reference again."""
    # A lobby's forecast follows who has joined.
    joined = [] if table.game else table.players
    settings = msgspec.json.encode((table.preferences, table.pace, table.host_id, joined))
    return blake2b(settings, digest_size=8).hexdigest()


def _heading(scene: Scene, lang: Language, status: Status) -> Markup:
    table = scene.table
    if status == "lobby":
        missing = lineups.MIN_PLAYERS - len(table.players)
        return lines(
            lang("lobby.host", name=table.host_name) if table.host_id else None,
            lang("lobby.needs", missing) if missing > 0 else lang("lobby.ready"),
        )
    if status == "running" and scene.phase:
        return phases.title(scene, scene.speaking(lang), scene.phase)
    if table.game and (outcome := table.game.outcome):
        return lines(lang(f"won.{outcome.side}"), lang(f"won_by.{outcome.reason}"))
    return lang("board.closed")


def _counts(scene: Scene, lang: Language, phase: PublicPhase | None) -> list[str]:
    if not scene.dealt:
        return [lang.label("screen.seated", len(scene.table.players))]
    counts = [lang.label("screen.alive", len(scene.game.living))]
    for verb in _counted_verbs(phase) if phase and not phase.in_turn else ():
        assert phase is not None
        done, asked = phase.progress(verb)
        key = "progress.ready" if verb == READY else "progress.votes"
        # The Sheriff's election can share a phase with the ballot, or with dusk.
        if verb == ELECT and not phase.kind.startswith("elect_"):
            key = "screen.sheriff_votes"
        counts.append(lang.label(key, done=done, asked=asked))
    return counts


def _counted_verbs(phase: PublicPhase) -> list[str]:
    counted = (q.verb for q in phase.questions if q.verb == READY or q.purpose != Purpose.OTHER)
    return list(dict.fromkeys(counted))


def _open_words(scene: Scene, lang: Language, phase: PublicPhase) -> list[Markup]:
    return [
        lang("pair", name=scene.name(lang, question.seat), value=lang(question.word(pick)))
        for question in phase.questions
        if question.words
        for pick in question.answer or ()
    ]


@lru_cache(maxsize=4096)
def _costume(lang: Language, costume: Costume) -> str:
    person = lang.label("screen.woman" if costume.woman else "screen.man", costume.age)
    worn = (lang.label(f"screen.wears.{garment}") for garment in costume.wears)
    return lang.label("app.comma").join([person, *worn])


def _seat(scene: Scene, lang: Language, phase: PublicPhase | None, number: int) -> Json:
    player, game = scene.table.player(number), scene.table.game
    seated: Json = {"number": number, "name": player.name, "computer": player.user_id is None}
    if game is None:
        return seated | {"roles": [], "offices": []}
    seat, alive = game.seats[number], number in game.living
    roles = seat.roles or ([seat.shown] if seat.shown else [])
    seated |= {
        "figure": figure_key(seat.costume),
        # Only event cards care what a seat wears.
        "costume": _costume(lang, seat.costume) if game.rules.events == "on" else None,
        "roles": [term(lang, f"role.{role}") for role in roles],
        "offices": [
            term(lang, f"office.{o}") for o, held in game.offices.items() if held == number
        ],
        "dead": not alive,
        "won": game.outcome is not None and number in game.outcome.winners,
    }
    if phase is None:
        return seated
    verb = next(iter(_counted_verbs(phase)), None)
    return seated | {
        "away": number in game.away,
        "muted": alive and (number in game.muted or phase.excused.get(number, "final") != "final"),
        "vacant": alive and player.vacancy is not None,
        "speaking": number in phase.floor,
        "answered": any(q.answered for q in phase.questions if (q.seat, q.verb) == (number, verb)),
    }
