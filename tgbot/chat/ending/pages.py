"""The end of a game: every role, then the story round by round."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from game.model.notices import Notice
from game.views import Outcome
from tgbot.chat.core.pages.buttons import Action, Link, Page, Rows, link, press
from tgbot.chat.core.pages.paging import MAX_CAPTION, fits, folded, paginate
from tgbot.language.language import Language, lines, paragraphs, plain
from tgbot.language.parsing.speech import has_emoji
from tgbot.pictures import finale
from tgbot.wording import narration
from tgbot.wording.scene import Scene
from tgbot.wording.story import story

# A loner's side bears the name of his role.
_EMBLEMS = {"village": "villager", "wolves": "werewolf", "lovers": "cupid", "nobody": ""}


def _seat_line(scene: Scene, outcome: Outcome, number: int) -> Markup:
    held = scene.game.seats[number].roles
    roles = " → ".join(scene.langs.label(f"role.{role}") for role in held)
    marks = "🏆" * (number in outcome.winners) + "💀" * (number not in scene.game.living)
    return lines(f"{scene.tag(number)} · {roles} {marks}".strip())


def again(scene: Scene) -> Rows:
    langs = scene.langs
    return [
        [press(langs.label("button.rematch"), Action.REMATCH, scene.id, style="success")],
        [link(langs.label("button.next_game"), scene.bot, Link.NEXT_GAME, scene.id)],
    ]


def result(
    scene: Scene,
    outcome: Outcome,
    history: Sequence[Notice],
    onward: Rows,
    heading: Markup | None = None,
) -> list[Page]:
    langs = scene.langs
    debts = [notice for notice in history if notice.kind == "pact_due"]

    def verdict(lang: Language) -> Markup:
        return lines(
            heading,
            narration.ending(scene, lang),
            *narration.sentences(scene, lang, debts),
        )

    roster = lines(*(_seat_line(scene, outcome, number) for number in scene.game.seats))
    picture = _finale(scene, outcome).key if scene.table.preferences.pictures else None
    whole = paragraphs(langs.each(verdict), roster)
    if picture and not fits(whole, MAX_CAPTION):
        return [Page(langs.each(verdict), onward, picture), *map(Page, paginate(roster))]
    first, *more = paginate(langs.each(verdict), roster)
    return [Page(first, onward, picture), *map(Page, more)]


def _finale(scene: Scene, outcome: Outcome) -> finale.Finale:
    seats = [
        finale.Seat(seat.roles[-1], number in outcome.winners, number not in scene.game.living)
        for number, seat in scene.game.seats.items()
    ]
    emblem = _EMBLEMS.get(outcome.side, outcome.side)
    return finale.Finale(emblem, outcome.side == "village", seats)


def recap(
    scene: Scene,
    history: Sequence[Notice],
    honours: Mapping[str, Sequence[int]],
    achievements: Mapping[str, Sequence[int]],
    onward: Rows,
) -> list[Page]:
    blocks: list[Markup] = []
    for lang in scene.langs.all:
        blocks.append(lang("recap.title"))
        for number, told in story(scene, lang, history).items():
            title = lang("recap.round", number) if number else lang("recap.dusk")
            blocks += folded(title, told)
        blocks.append(lines(*_praise(scene, lang, "honour", honours)))
        blocks += folded(lang("recap.earned"), _praise(scene, lang, "feat", achievements))
    *first, last = (
        page if has_emoji(plain(page)[:2]) else Markup("📜 ") + page for page in paginate(*blocks)
    )
    # The story pushes the result off a phone's screen, so the way to the next game is repeated.
    return [*map(Page, first), Page(last, onward)]


def _praise(
    scene: Scene, lang: Language, family: str, earned: Mapping[str, Sequence[int]]
) -> list[Markup]:
    return [
        lang("pair", name=lang(f"{family}.{name}"), value=scene.names(lang, seats))
        for name, seats in earned.items()
    ]
