"""The end of a game: every role, then the story round by round."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from game.notices import Notice
from game.state import Outcome
from tgbot.i18n.voice import Chorus, Voice, lines
from tgbot.views import narration
from tgbot.views.buttons import Action, Link, Page, Rows, link, press
from tgbot.views.paging import folded, paginate
from tgbot.views.scene import Scene


def _seat_line(scene: Scene, outcome: Outcome, number: int) -> Markup:
    seat = scene.game.seats[number]
    held = dict.fromkeys((seat.first_role, seat.role))
    roles = " → ".join(scene.chorus.label(f"role.{role}") for role in held)
    marks = "🏆" * (number in outcome.winners) + "💀" * (number not in scene.game.living)
    return lines(f"{scene.tag(number)} · {roles} {marks}".strip())


def _again(scene: Scene) -> Rows:
    chorus = scene.chorus
    return [
        [press(chorus.label("button.rematch"), Action.REMATCH, scene.id, style="success")],
        [link(chorus.label("button.next_game"), scene.venue.bot, Link.NEXT_GAME, scene.id)],
    ]


def result(scene: Scene, outcome: Outcome, history: Sequence[Notice]) -> list[Page]:
    chorus = scene.chorus
    debts = [notice for notice in history if notice.kind == "pact_due"]

    def verdict(voice: Voice) -> Markup:
        return lines(
            voice(f"won.{outcome.side}"),
            voice(f"won_by.{outcome.reason}"),
            *narration.sentences(scene, voice, debts),
        )

    roster = lines(*(_seat_line(scene, outcome, number) for number in scene.game.seats))
    first, *more = paginate(chorus.each(verdict), roster)
    return [Page(first, _again(scene)), *map(Page, more)]


def _story(scene: Scene, voice: Voice, notices: list[Notice]) -> list[Markup]:
    """A notice is part of the story if the catalog has a `recap` text for it."""
    told = []
    for kind, run in groupby(notices, key=lambda notice: notice.kind):
        alike = list(run)
        if kind == "suspected":
            pairs = ", ".join(f"{notice.who[0]}→{notice.whom[0]}" for notice in alike)
            told.append(voice("recap.suspected", pairs=pairs))
        elif voice.has(f"recap.{kind}"):
            # A secret ballot is in the history twice, and the second copy has the names.
            for notice in alike[-1:] if alike[0].totals else alike:
                told.append(narration.sentence(scene, voice, notice, "recap"))
                told += narration.count(scene, Chorus(voice), notice).split("\n")
    return told


def recap(
    scene: Scene,
    history: Sequence[Notice],
    honours: Mapping[str, Sequence[int]],
    achievements: Mapping[str, Sequence[int]],
) -> list[Page]:
    rounds = [(number, list(run)) for number, run in groupby(history, key=lambda n: n.round)]
    blocks: list[Markup] = []
    for voice in scene.chorus.voices:
        blocks.append(voice("recap.title"))
        for number, notices in rounds:
            title = voice("recap.round", number) if number else voice("recap.dusk")
            blocks += folded(title, _story(scene, voice, notices))
        blocks.append(lines(*_praise(scene, voice, "honour", honours)))
        blocks += folded(voice("recap.earned"), _praise(scene, voice, "feat", achievements))
    # The story pushes the result off a phone's screen, so the way to the next game is repeated.
    *first, last = paginate(*blocks)
    return [*map(Page, first), Page(last, _again(scene))]


def _praise(
    scene: Scene, voice: Voice, family: str, earned: Mapping[str, Sequence[int]]
) -> list[Markup]:
    return [
        voice("pair", name=voice(f"{family}.{name}"), value=scene.names(voice, seats))
        for name, seats in earned.items()
    ]
