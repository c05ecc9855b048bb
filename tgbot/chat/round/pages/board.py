"""The pinned board and the village circle. They are built from public facts alone."""

from markupsafe import Markup

from game.views import PublicPhase, PublicView
from tgbot.chat.core.pages import app_links
from tgbot.chat.core.pages.buttons import Action, Link, Page, link, press
from tgbot.language.language import Language, filled, lines, paragraphs
from tgbot.pictures import Figure, circle_key
from tgbot.wording import explain, phases
from tgbot.wording.costumes import costume
from tgbot.wording.scene import Scene

_OFFICES = {"sheriff": "⭐", "executioner": "🪓"}


def _seat_line(scene: Scene, number: int) -> Markup:
    game, seat = scene.game, scene.game.seats[number]
    shown = f" · {scene.langs.label(f'role.{seat.shown}')}" if seat.shown else ""
    if number not in game.living:
        return filled("💀 <s>{}</s>{}", scene.tag(number), shown)
    marks = [_OFFICES.get(office, "🎖") for office, held in game.offices.items() if held == number]
    marks += ["🚶"] * (number in game.away) + ["🔇"] * (number in game.muted)
    marks += ["🪑"] * bool(scene.table.player(number).vacancy)
    worn = costume(seat.costume) if game.rules.events == "on" else ""
    return lines(" ".join(filter(None, [scene.tag(number), worn, "".join(marks)])) + shown)


def _summary(scene: Scene, lang: Language, phase: PublicPhase | None) -> Markup:
    game = scene.game
    in_force = [explain.title(lang, f"card.{card}") for card in game.cards]
    if game.face_down:
        in_force.append(lang("board.face_down"))
    return lines(
        lang("board.title", period=scene.period(lang), alive=len(game.living)),
        phases.title(scene, lang, phase) if phase else None,
        scene.deadline(lang),
        lang("board.cards", cards=Markup(" · ").join(in_force)) if in_force else None,
        lang("lobby.cast", cast=explain.cast(lang, game.lineup)),
        lang("notice.props", terms=explain.cast(lang, game.props)) if game.props else None,
    )


def _roster(scene: Scene) -> Markup:
    return lines(*(_seat_line(scene, number) for number in scene.game.seats))


def board(scene: Scene) -> Page:
    langs, bot, phase = scene.langs, scene.bot, scene.phase
    voting = phase and any(not q.words for q in phase.questions)
    mine = langs.label("button.to_ballot" if voting else "button.my_seat")
    more = [press(langs.label("button.tools"), Action.TOOLS, scene.id)]
    if scene.table.preferences.pictures:
        more.insert(0, press(langs.label("button.circle"), Action.CIRCLE, scene.id))
    summary = langs.each(lambda lang: _summary(scene, lang, phase))
    text = paragraphs(summary, _roster(scene))
    if scene.game.rules.events == "on":
        legend = lines(*(lang("tip.costumes") for lang in langs.all))
        text = lines(text, filled("<blockquote expandable>{}</blockquote>", legend))
    own = [link(mine, bot, Link.DOSSIER, scene.id, style="primary")]
    return Page(text, [own, more, *app_links.in_group(scene)])


def closed_board(scene: Scene) -> Page:
    return Page(paragraphs(scene.langs("board.closed"), _roster(scene)), app_links.in_group(scene))


def _figures(game: PublicView) -> list[Figure]:
    return [
        Figure(
            number,
            seat.costume.woman,
            seat.costume.age,
            frozenset(seat.costume.wears),
            dead=number not in game.living,
            away=number in game.away,
            sheriff=game.offices.get("sheriff") == number,
            shown_role=seat.shown,
        )
        for number, seat in game.seats.items()
    ]


def circle(scene: Scene) -> Page:
    names = " · ".join(scene.tag(number, 10).replace(" ", "\xa0") for number in scene.game.seats)
    caption = paragraphs(scene.langs("circle"), names)
    return Page(caption, picture=circle_key(_figures(scene.game)))
