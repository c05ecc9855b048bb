"""A finished game, told round by round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import msgspec
from markupsafe import Markup

from game.model.notices import Notice
from tgbot.language.language import Language, Languages
from tgbot.wording import narration
from tgbot.wording.scene import Scene


def story(scene: Scene, lang: Language, history: Sequence[Notice]) -> dict[int, list[Markup]]:
    """Each round's lines. A notice is told if the catalog has a `recap` text for it."""
    rounds: dict[int, list[Markup]] = {}
    for (round_, kind, earlier), run in groupby(_dated(history), key=lambda pair: pair[0]):
        then = _with_earlier_players(scene, lang, earlier)
        rounds.setdefault(round_, []).extend(_lines(then, lang, kind, [n for _, n in run]))
    return rounds


def _dated(history: Sequence[Notice]) -> Iterator[tuple[tuple[int, str, set[int]], Notice]]:
    """Each notice with its round, its kind, and the seats that were still to change hands."""
    last = {n.who[0]: index for index, n in enumerate(history) if n.kind == "substituted"}
    for index, notice in enumerate(history):
        earlier = {seat for seat, changed in last.items() if index < changed}
        yield (notice.round, notice.kind, earlier), notice


def _with_earlier_players(scene: Scene, lang: Language, seats: set[int]) -> Scene:
    """Their names are not kept, so that whoever asks to be forgotten is."""
    players = [
        msgspec.structs.replace(player, name=lang.label("recap.earlier_player"), user_id=0)
        if seat in seats
        else player
        for seat, player in enumerate(scene.table.players, 1)
    ]
    return replace(scene, table=msgspec.structs.replace(scene.table, players=players))


def _lines(scene: Scene, lang: Language, kind: str, alike: list[Notice]) -> Iterator[Markup]:
    if kind == "suspected":
        pairs = ", ".join(f"{notice.who[0]}→{notice.whom[0]}" for notice in alike)
        yield lang("recap.suspected", pairs=pairs)
    elif kind == "tally" and not alike[-1].totals:
        yield scene.speaking(lang)("recap.tally.empty")
    # The table was not told which card lay face down, and the story has told it already.
    elif lang.has(f"recap.{kind}") and kind != "face_down":
        # A secret ballot is in the history twice, and the second copy has the names.
        for notice in alike[-1:] if alike[0].totals else alike:
            yield narration.sentence(scene, lang, notice, "recap")
            yield from filter(None, narration.count(scene, Languages(lang), notice).split("\n"))
