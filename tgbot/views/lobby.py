"""The lobby's post."""

from markupsafe import Markup

from game import lineups
from game.questions import Window
from tgbot.i18n.voice import Chorus, Voice, lines, paragraphs
from tgbot.table.pace import MINUTE, Pace
from tgbot.views import explain
from tgbot.views.buttons import Action, Link, Page, Rows, link, press, ticked
from tgbot.views.paging import fits
from tgbot.views.scene import Scene

# From simulated games: a table of twelve plays four or five rounds.
_ROUNDS_PER_SEAT = 0.38


def likely_finish(scene: Scene, players: int, now: float) -> float:
    table = scene.table
    windows = [Window.NIGHT, Window.SMALL_HOURS, Window.TALK]
    if not table.pace.slow:
        windows.append(Window.BALLOT)

    def total(*kinds: Window) -> int:
        return sum(table.preferences.length(table.pace, kind) for kind in kinds)

    seconds = total(Window.DUSK, Window.TABLE) + players * _ROUNDS_PER_SEAT * total(*windows)
    finish = table.after(table.deadline if table.scheduled else now, seconds / scene.venue.speed)
    return finish + -finish % (5 * MINUTE)


def _about(scene: Scene, voice: Voice, now: float, *, brief: bool) -> Markup:
    table, preferences = scene.table, scene.table.preferences
    seated = len(table.players)
    size = preferences.smallest_table(seated)
    cards, rules = preferences.cards(size), preferences.rules
    favoured = lineups.lopsided(cards, rules) if preferences.lineup else None
    timing = "lobby.starts_at" if table.scheduled else "lobby.closes_at"
    quiet = preferences.quiet_hours
    return lines(
        voice("lobby.title", pace=voice(f"pace.{table.pace}")),
        voice("lobby.host", name=table.host_name) if table.host_id else None,
        voice(timing, time=scene.moment(voice, table.deadline)),
        voice("lobby.finish", time=scene.moment(voice, likely_finish(scene, size, now))),
        quiet_line(voice, quiet.start, quiet.end, quiet.zone) if quiet else None,
        voice("lobby.cast", cast=explain.cast(voice, cards)),
        *([voice("lobby.house_rules")] if brief else explain.departures(voice, rules)),
        voice("lobby.lopsided", side=voice(f"side.{favoured}")) if favoured else None,
        voice("lobby.deaf") if rules.events == "on" and not table.hears_chat else None,
        voice("lobby.needs", size - seated) if size > seated else voice("lobby.ready"),
    )


def quiet_line(voice: Voice, start: int, end: int, zone: str) -> Markup:
    return voice(
        "quiet_hours", start=voice.time_of_day(start), end=voice.time_of_day(end), zone=zone
    )


def lobby(scene: Scene, now: float) -> Page:
    chorus, game_id = scene.chorus, scene.id
    seats = lines(*(scene.tag(seat) for seat in range(1, len(scene.table.players) + 1)))

    def text(*, brief: bool) -> Markup:
        return paragraphs(chorus.each(lambda v: _about(scene, v, now, brief=brief)), seats)

    label = chorus.label
    buttons = [
        [link(label("button.join"), scene.venue.bot, Link.JOIN, game_id, style="success")],
        [
            press(label("button.begin"), Action.BEGIN, game_id, style="primary"),
            press(label("button.leave"), Action.LEAVE, game_id),
        ],
        [
            press(label("button.add_computer"), Action.COMPUTERS, game_id, "add"),
            press(label("button.remove_computer"), Action.COMPUTERS, game_id, "remove"),
        ],
        [
            press(label("menu.lineup"), Action.SETTINGS, "lineup"),
            press(label("menu.main"), Action.SETTINGS, "main"),
        ],
        [press(label("button.tools"), Action.TOOLS, game_id)],
    ]
    whole = text(brief=False)
    return Page(whole if fits(whole) else text(brief=True), buttons)


def pace_rows(scene: Scene) -> Rows:
    labels = {pace: scene.chorus.label(f"pace.{pace}") for pace in Pace}
    return [
        [press(ticked(label, pace == scene.table.pace), Action.PACE, scene.id, pace)]
        for pace, label in labels.items()
    ]


def new_game_rows(chorus: Chorus) -> Rows:
    return [[press(f"🐺 {chorus.label(f'pace.{pace}')}", Action.NEW_GAME, pace)] for pace in Pace]
