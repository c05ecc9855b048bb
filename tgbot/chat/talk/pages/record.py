"""Many statements in little room: where each seat stands, and the gist of a spell of talk."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from game.mechanics.statements import Statement, positions
from tgbot.chat.core.pages.paging import folded, paginate
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, filled, lines
from tgbot.wording.scene import Scene
from tgbot.wording.statements import clauses

# Of a seat's words on the others, the record shows the latest.
_OPINIONS = 3
_CLAIMS = ("am", "saw")


def _by_seat(statements: Iterable[Statement]) -> dict[int, list[Statement]]:
    by_seat: dict[int, list[Statement]] = {}
    for each in positions(statements):
        by_seat.setdefault(each.seat, []).append(each)
    return by_seat


def _line(scene: Scene, lang: Language, seat: int, said: Markup) -> Markup:
    return filled("<b>{}</b> {}", scene.name(lang, seat, 16), said)


def standpoints(scene: Scene, lang: Language, record: Sequence[Statement]) -> list[Markup]:
    """A line for each seat: all that it claims, and what it thinks of the living while it lives."""
    game, entries = scene.game, []

    def still_counts(each: Statement) -> bool:
        in_time = each.says in ("suspect", "trust") or (each.says, each.round) == (
            "vote",
            game.round,
        )
        return in_time and each.about in game.living and each.seat in game.living

    for seat, said in sorted(_by_seat(record).items()):
        shown = [each for each in said if each.says in _CLAIMS]
        shown += list(filter(still_counts, said))[-_OPINIONS:]
        marked = {"💬": [s for s in shown if not s.line], "👂": [s for s in shown if s.line]}
        parts = [f"{mark} " + clauses(scene, lang, some) for mark, some in marked.items() if some]
        if parts:
            entries.append(_line(scene, lang, seat, Markup(" ").join(parts)))
    return folded(lines(lang("say.record"), lang("say.legend")), entries)


def gist(scene: Scene, said: Mapping[str, Sequence[Statement]]) -> Markup:
    """For each language, the statements that its readers could not read."""
    blocks = []
    for code, statements in said.items():
        lang = catalog().language(code)
        told = [
            _line(scene, lang, seat, clauses(scene, lang, own))
            for seat, own in _by_seat(statements).items()
        ]
        blocks.append(lines(lang("gist.title"), *told) if told else Markup())
    return paginate(*blocks)[0]
