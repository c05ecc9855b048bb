"""`/votes`: every ballot and election so far, and who has died since."""

from markupsafe import Markup

from game.notices import Notice
from game.vote_history import VoteHistory
from tgbot.chat.pages.paging import paginate
from tgbot.i18n.language import Languages, filled, lines
from tgbot.wording import narration
from tgbot.wording.scene import Scene
from tgbot.wording.votes import count_title, time_of_death


def _count(scene: Scene, langs: Languages, notice: Notice, before: list[Notice]) -> Markup:
    title = filled("<b>{}</b>", langs.both(lambda lang: count_title(lang, notice, before)))
    return lines(title, narration.count(scene, langs, notice) or langs.label("votes.nobody"))


def _death(scene: Scene, langs: Languages, seat: int, round_: int, by_night: bool) -> Markup:
    shown = scene.game.seats[seat].shown
    facts = [langs.both(lambda lang: time_of_death(lang, round_, by_night))]
    facts += [langs.label(f"role.{shown}")] if shown else []
    return filled("💀 {} · {}", scene.tag(seat), " · ".join(facts))


def record(scene: Scene, langs: Languages, history: VoteHistory) -> list[Markup]:
    counts = history.counts
    title = filled("<b>{}</b>", langs.label("votes.title"))
    return paginate(
        title if counts else langs("votes.none"),
        *(_count(scene, langs, notice, counts[:i]) for i, notice in enumerate(counts)),
        lines(*(_death(scene, langs, seat, *when) for seat, when in history.deaths.items())),
    )
